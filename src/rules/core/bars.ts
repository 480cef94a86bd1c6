import { clamp } from "./numbers";
import { valueAt } from "./plain";
import type { RuleSet } from "./rule-set";
import { shapeAt } from "./shapes";
import { validate } from "./validate";

/** The number that a bar's entry stands for. A value must be in range, as on the sheet, and a change stops at the ends. */
export function barValue(rules: RuleSet, state: object, bar: string, entry: number, isChange: boolean): number {
  const path = `${bar}.value`;
  const shape = shapeAt(rules.figure, path);
  if (shape?.kind !== "number") return entry;
  const value = Number(valueAt(state, path));
  const max = Number(valueAt(state, `${bar}.max`));
  const most = rules.barsAboveMax?.includes(bar) ? shape.max : Math.max(max, value);
  return validate(shape, isChange ? clamp(value + entry, shape.min, most) : entry, path);
}
