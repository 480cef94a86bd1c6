// How a rule set's characters are written in books and files. These words are read, and are never shown as our own.
import type { CharacterStart, Clue, StartFinder } from "./character-start";
import type { Draft } from "./draft";
import type { Grammar } from "./grammar";
import type { Column } from "./rows";

export interface StatVocabulary {
  /** An export uses the first. */
  labels: readonly string[];
  /** It is written only under a table's heading, never beside its label. */
  onlyInTables?: boolean;
  /** A signed value is added to this other stat. */
  addsTo?: string;
  /** The word `none` is a 0. */
  noneIsZero?: boolean;
  /** A fraction such as `1/2` is a 0. */
  fractionIsZero?: boolean;
  /** Another stat, which the brackets after the value may give. Any group of the pattern holds it. */
  inBrackets?: { stat: string; pattern: RegExp };
}

/** For a rule set whose characters are rows under headings. */
export interface TableVocabulary {
  /** The stat without which a line of words is no header. */
  keyStat: string;
  /** The headings of other columns that it knows, by what each holds. */
  columns: Readonly<Record<string, readonly string[]>>;
  /** Whether a text starts with the header of one character's table, which ends a roster. */
  isStatlineHeader(text: string): boolean;
  /** Whether a row with too few cells has lost only empty ones from its end. */
  isAligned(columns: readonly Column[], cells: readonly string[]): boolean;
  /** Leaves out a character whose row the rule set can't use. */
  checkRow(draft: Draft, columns: readonly Column[], cells: readonly string[]): void;
}

export interface Vocabulary {
  /** In the order that they are listed. */
  stats: Readonly<Record<string, StatVocabulary>>;
  /** Its ways of finding where a character starts in pasted text. */
  starts: Partial<Record<Clue, StartFinder>>;
  /** Where two rule sets find the same kind of clue in a line, the lower number wins. Without one, it comes last. */
  precedence?: number;
  /** Stats that settle whose a text is: no other rule set takes one in which these come before its own. */
  decisiveStats?: readonly string[];
  /** Whether what looks like a new character is more of the one above, where the usual signs don't apply. */
  isContinuedBy?(start: CharacterStart): boolean;

  /** Cuts a type, a cost or the like from the words that name a character. By default, the name ends at a colon. */
  nameIn?(words: string): string;
  statsInName?(words: string): Record<string, number>;

  /** For characters that are written as `Name: fields`. */
  oneLine?: {
    /** Labels that no list entry starts with, so that a word after one is a bad value. */
    sureLabels?: RegExp;
    /** Whether a text starts with one of its fields. By default, with a stat. */
    startsWithField?(text: string, grammar: Grammar): boolean;
  };
  table?: TableVocabulary;
  /** Reads a whole text as a file of its own format, or gives nothing if it isn't one. */
  readFile?(text: string, grammar: Grammar): Iterable<Draft> | undefined;

  /** A stat that may follow its number, as in `14 hp`. A `noun` is what is counted, so even a word before it is its value. */
  countFirst?: { stat: string; labels: readonly string[]; noun?: string };
  /** Labels of lists of skills, some of which are stats. */
  skillLabels?: readonly string[];
  /** Labels of lists that have powers among other things. */
  mixedListLabels?: readonly string[];
  /** Its fields that aren't imported. They need no colon before a number, and the `bare` ones never do. */
  otherFields?: { labels: readonly string[]; bare: readonly string[] };

  // One text may mix rule sets, so the rest hold for all of them.
  powerLabels?: readonly string[];
  noteLabels?: readonly string[];
  /** Labels that stats follow. */
  statHeadings?: readonly string[];
  /** Labels that are a character's name when they stand alone. */
  labelsUsedAsNames?: readonly string[];
}

/** The labels of some of a rule set's stats or, with none named, of all. */
export const statLabelsOf = ({ stats }: Pick<Vocabulary, "stats">, ...named: string[]): string[] =>
  Object.entries(stats).flatMap(([stat, { labels }]) => (!named.length || named.includes(stat) ? labels : []));
