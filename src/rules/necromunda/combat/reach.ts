// How far apart two fighters' bases are, and what can strike across that.
import { areTouching } from "../../core";
import { areEngaged } from "../fighters/engagement";
import type { Fighter, NecromundaTable } from "../game";
import type { Profile } from "../items";

/** The least that a wall or a floor puts between two bases. */
const THINNEST_WALL = 0.01;

/** In inches: 0 in base contact, and null with no map. */
export function gapBetween(table: NecromundaTable, one: Fighter, other: Fighter): number | null {
  const [touches, distance] = [areTouching(table, one, other), table.distance(one, other)];
  if (touches === null || distance === null) return distance;
  return touches ? 0 : Math.max(THINNEST_WALL, distance);
}

/** The gap that an attack would cross. Where it can't be measured, `atReach` says that it is the weapon's whole reach. */
export const gapToCross = (table: NecromundaTable, who: Fighter, target: Fighter, reach: number, atReach: boolean) =>
  areEngaged(who, target) ? 0 : (gapBetween(table, who, target) ?? (atReach ? reach : 0));

/** Bases on squares that meet at a corner are in contact, and this far apart at the most. */
export const contactRange = ({ map }: NecromundaTable): number => (map ? map.square / map.unit / 2 : 0);

/** Only a Versatile weapon strikes from beyond base contact. */
export const reachOf = ({ traits, long }: Profile): number => (traits.versatile ? long : 0);
