// Each power's own chances in a declaration that is still being made, before any dispel.
import { anyOf, type Chance } from "../../core";
import type { NetEpicTable, Unit } from "../game";
import { contestantOf, dicePool, gearBonuses, withPowerPoints } from "../stats";
import { activationOdds, type PowerAttempt, type PowerOdds } from "./activation-odds";
import { bestDeal } from "./advice";
import { diceDealt, type Declaration } from "./input";
import { powerAttempt, psykerProfile } from "./odds-inputs";
import { placementOf } from "./placement";

/** Leaves out any power that has no dice or has been deleted. */
function attemptsOf(table: NetEpicTable, psyker: Unit, { powers }: Declaration): PowerAttempt[] {
  const gear = gearBonuses(psyker.items("gear"));
  return powers.flatMap((declared) => {
    const power = psyker.findItem("power", declared.power)?.state;
    if (!power || declared.dice < 1) return [];
    const { target, distance } = placementOf(table, psyker, declared, power);
    const opponent = target ? contestantOf(target.state) : { mastery: 0 };
    const attempt = powerAttempt(power, gear, { dice: declared.dice, distance, ...opponent });
    return [target ? attempt : { ...attempt, contest: undefined }];
  });
}

const expectedToReach = (powers: readonly PowerOdds[]): Chance => anyOf(powers.map(({ reaches }) => reaches));

export interface Plan {
  powers: (PowerOdds & Pick<PowerAttempt, "toReach">)[];
  /** The same dice, dealt so that more powers are expected to reach. */
  betterDeal: number[] | null;
}

/** Null while the dice as they are dealt can't be rolled. A power needs no target yet. */
export function planOf(table: NetEpicTable, psyker: Unit, declaration: Declaration): Plan | null {
  const state = withPowerPoints(psyker.state, declaration.powerPoints);
  const dealt = diceDealt(declaration);
  if (dealt === 0 || dealt > dicePool(state, psyker.items("gear")).value) return null;
  const attempts = attemptsOf(table, psyker, declaration);
  if (attempts.length < declaration.powers.length) return null;
  const profile = psykerProfile(state, table.settings.backlash);
  const { powers } = activationOdds(profile, attempts);
  const deal = bestDeal(profile, attempts, dealt);
  const redealt = deal && attempts.map((attempt, at) => ({ ...attempt, dice: deal[at] ?? 0 }));
  const isBetter = redealt && expectedToReach(activationOdds(profile, redealt).powers).gt(expectedToReach(powers));
  return {
    powers: powers.map((odds, at) => ({ ...odds, toReach: attempts[at]?.toReach ?? 1 })),
    betterDeal: isBetter ? deal : null,
  };
}
