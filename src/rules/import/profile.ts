// A row of values under headings, as statlines, rosters and YakTribe's files all give.
import { parseNumber } from "../core/numbers";
import { leaveOut, type Draft } from "./draft";
import { squeeze, withoutBrackets } from "./lines";
import { powersIn, type IsPower } from "./lists";
import { plainName, powerLabels, statCalled, type RuleSetId } from "./vocabulary";

export interface Column {
  heading: string;
  /** A stat, `name`, `ruleset`, `powers`, `status` or `sv`; else empty. */
  holds: string;
  isStat: boolean;
}

const otherColumns = new Map([
  ...["name", "fighter", "fightername"].map((heading) => [heading, "name"] as const),
  ...["sv", "save"].map((heading) => [heading, "sv"] as const),
  ...["ruleset", "status"].map((heading) => [heading, heading] as const),
  ...powerLabels.map((label) => [plainName(label), "powers"] as const),
]);

export function columnOf(heading: string, ruleset: RuleSetId = "necromunda"): Column {
  const label = withoutBrackets(heading);
  const stat = statCalled(ruleset, label);
  return { heading, holds: stat ?? otherColumns.get(plainName(label)) ?? "", isStat: stat !== undefined };
}

const isEmpty = (cell: string): boolean => /^[-–—−]{0,3}$/.test(cell);
const numberIn = (cell: string) =>
  parseNumber(
    squeeze(withoutBrackets(cell.slice(0, 60)))
      .replace(/\*$/, "")
      .replace(/[“”]$/, '"'),
  );

export const isValue = (cell: string): boolean => cell !== "" && (isEmpty(cell) || numberIn(cell) !== null);
export const isRunTogether = (text: string): boolean => /(?:\d["”″+']{1,2}\d[^\s,;|]{0,6}){2}|\d{8}/.test(text);

const MENTAL = ["leadership", "cool", "willpower", "intelligence"];
const TARGETS = ["weaponSkill", "ballisticSkill", "initiative", ...MENTAL];

/** A short row has lost only empty cells from its end if the `+` signs are all under the right headings. */
function isInStep(columns: readonly Column[], cells: readonly string[]): boolean {
  return columns.every(({ holds, isStat }, at) => {
    const cell = cells[at];
    if (!isStat || holds === "mastery") return !cell?.endsWith("+") || holds === "sv";
    return (cell !== undefined && cell.endsWith("+") === TARGETS.includes(holds)) || /^[-–—]$/.test(cell ?? "");
  });
}

/** Whether there is a value for each heading. If not, the fighter is left out. */
export function checkCount(draft: Draft, columns: readonly Column[], cells: readonly string[]): boolean {
  if (cells.length === columns.length || (cells.length < columns.length && isInStep(columns, cells))) return true;
  const named = columns.some(({ holds }) => holds === "name") ? 1 : 0;
  if (cells.some(isRunTogether)) leaveOut(draft, "runTogether");
  else leaveOut(draft, "counts", { values: cells.length - named, headings: columns.length - named });
  return false;
}

function checkEdition(draft: Draft, columns: readonly Column[], cellOf: (holds: string) => string | undefined): void {
  const placeOf = (holds: string) => columns.findIndex((column) => column.holds === holds);
  const hasPlus = (stat: string) => cellOf(stat)?.endsWith("+");
  if (MENTAL.slice(1).every((stat) => placeOf(stat) < 0)) return leaveOut(draft, "noWillpower");
  if (placeOf("sv") < 0 || MENTAL.some(hasPlus)) return;
  if (placeOf("sv") + 1 === placeOf("leadership") || TARGETS.some(hasPlus)) leaveOut(draft, "higherIsBetter");
}

/** Each line of a cell holds powers. An export puts quotes around a name that would otherwise be cut or split. */
function powersInCell(cell: string, isPower: IsPower): string[] {
  const lines = (/^".*"$/m.test(cell) ? cell : withoutBrackets(cell)).split("\n");
  return lines.flatMap((line) => /^"(.+)"$/.exec(line.trim())?.[1] ?? powersIn(line, isPower));
}

export function readProfile(
  draft: Draft,
  columns: readonly Column[],
  cells: readonly string[],
  isPower: IsPower,
): void {
  const cellOf = (holds: string) => cells[columns.findIndex((column) => column.holds === holds)];
  if (plainName(withoutBrackets(cellOf("status") ?? "")) === "dead") leaveOut(draft, "dead");
  if (draft.ruleset === "necromunda") checkEdition(draft, columns, cellOf);

  // A later column with the same heading is a weapon's.
  const seen = new Set<string>();
  for (const [at, { heading, holds, isStat }] of columns.entries()) {
    const cell = cells[at] ?? "";
    if (holds === "powers") draft.powers = draft.powers.concat(powersInCell(cell, isPower));
    if (!isStat || seen.has(holds)) continue;
    seen.add(holds);
    if (isEmpty(cell)) continue;
    const value = numberIn(cell);
    if (value !== null && Number.isSafeInteger(value)) draft.stats[holds] = value;
    else leaveOut(draft, "notNumber", { stat: heading, value: cell.slice(0, 60) });
  }
}
