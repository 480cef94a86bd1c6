import { asTyped, rowAt, writeRows } from "./csv";
import { draftOf, leaveOut, type Character, type Draft } from "./draft";
import { isRule, squeeze, withoutEmphasis } from "./lines";
import { fighterName } from "./names";
import type { PowersOf } from "./pasted";
import { checkCount, columnOf, isRunTogether, isValue, readProfile, type Column } from "./profile";
import { headingsIn, wordsIn } from "./statline";
import { statLabels, type RuleSetId } from "./vocabulary";

export interface Roster {
  separator: string;
  /** The header's cells, with the empty ones that borders and indents make. */
  header: string[];
  columns: Record<RuleSetId, Column[]>;
}

const LONGEST_HEADER = 2000;
const ruleSetIds = Object.keys(statLabels) as RuleSetId[];
const isPasted = (separator: string): boolean => separator !== "," && separator !== ";";

/** A row's cells, and where the next row starts. Between spaces, the name runs up to the first value. */
export function cellsAt(text: string, start: number, separator: string): { cells: string[]; next: number } {
  const { cells, next } = rowAt(text, start, separator === " " ? "\t" : separator);
  if (separator !== " ")
    return { cells: cells.map((cell) => (isPasted(separator) ? withoutEmphasis(cell) : asTyped(cell))), next };
  const words = wordsIn(withoutEmphasis(cells.join(" ")));
  const first = words.findIndex((word) => isValue(word) || isRunTogether(word) || /^\d?d\d/i.test(word));
  return { cells: first < 0 ? [words.join(" ")] : [words.slice(0, first).join(" "), ...words.slice(first)], next };
}

/** The roster that a line heads, if it is a header: a Name column, with stats or a rule set. */
export function rosterFrom(line: string): Roster | undefined {
  if (line.length > LONGEST_HEADER || !/name|fighter|ws|weapon skill/i.test(line)) return undefined;
  for (const separator of ["\t", "|", ";", ",", " "].filter((each) => line.includes(each))) {
    const header = separator === " " ? headingsIn(wordsIn(line)) : cellsAt(line, 0, separator).cells;
    const holding = header.map((heading) => columnOf(heading));
    const has = (holds: string) => holding.some((column) => column.holds === holds);
    const stats = new Set(holding.filter(({ isStat }) => isStat).map(({ holds }) => holds));
    if (separator === " " && (holding[0]?.holds !== "name" || !has("weaponSkill"))) continue;
    // A pasted table with no Name column is a statline. A CSV file with none is a roster of fighters to report.
    if (has("name") ? stats.size < 4 && !has("ruleset") : isPasted(separator) || stats.size < 9) continue;
    const columns = ruleSetIds.map((id) => [id, header.filter(Boolean).map((heading) => columnOf(heading, id))]);
    return { separator, header, columns: Object.fromEntries(columns) };
  }
  return undefined;
}

/** Whether cells are a fighter's, and not a title, a rule, or a `Powers:` line between rows. */
export function isRow({ header, columns }: Roster, cells: readonly string[]): boolean {
  const first = cells.find(Boolean) ?? "";
  if (cells.slice(0, 200).every((cell) => cell === "" || isRule(cell))) return false;
  const isLabelled = /^[^:]{1,80}:/.test(first);
  if (!isLabelled && cells.slice(0, 3).some(isRunTogether)) return true;
  const values = cells.slice(0, 200).filter(isValue).length;
  const namesRuleSet =
    columns.necromunda.some(({ holds }) => holds === "ruleset") && ruleSetIds.some((id) => cells.includes(id));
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

export function readRow(roster: Roster, row: readonly string[], line: number, powersOf: PowersOf): Draft {
  const cells = underHeadings(roster, row);
  const headed = (isIt: (column: Column) => boolean) => cells[roster.columns.necromunda.findIndex(isIt)];
  // A roster with both may keep the fighter's type under Fighter.
  const name = headed(({ heading }) => /^name:?$/i.test(heading)) ?? headed(({ holds }) => holds === "name") ?? "";
  const given = headed(({ holds }) => holds === "ruleset");
  const ruleset = given ? ruleSetIds.find((id) => id === given.toLowerCase()) : "necromunda";

  const draft = draftOf(ruleset ?? "necromunda", isPasted(roster.separator) ? fighterName(name) : squeeze(name), line);
  const columns = roster.columns[draft.ruleset];
  if (!checkCount(draft, columns, cells)) return draft;
  if (!ruleset) leaveOut(draft, "noRuleSet", { value: given?.slice(0, 60) ?? "", choices: ruleSetIds });
  if (!given && /^(?:grand |sub)?totals?:?$/i.test(name)) leaveOut(draft, "total");
  readProfile(draft, columns, cells, powersOf(draft.ruleset));
  if (!draft.name) leaveOut(draft, "noName");
  if (!given && columns.every(({ isStat }, at) => !isStat || !cells[at])) leaveOut(draft, "noStats");
  return draft;
}

/** Quotes a power's name that would be split, cut or dropped as an entry of a list. */
const protect = (power: string): string =>
  /^(?!none$|nil$|and )\p{L}[\p{L}\p{N} '’-]*$/iu.test(power) && !/ and /.test(power) ? power : `"${power}"`;

/** One rule set's characters as a CSV roster that reads back the same. */
export function writeRoster(ruleset: RuleSetId, characters: readonly Character[]): string {
  const stats = Object.entries(statLabels[ruleset]);
  return writeRows([
    ["Name", "Rule set", ...stats.map(([, [label = ""]]) => label), "Powers"],
    ...characters.map((character) => {
      const powers = character.powers.map((power) => protect(squeeze(power)));
      return [
        squeeze(character.name),
        ruleset,
        ...stats.map(([stat]) => `${character.stats[stat] ?? ""}`),
        powers.join(powers.some((power) => power.startsWith('"')) ? "\n" : ", "),
      ];
    }),
  ]);
}
