// Sight goes from the middle of the viewer's base, as Foundry's vision does. A wall is as high as the scene.
import { directionOf, lengthBetween, lengthToSegment, stepFrom, type Point } from "./points";
import type { SceneMap, Spot } from "./scene-map";
import { appliesAt, type OnLevel, type Wall, type Walls } from "./walls";

/** `partial` cover hides less than half of a base, and `full` cover half or more. */
export type Sight = "clear" | "partial" | "full" | "blocked";

/** Where lines are drawn to, across the target's base. */
const ACROSS = [-0.9, -0.45, 0, 0.45, 0.9];
const SAME_POINT = 1e-9;

function stopsSight(wall: Wall, from: Point): boolean {
  const { sight, threshold = 0 } = wall;
  if (sight !== "near" && sight !== "far") return sight === "blocked";
  return lengthToSegment(from, wall) < threshold === (sight === "far");
}

/** The walls that a line of sight meets, and whether the last of them stops it. */
function look(walls: Walls, from: OnLevel, to: Point) {
  const met: { wall: Wall; share: number }[] = [];
  let limitedAt: number | undefined;
  for (const crossing of walls.crossedBy({ a: from, b: to })) {
    const { wall, share } = crossing;
    if (!appliesAt(wall, from)) continue;
    met.push(crossing);
    // Two limited walls that join are one where the line passes through the joint.
    const isSecond = wall.sight === "limited" && share - (limitedAt ??= share) > SAME_POINT;
    if (isSecond || stopsSight(wall, from)) return { met, isStopped: true };
  }
  return { met, isStopped: false };
}

const areOnOneLevel = (one: Spot, other: Spot): boolean => !one.level || !other.level || one.level === other.level;

function lookAcross(walls: Walls, from: Spot, to: Spot, share: number) {
  const point = share ? stepFrom(to, directionOf(from, to) + 90, share * to.radius) : to;
  const { met, isStopped } = look(walls, from, point);
  // A base that overlaps a wall doesn't stick out on its other side.
  return { share, met, isHidden: isStopped || (share !== 0 && look(walls, to, point).isStopped) };
}

/** Whether any of a base can be seen. Nothing on another level is known to be. */
export const seesPastWalls = (walls: Walls, from: Spot, to: Spot): boolean =>
  areOnOneLevel(from, to) && ACROSS.some((share) => !lookAcross(walls, from, to, share).isHidden);

/** Null between levels, which walls alone can't settle. */
export function sightOn(map: SceneMap, from: Spot, to: Spot): Sight | null {
  if (!areOnOneLevel(from, to)) return null;
  const lines = (to.radius ? ACROSS : [0]).map((share) => lookAcross(map.walls(), from, to, share));
  const hidden = lines.filter(({ isHidden }) => isHidden).length;
  if (hidden) return hidden === lines.length ? "blocked" : hidden > lines.length / 2 ? "full" : "partial";
  // What can be seen over but not walked through, such as a low wall, shields those who stand close behind it.
  const close = 1 - (to.radius + map.square) / lengthBetween(from, to);
  const middle = lines.find(({ share }) => share === 0)?.met ?? [];
  return middle.some(({ wall, share }) => share >= close && (wall.stopsMoves || wall.sight === "limited"))
    ? "partial"
    : "clear";
}

/** Whether a wall that stops movement stands between two points. */
export function isWalledOff(map: SceneMap, from: OnLevel, to: Point): boolean {
  for (const { wall } of map.walls().crossedBy({ a: from, b: to })) {
    if (wall.stopsMoves && appliesAt(wall, from)) return true;
  }
  return false;
}

const LINES_ALL_ROUND = 120;

/** The walls that someone sees who looks all round, as far as `length` pixels. */
export function wallsInSight(map: SceneMap, from: OnLevel, length: number): Wall[] {
  const seen = new Set<Wall>();
  for (let line = 0; line < LINES_ALL_ROUND; line++) {
    const end = stepFrom(from, ((line + 0.5) * 360) / LINES_ALL_ROUND, length);
    for (const { wall } of look(map.walls(), from, end).met) seen.add(wall);
  }
  return [...seen];
}
