import { roll, type Phrase, type Rolling } from "../../core";
import type { BacklashMode, Gear, UnitState } from "../game";

export const successesOf = (faces: readonly number[], needs: number): number =>
  faces.filter((face) => face >= needs).length;

/** The lowest face that succeeds. */
export const faceNeeded = (difficulty: number, gear: Omit<Gear, "bonusDice">): number =>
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

/** The backlash points that destroy a psyker, or null for one who suffers none. */
export function fatalBacklash(
  { race, mastery }: Pick<UnitState, "race" | "mastery">,
  mode: BacklashMode,
): number | null {
  if (mode === "off" || race === "eldar") return null;
  return race === "ork" ? mastery : mastery + 1;
}

/** The points that an activation starts from. */
export const carriedBacklash = ({ backlash }: Pick<UnitState, "backlash">, mode: BacklashMode): number =>
  mode === "battle" ? backlash : 0;

/** Returns the successes that are left. */
export function* rollDispel(dice: number, casterMastery: number, successes: number, label?: Phrase): Rolling<number> {
  return Math.max(0, successes - successesOf(yield* roll(dice, 6, label), casterMastery));
}
