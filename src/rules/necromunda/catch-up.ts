import { GM, type StateOf } from "../core";
import { endPower, lift } from "./fighters/conditions";
import type { Effect, FighterState, Maintained, Turn } from "./figure";
import { tell, type Fighter, type Necromunda, type Table } from "./game";

/** What a fighter still holds on to of others who were deleted, replaced or marked Defeated. */

type Others = StateOf<Necromunda>;

function isOrphaned({ cast, caster }: Effect, stateOf: Others): boolean {
  const psyker = stateOf(caster);
  return cast ? !psyker?.maintained.some(({ id }) => id === cast) : caster !== "" && !psyker;
}

/** A zone stands by itself. */
const isAimless = ({ targets, zone }: Maintained, stateOf: Others) =>
  !zone && targets.length > 0 && !targets.some(stateOf);

const isAbandoned = (turn: Turn | null, stateOf: Others) => !!turn?.by && turn.by !== GM && !stateOf(turn.by);

const lostFoes = ({ foes, defeated }: FighterState, stateOf: Others) =>
  foes.filter((id) => defeated || (stateOf(id)?.defeated ?? true));

/** Names the ties that `cutLoose` would cut. */
export function looseTies(state: FighterState, stateOf: Others): string[] {
  return [
    ...state.effects.flatMap((effect) => (isOrphaned(effect, stateOf) ? effect.id : [])),
    ...state.maintained.flatMap((held) => (isAimless(held, stateOf) ? held.id : [])),
    ...[state.borrowed, state.activation].flatMap((turn) => (turn && isAbandoned(turn, stateOf) ? turn.by : [])),
    ...lostFoes(state, stateOf),
  ];
}

export function cutLoose(table: Table, who: Fighter): void {
  const { state } = who;
  const stateOf: Others = (id) => table.find(id)?.state;
  const orphans = state.effects.filter((effect) => isOrphaned(effect, stateOf));
  for (const power of new Set(orphans.map(({ name }) => name))) tell(table, "lifted", who, { power });
  if (orphans.length) lift(table, who, (effect) => orphans.includes(effect), false);
  for (const held of state.maintained) if (isAimless(held, stateOf)) endPower(table, who, held, true);
  if (isAbandoned(state.borrowed, stateOf)) state.borrowed = null;
  if (state.activation && isAbandoned(state.activation, stateOf)) state.activation.by = GM;
  const lost = lostFoes(state, stateOf);
  state.foes = state.foes.filter((id) => !lost.includes(id));
  if (!lost.length || state.foes.length || state.status !== "engaged") return;
  state.status = "active";
  tell(table, "disengaged", who);
}
