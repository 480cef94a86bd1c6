// Who is Engaged follows from who is in base contact. A fighter who is taken out of a close combat by hand keeps its
// `foes` while they drop it, so giving it the status again brings them back in.
import { areTouching, mention, type StateOf } from "../../core";
import type { FighterState } from "../figure";
import type { Fighter, Necromunda, NecromundaTable } from "../game";
import { say } from "../lines";
import { isDown, isEngaged, isProne, isUp } from "../stats";
import { findAll } from "./ids";
import { areFriends, othersThan } from "./sides";

function addFoe({ state }: Fighter, foe: Fighter): void {
  state.foes = [...new Set([...(state.status === "engaged" ? state.foes : []), foe.id])];
  state.status = "engaged";
}

function dropFoe({ state }: Fighter, foe: string): void {
  state.foes = state.foes.filter((id) => id !== foe);
  if (state.status === "engaged" && state.foes.length === 0) state.status = "active";
}

export const areEngaged = (one: Fighter, other: Fighter): boolean =>
  isEngaged(one.state) && isEngaged(other.state) && one.state.foes.includes(other.id);

/** A Pinned fighter who is engaged stands up for free. */
export function engage(one: Fighter, other: Fighter): void {
  if (isDown(one.state) || isDown(other.state)) return;
  addFoe(one, other);
  addFoe(other, one);
}

export function disengage(table: NecromundaTable, who: Fighter): void {
  for (const foe of findAll(table, who.state.foes)) if (foe.state.foes.includes(who.id)) dropFoe(foe, who.id);
  who.state.foes = [];
  if (who.state.status === "engaged") who.state.status = "active";
}

export const foesOf = (table: NecromundaTable, { state }: Fighter): Fighter[] =>
  findAll(table, isEngaged(state) ? state.foes : []);

/** Those, other than `apart`, who are Engaged with this fighter and with nobody else. */
const setOn = (table: NecromundaTable, who: Fighter, apart: Fighter) =>
  foesOf(table, who).filter((foe) => foe !== apart && areEngaged(foe, who) && foe.state.foes.length === 1);

export const assistsOf = (table: NecromundaTable, attacker: Fighter, target: Fighter): number =>
  setOn(table, target, attacker).filter((other) => areFriends(table, attacker, other)).length;

export const interferenceWith = (table: NecromundaTable, attacker: Fighter, target: Fighter): number =>
  setOn(table, attacker, target).filter((other) => !areFriends(table, attacker, other)).length;

export const touchesFoe = (table: NecromundaTable, who: Fighter): boolean =>
  foesOf(table, who).some((foe) => areTouching(table, who, foe));

/** Parts a fighter from the foes whose tokens its own no longer touches. Gives all who are no longer Engaged. */
export function leaveDistantFoes(table: NecromundaTable, who: Fighter): Fighter[] {
  const distant = foesOf(table, who).filter((foe) => areTouching(table, who, foe) === false);
  for (const foe of distant) {
    dropFoe(who, foe.id);
    dropFoe(foe, who.id);
  }
  return distant.length ? [who, ...distant].filter(({ state }) => state.status === "active") : [];
}

/** The enemies whom a standing fighter's token touches, and has yet to engage. The status would give away a hidden one. */
export function newContacts(table: NecromundaTable, who: Fighter): Fighter[] {
  if (isProne(who.state) || table.isUnseen(who)) return [];
  const isOpponent = (other: Fighter) => isUp(other.state) && !areFriends(table, who, other);
  return table
    .seen(othersThan(table, who))
    .filter((other) => isOpponent(other) && !areEngaged(who, other) && areTouching(table, who, other));
}

/** An Engaged fighter's foes who have `left` the close combat, and those who are `missing` from it though they could fight. */
export function unmatchedFoes(state: Readonly<FighterState>, stateOf: StateOf<Necromunda>) {
  const [left, missing]: [string[], string[]] = [[], []];
  for (const id of isEngaged(state) ? state.foes : []) {
    const foe = stateOf(id);
    if (!foe || !isUp(foe)) left.push(id);
    else if (!foe.foes.some((each) => stateOf(each) === state)) missing.push(id);
    else if (!isEngaged(foe)) left.push(id);
  }
  return { left, missing };
}

/** Makes a fighter's close combat mutual again, after an edit by hand or a deletion. */
export function matchFoes(table: NecromundaTable, who: Fighter): void {
  const { left, missing } = unmatchedFoes(who.state, (id) => table.find(id)?.state);
  for (const foe of findAll(table, missing)) {
    addFoe(foe, who);
    say(table, "engaged", foe, { foe: mention(who) });
  }
  for (const id of left) dropFoe(who, id);
  if (left.length && !isEngaged(who.state)) say(table, "disengaged", who);
}
