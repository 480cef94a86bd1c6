// An active defence, and the opening that an all-out attack leaves. Both end on the clock.
import { ROUND } from "../charts";
import type { Character } from "../figure";
import type { TorgTable } from "../game";

/** The end of this round, or of the next if the other side has already had its turn in this one. */
export function stanceEnd({ encounter, time }: TorgTable, { side }: Character): number {
  const isLast = !!encounter && encounter.state.turn > 0 && encounter.state.first !== side;
  return time + (isLast ? 2 : 1) * ROUND;
}

export const activeDefenceOf = ({ defending }: Character, time: number): Character["defending"] =>
  defending && time < defending.until ? defending : null;

export const isExposed = ({ exposedUntil }: Character, time: number): boolean => time < (exposedUntil ?? time);

/** It has spent this round's action on an active defence. With no encounter there are no rounds to count. */
export const hasDefended = ({ encounter, time }: TorgTable, { defending }: Character): boolean =>
  !!encounter?.round && defending?.at === time;

export const stanceEnds = ({ defending, exposedUntil }: Character) => [defending?.until, exposedUntil];

export function clearEndedStance(state: Character, time: number): void {
  state.defending = activeDefenceOf(state, time);
  if (!isExposed(state, time)) state.exposedUntil = null;
}
