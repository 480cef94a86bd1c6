import { rowAt, unescapeFormula, writeRows } from "./csv";
import { draftOf, leaveOut, type Character, type Draft } from "./draft";
import type { Grammar, Reader } from "./grammar";
import { isDivider, squeeze, withoutEmphasis } from "./lines";
import { cached } from "./patterns";
import {
  checkCount,
  columnOf,
  headingsIn,
  isRunTogether,
  isValue,
  NAME_HEADINGS,
  readCells,
  wordsIn,
  type Column,
} from "./rows";
import { statLabelsOf, type Vocabulary } from "./vocabulary";

export interface Roster {
  separator: string;
  /** The header's cells, with the empty ones that borders and indents make. */
  header: string[];
  /** For rows that name no rule set. */
  grammar: Grammar;
  columnsFor(grammar: Grammar): Column[];
}

const LONGEST_HEADER = 2000;
const isPasted = (separator: string): boolean => separator !== "," && separator !== ";";

/** A row's cells, and where the next row starts. Between spaces, the name runs up to the first value. */
export function cellsAt(text: string, start: number, separator: string): { cells: string[]; next: number } {
  const { cells, next } = rowAt(text, start, separator === " " ? "\t" : separator);
  if (separator !== " ")
    return { cells: cells.map((cell) => (isPasted(separator) ? withoutEmphasis(cell) : unescapeFormula(cell))), next };
  const words = wordsIn(withoutEmphasis(cells.join(" ")));
  const first = words.findIndex((word) => isValue(word) || isRunTogether(word) || /^\d?d\d/i.test(word));
  return { cells: first < 0 ? [words.join(" ")] : [words.slice(0, first).join(" "), ...words.slice(first)], next };
}

/** A roster's rows are of the first rule set that writes its characters as tables, unless they name another. */
const defaultGrammarOf = ({ grammars }: Reader) => grammars.find(({ vocabulary }) => vocabulary.table) ?? grammars[0];

/** A quick test that spares most lines from being split. */
const headerHintOf = cached(({ vocabulary }: Grammar) => {
  const keyLabels = vocabulary.table ? statLabelsOf(vocabulary, vocabulary.table.keyStat) : [];
  return new RegExp([...NAME_HEADINGS, ...keyLabels].join("|"), "i");
});

/** The roster that a line heads, if it is a header: a Name column, with stats or a rule set. */
export function rosterFrom(reader: Reader, line: string): Roster | undefined {
  const grammar = defaultGrammarOf(reader);
  if (!grammar || line.length > LONGEST_HEADER || !headerHintOf(grammar).test(line)) return undefined;
  for (const separator of ["\t", "|", ";", ",", " "].filter((each) => line.includes(each))) {
    const header = separator === " " ? headingsIn(grammar, wordsIn(line)) : cellsAt(line, 0, separator).cells;
    const columns = header.map((heading) => columnOf(grammar, heading));
    const has = (holds?: string) => columns.some((column) => column.holds === holds);
    const stats = new Set(columns.filter(({ isStat }) => isStat).map(({ holds }) => holds));
    if (separator === " " && (columns[0]?.holds !== "name" || !has(grammar.vocabulary.table?.keyStat))) continue;
    // A pasted table with no Name column is a statline. A CSV file with none is a roster of characters to report.
    if (has("name") ? stats.size < 4 && !has("ruleset") : isPasted(separator) || stats.size < 9) continue;
    const columnsFor = cached((each: Grammar) => header.filter(Boolean).map((heading) => columnOf(each, heading)));
    return { separator, header, grammar, columnsFor };
  }
  return undefined;
}

/** Whether cells are a character's, and not a title, a divider, or a `Powers:` line between rows. */
export function isRow({ header, grammar, columnsFor }: Roster, cells: readonly string[]): boolean {
  const first = cells.find(Boolean) ?? "";
  if (cells.slice(0, 200).every((cell) => cell === "" || isDivider(cell))) return false;
  const isLabelled = /^[^:]{1,80}:/.test(first);
  if (!isLabelled && cells.slice(0, 3).some(isRunTogether)) return true;
  const values = cells.slice(0, 200).filter(isValue).length;
  const namesRuleSet =
    columnsFor(grammar).some(({ holds }) => holds === "ruleset") &&
    grammar.reader.grammars.some(({ id }) => cells.includes(id));
  return namesRuleSet || values > (isLabelled ? 5 : cells.length === header.length ? 0 : 1);
}

/** The cells that lie under headings, and any that overflow them. */
function underHeadings({ header, separator }: Roster, row: readonly string[]): string[] {
  // A pipe table's border isn't an empty cell, even in a row of the wrong length.
  if (separator === "|" && header.at(-1) === "" && row.length !== header.length) {
    return row.slice(header[0] === "" ? 1 : 0, row.at(-1) === "" ? -1 : undefined);
  }
  const isIndented = separator === "\t" && row.length > header.length && header[0] && !row[0] && row.at(-1);
  const cells = row.slice(isIndented ? 1 : 0, Math.max(header.length, row.findLastIndex(Boolean) + 1));
  return cells.filter((_, at) => header[at] !== "");
}

export function readRow(roster: Roster, row: readonly string[], line: number): Draft {
  const cells = underHeadings(roster, row);
  const cellUnder = (isIt: (column: Column) => boolean) => cells[roster.columnsFor(roster.grammar).findIndex(isIt)];
  // A roster with both may keep the character's type under Fighter.
  const name =
    cellUnder(({ heading }) => /^name:?$/i.test(heading)) ?? cellUnder(({ holds }) => holds === "name") ?? "";
  const given = cellUnder(({ holds }) => holds === "ruleset");
  const { grammars } = roster.grammar.reader;
  const grammar = given ? grammars.find(({ id }) => id === given.toLowerCase()) : roster.grammar;

  const shortName = isPasted(roster.separator) ? roster.grammar.vocabulary.nameIn?.(name) : undefined;
  const draft = draftOf(grammar ?? roster.grammar, shortName ?? squeeze(name), line);
  const columns = roster.columnsFor(draft.grammar);
  if (!checkCount(roster.grammar, draft, columns, cells)) return draft;
  if (!grammar)
    leaveOut(draft, "noRuleSet", { value: given?.slice(0, 60) ?? "", choices: grammars.map(({ id }) => id) });
  if (!given && /^(?:grand |sub)?totals?:?$/i.test(name)) leaveOut(draft, "total");
  readCells(draft, columns, cells);
  if (!draft.name) leaveOut(draft, "noName");
  if (!given && columns.every(({ isStat }, at) => !isStat || !cells[at])) leaveOut(draft, "noStats");
  return draft;
}

/** Quotes a power's name that would be split, cut or dropped as an entry of a list. */
const quotePower = (power: string): string =>
  /^(?!none$|nil$|and )\p{L}[\p{L}\p{N} '’-]*$/iu.test(power) && !/ and /.test(power) ? power : `"${power}"`;

/** One rule set's characters as a CSV roster that reads back the same. */
export function writeRoster(vocabulary: Vocabulary, characters: readonly Character[]): string {
  const stats = Object.entries(vocabulary.stats);
  return writeRows([
    ["Name", "Rule set", ...stats.map(([, { labels }]) => labels[0] ?? ""), "Powers"],
    ...characters.map((character) => {
      const powers = character.powers.map((power) => quotePower(squeeze(power)));
      return [
        squeeze(character.name),
        character.ruleset,
        ...stats.map(([stat]) => `${character.stats[stat] ?? ""}`),
        powers.join(powers.some((power) => power.startsWith('"')) ? "\n" : ", "),
      ];
    }),
  ]);
}
