// A fighter's references to others go stale when those are deleted, replaced or marked Defeated.
import { GM, type StateOf } from "../../core";
import type { Effect, FighterState, Maintained, Turn } from "../figure";
import type { Fighter, Necromunda, NecromundaTable } from "../game";
import { say } from "../lines";
import { endPower, removeEffects } from "./conditions";

type Others = StateOf<Necromunda>;

function hasLostCaster({ cast, caster }: Effect, stateOf: Others): boolean {
  const psyker = stateOf(caster);
  return cast ? !psyker?.maintained.some(({ id }) => id === cast) : caster !== "" && !psyker;
}

/** A zone stands by itself. */
const hasLostTargets = ({ targets, zone }: Maintained, stateOf: Others) =>
  !zone && targets.length > 0 && !targets.some(stateOf);

const hasLostController = (turn: Turn | null, stateOf: Others) => !!turn?.by && turn.by !== GM && !stateOf(turn.by);

const lostFoes = ({ foes, defeated }: FighterState, stateOf: Others) =>
  foes.filter((id) => defeated || (stateOf(id)?.defeated ?? true));

/** The ids of what `dropStaleReferences` would drop. */
export function staleReferences(state: FighterState, stateOf: Others): string[] {
  return [
    ...state.effects.flatMap((effect) => (hasLostCaster(effect, stateOf) ? effect.id : [])),
    ...state.maintained.flatMap((power) => (hasLostTargets(power, stateOf) ? power.id : [])),
    ...[state.borrowed, state.activation].flatMap((turn) => (turn && hasLostController(turn, stateOf) ? turn.by : [])),
    ...lostFoes(state, stateOf),
  ];
}

export function dropStaleReferences(table: NecromundaTable, who: Fighter): void {
  const { state } = who;
  const stateOf: Others = (id) => table.find(id)?.state;
  const stale = state.effects.filter((effect) => hasLostCaster(effect, stateOf));
  for (const power of new Set(stale.map(({ name }) => name))) say(table, "lifted", who, { power });
  if (stale.length) removeEffects(table, who, (effect) => stale.includes(effect));
  for (const power of state.maintained)
    if (hasLostTargets(power, stateOf)) endPower(table, who, power, { willingly: true });
  if (hasLostController(state.borrowed, stateOf)) state.borrowed = null;
  if (state.activation && hasLostController(state.activation, stateOf)) state.activation.by = GM;
  const lost = lostFoes(state, stateOf);
  state.foes = state.foes.filter((id) => !lost.includes(id));
  if (!lost.length || state.foes.length || state.status !== "engaged") return;
  state.status = "active";
  say(table, "disengaged", who);
}
