/** The last press on one of our controls, and the work that it started. */
export interface Work {
  control: string;
  at: number;
  /** How many of its jobs are still running. */
  jobs: number;
  command?: string;
}

let latest: Work | undefined;

export const latestWork = (): Work | undefined => latest;

export function startWork(control: string): void {
  latest = { control, at: performance.now(), jobs: 0 };
}

/** A press that opens a window has had its answer, however long the window stays open. */
export function endWork(): void {
  latest = undefined;
}

export function noteCommand({ id }: { id: string }): undefined {
  if (latest) latest.command = id;
}

/** Counts a job as part of the last press, whose control takes no other press until it ends. */
export async function whilePressed<Result>(job: Promise<Result>): Promise<Result> {
  const work = latest ?? { jobs: 0 };
  work.jobs++;
  try {
    return await job;
  } finally {
    work.jobs--;
  }
}
