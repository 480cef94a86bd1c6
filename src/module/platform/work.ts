/** The last press on one of our controls, and the work that it started. */
export interface Work {
  control: string;
  at: number;
  /** How many of its jobs are still running. */
  jobs: number;
  /** New jobs are its own until a moment passes with none running. Later ones were started by something else. */
  open: boolean;
  command?: string;
}

let latest: Work | undefined;

export const latestWork = (): Work | undefined => latest;

function closeIfDone(work: Work): void {
  setTimeout(() => (work.open &&= work.jobs > 0));
}

export function startWork(control: string): void {
  latest = { control, at: performance.now(), jobs: 0, open: true };
  closeIfDone(latest);
}

/** A press that opens a window has had its answer, however long the window stays open. */
export function endWork(): void {
  latest = undefined;
}

export function noteCommand({ id }: { id: string }): undefined {
  if (latest?.open) latest.command = id;
}

/** Counts a job as part of the last press, whose control takes no other press until it ends. */
export async function whilePressed<Result>(job: Promise<Result>): Promise<Result> {
  const work = latest;
  if (!work?.open) return job;
  work.jobs++;
  try {
    return await job;
  } finally {
    work.jobs--;
    closeIfDone(work);
  }
}
