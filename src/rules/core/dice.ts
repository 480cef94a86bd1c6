import type { Phrase } from "./phrase";
import { refuse } from "./refusal";

export interface DiceRequest {
  count: number;
  sides: number;
  /** What the card calls this roll. A string is a language key. */
  label?: Phrase | string | undefined;
  /** Replaces the label once the faces are known, as for a roll on a chart. */
  resultLabel?(faces: readonly number[]): Phrase;
}

/** A rule that asks for dice, and so runs alike under Foundry's Roll, a script, a seed and enumeration. */
export type Rolling<T> = Generator<DiceRequest, T, readonly number[]>;
export type Dice = (request: DiceRequest) => readonly number[];

export function* roll(count: number, sides: number, label?: Phrase | string): Rolling<readonly number[]> {
  return count > 0 ? yield { count, sides, label } : [];
}

export function* rollOne(sides: number, label?: Phrase | string): Rolling<number> {
  const [face] = yield { count: 1, sides, label };
  return face ?? refuse("refusal.wrongDice");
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
