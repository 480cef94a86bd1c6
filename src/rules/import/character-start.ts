// Recognises where a character starts in pasted text, and of which rule set.
import type { Draft } from "./draft";
import { fieldsIn } from "./fields";
import type { Grammar, Reader } from "./grammar";
import { joinLines, type Line } from "./lines";
import { LONGEST_NAME } from "./names";
import type { StatField } from "./stat-fields";

export interface CharacterStart {
  grammar: Grammar;
  /** Where in the line its fields begin. Before that is its name; at 0, the name is on the line above. */
  column: number;
  /** Its first stats, when it could instead be more of the character before. */
  stats?: string[];
  /** It shows so little that it starts a character only after a blank line. */
  needsBlankLine?: boolean;
  /** What to do if it has no name and follows another character. By default it is reported if it stands alone. */
  ifUnnamed?: "report" | "ignore";
  /** Reads the lines that aren't fields, such as a table, and gives the index of the line after them. */
  readLines?(draft: Draft): number;
}

/** The line that is being looked at. */
export interface Place {
  lines: readonly Line[];
  at: number;
  /** As much of its text as could be a name. */
  text: string;
}

export type StartFinder = (place: Place, grammar: Grammar) => Omit<CharacterStart, "grammar"> | undefined;

/** What shows that a character starts, from the surest to the least sure. */
const CLUES = ["stats", "fieldsAfterName", "powersAfterName", "fieldsUnderName"] as const;
export type Clue = (typeof CLUES)[number];

const MID_SENTENCE =
  /\b(?:has|have|had|is|are|with|needs?|requires?|uses?|gets?|of|at|to|an?|and|or|least|their|its) ?$/;

export function characterStartAt(reader: Reader, lines: readonly Line[], at: number): CharacterStart | undefined {
  const text = lines[at]?.text.slice(0, LONGEST_NAME) ?? "";
  for (const clue of CLUES) {
    for (const grammar of reader.grammars) {
      const start = grammar.vocabulary.starts[clue]?.({ lines, at, text }, grammar);
      if (start) return MID_SENTENCE.test(text.slice(0, start.column)) ? undefined : { ...start, grammar };
    }
  }
  return undefined;
}

/** The next few lines: enough to tell forms apart, and little enough to keep reading linear. */
export function textAhead({ lines, at }: Place, count: number, column = 0): string {
  const few = lines
    .slice(at, at + count)
    .map((line) => (line.text.length > 900 ? { ...line, text: line.text.slice(0, 900) } : line));
  return joinLines(few).slice(column, column + 900);
}

/** The lines from here up to one that `ends` them. */
export function textUntil(place: Place, ends: (text: string, above: string) => boolean, column = 0): string {
  const { lines, at } = place;
  const textAt = (offset: number) => lines[at + offset]?.text ?? "";
  let count = 1;
  while (count < 16 && lines[at + count] && !ends(textAt(count), textAt(count - 1))) count++;
  return textAhead(place, count, column);
}

/** How far into a text the first of some stats ends; Infinity if none is there. */
export function firstStatEnd(grammar: Grammar, stats: readonly string[], text: string): number {
  const isWanted = ({ stat, value, badValue, closed }: StatField) =>
    stats.includes(stat) && (value !== undefined || (closed && !badValue));
  return fieldsIn(grammar, text).stats.find(isWanted)?.end ?? Infinity;
}

/** Whether a stat that ends at `end` is there, and comes before any that would settle the text for another rule set. */
export const comesFirst = (grammar: Grammar, end: number, text: string): boolean =>
  end < Infinity &&
  grammar.reader.grammars.every((other) => {
    const { decisiveStats } = other.vocabulary;
    return other === grammar || !decisiveStats || end < firstStatEnd(other, decisiveStats, text);
  });
