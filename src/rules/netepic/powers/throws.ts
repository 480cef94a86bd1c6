import { baseOf, bearingOf, lengthBetween, mention, pushOf, type Area, type Placed, type Push } from "../../core";
import type { NetEpicTable, Unit } from "../game";
import { standingOnMap } from "./areas";

/** In centimetres. A base that touched the rim would still be in the area. */
const CLEAR_OF_RIM = 0.1;

/** Where a unit lands that is thrown out of a round area. One in the very middle goes away from the psyker. */
export function throwOf(table: NetEpicTable, psyker: Placed, area: Area, unit: Unit): Push | null {
  const [{ map }, base] = [table, baseOf(table, unit)];
  if (!map || !base) return null;
  const centre = { x: area.x, y: area.y };
  const pixels = area.start + area.length + base.radius - lengthBetween(centre, base);
  const direction = bearingOf(table, centre, unit) ?? bearingOf(table, psyker, unit) ?? 0;
  return pixels < 0 ? null : pushOf(table, unit, direction, pixels / map.unit + CLEAR_OF_RIM, standingOnMap(table));
}

export function throwOut(table: NetEpicTable, psyker: Placed, area: Area, unit: Unit): void {
  const push = throwOf(table, psyker, area, unit);
  if (!push) return;
  table.move(push.base, push.to);
  const slots = { who: mention(unit), distance: Math.round(push.travelled * 10) / 10 };
  table.say(`netepic.card.${push.hitsWall ? "thrownAtWall" : "thrown"}`, slots);
}

/** So that nobody is stopped by a base that is about to be thrown too. */
export function outermostFirst(table: NetEpicTable, area: Area, units: readonly Unit[]): Unit[] {
  const fromMiddle = (unit: Unit) => lengthBetween(area, baseOf(table, unit) ?? area);
  return units.toSorted((one, other) => fromMiddle(other) - fromMiddle(one));
}
