// One fighter's profile, as a header row over a row of values.
import { textAhead, type StartFinder } from "../../import/character-start";
import { leaveOut, type Draft } from "../../import/draft";
import type { Grammar } from "../../import/grammar";
import { nearest, squeeze, withoutEmphasis, type Line } from "../../import/lines";
import {
  checkCount,
  columnOf,
  headingsIn,
  isRunTogether,
  isValue,
  MOST_COLUMNS,
  readCells,
  wordsIn,
  type Column,
} from "../../import/rows";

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

/** A row's cells. Tabs and pipes can hold an empty one; spaces can't. */
function cellsOf({ raw }: Line, bulleted: boolean): string[] {
  const row = withoutEmphasis(bulleted ? raw.trimStart().replace(/^(?:[-*+•]|#+) /, "") : raw);
  const separator = row.includes("|") ? "|" : /\S *\t/.test(row.replace(/ +/g, " ").trimEnd()) ? "\t" : undefined;
  return separator ? row.split(separator, MOST_COLUMNS * 2).map(squeeze) : wordsIn(row);
}

const isTable = ({ raw }: Line): boolean => /[|\t]/.test(raw.trim());
const filled = (cells: readonly string[]): string[] => cells.filter(Boolean);

function headerOf(grammar: Grammar, line: Line): string[] {
  const cells = cellsOf(line, line.bullet || line.heading);
  return isTable(line) && !filled(cells).some((cell) => /^m ws|^ld cl/i.test(cell))
    ? cells
    : headingsIn(grammar, wordsIn(cells.join(" ")));
}

function continuesHeader(grammar: Grammar, line: Line | undefined, columns: readonly Column[]): boolean {
  if (!line || /\d|: \S/.test(line.text.replace(/\b\p{L}{1,3}: /gu, " "))) return false;
  const more = filled(headerOf(grammar, line)).map((heading) => columnOf(grammar, heading));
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
  const isLongEnough = cells.length >= header.length || (cells.length > last && header.length === last + 1);
  const under = cells.slice(first, last + 1).filter((_, at) => header[first + at]);
  return isLongEnough && filled(under).length === filled(cells).length ? under : filled(cells);
}

const holdsValues = (cells: readonly string[]): boolean =>
  cells.some((cell) => isValue(cell) || isRunTogether(cell) || /^\d*d\d/i.test(cell));

/** Reads the table whose header is at `start`, in one half or two, and returns the index of the line after it. */
function readStatline(draft: Draft, lines: readonly Line[], start: number): number {
  const { grammar } = draft;
  const columns: Column[] = [];
  const cells: string[] = [];
  let at = start;
  const next = () => lines[nearest(lines, at, 1)];
  const advance = () => lines[(at = nearest(lines, at, 1))];

  for (let top = lines[at]; top; top = advance()) {
    const { bullet } = top;
    const header = headerOf(grammar, top);
    const half = () => filled(header).map((heading) => columnOf(grammar, heading));
    while (header.length < MOST_COLUMNS && continuesHeader(grammar, next(), [...columns, ...half()])) {
      const more = advance();
      if (more) header.push(...headerOf(grammar, more));
    }

    const cellsIn = (line: Line | undefined) => (line ? cellsOf(line, bullet) : []);
    const hasRow = holdsValues(cellsIn(next())) && !/^[\p{L} ]+:/u.test(next()?.text ?? "");
    const values = hasRow ? underHeadings(header, cellsIn(advance())) : [];
    // A wrapped row goes on in the next line.
    const wrapped = () => filled(cellsIn(next()));
    while (values.length < half().length && wrapped().length > 0 && wrapped().every(isValue)) {
      values.push(...filled(cellsIn(advance())));
    }

    if (half().length === 1 && !half()[0]?.isStat) leaveOut(draft, "runTogether");
    checkCount(grammar, draft, half(), values);
    cells.push(...half().map((_, place) => values[place] ?? ""));
    columns.push(...half());
    const isMastery = /^\W*(?:psychic )?mastery/i.test(next()?.text ?? "");
    if (columns.length > MOST_COLUMNS || isMastery || !continuesHeader(grammar, next(), columns)) break;
  }
  readCells(draft, columns, cells);
  return at + 1;
}

export const statlineStart: StartFinder = (place) =>
  /^[| ]*m/i.test(place.text) && isStatlineHeader(textAhead(place, 3))
    ? { column: 0, ifUnnamed: "report", readLines: (draft) => readStatline(draft, place.lines, place.at) }
    : undefined;
