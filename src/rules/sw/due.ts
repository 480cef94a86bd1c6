import { DAY, healingDue, usesDue, type Healing, type StateOf } from "../core";
import { restsDue } from "./character/rest-times";
import { ROUND } from "./charts";
import type { State } from "./figure";
import type { Settings, Sw } from "./game";
import { isDead, isHurt, pointsLost } from "./stats";

export const wisdomDue = ({ wisdomSince }: State, time: number): number =>
  Math.max(0, Math.floor((time - (wisdomSince ?? time)) / DAY));

export const healingOf = (state: State): Healing => ({ isHurt: isHurt(state), every: DAY });

export const hasRallied = ({ brokenAt }: State, time: number, settings: () => Settings): boolean =>
  brokenAt !== null && time >= brokenAt + settings().morale.rounds * ROUND;

/** Deleted or dead. */
export const isLost = (master: State | undefined): boolean => !master || isDead(master);

export function due(
  state: State,
  time: number,
  stateOf: StateOf<Sw>,
  _: unknown,
  settings: () => Settings,
): string | null {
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
  if (isDue) return `elapsed ${state.fuelSince}`;
  if (hasRallied(state, time, settings)) return `rallied ${state.brokenAt}`;
  return healingDue(state, time, healingOf(state)) ?? usesDue(state, time);
}
