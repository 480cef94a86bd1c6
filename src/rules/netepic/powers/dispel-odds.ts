// What a number of dice can do to a rolled power. A picker wants this for up to 40 pools at once, so it is counted.
import { anyOf, chance, getOrCreate, range, type Chance } from "../../core";
import { MOST_DICE } from "../figure";
import { dispelOdds } from "../odds";
import type { RolledPower } from "./casting";
import { successesToReach } from "./scaling";

const LIKELY = chance(2, 3);

const successesNeeded = ({ casting }: RolledPower): number => successesToReach(casting.power, casting.distance);

/** A power is stopped if it fizzles, or no longer reaches its target. */
export function dispelChances(rolled: RolledPower, dice: number): Record<"stopped" | "weakened" | "unchanged", Chance> {
  const left = dispelOdds(dice, rolled.caster.mastery, rolled.successes);
  const needed = successesNeeded(rolled);
  return {
    stopped: anyOf(left.slice(0, needed)),
    weakened: anyOf(left.slice(needed, -1)),
    unchanged: anyOf(left.slice(-1)),
  };
}

/** By the caster's mastery and the successes to spare. Odds ask at every dispel that they meet. */
const fewestDice = new Map<string, number>();

/** The fewest dice that stop a power two times in three: Infinity if no pool does. */
export function diceToStop(rolled: RolledPower): number {
  const spare = Math.max(0, rolled.successes - successesNeeded(rolled));
  return getOrCreate(
    fewestDice,
    `${rolled.caster.mastery} ${spare}`,
    () =>
      range(spare + 1, MOST_DICE).find((dice) => dispelOdds(dice, rolled.caster.mastery, spare + 1)[0]?.gte(LIKELY)) ??
      Infinity,
  );
}
