// Checks a row of a fighter's stats by which of them are written as targets, such as `4+`.
import { leaveOut, type Draft } from "../../import/draft";
import { columnIndex, type Column } from "../../import/rows";

const MENTAL = ["leadership", "cool", "willpower", "intelligence"];
const TARGETS = ["weaponSkill", "ballisticSkill", "initiative", ...MENTAL];

/** A short row has lost only empty cells from its end if the `+` signs are all under the right headings. */
export const isAligned = (columns: readonly Column[], cells: readonly string[]): boolean =>
  columns.every(({ holds, isStat }, at) => {
    const cell = cells[at];
    if (!isStat || holds === "mastery") return !cell?.endsWith("+") || holds === "sv";
    return (cell !== undefined && cell.endsWith("+") === TARGETS.includes(holds)) || /^[-–—]$/.test(cell ?? "");
  });

/** Leaves out a fighter from an edition that has no Willpower, or in which it is not a target. */
export function checkEdition(draft: Draft, columns: readonly Column[], cells: readonly string[]): void {
  const placeOf = (holds: string) => columnIndex(columns, holds);
  const hasPlus = (stat: string) => cells[placeOf(stat)]?.endsWith("+");
  if (MENTAL.slice(1).every((stat) => placeOf(stat) < 0)) return leaveOut(draft, "noWillpower");
  if (placeOf("sv") < 0 || MENTAL.some(hasPlus)) return;
  if (placeOf("sv") + 1 === placeOf("leadership") || TARGETS.some(hasPlus)) leaveOut(draft, "higherIsBetter");
}
