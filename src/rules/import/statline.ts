import { leaveOut, type Draft } from "./draft";
import { nearest, squeeze, withoutEmphasis, type Line } from "./lines";
import type { IsPower } from "./lists";
import { checkCount, columnOf, isRunTogether, isValue, readProfile, type Column } from "./profile";

const MOST_COLUMNS = 60;
const HEADER = /^(?:m|move|movement)(?:ws|weaponskill)(?:bs|ballisticskill)/;

/** Whether a statline's header row starts this text. */
export const isStatlineHeader = (text: string): boolean =>
  /^[| ]*m/i.test(text.slice(0, 8)) &&
  HEADER.test(
    text
      .slice(0, 80)
      .toLowerCase()
      .replace(/[\s|:]/g, ""),
  );

/** Words as headings, of which a few are two or three words long. */
export function headingsIn(words: readonly string[]): string[] {
  const headings: string[] = [];
  for (let at = 0; at < words.length;) {
    const length =
      [3, 2].find(
        (count) =>
          words.slice(at, at + count).every((word) => word.length > 2) &&
          columnOf(words.slice(at, at + count).join(" ")).holds,
      ) ?? 1;
    headings.push(words.slice(at, (at += length)).join(" "));
  }
  return headings;
}

export const wordsIn = (text: string): string[] =>
  squeeze(text)
    .replace(/ (?=[+"”″(](?: |$|\d+\)))/g, "")
    .split(" ", MOST_COLUMNS * 2);

/** A row's cells. Tabs and pipes can hold an empty one; spaces can't. */
function cellsOf({ raw }: Line, bulleted: boolean): string[] {
  const row = withoutEmphasis(bulleted ? raw.trimStart().replace(/^(?:[-*+•]|#+) /, "") : raw);
  const separator = row.includes("|") ? "|" : /\S *\t/.test(row.replace(/ +/g, " ").trimEnd()) ? "\t" : undefined;
  return separator ? row.split(separator, MOST_COLUMNS * 2).map(squeeze) : wordsIn(row);
}

const isTable = ({ raw }: Line): boolean => /[|\t]/.test(raw.trim());
const filled = (cells: readonly string[]): string[] => cells.filter(Boolean);

function headerOf(line: Line): string[] {
  const cells = cellsOf(line, line.bullet || line.heading);
  return isTable(line) && !filled(cells).some((cell) => /^m ws|^ld cl/i.test(cell))
    ? cells
    : headingsIn(wordsIn(cells.join(" ")));
}

function continuesHeader(line: Line | undefined, columns: readonly Column[]): line is Line {
  if (!line || /\d|: \S/.test(line.text.replace(/\b\p{L}{1,3}: /gu, " "))) return false;
  const more = filled(headerOf(line)).map((heading) => columnOf(heading));
  const [first] = more;
  if (!first || columns.some(({ holds }) => holds !== "" && holds === first.holds)) return false;
  const isProfile = ({ isStat, holds }: Column) => (isStat && holds !== "mastery") || holds === "sv";
  return (
    more.slice(0, 2).every(isProfile) ||
    more.every(({ heading, isStat, holds }) => isStat || holds === "sv" || /^(?:xp|cost)$/i.test(heading))
  );
}

/** Keeps the empty cells that lie under headings, and drops those that indents and borders make. */
function underHeadings(header: readonly string[], cells: readonly string[]): string[] {
  if (filled(cells).length >= filled(header).length) return filled(cells);
  const [first, last] = [header.findIndex(Boolean), header.findLastIndex(Boolean)];
  const fits = cells.length >= header.length || (cells.length > last && header.length === last + 1);
  const under = cells.slice(first, last + 1).filter((_, at) => header[first + at]);
  return fits && filled(under).length === filled(cells).length ? under : filled(cells);
}

/** Reads the table whose header is at `start`, in one half or two, and returns the index of the line after it. */
export function readStatline(draft: Draft, lines: readonly Line[], start: number, isPower: IsPower): number {
  const columns: Column[] = [];
  const cells: string[] = [];
  let at = start;
  const next = () => lines[nearest(lines, at, 1)];
  const step = () => lines[(at = nearest(lines, at, 1))] as Line;

  for (let top = lines[at] as Line; ; top = step()) {
    const header = headerOf(top);
    const half = () => filled(header).map((heading) => columnOf(heading));
    while (header.length < MOST_COLUMNS && continuesHeader(next(), [...columns, ...half()]))
      header.push(...headerOf(step()));

    const peek = () => (next() ? cellsOf(next() as Line, top.bullet) : []);
    let values: string[] = [];
    if (
      peek().some((cell) => isValue(cell) || isRunTogether(cell) || /^\d*d\d/i.test(cell)) &&
      !/^[\p{L} ]+:/u.test(next()?.text ?? "")
    ) {
      values = underHeadings(header, cellsOf(step(), top.bullet));
    }
    // A wrapped row goes on in the next line.
    while (values.length < half().length && filled(peek()).length > 0 && filled(peek()).every(isValue)) {
      values.push(...filled(cellsOf(step(), top.bullet)));
    }

    if (half().length === 1 && !half()[0]?.isStat) leaveOut(draft, "runTogether");
    checkCount(draft, half(), values);
    cells.push(...half().map((_, place) => values[place] ?? ""));
    columns.push(...half());
    if (
      columns.length > MOST_COLUMNS ||
      /^\W*(?:psychic )?mastery/i.test(next()?.text ?? "") ||
      !continuesHeader(next(), columns)
    )
      break;
  }
  readProfile(draft, columns, cells, isPower);
  return at + 1;
}
