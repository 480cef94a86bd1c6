import { flag, group, rollOne, whole, type Phrase, type Rolling, type Value } from "../../core";
import type { State } from "../figure";
import { sightPenalty } from "../stats";

/** What any d20 may be adjusted by. `impaired` accepts the penalty for double vision or blindness. */
export const adjustmentFields = { modifier: whole(-30, 30), impaired: flag() };
export const adjustments = group(adjustmentFields);
export type Adjustments = Value<typeof adjustments>;

export const modifierOf = (state: State, time: number, { modifier, impaired }: Adjustments): number =>
  modifier + (impaired ? sightPenalty(state, time) : 0);

export interface D20Roll {
  face: number;
  total: number;
  need: number;
  success: boolean;
}

/** Every d20 in the game: equal succeeds, and a natural 1 or 20 is nothing special. */
export function* d20(bonus: number, need: number, label?: Phrase | string): Rolling<D20Roll> {
  const succeeds = (face: number) => face + bonus >= need;
  const face = yield* rollOne(20, label, succeeds);
  return { face, total: face + bonus, need, success: succeeds(face) };
}
