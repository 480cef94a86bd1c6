// Tokens that the rules move.
import { pushOf, type Push, type Where } from "../../core";
import { endSlowing, startSlowing } from "../fighters/conditions";
import { leaveDistantFoes } from "../fighters/engagement";
import { forgetCorrections } from "../fighters/zones";
import type { Fighter, NecromundaTable } from "../game";
import { isInPlay } from "../stats";

/** The fighters whom something could run into on a move of so many inches. Those out of play have left the table. */
export function fightersInReach(table: NecromundaTable, from: Where, inches: number): Fighter[] {
  // A base that is up to a square higher or lower is in the way too.
  const { square = 0, unit = 1 } = table.map ?? {};
  const isNear = (id: string) => (table.distance(from, { id }) ?? Infinity) <= inches + square / unit;
  return table.findAll(table.map?.figures().filter(isNear) ?? []).filter(({ state }) => isInPlay(state));
}

/** Moves a token in a straight line until something stops it. That parts it from its foes, and engages nobody. */
export function shove(table: NecromundaTable, who: Fighter, direction: number, inches: number): Push | null {
  const push = pushOf(table, who, direction, inches, fightersInReach(table, who, inches));
  if (!push?.travelled) return push;
  table.move(push.base, push.to);
  leaveDistantFoes(table, who);
  forgetCorrections(table, who);
  endSlowing(table);
  startSlowing(table);
  return push;
}
