// Lasting areas that stop sight, powers or movement.
import { lengthBetween, lengthToSegment, mention, spotsOf, type Area, type Point, type Where } from "../core";
import type { UnitState } from "./figure";
import type { NetEpicTable, Unit } from "./game";

type Stops = UnitState["zones"][number]["stops"];
type Test = (area: Area, a: Point, b: Point) => boolean;

const hasZones = ({ zones }: UnitState): boolean => zones.length > 0;

/** A base is on the side that its middle is on. */
const isInside = (area: Area, point: Point): boolean => lengthBetween(area, point) < area.length;
const separates: Test = (area, a, b) => isInside(area, a) !== isInside(area, b);
const covers: Test = (area, a, b) => lengthToSegment(area, { a, b }) < area.length;
const isCrossed: Test = (area, a, b) => covers(area, a, b) && !(isInside(area, a) && isInside(area, b));

/** The name of the power whose area is in the way, if one is. */
function barrierBetween(table: NetEpicTable, from: Where, to: Where, kind: Stops, test: Test): string | undefined {
  const [map, a, b] = spotsOf(table, from, to) ?? [];
  if (!map || !a || !b) return undefined;
  return table
    .all(hasZones)
    .flatMap(({ state }) => state.zones)
    .find(({ stops, area }) => stops === kind && area?.scene === map.scene && test(area, a, b))?.power;
}

export const isSealedOff = (table: NetEpicTable, from: Where, to: Where): boolean =>
  barrierBetween(table, from, to, "everything", separates) !== undefined;

/** The first sealed area whose edge a move crosses. */
export const barrierCrossed = (table: NetEpicTable, path: readonly Point[]): string | undefined =>
  path.flatMap((to, at) => barrierBetween(table, path[at - 1] ?? to, to, "everything", isCrossed) ?? [])[0];

/** Asks before a power is aimed through a lasting area that stops it, and says so on the card. */
export function checkBarriers(table: NetEpicTable, psyker: Unit, aim: Where, power: string, needsSight: boolean): void {
  const barrier =
    barrierBetween(table, psyker, aim, "everything", separates) ??
    (needsSight ? barrierBetween(table, psyker, aim, "sight", covers) : undefined);
  if (barrier === undefined) return;
  const slots = { who: mention(psyker), power, barrier };
  table.warn("netepic.refusal.barrier", slots);
  table.say("netepic.card.despiteBarrier", slots, { tone: "warn" });
}
