import { sum } from "./numbers";
import type { Phrase } from "./phrase";
import { refuse } from "./refusal";

/** What rolls that are alike have in common. */
export type Likeness = string | number | boolean | null;

/** One roll, with the ways that it or its like can come up. */
export interface RollKind {
  faces: readonly number[];
  ways: bigint;
}

/** Rolls that stand for all others. */
export interface Rolls {
  rolls: readonly RollKind[];
  outOf: bigint;
}

/** Counts `ways` towards a kind of roll. The first roll of each kind stands for it, so only that one's faces are made. */
export function addWays<Key>(kinds: Map<Key, RollKind>, key: Key, ways: bigint, faces: () => readonly number[]): void {
  const kind = kinds.get(key);
  if (kind) kind.ways += ways;
  else kinds.set(key, { faces: faces(), ways });
}

/**
 * Which rolls lead to the same play, so that odds need follow only one of them. The order of the dice never matters to
 * a request that has this. Only the card's words, and the totals in events, may differ between rolls that are alike.
 */
export interface Alike {
  /** Of one die, whatever the others show. */
  face?(face: number): Likeness;
  /** Of the first dice, whatever dice follow, as with a sum. It spares going through every handful of a big pool. */
  tally?(faces: readonly number[]): Likeness;
  /** Of the whole roll. */
  result?(faces: readonly number[]): Likeness;
  /** In place of those, where the policy always passes a stage that would tell more rolls apart. */
  ifPassed?: { stage: string; alike: Alike };
  /**
   * In place of those, for an endless roll. Its faces go on through the requests that follow, and it may leave a tail out.
   * It is told the stages that the policy always passes.
   */
  closedForm?(passed: readonly string[]): Rolls;
}

export interface DiceRequest {
  count: number;
  sides: number;
  alike?: Alike | undefined;
  /** What the card calls this roll. A string is a language key. */
  label?: Phrase | string | undefined;
  /** Replaces the label once the faces are known, as for a roll on a chart. */
  resultLabel?(faces: readonly number[]): Phrase;
}

/** A rule that asks for dice, and so runs alike under Foundry's Roll, a script, a seed and enumeration. */
export type Rolling<T> = Generator<DiceRequest, T, readonly number[]>;
export type Dice = (request: DiceRequest) => readonly number[];

type Label = DiceRequest["label"];

export function* roll(count: number, sides: number, label?: Label, alike?: Alike): Rolling<readonly number[]> {
  return count > 0 ? yield { count, sides, label, alike } : [];
}

/** Faces for which `likeness` gives the same are alike. */
export function* rollOne(sides: number, label?: Label, likeness?: (face: number) => Likeness): Rolling<number> {
  const faces = yield { count: 1, sides, label, alike: likeness && { face: likeness } };
  return faces[0] ?? refuse("refusal.wrongDice");
}

/** Only the total counts. Totals for which `likeness` gives the same are alike. */
export const byTotal = (likeness?: (total: number) => Likeness): Alike =>
  likeness ? { tally: sum, result: (faces) => likeness(sum(faces)) } : { tally: sum };

export function* rollTotal(count: number, sides: number, label?: Label, likeness?: (total: number) => Likeness) {
  return sum(yield* roll(count, sides, label, byTotal(likeness)));
}

export function run<T>(rolling: Rolling<T>, dice: Dice): T {
  let step = rolling.next();
  while (!step.done) step = rolling.next(dice(step.value));
  return step.value;
}

export function checkFaces({ count, sides }: DiceRequest, faces: readonly number[]): readonly number[] {
  if (faces.length !== count) refuse("refusal.wrongDice");
  const wrong = faces.findIndex((face) => !Number.isInteger(face) || face < 1 || face > sides);
  if (wrong >= 0) refuse("refusal.impossibleFace", { face: `${faces[wrong]}`, sides });
  return faces;
}

/** Dice that show these faces in order. `left` holds those not yet rolled. */
export function scripted(faces: readonly number[]): Dice & { left: number[] } {
  const left = [...faces];
  return Object.assign((request: DiceRequest) => checkFaces(request, left.splice(0, request.count)), { left });
}
