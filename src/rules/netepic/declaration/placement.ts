// Where a declared power is aimed, as far as the choices say. Nothing here refuses.
import { mention, type Area, type Point, type Where } from "../../core";
import type { NetEpicTable, Unit } from "../game";
import type { PowerProfile } from "../items";
import { layArea, startsAtPsyker, surroundsPsyker } from "../powers/areas";
import type { AimedPower } from "../powers/dispel-range";
import { isFriendly } from "../targets";
import { POINT, type DeclaredPower } from "./input";

export interface Placement {
  target: Unit | null;
  /** The point on the map, for a power that has no target. */
  at: Point | null;
  /** Either of those. */
  aim: Where | null;
  area: Area | null;
  /** What the power's range must reach: measured, or else as it was typed. */
  distance: number | null;
}

export const isAtPoint = ({ target, point, at }: DeclaredPower): boolean =>
  target === POINT || (!target && (at !== null || point.trim() !== ""));

function namedUnit(table: NetEpicTable, psyker: Unit, declared: DeclaredPower, power: PowerProfile): Unit | null {
  if (isAtPoint(declared)) return null;
  return declared.target ? (table.find(declared.target) ?? null) : isFriendly(power) ? psyker : null;
}

export function placementOf(
  table: NetEpicTable,
  psyker: Unit,
  declared: DeclaredPower,
  power: PowerProfile,
): Placement {
  const target = namedUnit(table, psyker, declared, power);
  const at = isAtPoint(declared) ? declared.at : null;
  const aim = target ?? at;
  const area = layArea(table, psyker, power, aim);
  if (area && surroundsPsyker(power)) return { target: psyker, at: null, aim: psyker, area, distance: 0 };
  const measured = area && startsAtPsyker(power) ? 0 : aim && table.distance(psyker, aim);
  return { target, at, aim, area, distance: measured ?? declared.distance };
}

/** A declared power as it would stand if all its dice succeeded. */
export function atItsBest(table: NetEpicTable, psyker: Unit, declared: DeclaredPower, power: PowerProfile): AimedPower {
  const { target, at, area } = placementOf(table, psyker, declared, power);
  return {
    caster: { who: psyker.id },
    side: psyker.state.side,
    successes: Math.max(1, declared.dice),
    casting: { power, target: target && mention(target), at, area, caught: declared.caught, anyDispel: false },
  };
}
