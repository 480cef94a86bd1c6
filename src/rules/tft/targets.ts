import { areTouching, caughtIn, checkRange, checkSight, checkTouch, isWithin } from "../core";
import { mention, onMap, phrase, sightOf } from "../core";
import type { Localizable, Phrase, PhraseData, Where } from "../core";
import type { State } from "./figure";
import type { TftFigure, TftTable } from "./game";
import { hexes } from "./lines";
import { isDead, rangeOf } from "./stats";

/** A hex and the six around it: every distance that rounds to one hex. */
export const ADJACENT = 1.5 - Number.EPSILON;

/** In hexes. */
export const reachOf = (state: State, touch = false): number => (touch ? 1 : rangeOf(state));

const nameOf = (table: TftTable, target: Where): Localizable =>
  "id" in target ? mention(table.figure(target.id)) : phrase("tft.slot.hex");

/** The refusal for a target that is too far. It doesn't say how far behind a wall that is. */
const tooFar =
  (table: TftTable, attacker: TftFigure, target: Where, key: string, data: PhraseData) =>
  (distance: number): Phrase =>
    phrase(key, {
      ...data,
      who: nameOf(table, target),
      distance: sightOf(table, attacker, target) === "blocked" ? phrase("tft.tooFar") : hexes(distance),
    });

function checkNoWall(table: TftTable, attacker: TftFigure, target: Where): void {
  if (areTouching(table, attacker, target) === false && isWithin(table, attacker, target, ADJACENT)) {
    table.forbid("tft.refusal.wallBetween", { who: nameOf(table, target) });
  }
}

/** Refuses a target out of reach, asks about one out of sight, and says so if neither can be measured. */
export function checkReach(table: TftTable, attacker: TftFigure, target: Where, touch: boolean): void {
  const range = reachOf(attacker.state, touch);
  checkRange(table, attacker, target, {
    range,
    tooFar: tooFar(table, attacker, target, "tft.refusal.outOfRange", { range: hexes(range) }),
    unmeasured: phrase("tft.slot.unmeasured", { who: nameOf(table, target) }),
  });
  if (touch) checkNoWall(table, attacker, target);
  else checkSight(table, attacker, target);
}

/** Null where it can't be measured. */
export const isWithinHexes = (table: TftTable, from: Where, to: Where, count: number): boolean | null =>
  isWithin(table, from, to, count - 1 + ADJACENT);

/** Refuses a blow beyond its reach, or through a wall. With no `weapon` it is the figure's own. */
export function checkBlowReaches(
  table: TftTable,
  attacker: TftFigure,
  target: TftFigure,
  reach: number,
  weapon?: string,
) {
  const data = { weapon: weapon ?? phrase("tft.strike.ownDamage"), reach: hexes(reach) };
  checkRange(table, attacker, target, {
    range: reach - 1 + ADJACENT,
    tooFar: tooFar(table, attacker, target, "tft.refusal.notAdjacent", data),
  });
  checkNoWall(table, attacker, target);
  if (isWithinHexes(table, attacker, target, 1) === false) checkTouch(table, attacker, target);
}

/** Whether an attack would meet no objection to its range or to walls. Where nothing can be measured, it wouldn't. */
export function isInReach(table: TftTable, attacker: TftFigure, target: Where, range: number | "touch"): boolean {
  if (range === "touch") return areTouching(table, attacker, target) ?? isWithin(table, attacker, target, 1) ?? true;
  return isWithin(table, attacker, target, range) !== false && sightOf(table, attacker, target) !== "blocked";
}

export const livingOthers = (table: TftTable, { id }: { id: string }): TftFigure[] =>
  table.inPlay((state) => !isDead(state)).filter((other) => other.id !== id);

/** The minds that a psion can sense, through walls and outside the encounter too. If no distance can be measured, all. */
export function mindsInRange(table: TftTable, psion: TftFigure): { sensed: TftFigure[]; measured: boolean } {
  const others = livingOthers(table, psion);
  const placed = onMap(table).filter((other) => other !== psion && !isDead(other.state) && !other.state.defeated);
  const all = [...new Set([...others, ...placed])];
  const radius = rangeOf(psion.state);
  const measured = all.some((figure) => isWithin(table, psion, figure, radius) !== null);
  return { sensed: measured ? caughtIn(table, { centre: psion, radius }, all) : others, measured };
}
