import type { Grammar } from "./grammar";
import { anyLabel, BRACKETS, cached, matchAt, sticky } from "./patterns";

/** A label with what stands for its value: a number, something that isn't one, or neither. */
export interface StatField {
  stat: string;
  label: string;
  end: number;
  colon: boolean;
  /** The field stops after its value, as it wouldn't in a sentence. */
  closed: boolean;
  value?: number;
  signed?: boolean;
  /** The words that stand where a number belongs. */
  badValue?: string;
  /** Those after a number. */
  brackets?: string;
}

const DASH = sticky(String.raw`[-–—]{1,3}(?:\s?${BRACKETS})?`);
const WORDS = [0, 1].map((more) =>
  sticky(String.raw`(?<words>[^\s,;:|()]{0,30}[^\s,;:|().](?: \p{L}{1,20}){${more}})(?:\s?${BRACKETS})?`),
);
const PHRASE = sticky(String.raw`[^\n\v,;|]{1,60}`);

const patternsOf = cached(({ vocabulary, reader }: Grammar) => {
  const labels = Object.values(vocabulary.stats).flatMap(({ labels, onlyInTables }) => (onlyInTables ? [] : labels));
  const ownLabel = anyLabel([...labels, ...(vocabulary.otherFields?.labels ?? [])]);
  const next = `(?:${ownLabel}|${anyLabel(reader.labels.all)} ?:)`;
  // A number before a counted noun belongs to that noun.
  const uncounted = String.raw`(?!\d${reader.labels.countedNouns.map((noun) => `| ${noun}`).join("")})`;
  const afterCount = vocabulary.countFirst?.labels.join("|");
  return {
    label: sticky(
      String.raw`(?<label>${anyLabel(labels)})(?:\s?\([\p{L} ]{1,20}\))?(?<colon> ?[:=])?(?: level(?= \d))?\s?`,
    ),
    number: sticky(
      String.raw`(?:[-–—] )?(?:(?<fraction>1/[2-8](?!\d)|[½¼])|(?<sign>\+ ?|[-−])?(?<digits>\d{1,9})(?![\d%]|d\d|d(?!\p{L})|\.\d)` +
        String.raw`(?: ?[-+–−] ?\d+(?:d\d+)?${uncounted}|/\d+)?)[+*"”″]{0,2}(?:\s?(?<brackets>${BRACKETS}))?`,
    ),
    countFirst: sticky(String.raw`(?<count>[^\s,;:|()]{1,12})\s(?<label>${afterCount})(?!\p{L}| ?:|\s\d+${uncounted})`),
    nextField: sticky(String.raw`${next}|(?<=[\n\v])[\p{L} /]{1,40}:|(?<=[\n\v])[\p{L} ]{1,40} \+?\d`),
    close: sticky(String.raw` ?(?:[,;|\n\v]|\.(?!\S)|$|${next})`),
  };
});

const endingAt = (grammar: Grammar, text: string, end: number) => ({
  end,
  closed: matchAt(patternsOf(grammar).close, text, end) !== null,
});

/** A stat that follows its number. */
function countFirstAt(grammar: Grammar, text: string, at: number): StatField | undefined {
  const { countFirst } = grammar.vocabulary;
  const match = countFirst && matchAt(patternsOf(grammar).countFirst, text, at);
  if (!match) return undefined;
  const { count = "", label = "" } = match.groups ?? {};
  const field = { stat: countFirst.stat, label, colon: false, ...endingAt(grammar, text, at + match[0].length) };
  if (/^\d{1,9}$/.test(count)) return { ...field, value: Number(count) };
  if (/^[-–—]$/.test(count)) return field;
  return countFirst.noun && field.closed ? { ...field, badValue: count } : undefined;
}

/** The stat that is written at a place in the text, if one is. */
export function statAt(grammar: Grammar, text: string, at: number): StatField | undefined {
  const patterns = patternsOf(grammar);
  const labelled = matchAt(patterns.label, text, at);
  if (!labelled) return countFirstAt(grammar, text, at);

  const { label = "", colon } = labelled.groups ?? {};
  const field = { stat: grammar.statCalled(label) ?? "", label, colon: colon !== undefined };
  const start = at + labelled[0].length;
  const endingAfter = ([match]: RegExpExecArray) => endingAt(grammar, text, start + match.length);

  const number = matchAt(patterns.number, text, start);
  if (number) {
    const { fraction, sign, digits, brackets } = number.groups ?? {};
    const value = (/[-−]/.test(sign ?? "") ? -Number(digits) : Number(digits)) || 0;
    const isBad = fraction && !grammar.vocabulary.stats[field.stat]?.fractionIsZero;
    const read = isBad ? { badValue: fraction } : { value, signed: sign !== undefined, brackets };
    return { ...field, ...read, ...endingAfter(number) };
  }
  const dash = matchAt(DASH, text, start);
  if (dash) return { ...field, ...endingAfter(dash) };
  if (/^[,;.|\n\v]?$/.test(text.charAt(start)) || matchAt(patterns.nextField, text, start)) {
    return { ...field, end: at + labelled[0].trimEnd().length, closed: true };
  }
  for (const pattern of WORDS) {
    const words = matchAt(pattern, text, start);
    const found = words && { ...field, badValue: words.groups?.words, ...endingAfter(words) };
    if (found && (found.closed || /^\d*d\d/i.test(found.badValue ?? ""))) return found;
  }
  const phrase = field.colon && matchAt(PHRASE, text, start);
  return phrase ? { ...field, badValue: phrase[0], ...endingAfter(phrase) } : undefined;
}
