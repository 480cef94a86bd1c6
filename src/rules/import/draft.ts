import { phrase, type Phrase, type PhraseData } from "../core/phrase";
import type { Grammar } from "./grammar";

/** What a text says of one character. A stat is present only if the text gives it. */
export interface Character {
  name: string;
  ruleset: string;
  stats: Record<string, number>;
  powers: string[];
}

/** A character as it is being read. One with a `fault` is left out. */
export interface Draft extends Omit<Character, "ruleset"> {
  grammar: Grammar;
  /** Where it starts, from 1. JSON has none. */
  line?: number;
  fault?: Phrase;
}

export const draftOf = (grammar: Grammar, name: string, line?: number): Draft => ({
  name,
  grammar,
  stats: {},
  powers: [],
  line,
});

/** Keeps the first reason, since later ones tend to follow from it. */
export function leaveOut(draft: Draft, reason: string, data?: PhraseData): void {
  draft.fault ??= phrase(`import.leftOut.${reason}`, data);
}
