import { changedKeys, type Plain } from "./plain";
import type { RuleSet } from "./rule-set";
import { copyOf, initialOf } from "./validate";

/** The entries to lay over a figure's state, so that a copy of it has no ties to others and remembers no command. */
export function clearedForCopy(rules: RuleSet, stored: unknown): Plain {
  const before = copyOf(rules.figure, stored);
  const after = copyOf(rules.figure, stored);
  const fresh = Object.entries(initialOf(rules.figure)).filter(([key]) => rules.resetOnCopy.includes(key));
  rules.clearCopy?.(after);
  return { ...changedKeys(before, after), ...Object.fromEntries(fresh), passing: [], applied: [] };
}
