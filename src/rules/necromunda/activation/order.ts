// The turn follows from the fighters alone, so a player's activation writes to nothing that only the GM may.
import { getOrCreate, type Phrase } from "../../core";
import { sideOf } from "../fighters/sides";
import type { Fighter, NecromundaTable } from "../game";
import { phraseAbout } from "../lines";
import { isInAction, isInPlay, lastActivated, turnOf } from "../stats";

export interface Side {
  key: string;
  fighters: Fighter[];
}

export const isReady = ({ state }: Fighter): boolean => state.ready && isInPlay(state);

/** Whether this fighter's actions are counted. Outside a round they are free. */
export const inRound = (table: NecromundaTable, who: Fighter): boolean =>
  !!table.encounter?.round && table.world.inPlay().includes(who.id);

/** In this round's order, and then any that have joined since. */
export function sidesOf(table: NecromundaTable): Side[] {
  const sides = new Map<string, Fighter[]>(table.encounter?.state.sides.map((key) => [key, []]));
  for (const who of table.members()) getOrCreate(sides, sideOf(who), () => []).push(who);
  return [...sides].flatMap(([key, fighters]) => (fighters.length ? [{ key, fighters }] : []));
}

export function actingNow(table: NecromundaTable): Fighter | undefined {
  const acting = table.inPlay((state) => !!turnOf(state) && isInAction(state));
  return acting.find(({ state }) => state.borrowed) ?? acting.sort((a, b) => b.state.activated - a.state.activated)[0];
}

/** The side that activates next: a group's, or else the next with anyone Ready. */
export function nextSide(table: NecromundaTable): Side | undefined {
  const sides = sidesOf(table);
  const grouped = sides.find(({ fighters }) => fighters.some((who) => who.state.grouped && isReady(who)));
  const places = sides.map(({ fighters }) => lastActivated(fighters));
  const latest = Math.max(0, ...places);
  const after = latest ? places.indexOf(latest) + 1 : 0;
  return grouped ?? [...sides.slice(after), ...sides.slice(0, after)].find(({ fighters }) => fighters.some(isReady));
}

/** A Ready fighter of the side that is next: one that players see, if there is one. */
export function nextFighter(table: NecromundaTable): Fighter | undefined {
  const ready = nextSide(table)?.fighters.filter(isReady) ?? [];
  return table.seen(ready)[0] ?? ready[0];
}

/** Who would lose their actions if the round ended now. */
export function reminder(table: NecromundaTable): Phrase | null {
  const { encounter } = table;
  if (!encounter || encounter.state.ended >= encounter.round) return null;
  const waiting = table.inPlay((state) => isInAction(state) && (state.ready || !!turnOf(state)?.actions));
  const first = table.seen(waiting)[0] ?? waiting[0];
  return first ? phraseAbout("no.stillReady", first, { count: waiting.length }) : null;
}
