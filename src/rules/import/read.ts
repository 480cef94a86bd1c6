import type { Phrase } from "../core/phrase";
import { refuse } from "../core/refusal";
import { checkSize } from "./decode";
import type { Character, Draft } from "./draft";
import { normalise, type RawLine } from "./lines";
import { namesOf, withoutFrequency } from "./lists";
import { readPasted, type PowersOf } from "./pasted";
import { cellsAt, isRow, readRow, rosterFrom, type Roster } from "./roster";
import { isStatlineHeader } from "./statline";
import { plainName, statLabels, type RuleSetId } from "./vocabulary";
import { jsonIn, readYakTribe } from "./yaktribe";

const MOST_CHARACTERS = 5000;

/** The names of each rule set's powers, aliases included. */
export type PowerNames = Partial<Record<RuleSetId, readonly string[]>>;

export interface LeftOut {
  name: string;
  line?: number;
  reason: Phrase;
}

export interface Reading {
  characters: Character[];
  leftOut: LeftOut[];
}

function recogniser(known: PowerNames): PowersOf {
  const sets = new Map(
    Object.entries(known).map(([id, names]) => [id, new Set(names.flatMap((name) => namesOf(name)))]),
  );
  return (ruleset) => (name) => name.length < 100 && sets.get(ruleset)?.has(plainName(withoutFrequency(name))) === true;
}

/** Takes roster rows as they come, and hands the lines between them to the reader of the other forms. */
function* readText(text: string, powersOf: PowersOf): Generator<Draft> {
  let roster: Roster | undefined;
  let lastRow: Draft | undefined;
  let between: RawLine[] = [];

  for (let [at, number] = [0, 1]; at < text.length; number++) {
    const end = text.indexOf("\n", at);
    const raw = text.slice(at, end < 0 ? undefined : end);
    const headed = rosterFrom(raw);
    if (isStatlineHeader(raw.trimStart())) roster = undefined;
    const row = roster && !headed ? cellsAt(text, at, roster.separator) : undefined;
    const isFighter = roster && row && isRow(roster, row.cells);

    if (headed || isFighter) {
      yield* readPasted(between, powersOf, lastRow);
      between = [];
      roster = headed ?? roster;
      lastRow = isFighter && roster ? readRow(roster, row.cells, number, powersOf) : undefined;
      if (lastRow) yield lastRow;
    } else {
      const cells = row?.cells.filter(Boolean);
      between.push({ raw: cells && (cells.length === 0 || /^ *["|]/.test(raw)) ? cells.join(", ") : raw, number });
    }
    const next = isFighter ? row.next : at + raw.length + 1;
    number += text.slice(at, next - 1).split("\n").length - 1;
    at = next;
  }
  yield* readPasted(between, powersOf, lastRow);
}

function inOrder(ruleset: RuleSetId, stats: Character["stats"]): Character["stats"] {
  const order = Object.keys(statLabels[ruleset]);
  return Object.fromEntries(Object.entries(stats).sort(([a], [b]) => order.indexOf(a) - order.indexOf(b)));
}

/** Recognises and reads every character in a text. It refuses a text that is too large or has none. */
export function readCharacters(input: string, known: PowerNames): Reading {
  checkSize(input.length);
  const text = normalise(input);
  if (!text.trim()) refuse("import.refusal.empty");

  const powersOf = recogniser(known);
  const drafts: Draft[] = [];
  const json = jsonIn(text);
  for (const draft of json ? readYakTribe(json, powersOf("necromunda")) : readText(text, powersOf)) {
    if (drafts.push(draft) > MOST_CHARACTERS) refuse("import.refusal.tooMany", { limit: MOST_CHARACTERS });
  }
  if (drafts.length === 0) refuse("import.refusal.nobody");

  return {
    characters: drafts
      .filter(({ fault }) => !fault)
      .map(({ name, ruleset, stats, powers }) => ({ name, ruleset, stats: inOrder(ruleset, stats), powers })),
    leftOut: drafts.flatMap(({ name, line, fault }) => (fault ? { name, line, reason: fault } : [])),
  };
}
