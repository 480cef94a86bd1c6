// What a player who has rolled blind may know of the result.
import type { FigureChange } from "./changes";
import { mergeGroupChange } from "./merge";
import { equal, recordFrom, type Plain } from "./plain";
import type { RuleSet } from "./rule-set";
import type { FigureBase } from "./stored";
import { copyOf } from "./validate";

/** A figure's state without the statuses and list entries that a change brought. Numbers stay, since they are spent. */
export function withoutChange(rules: RuleSet, state: FigureBase, { before, after }: FigureChange): FigureBase {
  const reverted = (keys: string[]) => {
    const only = (values: Plain) => recordFrom(keys, (key) => values[key]);
    return copyOf(rules.figure, mergeGroupChange(rules.figure, only(after), only(before), state, []));
  };
  const revealsResult = (key: string) => {
    const shape = rules.figure.fields[key];
    if (shape?.kind === "number" || (shape?.kind === "group" && "value" in shape.fields)) return false;
    return shape?.kind === "list" || !equal(rules.statusesOf(reverted([key])), rules.statusesOf(state));
  };
  return reverted(Object.keys(after).filter(revealsResult));
}
