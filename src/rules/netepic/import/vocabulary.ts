import type { StartFinder } from "../../import/character-start";
import { afterName, startsWithPowers, statAfterName } from "../../import/named-line";
import type { Vocabulary } from "../../import/vocabulary";

/** A unit may be written with nothing but its powers. */
const powersAfterName: StartFinder = (place, grammar) => {
  const after = afterName(place, grammar);
  return after && startsWithPowers(grammar.reader.labels, after.text) ? { column: after.column, stats: [] } : undefined;
};

export const vocabulary: Vocabulary = {
  stats: {
    mastery: { labels: ["Mastery", "Mastery Level", "Psychic Mastery", "Psychic Mastery Level"] },
    stands: { labels: ["Stands"] },
  },
  starts: { stats: statAfterName, powersAfterName },
  precedence: 5,
  oneLine: { sureLabels: /^(?:mastery|stands)/i },
  countFirst: { stat: "stands", labels: ["stands", "stand"], noun: "stands" },
};
