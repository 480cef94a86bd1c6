import type { Phrase } from "../core/phrase";
import { refuse } from "../core/refusal";
import { checkSize } from "./decode";
import type { Character, Draft } from "./draft";
import type { Reader } from "./grammar";
import { normalise, type RawLine } from "./lines";
import { cellsAt, isRow, readRow, rosterFrom, type Roster } from "./roster";
import { readStatBlocks } from "./stat-blocks";

const MOST_CHARACTERS = 5000;

export interface LeftOut {
  name: string;
  line?: number;
  reason: Phrase;
}

export interface ReadResult {
  characters: Character[];
  leftOut: LeftOut[];
}

/** Takes roster rows as they come, and hands the lines between them to the reader of the other forms. */
function* readText(reader: Reader, text: string): Generator<Draft> {
  let roster: Roster | undefined;
  let lastRow: Draft | undefined;
  let between: RawLine[] = [];

  for (let [at, number] = [0, 1]; at < text.length; number++) {
    const end = text.indexOf("\n", at);
    const raw = text.slice(at, end < 0 ? undefined : end);
    const newRoster = rosterFrom(reader, raw);
    if (roster?.grammar.vocabulary.table?.isStatlineHeader(raw.trimStart())) roster = undefined;
    const row = roster && !newRoster ? cellsAt(text, at, roster.separator) : undefined;
    const isCharacter = roster && row && isRow(roster, row.cells);

    if (newRoster || isCharacter) {
      yield* readStatBlocks(reader, between, lastRow);
      between = [];
      roster = newRoster ?? roster;
      lastRow = isCharacter && roster ? readRow(roster, row.cells, number) : undefined;
      if (lastRow) yield lastRow;
    } else {
      const cells = row?.cells.filter(Boolean);
      between.push({ raw: cells && (cells.length === 0 || /^ *["|]/.test(raw)) ? cells.join(", ") : raw, number });
    }
    const next = isCharacter ? row.next : at + raw.length + 1;
    number += text.slice(at, next - 1).split("\n").length - 1;
    at = next;
  }
  yield* readStatBlocks(reader, between, lastRow);
}

function draftsIn(reader: Reader, text: string): Iterable<Draft> {
  for (const grammar of reader.grammars) {
    const drafts = grammar.vocabulary.readFile?.(text, grammar);
    if (drafts) return drafts;
  }
  return readText(reader, text);
}

function characterFrom({ name, grammar, stats, powers }: Draft): Character {
  const order = Object.keys(grammar.vocabulary.stats);
  const sorted = Object.entries(stats).sort(([a], [b]) => order.indexOf(a) - order.indexOf(b));
  return { name, ruleset: grammar.id, stats: Object.fromEntries(sorted), powers };
}

/** Recognises and reads every character in a text. It refuses a text that is too large or has none. */
export function readCharacters(reader: Reader, input: string): ReadResult {
  checkSize(input.length);
  const text = normalise(input);
  if (!text.trim()) refuse("import.refusal.empty");

  const drafts: Draft[] = [];
  for (const draft of draftsIn(reader, text)) {
    if (drafts.push(draft) > MOST_CHARACTERS) refuse("import.refusal.tooMany", { limit: MOST_CHARACTERS });
  }
  if (drafts.length === 0) refuse("import.refusal.nobody");

  return {
    characters: drafts.filter(({ fault }) => !fault).map(characterFrom),
    leftOut: drafts.flatMap(({ name, line, fault }) => (fault ? { name, line, reason: fault } : [])),
  };
}
