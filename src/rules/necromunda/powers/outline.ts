// Whom a power's aim covers.
import {
  blastOutline,
  flameOutline,
  radiusOutline,
  reachedIn,
  recklessOutline,
  type Outline,
} from "../combat/outlines";
import { findAll } from "../fighters/ids";
import type { Fighter, NecromundaTable } from "../game";
import type { Profile } from "../items";
import { isArea, isPlaced, originOf } from "../targets";
import type { Aim, PowerCopy } from "./cast";

export const attackOf = ({ steps }: PowerCopy): Profile | undefined =>
  steps.find(({ kind }) => kind === "attack")?.profile;

/** For a power that `isArea`. */
export function areaOutline(table: NecromundaTable, who: Fighter, power: PowerCopy, aim: Aim): Outline {
  const { target, range, sight, continuous, steps } = power;
  // A zone stays round its psyker, and is on the map for as long as it lasts.
  const isZone = continuous && steps.some(({ kind }) => kind === "zone") && isPlaced(table, who);
  const from = isZone ? who : originOf(table, who, aim.link);
  if (target === "template") return flameOutline(table, who, from, aim);
  const radius = { range, sight, named: aim.targets, enemiesOnly: target === "enemies" };
  if (attackOf(power)?.traits.reckless) return recklessOutline(table, who, from, radius);
  return { ...radiusOutline(table, who, from, radius), isZone };
}

/** Null for a power that only reaches its targets. */
export function powerOutline(table: NecromundaTable, who: Fighter, power: PowerCopy, aim: Aim): Outline | null {
  if (isArea(power)) return areaOutline(table, who, power, aim);
  const [blast, [target]] = [attackOf(power)?.blast, findAll(table, aim.targets)];
  return blast && target ? blastOutline(table, originOf(table, who, aim.link), target, blast) : null;
}

/** Whom a power would reach if it took effect now. */
export const reachedBy = (table: NecromundaTable, who: Fighter, power: PowerCopy, aim: Aim): Fighter[] =>
  reachedIn(table, powerOutline(table, who, power, aim), aim);
