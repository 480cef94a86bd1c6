// Where a base stops that is pushed in a straight line.
import { lengthBetween, lengthToSegment, sideOf, stepFrom, type Point, type Segment } from "./points";
import type { Base, Location, SceneMap, Spot } from "./scene-map";
import { appliesAt, boxAround } from "./walls";

export interface Slide {
  to: Location;
  /** In pixels. */
  length: number;
  hitsWall: boolean;
  /** The bases that stop it. */
  hits: Base[];
}

/** A base that only brushes something, as it does the wall along its own row of squares, goes past. */
const BRUSHING = 0.97;

/** How far a point goes before it is within `radius` of another. */
function reachingPoint(from: Point, heading: Point, other: Point, radius: number): number {
  const ahead = (other.x - from.x) * heading.x + (other.y - from.y) * heading.y;
  const inside = radius ** 2 - lengthBetween(from, other) ** 2 + ahead ** 2;
  return ahead <= 0 || inside < 0 ? Infinity : Math.max(0, ahead - Math.sqrt(inside));
}

function reachingSegment(from: Point, heading: Point, segment: Segment, radius: number): number {
  const { a, b } = segment;
  const ends = Math.min(reachingPoint(from, heading, a, radius), reachingPoint(from, heading, b, radius));
  const span = lengthBetween(a, b);
  const away = sideOf(segment, from) / span;
  const closing = (Math.sign(away) * ((b.x - a.x) * heading.y - (b.y - a.y) * heading.x)) / span;
  if (!(closing > 0)) return ends;
  const length = Math.max(0, (Math.abs(away) - radius) / closing);
  const along = (from.x + heading.x * length - a.x) * (b.x - a.x) + (from.y + heading.y * length - a.y) * (b.y - a.y);
  return along >= 0 && along <= span ** 2 ? Math.min(length, ends) : ends;
}

/** What it already overlaps stops it only from going further in. */
function stopAt(from: Point, heading: Point, obstacle: Segment, clearance: number): number {
  const radius = Math.min(clearance, lengthToSegment(from, obstacle));
  const isHit = radius > 0 && reachingSegment(from, heading, obstacle, radius * BRUSHING) < Infinity;
  return isHit ? reachingSegment(from, heading, obstacle, radius) : Infinity;
}

function lengthToEdge({ corner }: SceneMap, from: Spot, heading: Point): number {
  const along = (axis: "x" | "y") => {
    if (!corner || Math.abs(heading[axis]) < 1e-9) return Infinity;
    const limit = heading[axis] > 0 ? corner[axis] - from.radius : from.radius;
    return Math.max(0, (limit - from[axis]) / heading[axis]);
  };
  return Math.min(along("x"), along("y"));
}

/** It passes bases that are a square or more above or below it, and stops unharmed at the edge of the map. */
export function slideOn(map: SceneMap, from: Spot, direction: number, pixels: number, others: readonly Base[]): Slide {
  const heading = stepFrom({ x: 0, y: 0 }, direction, 1);
  const full = Math.min(pixels, lengthToEdge(map, from, heading));
  const near = map.walls().within(boxAround({ a: from, b: stepFrom(from, direction, full) }, from.radius));
  const toWall = near
    .filter((wall) => wall.stopsMoves && appliesAt(wall, from))
    .reduce((least, wall) => Math.min(least, stopAt(from, heading, wall, from.radius)), Infinity);
  const bases = others
    .filter(({ elevation, level }) => level === from.level && Math.abs(elevation - from.elevation) < map.square)
    .map((base) => ({ base, at: stopAt(from, heading, { a: base, b: base }, from.radius + base.radius) }));
  const length = bases.reduce((least, { at }) => Math.min(least, at), Math.min(full, toWall));
  // To arrive at the very end of a push is to come to rest.
  const stops = (at: number) => at - length < map.square / 100 && full - at >= map.square / 100;
  return {
    to: { ...stepFrom(from, direction, length), elevation: from.elevation },
    length,
    hitsWall: stops(toWall),
    hits: bases.filter(({ at }) => stops(at)).map(({ base }) => base),
  };
}
