import { phrase, type Phrase } from "../../core";
import type { Character } from "../figure";
import type { TorgFigure, TorgTable } from "../game";
import { depthOf, isDead, isOut, isSleep } from "../stats";

/** Why the character can neither attack nor defend actively now. */
export function unreadinessOf(state: Character, time: number): Phrase | null {
  const depth = depthOf(state, time);
  if (isOut(state)) return phrase(isDead(state) ? "torg.hindrance.dead" : "torg.hindrance.out");
  if (depth) return phrase(isSleep(depth) ? "torg.hindrance.asleep" : "torg.hindrance.trance");
  return state.focus && phrase("torg.hindrance.concentrating", { name: state.focus.name });
}

export function forbidIfUnready(table: TorgTable, { state }: TorgFigure): void {
  const reason = unreadinessOf(state, table.time);
  if (reason) table.raise(reason, "rule");
}

/** Rounds are being counted, and both sides have someone standing whom the players know of. */
export function isFighting(table: TorgTable): boolean {
  const standing = table.encounter?.round ? table.seen(table.inPlay((state) => !isOut(state))) : [];
  return new Set(standing.map(({ state }) => state.side)).size > 1;
}
