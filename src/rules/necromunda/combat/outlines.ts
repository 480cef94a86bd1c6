// Where a template, a marker or a radius lies, and whom it covers.
import type { Aiming, Area, Point, Surroundings, Template, Where } from "../../core";
import { baseOf, caughtIn, circleAround, inArea, markerOver, sum, templateFrom } from "../../core";
import { directionOf, isWithin, lengthBetween, spotsOf, stepFrom } from "../../core";
import { findAll, idsOf } from "../fighters/ids";
import { areFriends } from "../fighters/sides";
import type { Fighter, NecromundaTable } from "../game";
import type { Profile } from "../items";
import { isInAction, isInPlay } from "../stats";
import { isIndiscriminate, isPlaced } from "../targets";

export const FLAME: Template = { kind: "teardrop", length: 8.25, width: 2.75 };

export interface Outline extends Surroundings {
  /** Null where the map can't place it. */
  area: Area | null;
  wallsShelter: boolean;
  mayCatch(other: Fighter): boolean;
  /** It is only a weapon's reach, and is never drawn. */
  isRange?: boolean;
  /** It is drawn as a lasting zone, and not as the last area. */
  isZone?: boolean;
}

export interface Pointing {
  targets: readonly string[];
  at?: Point | null;
}

export const candidatesFor = (table: NecromundaTable, { mayCatch }: Outline): Fighter[] =>
  table.inPlay(isInAction).filter(mayCatch);

/** On a map, whoever has a token in it, nearest first, and then those who are named and have none. */
export function caughtBy(table: NecromundaTable, outline: Outline): Fighter[] {
  const { area, centre, named = [], mayCatch } = outline;
  if (!area) return caughtIn(table, outline, candidatesFor(table, outline));
  const tokens = (table.map?.figures() ?? []).map((id) => ({ id }));
  const inside = inArea(table, area, tokens, outline)
    .map(({ id }) => ({ id, distance: table.distance(centre, { id }) ?? 0 }))
    .sort((a, b) => a.distance - b.distance || (a.id < b.id ? -1 : 1));
  const ids = [...inside.map(({ id }) => id), ...new Set(named.filter((id) => !isPlaced(table, { id })))];
  return findAll(table, ids).filter((other) => isInPlay(other.state) && mayCatch(other));
}

/** The middle of the targets, and then each of them. */
function waysToAim(table: NecromundaTable, { targets, at }: Pointing): Point[] {
  if (at) return [at];
  const bases = targets.flatMap((id) => baseOf(table, { id }) ?? []);
  const mean = (axis: keyof Point) => sum(bases.map((base) => base[axis])) / bases.length;
  const each = bases.map(({ x, y }) => ({ x, y }));
  return each.length > 1 ? [{ x: mean("x"), y: mean("y") }, ...each] : each;
}

/** Aimed at several fighters, it is turned so as to cover most of them. */
export function flameOutline(table: NecromundaTable, who: Fighter, from: Fighter, aim: Pointing): Outline {
  const targets = aim.targets.map((id) => ({ id }));
  const covered = (area: Area) => inArea(table, area, targets, { wallsShelter: true }).length;
  const areas = waysToAim(table, aim).flatMap((point) => templateFrom(table, from, point, FLAME) ?? []);
  const [area = null] = areas.sort((a, b) => covered(b) - covered(a));
  const mayCatch = (other: Fighter) => other !== who && !(area && other === from);
  return { area, centre: from, radius: null, named: aim.targets, wallsShelter: true, mayCatch };
}

interface Radius {
  /** 0 is no limit, and leaves the list to the players. */
  range: number;
  named: readonly string[];
  sight: boolean;
  enemiesOnly?: boolean;
}

export const radiusOutline = (
  table: NecromundaTable,
  who: Fighter,
  from: Fighter,
  { range, named, sight, enemiesOnly }: Radius,
): Outline => ({
  area: range ? circleAround(table, from, range) : null,
  centre: from,
  radius: range || null,
  named,
  wallsShelter: sight,
  mayCatch: (other) => other !== who && !(enemiesOnly && areFriends(table, who, other)),
});

/** Those among whom a Reckless shot is drawn. A hidden token isn't in sight, and the size of the die would give it away. */
export function recklessOutline(table: NecromundaTable, who: Fighter, from: Fighter, radius: Radius): Outline {
  const outline = radiusOutline(table, who, from, radius);
  if (!outline.area) return outline;
  const mayCatch = (other: Fighter) => outline.mayCatch(other) && other !== from && !table.isUnseen(other);
  return { ...outline, mayCatch, isRange: true };
}

/** A Blast marker that `from` has fired. With no `centre`, nobody knows where it lies. */
export const blastOutline = (
  table: NecromundaTable,
  from: Fighter,
  centre: Where | null,
  diameter: number,
): Outline => ({
  area: centre && markerOver(table, centre, diameter / 2, from),
  centre: centre ?? from,
  radius: null,
  named: centre && "id" in centre ? [centre.id] : [],
  wallsShelter: true,
  mayCatch: () => true,
});

/** Where a Blast that is aimed beyond its long range is pulled back to. Null for any other shot. */
export function pulledBack(table: NecromundaTable, who: Fighter, profile: Profile, aim: Pointing): Point | null {
  const { blast, long } = profile;
  const aimed = blast && long && !isIndiscriminate(profile) && (aim.at ?? findAll(table, aim.targets)[0]);
  const spots = aimed && isWithin(table, who, aimed, long) === false && spotsOf(table, who, aimed);
  if (!spots) return null;
  const [map, from, to] = spots;
  return stepFrom(from, directionOf(from, to), Math.min(from.radius + long * map.unit, lengthBetween(from, to)));
}

/** What a shot would cover, as it is aimed. Null for one that only hits its targets. */
export function shotOutline(table: NecromundaTable, who: Fighter, profile: Profile, aim: Pointing): Outline | null {
  const { traits, long, blast } = profile;
  if (traits.template) return flameOutline(table, who, who, aim);
  if (traits.reckless) return recklessOutline(table, who, who, { range: long, named: aim.targets, sight: true });
  if (!blast) return null;
  const centre = pulledBack(table, who, profile, aim) ?? aim.at ?? findAll(table, aim.targets)[0] ?? null;
  return blastOutline(table, who, centre, blast);
}

/** For a dialog's plan. */
export const outlineAiming = (table: NecromundaTable, outline: Outline | null): Pick<Aiming, "areas" | "caught"> =>
  outline?.area ? { areas: outline.isRange ? [] : [outline.area], caught: idsOf(caughtBy(table, outline)) } : {};

/** Whom an aim reaches as things stand. */
export const reachedIn = (table: NecromundaTable, outline: Outline | null, { targets }: Pointing): Fighter[] =>
  outline?.area ? caughtBy(table, outline) : findAll(table, targets);
