import type { Rolling } from "../../core";
import { rollAgainst } from "./attribute";
import { defenderDice, outcomeOf, type Wills, type WillsOutcome } from "./wills";

/** Both rolls of a Battle of Wills at once, with no table or card. */
export function* battleOfWills(wills: Wills): Rolling<WillsOutcome> {
  const count = defenderDice(wills);
  const attack = yield* rollAgainst(wills.attacker, wills.x);
  return outcomeOf(attack.made, (yield* rollAgainst(wills.defender, count)).made);
}
