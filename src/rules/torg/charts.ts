import { DAY, HOUR, MINUTE, phrase, refuse, WEEK, type Phrase } from "../core";

export const ROUND = 10;

const STEPS = [10, 15, 25, 40, 60];
/** The chart names these times, though their measures are only near. */
const NAMED_TIMES: Record<number, number> = { 18: HOUR, 25: DAY, 29: WEEK, 32: 30 * DAY, 38: 365 * DAY, 9: MINUTE };
const LONGEST_DURATION = 60;

export function measureOf(value: number): number {
  if (!Number.isInteger(value) || value < 0) refuse("torg.refusal.offChart", { value: `${value}` });
  return ((STEPS[value % 5] as number) * 10 ** Math.floor(value / 5)) / 10;
}

/** The least value whose measure is enough. */
export function valueOf(measure: number): number {
  if (!Number.isFinite(measure) || measure < 0) refuse("torg.refusal.offChart", { value: `${measure}` });
  let value = 0;
  while (measureOf(value) < measure) value++;
  return value;
}

export const secondsOf = (value: number): number => NAMED_TIMES[value] ?? measureOf(Math.min(value, LONGEST_DURATION));

export const metres = (count: number): Phrase =>
  count < 1000 ? phrase("torg.metres", { count }) : phrase("torg.kilometres", { count: count / 1000 });
