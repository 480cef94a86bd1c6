// Walls, ranges and areas as SVG paths.
import type { Area, Base, Point, SceneMap, Wall } from "../../rules/core";
import { cornersOf, getOrCreate, isOnLevel, lengthBetween, range, stepFrom, wallsInSight } from "../../rules/core";
import { viewpointsOn } from "../world/vision";
import type { Projection } from "./plan-frame";

/** Looking all round is the dearest part of a drawing. */
const MOST_VIEWPOINTS = 2;

export const pathThrough = (points: readonly Point[], { toPlan }: Projection): string =>
  points.map(toPlan).reduce((path, { x, y }) => `${path}${path ? "L" : "M"}${x} ${y}`, "");

/** All that is within some hexes makes a hexagon, or a square where squares stand for them. */
function cornersByHexes({ grid }: SceneMap, area: Area): Point[] {
  const radius = area.start + area.length;
  if (grid === "squares") return range(0, 3).map((at) => stepFrom(area, 45 + 90 * at, radius * Math.SQRT2));
  return range(0, 5).map((at) => stepFrom(area, (grid === "rows" ? 0 : 30) + 60 * at, radius));
}

export function outlineOf(map: SceneMap, area: Area, projection: Projection): string {
  if (area.kind !== "circle") return `${pathThrough(cornersOf(area), projection)}Z`;
  if (map.measure === "hexes" && map.grid !== "none") return `${pathThrough(cornersByHexes(map, area), projection)}Z`;
  const [{ x, y }, r] = [projection.toPlan(area), projection.length(area.start + area.length)];
  return `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;
}

/** A player gets only the walls that they can see, since the rest would give away the rooms behind. */
function knownWalls(map: SceneMap, from: Base, { box }: Projection): Wall[] {
  const scene = game.scenes.get(map.scene);
  const viewpoints = scene && viewpointsOn(scene);
  const near = () => map.walls().within(box);
  if (!viewpoints) return near().filter((wall) => isOnLevel(wall, from));
  const nearest = viewpoints.toSorted((a, b) => lengthBetween(a, from) - lengthBetween(b, from));
  const across = Math.hypot(box.right - box.left, box.bottom - box.top);
  return [...new Set(nearest.slice(0, MOST_VIEWPOINTS).flatMap((point) => wallsInSight(map, point, across)))];
}

function kindOf({ isDoor, stopsMoves, sight }: Wall): string {
  if (!stopsMoves && sight === "clear") return isDoor ? "open" : "";
  if (isDoor) return "door";
  return sight === "clear" || sight === "limited" ? "low" : "wall";
}

/** One path for each kind, however many walls there are. */
export function wallPaths(map: SceneMap, from: Base, projection: Projection): { kind: string; path: string }[] {
  const paths = new Map<string, string[]>();
  for (const wall of knownWalls(map, from, projection)) {
    const kind = kindOf(wall);
    if (kind) getOrCreate(paths, kind, () => []).push(pathThrough([wall.a, wall.b], projection));
  }
  return [...paths].map(([kind, parts]) => ({ kind, path: parts.join("") }));
}
