import { cardsThatAre } from "../table/backlog";
import { isIdle } from "../table/queue";
import { isBusy } from "../table/send";
import { keyOf } from "./controls";

/** However slow its work, a control can be pressed again after this many milliseconds. */
const LONGEST_WAIT = 10_000;

interface Press {
  key: string;
  at: number;
  /** How many of the jobs that it started are still running. */
  jobs: number;
  command?: string;
}

let latest: Press | undefined;

export function notePress(control: HTMLElement): void {
  latest = { key: keyOf(control), at: performance.now(), jobs: 0 };
}

export function noteCommand({ id }: { id: string }): undefined {
  if (latest) latest.command ??= id;
}

/** Counts some work as part of the press that is being handled. */
export async function whilePressed(work: Promise<unknown>): Promise<void> {
  const press = latest ?? { jobs: 0 };
  press.jobs++;
  try {
    await work;
  } finally {
    press.jobs--;
  }
}

/** A press that opens a window has had its answer, however long the window stays open. */
export function forgetPress(): void {
  latest = undefined;
}

/** Whether this control was the last one pressed and, as on a slow connection, its result has yet to arrive. */
export function isStillWorking(control: HTMLElement): boolean {
  if (latest?.key !== keyOf(control) || performance.now() - latest.at > LONGEST_WAIT) return false;
  const { jobs, command } = latest;
  return jobs > 0 || !isIdle() || (command !== undefined && (isBusy(command) || cardsThatAre("writing").length > 0));
}
