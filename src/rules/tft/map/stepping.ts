// One hex that a rule moves a figure.
import { areTouching, baseOf, lengthBetween, locationOf, middleOf } from "../../core";
import { onMap, range, stepFrom, sum, type Location } from "../../core";
import type { TftFigure, TftTable } from "../game";
import { isDead } from "../stats";

/** The hexes next to a figure that nobody stands in and no wall cuts off. A hidden figure blocks none, or that would show it. */
function freeHexesBeside(table: TftTable, figure: TftFigure): Location[] {
  const [{ map }, base] = [table, baseOf(table, figure)];
  if (!map || !base) return [];
  const others = table.seen(onMap(table)).filter((other) => other !== figure && !isDead(other.state));
  const { x: right = Infinity, y: bottom = Infinity } = map.corner ?? {};
  const [first, apart] = map.grid === "squares" ? [0, 45] : [map.grid === "columns" ? 30 : 0, 60];
  const isFree = (hex: Location) =>
    (!map.corner || (hex.x > 0 && hex.y > 0 && hex.x < right && hex.y < bottom)) &&
    areTouching(table, figure, hex) &&
    others.every((other) =>
      map.basesOf(other.id).every((each) => lengthBetween(each, hex) >= each.radius + base.radius / 2),
    );
  return range(0, 360 / apart - 1)
    .map((at) => ({ ...locationOf(base), ...middleOf(map, base, stepFrom(base, first + at * apart, map.square)) }))
    .filter(isFree);
}

/** The free hex that gets a figure clear of the most of some others, and then furthest from them. */
export function hexAwayFrom(table: TftTable, figure: TftFigure, others: readonly TftFigure[]): Location | undefined {
  const bases = others.flatMap((other) => baseOf(table, other) ?? []);
  return freeHexesBeside(table, figure)
    .map((hex) => ({
      hex,
      near: others.filter((other) => areTouching(table, other, hex)).length,
      away: sum(bases.map((base) => lengthBetween(base, hex))),
    }))
    .filter(({ near }) => near < others.length)
    .toSorted((a, b) => a.near - b.near || b.away - a.away)[0]?.hex;
}

export function stepTo(table: TftTable, figure: TftFigure, hex: Location): void {
  const base = baseOf(table, figure);
  if (base) table.move(base, hex);
}
