import { textAhead, type StartFinder } from "../../import/character-start";
import { splitLabels } from "../../import/labels";
import { anyLabel, BRACKETS, caseless, WORD_START } from "../../import/patterns";
import { statLabelsOf, type Vocabulary } from "../../import/vocabulary";

const stats = {
  st: { labels: ["ST"] },
  dx: {
    labels: ["DX"],
    // `DX 12 (10)`
    inBrackets: { stat: "adjDx", pattern: /^.\s?(?:adj\.?\s?(?:dx)?:?\s?)?(\d{1,9})(?!\d)/i },
  },
  adjDx: { labels: ["adjDX", "adj DX", "adj. DX", "Adjusted DX"] },
  iq: { labels: ["IQ"] },
  ma: { labels: ["MA"] },
  psi: { labels: ["PSI"] },
  pool: { labels: ["Pool", "Psychic pool"] },
};

const ST = caseless(WORD_START + anyLabel(stats.st.labels), "g");
const ST_THEN_ANOTHER = caseless(
  String.raw`^st ?[:=]?\s?(?:[^\s,;]{1,20}(?: \p{Ll}{1,12})??)??(?:\s?${BRACKETS})?[\s,;|]{1,4}(?:\p{L}{1,12}:? \d+[\s,;]{1,3})?` +
    anyLabel(statLabelsOf({ stats }, "dx", "adjDx", "iq", "ma", "psi", "pool")),
);

/** A figure starts at its ST. */
const figureStart: StartFinder = (place) => {
  const candidates = [...place.text.matchAll(ST)].slice(0, 3);
  const found = candidates.find(({ index }) => ST_THEN_ANOTHER.test(textAhead(place, 4, index)));
  if (found) return { column: found.index };
  const alone = /(?<=^|: )st:? ?\d+\.?$/i.exec(place.text);
  return alone ? { column: alone.index, needsBlankLine: true } : undefined;
};

/** A race or an age follows a comma. */
function nameIn(words: string): string {
  const [name = ""] = /^(?:\([^()]{0,100}\)|[^,:])*/.exec(words) ?? [];
  return name.replace(/ [-–—] ?$/, "");
}

export const vocabulary: Vocabulary = {
  stats,
  starts: { stats: figureStart },
  precedence: 3,
  nameIn,
  powerLabels: splitLabels("Attack modes, Attack mode, Defence modes, Defence mode, Defense modes, Defense mode"),
};
