// Distance as each game measures it.
import { lengthBetween, type Point } from "./points";
import type { SceneMap, Spot } from "./scene-map";

const ROW_HEIGHT = Math.sqrt(3) / 2;

/** The hex that lies this far along and across the rows, as three coordinates that add up to 0. */
function hexAt(along: number, across: number): [number, number, number] {
  const row = across / ROW_HEIGHT;
  const exact = [along - row / 2, row, -along - row / 2] as const;
  const [q, r, s] = [Math.round(exact[0]), Math.round(exact[1]), Math.round(exact[2])];
  const [offQ, offR, offS] = [Math.abs(q - exact[0]), Math.abs(r - exact[1]), Math.abs(s - exact[2])];
  if (offQ > offR && offQ > offS) return [-r - s, r, s];
  return offR > offS ? [q, -q - s, s] : [q, r, -q - r];
}

/** The middle of the square or hex that has a point in it. `known` is the middle of any other. */
export function middleOf({ grid, square }: SceneMap, known: Point, point: Point): Point {
  const [x, y] = [(point.x - known.x) / square, (point.y - known.y) / square];
  const at = (across: number, down: number) => ({ x: known.x + across * square, y: known.y + down * square });
  if (grid === "none") return point;
  if (grid === "squares") return at(Math.round(x), Math.round(y));
  const [q, r] = grid === "rows" ? hexAt(x, y) : hexAt(y, x);
  return grid === "rows" ? at(q + r / 2, r * ROW_HEIGHT) : at(r * ROW_HEIGHT, q + r / 2);
}

/** A square counts as a hex, and so does a step to its corner. */
function stepsBetween({ grid, square }: SceneMap, from: Point, to: Point): number {
  const [x, y] = [Math.abs(to.x - from.x) / square, Math.abs(to.y - from.y) / square];
  if (grid === "none") return Math.round(Math.hypot(x, y));
  if (grid === "squares") return Math.round(Math.max(x, y));
  return Math.max(...(grid === "rows" ? hexAt(x, y) : hexAt(y, x)).map(Math.abs));
}

function pixelsBetween(map: SceneMap, from: Spot, to: Spot): number {
  const { measure, square } = map;
  const height = Math.abs(to.elevation - from.elevation);
  if (measure === "centres") return Math.hypot(lengthBetween(from, to), height);
  if (measure === "edges") return Math.hypot(Math.max(0, lengthBetween(from, to) - from.radius - to.radius), height);
  // A figure of several hexes is counted from the nearest of them.
  const beyondOne = ({ radius }: Spot) => Math.max(0, Math.ceil(radius / square - 0.75));
  const steps = stepsBetween(map, from, to);
  const flat = Math.max(Math.min(steps, 1), steps - beyondOne(from) - beyondOne(to));
  return Math.max(flat, Math.round(height / square)) * square;
}

/** In the rule set's unit, to two decimals. */
export const inUnits = ({ unit }: SceneMap, pixels: number): number => Math.round((pixels / unit) * 100) / 100;

export const distanceOn = (map: SceneMap, from: Spot, to: Spot): number => inUnits(map, pixelsBetween(map, from, to));

/** Bases on squares that meet at a corner count as touching, and so do those that a hand has left a little apart. */
export function touchOn(map: SceneMap, one: Spot, other: Spot): boolean {
  const isByHexes = map.measure === "hexes";
  const gap = pixelsBetween(isByHexes ? map : { ...map, measure: "edges" }, one, other);
  return gap <= map.square * (isByHexes ? 1 : 0.45);
}
