import { forObservers, mention, refuse, roll, type Phrase, type Rolling } from "../../core";
import type { Unit } from "../game";
import type { GearBonuses } from "../items";
import { unusedDice } from "../stats";

export function checkHasDice(unit: Unit, count: number): void {
  const unused = unusedDice(unit);
  if (count <= unused) return;
  refuse("netepic.refusal.tooManyDice", { who: mention(unit), count, has: forObservers(unit, unused) });
}

export const successesOf = (faces: readonly number[], needs: number): number =>
  faces.filter((face) => face >= needs).length;

/** The lowest face that succeeds. */
export const faceNeeded = (difficulty: number, gear: Omit<GearBonuses, "bonusDice">): number =>
  Math.max(1, difficulty - gear.difficultyReduction - gear.dieBonus);

/** A natural 1 is backlash even where gear makes it a success. */
export function* rollPower(
  dice: number,
  needs: number,
  label?: Phrase,
): Rolling<{ successes: number; backlash: number }> {
  const faces = yield* roll(dice, 6, label);
  return { successes: successesOf(faces, needs), backlash: faces.filter((face) => face === 1).length };
}

/** Returns the successes that are left. */
export function* rollDispel(dice: number, casterMastery: number, successes: number, label?: Phrase): Rolling<number> {
  return Math.max(0, successes - successesOf(yield* roll(dice, 6, label), casterMastery));
}
