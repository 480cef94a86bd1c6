import { isWithin, type Placed } from "../../core";
import type { NetEpicTable } from "../game";
import { areaReached, isNearArea, type AreaAttempt } from "./areas";
import type { Casting } from "./casting";

export const DISPEL_RANGE = 25;

export type AimedPower = AreaAttempt & { casting: Pick<Casting, "target" | "at" | "anyDispel"> };

/** Measured to the power's target or point, or to the nearest part of its area. Null where it can't be measured. */
export function isInDispelRange(table: NetEpicTable, unit: Placed, aimed: AimedPower): boolean | null {
  const { target, at, anyDispel } = aimed.casting;
  if (anyDispel) return true;
  const area = areaReached(table, aimed);
  if (area) return isNearArea(table, unit, area, DISPEL_RANGE);
  const aim = target ? { id: target.who } : at;
  return aim && isWithin(table, unit, aim, DISPEL_RANGE);
}
