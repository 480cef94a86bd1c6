import { clamp } from "../../core";
import type { State } from "../figure";
import type { Settings } from "../game";
import { rowOf } from "../levels";
import { drainModifier, isRolled } from "../stats";

/** A monster's hit dice have no Constitution bonus to lose. */
function bonusLost(state: State, settings: Settings): number {
  if (state.calling === "monster") return 0;
  return -drainModifier(state, "constitution", settings.bonusTable) * rowOf(state, settings).hitDice;
}

/** Sets how many hit points are withheld. That alone never kills or revives. */
export function withhold(state: State, points: number): void {
  const { hitPoints, withheld } = state;
  if (!isRolled(state, "hitPoints")) return void (state.withheld = { value: 0, max: 0 });
  const max = clamp(points, 0, hitPoints.max + withheld.max - 1);
  const more = Math.max(0, Math.min(max - withheld.max, hitPoints.value - 1));
  const value = Math.min(max, withheld.value + more);
  hitPoints.max -= max - withheld.max;
  if (hitPoints.value > 0) hitPoints.value -= value - withheld.value;
  state.withheld = { value, max };
}

/** Withholds a hit point a hit die for each step of bonus that Constitution has lost, and gives them back with it. */
export const followConstitution = (state: State, settings: Settings): void =>
  withhold(state, bonusLost(state, settings));
