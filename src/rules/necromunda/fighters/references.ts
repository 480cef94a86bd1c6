// A fighter's references to others go stale when those are edited by hand, deleted, replaced or marked Defeated.
import { GM, textsIn, usesDue, valueAt, type StateOf } from "../../core";
import type { Effect, FighterState, Maintained, Turn } from "../figure";
import type { Necromunda } from "../game";
import { hasNoToughness, isDown, isInAction, isInPlay } from "../stats";
import { unmatchedFoes } from "./engagement";
import { idsOf } from "./ids";

type Others = StateOf<Necromunda>;

export function hasLostCaster({ cast, caster }: Effect, stateOf: Others): boolean {
  const psyker = stateOf(caster);
  return cast ? !psyker?.maintained.some(({ id }) => id === cast) : caster !== "" && !psyker;
}

/** A zone stands by itself. */
export const hasLostTargets = ({ targets, zone }: Maintained, stateOf: Others): boolean =>
  !zone && targets.length > 0 && !targets.some(stateOf);

export function hasLostController(turn: Turn | null, stateOf: Others): boolean {
  if (!turn?.by || turn.by === GM) return false;
  const controller = stateOf(turn.by);
  return !controller || !(turn.outlasts || isInPlay(controller));
}

const staleReferences = (state: FighterState, stateOf: Others): string[] => [
  ...state.effects.flatMap((effect) => (hasLostCaster(effect, stateOf) ? effect.id : [])),
  ...state.maintained.flatMap((power) => (hasLostTargets(power, stateOf) ? power.id : [])),
  ...[state.borrowed, state.activation].flatMap((turn) => (turn && hasLostController(turn, stateOf) ? turn.by : [])),
];

/** One edit can be made and taken back many times in a round, so only the latest commands tell the times apart. */
const lastCommand = (state: unknown) => textsIn(valueAt(state, "applied")).at(-1);

function staleFoes(state: FighterState, stateOf: Others): string[] {
  const { left, missing } = unmatchedFoes(state, stateOf);
  return [...left, ...missing].map((id) => `${id} ${lastCommand(stateOf(id))}`);
}

export function due(state: FighterState, time: number, stateOf: Others): string | null {
  const stale = [...staleReferences(state, stateOf), ...staleFoes(state, stateOf)];
  if (stale.length) return `loose ${state.pool.filled} ${lastCommand(state)} ${stale.join()}`;
  const lapsed = isDown(state) || state.broken ? idsOf(state.maintained).join() : "";
  return (
    lapsed ||
    (isInAction(state) && hasNoToughness(state)
      ? `spent ${state.pool.filled} ${state.fleshWounds}`
      : usesDue(state, time))
  );
}
