// A scene as rules read it.
import { equal } from "../plain";
import type { Point } from "./points";
import type { Walls } from "./walls";

/** Its elevation is in pixels too. */
export interface Location extends Point {
  elevation: number;
}

/** A round base, or with no radius a point on the ground. */
export interface Spot extends Location {
  radius: number;
  level?: string;
}

/** A token of a figure. */
export interface Base extends Spot {
  figure: string;
  token: string;
  /** Null for a token that can't be turned. */
  facing: number | null;
}

/** From base edge to base edge, from centre to centre, or by counting hexes. */
export type Measure = "edges" | "centres" | "hexes";

export interface SceneMap {
  scene: string;
  measure: Measure;
  /** The pixels in one of the rule set's units. */
  unit: number;
  /** The pixels from the middle of one square or hex to the next. */
  square: number;
  /** Hexes lie in rows or in columns. */
  grid: "none" | "squares" | "rows" | "columns";
  /** Its far corner, if it has edges. */
  corner?: Point;
  walls(): Walls;
  /** The rule set's figures that are on it. */
  figures(): readonly string[];
  /** A figure is measured from the nearest of these, and moves and aims with the first. */
  basesOf(figure: string): readonly Base[];
}

export interface TokenMove {
  figure: string;
  token: string;
  from: Location;
  to: Location;
  /** Its facing before and after, since Foundry turns a token as it is dragged. */
  turn?: { from: number; to: number };
  /** A user has made it, so it is stored only for Undo. */
  byHand?: true;
}

export const locationOf = ({ x, y, elevation }: Location): Location => ({ x, y, elevation });

/** A token's position is stored in whole pixels. */
export const isAt = ({ square }: SceneMap, one: Location, other: Location): boolean =>
  Math.hypot(one.x - other.x, one.y - other.y, one.elevation - other.elevation) < square / 25;

/** A rule has turned the token where it stands. */
export const isTurnOnly = ({ from, to, turn, byHand }: TokenMove): boolean => !!turn && !byHand && equal(from, to);

export const arrivalOf = ({ to, turn }: TokenMove): Partial<Base> => ({ ...to, ...(turn && { facing: turn.to }) });

/** The map once some tokens, by id, have been moved. */
export function afterMoves(map: SceneMap | null, moves: ReadonlyMap<string, TokenMove>): SceneMap | null {
  if (!map || moves.size === 0) return map;
  function moved(base: Base): Base {
    const move = moves.get(base.token);
    return move ? { ...base, ...arrivalOf(move) } : base;
  }
  return { ...map, basesOf: (figure) => map.basesOf(figure).map(moved) };
}

/** The map with only some figures on it. */
export const withOnly = (map: SceneMap, isShown: (figure: string) => boolean): SceneMap => ({
  ...map,
  figures: () => map.figures().filter(isShown),
  basesOf: (figure) => (isShown(figure) ? map.basesOf(figure) : []),
});
