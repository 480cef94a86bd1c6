import { getOrCreate } from "../core";

// Pasted tables break CSV's rules: `5"` and `"Wick" Orrery` go unquoted, and quoted cells are indented.
// So a cell counts as quoted only if its closing quote ends it.

const patterns = new Map<string, RegExp>();

function cellPattern(separator: string): RegExp {
  const space = String.raw`[^\S${separator}\n]{0,40}`;
  const quoted = String.raw`${space}"((?:[^"]|""){0,10000})"${space}(?=[${separator}\n]|$)`;
  return getOrCreate(patterns, separator, () => new RegExp(String.raw`${quoted}|[^${separator}\n]*`, "y"));
}

/** The cells of the row that starts at `start`, and where the next row does. */
export function rowAt(text: string, start: number, separator: string): { cells: string[]; next: number } {
  const pattern = cellPattern(separator);
  const cells: string[] = [];
  let at = start;
  do {
    pattern.lastIndex = at;
    const [whole = "", quoted] = pattern.exec(text) ?? [];
    cells.push((quoted?.replaceAll('""', '"') ?? whole).trim());
    at += whole.length + 1;
  } while (text[at - 1] === separator);
  return { cells, next: at };
}

// Apostrophes that were there already are covered too, so that taking one off always gives the cell back.
const FORMULA = /^'*\s*[=+\-@＝＋－＠]/;

/** Spreadsheets show a cell that starts with an apostrophe as text. */
const escapeFormula = (cell: string): string => (FORMULA.test(cell) ? `'${cell}` : cell);
export const unescapeFormula = (cell: string): string =>
  cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;

const quote = (cell: string): string => (/^\w*$/.test(cell) ? cell : `"${cell.replaceAll('"', '""')}"`);

/** The byte-order mark makes Excel read it as UTF-8. */
export const writeRows = (rows: readonly (readonly string[])[]): string =>
  `\ufeff${rows.map((row) => `${row.map(escapeFormula).map(quote).join(",")}\r\n`).join("")}`;
