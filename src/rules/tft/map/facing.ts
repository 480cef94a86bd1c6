// A figure's front, side and rear hexes, by its token's rotation.
import { angleBetween, baseOf, bearingOf, type SceneMap, type Where } from "../../core";
import type { Arc } from "../attack-chart";
import type { TftFigure, TftTable } from "../game";
import { isProne } from "../stats";

/** In degrees: where a grid's neighbours lie, and how far from straight ahead the side and the rear begin. */
const GRIDS: Record<SceneMap["grid"], { first: number; apart: number; side: number; rear: number }> = {
  rows: { first: 0, apart: 60, side: 90, rear: 150 },
  columns: { first: 30, apart: 60, side: 90, rear: 150 },
  squares: { first: 0, apart: 45, side: 68, rear: 158 },
  none: { first: 0, apart: 1, side: 90, rear: 150 },
};

/** Which of a figure's arcs something lies in. Null where the map can't tell. */
export function arcOf(table: TftTable, figure: TftFigure, other: Where): Arc | null {
  const [{ map }, bearing] = [table, bearingOf(table, figure, other)];
  if (!map || bearing === null) return null;
  if (isProne(figure.state)) return "rear";
  const facing = baseOf(table, figure)?.facing ?? null;
  if (facing === null) return null;
  const { first, apart, side, rear } = GRIDS[map.grid];
  // One that faced a corner would have only two front hexes, so it faces the nearest neighbour.
  const angle = Math.round(angleBetween(first + Math.round((facing - first) / apart) * apart, bearing));
  return angle < side ? "front" : angle < rear ? "side" : "rear";
}
