// A row of values under headings.
import { parseNumber } from "../core/numbers";
import { leaveOut, type Draft } from "./draft";
import type { Grammar } from "./grammar";
import { lookupOf, plainName, type Labels } from "./labels";
import { squeeze, withoutBrackets } from "./lines";
import { cached } from "./patterns";
import { powersIn, type IsPower } from "./power-lists";

export interface Column {
  heading: string;
  /** A stat, `name`, `ruleset`, `powers`, `status` or one of a vocabulary's own columns; else empty. */
  holds: string;
  isStat: boolean;
}

export const MOST_COLUMNS = 60;
export const NAME_HEADINGS = ["Name", "Fighter", "Fighter name"];

const otherColumnsOf = cached(({ powers, columns }: Labels) =>
  lookupOf([
    ["name", NAME_HEADINGS],
    ["ruleset", ["Rule set"]],
    ["status", ["Status"]],
    ["powers", powers],
    ...columns,
  ]),
);

export function columnOf(grammar: Grammar, heading: string): Column {
  const label = withoutBrackets(heading);
  const stat = grammar.statCalled(label);
  return { heading, holds: stat ?? otherColumnsOf(grammar.reader.labels)(label) ?? "", isStat: stat !== undefined };
}

export const columnIndex = (columns: readonly Column[], holds: string): number =>
  columns.findIndex((column) => column.holds === holds);

export const wordsIn = (text: string): string[] =>
  squeeze(text)
    .replace(/ (?=[+"”″(](?: |$|\d+\)))/g, "")
    .split(" ", MOST_COLUMNS * 2);

/** Words as headings, of which a few are two or three words long. */
export function headingsIn(grammar: Grammar, words: readonly string[]): string[] {
  const isHeading = (some: string[]) =>
    some.every(({ length }) => length > 2) && columnOf(grammar, some.join(" ")).holds;
  const headings: string[] = [];
  for (let at = 0; at < words.length;) {
    const length = [3, 2].find((count) => isHeading(words.slice(at, at + count))) ?? 1;
    headings.push(words.slice(at, (at += length)).join(" "));
  }
  return headings;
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

/** Whether there is a value for each heading of a table in `grammar`'s style. If not, the character is left out. */
export function checkCount(
  grammar: Grammar,
  draft: Draft,
  columns: readonly Column[],
  cells: readonly string[],
): boolean {
  if (cells.length === columns.length) return true;
  if (cells.length < columns.length && grammar.vocabulary.table?.isAligned(columns, cells)) return true;
  const named = columns.some(({ holds }) => holds === "name") ? 1 : 0;
  if (cells.some(isRunTogether)) leaveOut(draft, "runTogether");
  else leaveOut(draft, "counts", { values: cells.length - named, headings: columns.length - named });
  return false;
}

/** Each line of a cell holds powers. An export puts quotes around a name that would otherwise be cut or split. */
function powersInCell(cell: string, isPower: IsPower): string[] {
  const lines = (/^".*"$/m.test(cell) ? cell : withoutBrackets(cell)).split("\n");
  return lines.flatMap((line) => /^"(.+)"$/.exec(line.trim())?.[1] ?? powersIn(line, isPower));
}

export function readCells(draft: Draft, columns: readonly Column[], cells: readonly string[]): void {
  const { vocabulary, isPower } = draft.grammar;
  if (plainName(withoutBrackets(cells[columnIndex(columns, "status")] ?? "")) === "dead") leaveOut(draft, "dead");
  vocabulary.table?.checkRow(draft, columns, cells);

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
