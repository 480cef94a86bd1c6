import { DAY, HOUR, MINUTE, refuse, WEEK } from "../core";

/** In seconds. */
export const ROUND = 10;

/** The value chart starts with these, in tenths, and each five values after them are ten times as much. */
const FIRST_MEASURES = [10, 15, 25, 40, 60];
/** The chart names these times, though their measures are only near. */
const NAMED_TIMES: Record<number, number> = { 9: MINUTE, 18: HOUR, 25: DAY, 29: WEEK, 32: 30 * DAY, 38: 365 * DAY };
const LONGEST_DURATION = 60;

export function measureOf(value: number): number {
  const tenths = value < 0 ? undefined : FIRST_MEASURES[value % 5];
  if (tenths === undefined) refuse("torg.refusal.offChart", { value: `${value}` });
  return (tenths * 10 ** Math.floor(value / 5)) / 10;
}

/** The least value whose measure is enough. */
export function valueOf(measure: number): number {
  if (!Number.isFinite(measure) || measure < 0) refuse("torg.refusal.offChart", { value: `${measure}` });
  let value = 0;
  while (measureOf(value) < measure) value++;
  return value;
}

export const secondsOf = (value: number): number => NAMED_TIMES[value] ?? measureOf(Math.min(value, LONGEST_DURATION));
