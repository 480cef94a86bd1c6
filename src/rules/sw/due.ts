import { DAY, usesDue, type StateOf } from "../core";
import { restsDue } from "./character/rest-times";
import type { State } from "./figure";
import type { Sw } from "./game";
import { isDead, pointsLost } from "./stats";

export const wisdomDue = ({ wisdomSince }: State, time: number): number =>
  Math.max(0, Math.floor((time - (wisdomSince ?? time)) / DAY));

/** Deleted or dead. */
export const isLost = (master: State | undefined): boolean => !master || isDead(master);

export function due(state: State, time: number, stateOf: StateOf<Sw>): string | null {
  if (state.master && isLost(stateOf(state.master.id))) return `lost ${state.master.id}`;
  const gone = state.held.map(({ subject }) => subject).filter((id) => id && !stateOf(id));
  if (gone.length) return `gone ${gone.join()}`;
  if (isDead(state)) return null;
  const [fuel, wisdom] = [pointsLost(state, state.fuel), pointsLost(state, "wisdom")];
  // A loss typed in by hand has no time yet to count from.
  const untimed = (fuel && state.fuelSince === null) || (wisdom && state.wisdomSince === null);
  if (untimed) return `untimed ${fuel} ${wisdom}`;
  const expired = state.afflictions.some(({ until }) => until <= time);
  const isDue = expired || (fuel && restsDue(state, time)) || (wisdom && wisdomDue(state, time));
  return isDue ? `elapsed ${state.fuelSince}` : usesDue(state, time);
}
