import { labelsOf, lookupOf, plainName, type Labels } from "./labels";
import { namesOf, withoutFrequency, type IsPower } from "./power-lists";
import type { Vocabulary } from "./vocabulary";

/** One rule set's vocabulary, ready for reading a text that may hold the others too. */
export interface Grammar {
  id: string;
  vocabulary: Vocabulary;
  statCalled(label: string): string | undefined;
  isPower: IsPower;
  reader: Reader;
}

export interface Reader {
  /** In order of precedence. */
  grammars: readonly Grammar[];
  labels: Labels;
}

export interface ReaderSource {
  id: string;
  vocabulary: Vocabulary;
  /** Aliases included. */
  powerNames: readonly string[];
}

function grammarOf({ id, vocabulary, powerNames }: ReaderSource, reader: Reader): Grammar {
  const powers = new Set(powerNames.flatMap((name) => namesOf(name)));
  return {
    id,
    vocabulary,
    statCalled: lookupOf(Object.entries(vocabulary.stats).map(([stat, { labels }]) => [stat, labels])),
    isPower: (name) => name.length < 100 && powers.has(plainName(withoutFrequency(name))),
    reader,
  };
}

const precedenceOf = ({ vocabulary }: ReaderSource): number => vocabulary.precedence ?? Number.MAX_SAFE_INTEGER;

export function readerOf(sources: readonly ReaderSource[]): Reader {
  const reader: Reader = { grammars: [], labels: labelsOf(sources.map(({ vocabulary }) => vocabulary)) };
  reader.grammars = sources
    .toSorted((a, b) => precedenceOf(a) - precedenceOf(b))
    .map((source) => grammarOf(source, reader));
  return reader;
}
