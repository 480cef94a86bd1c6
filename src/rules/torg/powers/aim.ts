// Where a use lands on the map.
import {
  areTouching,
  baseOf,
  circleAround,
  distanceOn,
  inArea,
  type SceneMap,
  type Spot,
  type Where,
} from "../../core";
import type { PowerStats } from "../builder/ledger";
import { findOption } from "../builder/options";
import type { PowerZone, Use } from "../figure";
import type { Power, TorgFigure, TorgTable } from "../game";
import type { Rank } from "../items";
import { withCaught } from "./area";
import type { UseProfile } from "./profile";
import { isResisted } from "./resistance";

/** An arm's reach, between the middles of two tokens. */
const TOUCH_METRES = 2;

export const reachOf = (rank: Rank, range: number | null): number => (rank === "touch" ? TOUCH_METRES : (range ?? 0));

export const isAroundPsychic = ({ aura, rank, radius }: PowerStats): boolean =>
  aura || (rank === "self" && radius !== null);

/** How far from the psychic anyone may be affected: an area may be centred at the very end of the range. */
export const radiusAround = (stats: Pick<PowerStats, "rank" | "radiusMetres">, range: number | null): number =>
  reachOf(stats.rank, range) + (stats.radiusMetres ?? 0);

export const needsEyeContact = ({ build }: UseProfile): boolean => !!findOption(build.options, "eyeContact");

function partWay(from: Spot, to: Spot, share: number): Spot {
  const along = (axis: "x" | "y" | "elevation") => from[axis] + (to[axis] - from[axis]) * share;
  return { x: along("x"), y: along("y"), elevation: along("elevation"), radius: 0, level: to.level };
}

/** Midway between the two that are furthest apart. */
function middleAmong(map: SceneMap, spots: readonly Spot[]): Spot | undefined {
  const pairs = spots.flatMap((a) => spots.map((b) => ({ a, b, apart: distanceOn(map, a, b) })));
  const [widest] = pairs.sort((one, other) => other.apart - one.apart);
  return widest && partWay(widest.a, widest.b, 0.5);
}

/** Targets past the end of the range draw the centre only as far as it must go to hold them. */
function centreOf(table: TorgTable, psychic: TorgFigure, use: Use, stats: PowerStats, radius: number): Where {
  if (isAroundPsychic(stats)) return psychic;
  if (use.at) return use.at;
  const [{ map }, from] = [table, baseOf(table, psychic)];
  const bases = use.targets.flatMap((id) => baseOf(table, { id }) ?? []);
  const middle = map && middleAmong(map, bases);
  if (!from || !middle) return psychic;
  const distance = distanceOn(map, from, middle);
  const wanted = Math.max(reachOf(stats.rank, stats.rangeMetres), distance - radius);
  return wanted < distance ? partWay(from, middle, wanted / distance) : middle;
}

export interface Aim {
  /** Null for a power with no area, and for a psychic with no token. */
  zone: PowerZone | null;
  /** How far off the target or the centre is on the map. */
  distance: number | null;
}

/** Tokens that stand side by side can touch, however wide the squares are. */
export const isInTouch = (table: TorgTable, psychic: TorgFigure, target: Where, { stats }: UseProfile): boolean =>
  stats.rank === "touch" && areTouching(table, psychic, target) === true;

/** A target that is named stays in an area if it is within the radius or has no token, or if the GM `isOverruled`. */
export function aimOf(
  table: TorgTable,
  psychic: TorgFigure,
  { state: { resistedBy, resistSkill, damage } }: Power,
  use: Use,
  profile: UseProfile,
  isOverruled = false,
): Aim {
  const { stats } = profile;
  const named = table.findAll(use.targets);
  const carried = isAroundPsychic(stats);
  const radius = carried ? radiusAround(stats, stats.rangeMetres) : stats.radiusMetres;
  if (!baseOf(table, psychic)) return { zone: null, distance: null };
  if (radius === null) {
    const [target] = named;
    const isMeasured = target && baseOf(table, target) && !isInTouch(table, psychic, target, profile);
    return { zone: null, distance: isMeasured ? table.distance(psychic, target) : null };
  }
  const centre = centreOf(table, psychic, use, stats, radius);
  const area = circleAround(table, centre, radius, psychic);
  if (!area) return { zone: null, distance: null };
  const resistance = { resistedBy, resistSkill, damage };
  // An aura that nothing resists and that hurts nobody, such as Awareness, is the reach of the psychic's senses and does nothing to those in it.
  const catches = !stats.aura || isResisted(resistance) || damage !== "none";
  const zone = { area, radius, carried, catches, needsSight: needsEyeContact(profile), resistance };
  const stay = named.filter((each) => isOverruled || !baseOf(table, each) || inArea(table, area, [each]).length);
  const ids = stay.map(({ id }) => id);
  return {
    zone: withCaught(table, psychic, { ...zone, spared: use.spared, targets: [] }, ids),
    distance: table.distance(psychic, centre),
  };
}
