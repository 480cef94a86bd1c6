import type { RuleSet } from "../../rules/core";
import { actorsOn, idsOf } from "../world/figures";
import { currentScene } from "../world/identity";

const MARGIN = 4;
/** On the smallest screen that Foundry supports, this leaves two thirds of the map in sight. */
const WIDEST = 520;
/** What a wider screen has beyond this, a dialog may have too. */
const SMALLEST_SCREEN = 1366;

/** Where a dialog opens while its figures are on the map in view: over the sidebar. Anywhere else Foundry centres it. */
export function besideMap(rules: RuleSet, wanted = 420) {
  if (!canvas.ready || idsOf(rules, actorsOn(currentScene())).length === 0) return undefined;
  const width = Math.min(wanted, WIDEST + Math.max(0, innerWidth - SMALLEST_SCREEN) / 3);
  return { left: Math.max(0, innerWidth - width - MARGIN), top: MARGIN, width };
}
