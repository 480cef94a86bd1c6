import Flatbush from "flatbush";
import { crossingOf, lengthBetween, pointAlong, sideOf, type Point, type Segment } from "./points";

export interface Wall extends Segment {
  stopsMoves: boolean;
  /** Sight passes one `limited` wall. It passes `near` from within the threshold, and `far` from beyond it. */
  sight: "clear" | "limited" | "blocked" | "near" | "far";
  threshold?: number;
  /** It stops only those on this side of it, as `sideOf` counts sides. */
  side?: 1 | -1;
  /** Without any, it is on all. */
  levels?: readonly string[];
  /** One that players can tell from a wall. An open one stops nothing. */
  isDoor?: boolean;
}

/** Where something is, and on which of a scene's levels. */
export type OnLevel = Point & { level?: string };

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const boxAround = ({ a, b }: Segment, margin = 0): Box => ({
  left: Math.min(a.x, b.x) - margin,
  top: Math.min(a.y, b.y) - margin,
  right: Math.max(a.x, b.x) + margin,
  bottom: Math.max(a.y, b.y) + margin,
});

export const isOnLevel = ({ levels }: Wall, { level }: OnLevel): boolean =>
  !level || !levels?.length || levels.includes(level);

/** Whether a wall counts for someone who stands here. */
export const appliesAt = (wall: Wall, from: OnLevel): boolean =>
  isOnLevel(wall, from) && (!wall.side || sideOf(wall, from) * wall.side > 0);

/** A long line is searched in pieces that each have about this many walls round them. */
const WALLS_IN_PIECE = 12;
const ROUNDING = 1e-6;

/** A scene's walls, indexed so that a question costs no more for those that are far from it. */
export class Walls {
  private readonly index: Flatbush | undefined;
  private readonly pieceLength: number = Infinity;

  constructor(private readonly all: readonly Wall[]) {
    if (all.length === 0) return;
    const index = (this.index = new Flatbush(all.length));
    for (const { left, top, right, bottom } of all.map((wall) => boxAround(wall))) index.add(left, top, right, bottom);
    index.finish();
    const span = Math.max(index.maxX - index.minX, index.maxY - index.minY);
    if (all.length > WALLS_IN_PIECE) this.pieceLength = span * Math.sqrt(WALLS_IN_PIECE / all.length);
  }

  get isEmpty(): boolean {
    return !this.index;
  }

  /** At least those that reach into the box. */
  within({ left, top, right, bottom }: Box): Wall[] {
    return this.index?.search(left, top, right, bottom).flatMap((at) => this.all[at] ?? []) ?? [];
  }

  /** Those that a line passes through, nearest first, each with the share of the line before it. */
  *crossedBy(line: Segment): Generator<{ wall: Wall; share: number }> {
    if (!this.index) return;
    const pieces = Math.min(this.all.length, Math.ceil(lengthBetween(line.a, line.b) / this.pieceLength)) || 1;
    for (let piece = 0; piece < pieces; piece++) {
      const [from, to] = [piece / pieces, (piece + 1) / pieces];
      const crossed = [];
      for (const wall of this.within(boxAround({ a: pointAlong(line, from), b: pointAlong(line, to) }, ROUNDING))) {
        const share = crossingOf(line, wall);
        if (share !== null && share >= from && share < to) crossed.push({ wall, share });
      }
      yield* crossed.sort((one, other) => one.share - other.share);
    }
  }
}
