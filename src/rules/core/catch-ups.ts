import type { RuleSet } from "./rule-set";
import { initialOf } from "./validate";
import type { Game } from "./world";

/** Whether the clock, an item or another figure could make a catch-up due for this state. If not, only a change to it can. */
export function couldFallDue<G extends Game>(rules: RuleSet<G>, state: G["figure"]): boolean {
  let readsMore = false;
  const stateOf = () => void (readsMore = true);
  const itemIds = () => ((readsMore = true), []);
  const settings = () => initialOf(rules.settings);
  return Boolean(rules.due?.(state, Number.MAX_SAFE_INTEGER, stateOf, itemIds, settings)) || readsMore;
}
