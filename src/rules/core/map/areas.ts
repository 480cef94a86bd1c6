// The outlines that catch figures.
import { range } from "../numbers";
import { decimal, group, oneOf, text, type Value } from "../shapes";
import { distanceOn, inUnits } from "./distance";
import { directionOf, lengthToSegment, sideOf, stepFrom, type Point } from "./points";
import type { SceneMap, Spot } from "./scene-map";

const pixels = () => decimal(-1e9, 1e9);

/** In pixels. It begins `start` from its point, at the edge of the base that it comes from, and reaches `length` further. */
export const areaShape = group({
  kind: oneOf(["circle", "line", "teardrop"], "map.areas"),
  scene: text(),
  level: text(),
  x: pixels(),
  y: pixels(),
  elevation: pixels(),
  start: pixels(),
  length: pixels(),
  /** A circle has neither of these. */
  width: pixels(),
  direction: decimal(-360, 360),
});
export type Area = Value<typeof areaShape>;

/** A lasting area that a figure keeps up: a `radius` round its base or another's, which that base carries, or one that stays put. */
export type Zone = { id: string; name: string } & (
  { radius: number; around?: string; isMarker?: boolean } | { area: Area }
);

/** All that is within a distance of a base or a point, as the game measures it. */
export function circleOn(map: SceneMap, { x, y, elevation, radius, level = "" }: Spot, length: number): Area {
  const start = { edges: radius, centres: 0, hexes: Math.max(radius, map.square / 2) }[map.measure];
  const place = { scene: map.scene, level, x, y, elevation };
  return { kind: "circle", ...place, start, length: length * map.unit, width: 0, direction: 0 };
}

/** A round marker whose middle lies on that of a base. */
export const markerOn = (map: SceneMap, spot: Spot, radius: number): Area =>
  circleOn(map, map.measure === "edges" ? { ...spot, radius: 0 } : spot, radius);

export interface Template {
  kind: "line" | "teardrop";
  /** In the rule set's unit. */
  length: number;
  width: number;
}

export const templateOn = (map: SceneMap, from: Spot, towards: Point, { kind, length, width }: Template): Area => ({
  ...circleOn(map, from, length),
  kind,
  width: width * map.unit,
  direction: directionOf(from, towards),
});

export const originOf = ({ x, y, elevation, start, level }: Area): Spot => ({ x, y, elevation, radius: start, level });

const ARC_PIECES = 16;

/** The corners of a line or a teardrop, clockwise on the screen. A teardrop's point touches the base, and its far end is round. */
export function cornersOf(area: Area): Point[] {
  const { kind, start, length, width, direction } = area;
  const [near, half] = [stepFrom(area, direction, start), width / 2];
  if (kind === "line" || length <= width) {
    const far = stepFrom(near, direction, length);
    const beside = (point: Point, turn: number) => stepFrom(point, direction + turn, half);
    return [beside(near, -90), beside(far, -90), beside(far, 90), beside(near, 90)];
  }
  const centre = stepFrom(near, direction, length - half);
  const sweep = 90 + (Math.asin(half / (length - half)) * 180) / Math.PI;
  const arc = range(0, ARC_PIECES).map((at) => direction - sweep + (2 * sweep * at) / ARC_PIECES);
  return [near, ...arc.map((turn) => stepFrom(centre, turn, half))];
}

/** A test for being in an area. In a game of bases it is enough to touch it, and in any other the middle must be in it. */
export function coverageOf(map: SceneMap, area: Area): (spot: Spot) => boolean {
  const [origin, reach] = [originOf(area), inUnits(map, area.length)];
  if (area.kind === "circle") return (spot) => distanceOn(map, origin, spot) <= reach;
  const corners = cornersOf(area);
  const sides = corners.map((a, at) => ({ a, b: corners[(at + 1) % corners.length] ?? a }));
  return (spot) => {
    // It can be tilted, but no further than it is long.
    if (spot.elevation !== area.elevation && distanceOn(map, origin, spot) > reach) return false;
    const radius = map.measure === "edges" ? spot.radius : 0;
    if (sides.every((side) => sideOf(side, spot) <= 0)) return true;
    return sides.some((side) => inUnits(map, lengthToSegment(spot, side) - radius) <= 0);
  };
}
