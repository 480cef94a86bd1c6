// Dice whose total is a number of points. Odds needn't tell apart totals that are more than can count.
import { roll, sum, type Phrase, type Rolling } from "../../core";
import type { State } from "../figure";
import { isRolled } from "../stats";

/** The total with its `plus`. Totals of `most` or more must all play alike. */
export function* rollPoints(
  { count, sides, plus = 0 }: { count: number; sides: number; plus?: number },
  label: Phrase | string,
  most: number,
): Rolling<number> {
  const capped = (total: number) => Math.min(total, most - plus);
  return plus + sum(yield* roll(count, sides, label, { face: capped, tally: (faces) => capped(sum(faces)) }));
}

/** The least wound that leaves no hit points. */
export const fatalWound = (state: State): number =>
  isRolled(state, "hitPoints") ? Math.max(1, state.hitPoints.value) : Infinity;
