import { forObservers, mention, refuse, roll, type Likeness, type Phrase, type Rolling } from "../../core";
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

/** How many dice show each face, as one number: no pool has 64 dice. */
const handful = (faces: readonly number[]): number => faces.reduce((code, face) => code + 2 ** (6 * face), 0);

/** Rolls dice of which only the number that succeed counts. */
export function* rollSuccesses(dice: number, needs: number, label: Phrase): Rolling<number> {
  return successesOf(yield* roll(dice, 6, label, { face: (face) => face >= needs, tally: handful }), needs);
}

/** What of a roll can still matter, for odds. By default, all that it counts. */
interface Mattering {
  successes?(count: number): Likeness;
  backlash?: boolean;
}

/** A natural 1 is backlash even where gear makes it a success. */
export function* rollPower(
  dice: number,
  needs: number,
  label?: Phrase,
  { successes = (count) => count, backlash = true }: Mattering = {},
): Rolling<{ successes: number; backlash: number }> {
  const onesIn = (faces: readonly number[]) => faces.length - successesOf(faces, 2);
  const faces = yield* roll(dice, 6, label, {
    face: (face) => (backlash && face === 1 ? "backlash" : face >= needs),
    tally: handful,
    result: (faces) => `${successes(successesOf(faces, needs))} ${backlash && onesIn(faces)}`,
  });
  return { successes: successesOf(faces, needs), backlash: onesIn(faces) };
}

/** Returns the successes that are left. Those for which `likeness` gives the same are alike. */
export function* rollDispel(
  dice: number,
  casterMastery: number,
  successes: number,
  label?: Phrase,
  likeness: (left: number) => Likeness = (left) => left,
): Rolling<number> {
  const leftBy = (faces: readonly number[]) => Math.max(0, successes - successesOf(faces, casterMastery));
  const faces = yield* roll(dice, 6, label, {
    face: (face) => face >= casterMastery,
    tally: handful,
    result: (faces) => likeness(leftBy(faces)),
  });
  return leftBy(faces);
}
