// A scene's walls as the geometry reads them.
import { getOrCreate, valueAt, Walls, type Wall } from "../../rules/core";

const [NONE, DOOR, OPEN, LEFT] = [0, 1, 1, 1];
const SIGHT: Record<number, Wall["sight"]> = { 0: "clear", 10: "limited", 20: "blocked", 30: "near", 40: "far" };

/** Pixels in one of the scene's own units, in which it gives elevations and thresholds. */
export const pixelsInUnit = ({ grid }: Scene): number => grid.size / grid.distance;

function wallOf({ _source: source }: WallDocument, pixels: number): Wall {
  const { c, move, sight, dir, door, ds, threshold } = source;
  const isOpen = door !== NONE && ds === OPEN;
  const levels = valueAt(source, "levels");
  return {
    a: { x: c[0], y: c[1] },
    b: { x: c[2], y: c[3] },
    stopsMoves: !isOpen && move !== NONE,
    sight: isOpen ? "clear" : (SIGHT[sight ?? NONE] ?? "blocked"),
    threshold: (threshold.sight ?? 0) * pixels,
    ...(dir ? { side: dir === LEFT ? 1 : -1 } : {}),
    levels: Array.isArray(levels) ? levels.map(String) : [],
    isDoor: door === DOOR,
  };
}

const indexes = new WeakMap<Scene, Walls>();

export const wallsOf = (scene: Scene): Walls =>
  getOrCreate(indexes, scene, () => new Walls(scene.walls.map((wall) => wallOf(wall, pixelsInUnit(scene)))));

export function watchWalls(changed: () => void): void {
  for (const event of ["create", "update", "delete"] as const) {
    Hooks.on(`${event}Wall`, ({ parent }: WallDocument) => {
      if (parent) indexes.delete(parent);
      changed();
    });
  }
  Hooks.on("updateScene", (scene) => void indexes.delete(scene));
}
