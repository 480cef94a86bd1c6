// Where a power's area lies on the map, and whom it catches.
import { circleAround, coverageOf, inArea, markerOver, onMap, stepFrom, templateFrom } from "../../core";
import type { Area, Placed, Where } from "../../core";
import { isSealedOff } from "../barriers";
import type { NetEpicTable, Unit } from "../game";
import { areaOf, type PowerArea, type PowerProfile } from "../items";
import { isOut } from "../stats";
import { worksOn } from "../targets";
import type { RolledPower } from "./casting";
import { scaled, widthAt } from "./scaling";

/** Its target only gives it a direction. */
export const isPointed = (power: PowerProfile): boolean => ["line", "teardrop"].includes(areaOf(power)?.shape ?? "");
export const surroundsPsyker = (power: PowerProfile): boolean => areaOf(power)?.shape === "around";
/** No range has to be reached before such an area takes effect. */
export const startsAtPsyker = (power: PowerProfile): boolean => isPointed(power) || surroundsPsyker(power);

/** A round area's radius, or another's length. */
export function extentAt({ range, area }: PowerProfile, successes: number): number {
  if (!area || area.shape === "around") return scaled(range, successes);
  return scaled(area.size, successes) / (area.shape === "template" ? 2 : 1);
}

/** The area at one success. Null if the power has none, or the map can't place it. */
export function layArea(table: NetEpicTable, psyker: Placed, power: PowerProfile, aim: Where | null): Area | null {
  const rules = areaOf(power);
  const distance = table.map?.basesOf(psyker.id).length ? table.distance(psyker, aim ?? psyker) : null;
  if (!rules || distance === null) return null;
  const { shape, width } = rules;
  const length = extentAt(power, 1);
  if (shape === "around") return circleAround(table, psyker, length);
  const marker = aim && markerOver(table, aim, length, psyker);
  if (!aim || shape === "template") return marker;
  if ("id" in aim && aim.id === psyker.id) return null;
  const area = templateFrom(table, psyker, aim, { kind: shape === "teardrop" ? shape : "line", length, width });
  if (!area || !marker || shape !== "strip") return area;
  const { elevation, level } = marker;
  return { ...area, ...stepFrom(marker, area.direction, -area.length / 2), elevation, level, start: 0 };
}

/** What is known of an area power before it is rolled, with a number of successes to try. */
export type AreaAttempt = Pick<RolledPower, "side" | "successes"> & {
  caster: { who: string };
  casting: Pick<RolledPower["casting"], "power" | "area" | "caught">;
};

/** The area as these successes size it. */
export function areaReached({ map }: NetEpicTable, { casting: { area, power }, successes }: AreaAttempt): Area | null {
  if (!area || !power.area || map?.scene !== area.scene) return null;
  const width = area.kind === "circle" ? 0 : widthAt(power.area, successes) * map.unit;
  return { ...area, length: extentAt(power, successes) * map.unit, width };
}

function isMeant({ catches, shape }: PowerArea, { caster, side }: AreaAttempt, { id, state }: Unit): boolean {
  const isFriend = state.side === side;
  if (catches === "everyone") return id !== caster.who || shape === "template";
  if (catches === "enemies") return !isFriend;
  return isFriend && (catches === "friends" || (state.race === "ork" && state.troops === "infantry"));
}

export const standingOnMap = (table: NetEpicTable): Unit[] => onMap(table).filter(({ state }) => !isOut(state));

/** Those whom the GM has named, or else those in the area whom the power works on. */
export function caughtBy(table: NetEpicTable, attempt: AreaAttempt): Unit[] {
  const { power, caught } = attempt.casting;
  const [rules, area] = [areaOf(power), areaReached(table, attempt)];
  if (!rules || !area) return [];
  if (caught) return table.findAll([...new Set(caught)]).filter(({ state }) => !isOut(state));
  const placed = table.map?.figures().map((id) => ({ id })) ?? [];
  const inside = table.findAll(inArea(table, area, placed, rules).map(({ id }) => id));
  return inside
    .filter((unit) => !isOut(unit.state) && isMeant(rules, attempt, unit) && worksOn(power, unit.state))
    .filter((unit) => !isSealedOff(table, { id: attempt.caster.who }, unit));
}

/** Whether a unit is within a distance of any part of an area. Null if it has no token. */
export function isNearArea({ map }: NetEpicTable, unit: Placed, area: Area, distance: number): boolean | null {
  const bases = map?.basesOf(unit.id) ?? [];
  if (!map || bases.length === 0) return null;
  if (area.kind === "circle")
    return bases.some(coverageOf(map, { ...area, length: area.length + distance * map.unit }));
  const covers = coverageOf(map, area);
  return bases.some((base) => covers({ ...base, radius: base.radius + distance * map.unit }));
}
