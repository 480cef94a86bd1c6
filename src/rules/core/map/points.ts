// Points are a scene's pixels. Directions are degrees, clockwise on the screen from east.
import { orient2d } from "robust-predicates";
import { clamp } from "../numbers";

export interface Point {
  x: number;
  y: number;
}

export interface Segment {
  a: Point;
  b: Point;
}

const RADIAN = 180 / Math.PI;

export const lengthBetween = (a: Point, b: Point): number => Math.sqrt((b.x - a.x) ** 2 + (b.y - a.y) ** 2);

export const directionOf = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x) * RADIAN;

export const stepFrom = ({ x, y }: Point, direction: number, length: number): Point => ({
  x: x + Math.cos(direction / RADIAN) * length,
  y: y + Math.sin(direction / RADIAN) * length,
});

export const pointAlong = ({ a, b }: Segment, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

/** From 0 to 180. */
export const angleBetween = (one: number, other: number): number =>
  Math.abs(((((one - other) % 360) + 540) % 360) - 180);

/** Positive to the left of one who walks from `a` to `b` on the screen. Its sign is exact, so no line slips through a corner. */
export const sideOf = ({ a, b }: Segment, { x, y }: Point): number => orient2d(a.x, a.y, b.x, b.y, x, y);

/** The share of a segment at which it comes nearest to a point. */
export function shareNearest(point: Point, { a, b }: Segment): number {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  return clamp(((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
}

export const lengthToSegment = (point: Point, segment: Segment): number =>
  lengthBetween(point, pointAlong(segment, shareNearest(point, segment)));

/** The share of `line` at which it passes through `other`, ends included. A line that only starts or stops on it doesn't. */
export function crossingOf(line: Segment, other: Segment): number | null {
  const [start, end] = [sideOf(other, line.a), sideOf(other, line.b)];
  if (start * end >= 0 || sideOf(line, other.a) * sideOf(line, other.b) > 0) return null;
  return start / (start - end);
}
