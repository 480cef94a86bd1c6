import { keysOf } from "./plain";

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
/** An advance of the clock this long or longer is a night's sleep. */
export const NIGHT = 8 * HOUR;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;

/** A hex is four feet across. */
const METRES = { in: 0.0254, cm: 0.01, mm: 0.001, m: 1, km: 1000, ft: 0.3048, yd: 0.9144, mi: 1609.344, hex: 1.2192 };
export type Unit = keyof typeof METRES;

const SPELLINGS: Record<Unit, RegExp> = {
  in: /^(in|ins|inch|inches|"|”|″|'')$/,
  cm: /^(cm|centimet(re|er)s?)$/,
  mm: /^(mm|millimet(re|er)s?)$/,
  m: /^(m|met(re|er)s?)$/,
  km: /^(km|kilomet(re|er)s?)$/,
  ft: /^(ft|foot|feet|'|′)$/,
  yd: /^(yds?|yards?)$/,
  mi: /^(mi|miles?)$/,
  hex: /^hex(es)?$/,
};

/** These measure the tabletop and its models. The others measure the world of the story. */
const TABLETOP: readonly Unit[] = ["in", "cm", "mm"];
/** How far a square is for a game that can't use the scene's own measure. Any other unit has one to a square. */
const SQUARES: Partial<Record<Unit, number>> = { cm: 2.5, ft: 5 };

export const usualSquare = (unit: Unit): number => SQUARES[unit] ?? 1;

/** How far one square of a grid is, in `to`. Null if the grid's unit is unknown. */
export function squareOn(grid: { distance: number; units: string }, to: Unit): number | null {
  const spelled = grid.units.trim().toLowerCase().replace(/\.$/, "");
  const from = keysOf(SPELLINGS).find((unit) => SPELLINGS[unit].test(spelled));
  if (!from) return null;
  const converts = to === "hex" ? from === "hex" : TABLETOP.includes(from) === TABLETOP.includes(to);
  return converts ? (grid.distance * METRES[from]) / METRES[to] : usualSquare(to);
}
