import type { RuleSet } from "../../rules/core";
import type { NetEpicRules } from "../../rules/netepic";
import type { UnitState } from "../../rules/netepic/game";
import type { View } from "../windows";
import { guessForm } from "../windows";

const LIKELY_MASTERY = 2;

export const guessed = (view: View<NetEpicRules>) => view.known();

/** A guess starts as a blank unit, but whoever casts or is drawn into a contest is likely to have some mastery. */
export function assumeMastery({ table, memo }: View<NetEpicRules>, id: string): void {
  if (memo[id]) return;
  memo[id] = true;
  const guess = guessForm(table.rules as unknown as RuleSet, id).value as UnitState;
  guess.mastery ||= LIKELY_MASTERY;
}
