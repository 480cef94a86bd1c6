import { baseOf, circleAround, type Aiming } from "../../core";
import type { NetEpicTable } from "../game";
import { areaReached, caughtBy, startsAtPsyker } from "./areas";
import type { RolledPower } from "./casting";
import { DISPEL_RANGE } from "./dispel-range";

/** The dispeller's range, and where the power would land, unless that would show where an unseen unit stands. */
export function dispelAiming(table: NetEpicTable, rolled: RolledPower): Aiming[] {
  const { name, power, target, at } = rolled.casting;
  const isSeen = (id: string) => baseOf(table, { id }) !== undefined;
  const ring = { label: name, range: DISPEL_RANGE };
  if ((target && !isSeen(target.who)) || (startsAtPsyker(power) && !isSeen(rolled.caster.who))) return [ring];
  const area = areaReached(table, rolled);
  const caught = area ? caughtBy(table, rolled).map(({ id }) => id) : target ? [target.who] : [];
  const marker = area ?? (at && circleAround(table, at, 1));
  return [{ ...ring, areas: marker ? [marker] : [], caught: caught.filter(isSeen) }];
}
