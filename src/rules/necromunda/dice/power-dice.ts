import { refuse, sum } from "../../core";

/** Far above any real pool, and the most for which 6^n is exact in a double. */
export const MOST_DICE = 20;
export const MOST_MASTERY = 10;

export interface PsychicAbility {
  mastery: number;
  rawPower?: boolean;
  skilledPractitioner?: boolean;
}

export const poolSize = ({ mastery, rawPower }: PsychicAbility): number => mastery && 2 + mastery + Number(!!rawPower);
export const powersKnown = ({ mastery, skilledPractitioner }: PsychicAbility): number =>
  mastery && mastery + Number(!!skilledPractitioner);

export interface Attempt {
  willpower: number;
  difficulty: number;
  concentrated: boolean;
}

export interface Manifested {
  total: number;
  success: boolean;
  margin: number;
  perils: boolean;
  disruptable: boolean;
}

/** The double that counts: 6, 1 or none. Double 6 cancels double 1. */
export function doubleIn(faces: readonly number[]): 0 | 1 | 6 {
  let [ones, sixes] = [0, 0];
  for (const face of faces) {
    if (face === 1) ones++;
    if (face === 6) sixes++;
  }
  return sixes > 1 ? 6 : ones > 1 ? 1 : 0;
}

function tallyOf(faces: readonly number[], keepsTotal: boolean): number {
  let total = 0;
  let ones = 0;
  let sixes = 0;
  for (const face of faces) {
    total += face;
    if (face === 1 && ones < 2) ones++;
    if (face === 6 && sixes < 2) sixes++;
  }
  return (keepsTotal || (ones < 2 && sixes < 2) ? 9 * total : 0) + 3 * sixes + (sixes < 2 ? ones : 0);
}

/** All that more dice can build on: how near each double is, and the total until there is one. */
export const powerTally = (faces: readonly number[]): number => tallyOf(faces, false);
/** The same for a roll whose total counts even with a double. */
export const powerTallyWithTotal = (faces: readonly number[]): number => tallyOf(faces, true);

export function judgeManifest({ willpower, difficulty, concentrated }: Attempt, faces: readonly number[]): Manifested {
  const double = doubleIn(faces);
  const total = sum(faces) + Number(concentrated);
  const over = total - willpower - difficulty;
  const success = double ? double === 6 : over >= 0;
  return {
    total,
    success,
    margin: success ? Math.max(0, over) : 0,
    perils: double > 0,
    disruptable: success && !double,
  };
}

export function judgeDisrupt(castTotal: number, faces: readonly number[]): { disrupted: boolean; perils: boolean } {
  const double = doubleIn(faces);
  return { disrupted: double ? double === 6 : sum(faces) > castTotal, perils: double > 0 };
}

export function checkCount(count: number, available = MOST_DICE): void {
  if (available < 1) refuse("necromunda.no.emptyPool");
  if (!Number.isInteger(count) || count < 1) refuse("necromunda.no.dice");
  if (count > available) refuse("necromunda.no.tooManyDice", { asked: count, count: available });
}
