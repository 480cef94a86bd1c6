import type { Effect, Maintained } from "../figure";
import { found, tell, type Fighter, type Table } from "../game";
import { boonOf, isDown, onTable, statOf } from "../stats";

export function pin(table: Table, who: Fighter): void {
  const { state } = who;
  if (state.status === "engaged") tell(table, "engagedNotPinned", who, {}, "quiet");
  if (state.status !== "active") return;
  const aloft = boonOf(state, "aloft");
  if (aloft) return tell(table, "aloftNotPinned", who, { power: aloft.name }, "quiet");
  state.status = "pinned";
  tell(table, "pinned", who);
}

/** A Pinned fighter who is engaged stands up for free. */
export function engage(one: Fighter, other: Fighter): void {
  if (isDown(one.state) || isDown(other.state)) return;
  for (const [{ state }, foe] of [
    [one, other],
    [other, one],
  ] as const) {
    state.foes = [...new Set([...(state.status === "engaged" ? state.foes : []), foe.id])];
    state.status = "engaged";
  }
}

export function disengage(table: Table, who: Fighter): void {
  for (const { state } of [...found(table, who.state.foes), who]) {
    state.foes = state === who.state ? [] : state.foes.filter((id) => id !== who.id);
    if (state.status === "engaged" && state.foes.length === 0) state.status = "active";
  }
}

export function endPower(table: Table, psyker: Fighter, held: Maintained, willingly = false): void {
  psyker.state.maintained = psyker.state.maintained.filter(({ id }) => id !== held.id);
  tell(table, "powerEnds", psyker, { power: held.name });
  for (const who of found(table, [psyker.id, ...held.targets])) {
    lift(table, who, ({ cast, caster }) => cast === held.id && caster === psyker.id, willingly);
  }
}

/** Takes some effects off a fighter. */
export function lift(table: Table, who: Fighter, which: (effect: Effect) => boolean, willingly: boolean): void {
  const kinds = who.state.effects.filter(which).map(({ kind }) => kind);
  who.state.effects = who.state.effects.filter((effect) => !which(effect));
  if (kinds.includes("aloft") && !willingly) pin(table, who);
  if (kinds.includes("pet")) takeOut(table, who, "petLeaves");
  reckon(table, who);
}

export const isSpent = (state: Readonly<Fighter["state"]>): boolean =>
  onTable(state) && statOf(state, "toughness") === 0;

/** Applies what follows from a fighter's state: no Toughness left, or no mind left for a power. */
export function reckon(table: Table, who: Fighter): void {
  const { state } = who;
  if (isSpent(state)) takeOut(table, who, "noToughness");
  if (!isDown(state) && !state.broken) return;
  while (state.maintained[0]) endPower(table, who, state.maintained[0]);
}

export function takeOut(table: Table, who: Fighter, why = "outOfAction"): void {
  if (!onTable(who.state)) return;
  disengage(table, who);
  Object.assign(who.state, { status: "outOfAction", ready: false, grouped: false, borrowed: null, blaze: false });
  tell(table, why, who, {}, "bad");
  reckon(table, who);
}

export function injureSeriously(table: Table, who: Fighter): void {
  if (isDown(who.state)) return;
  disengage(table, who);
  who.state.status = "seriouslyInjured";
  tell(table, "seriouslyInjured", who, {}, "bad");
  reckon(table, who);
}

export function fleshWound(table: Table, who: Fighter): void {
  if (!onTable(who.state)) return;
  who.state.fleshWounds++;
  tell(table, "fleshWound", who);
  reckon(table, who);
}

export function inflict(table: Table, who: Fighter, status: "pinned" | "broken" | "insane" | "blaze"): void {
  if (status === "pinned") return pin(table, who);
  if (!onTable(who.state)) return;
  who.state[status] = true;
  if (status === "broken") who.state.ready = false;
  tell(table, status, who, {}, "bad");
  reckon(table, who);
}
