import type { Labels } from "./labels";
import { squeeze, withoutBrackets, type Line } from "./lines";
import { anyLabel, cached, caseless } from "./patterns";
import type { Vocabulary } from "./vocabulary";

export const LONGEST_NAME = 300;

export const beforeColon = (text: string): string => text.split(":", 1)[0] ?? "";

/** The name in the words above or before a character's stats. */
export function nameIn(vocabulary: Vocabulary, words: string): string {
  const text = words.slice(0, LONGEST_NAME).replace(/^(?:name ?:|\d{1,3}[.)] )/i, "");
  return squeeze((vocabulary.nameIn ?? beforeColon)(text));
}

const patternsOf = cached(({ all, nonStats, usedAsNames }: Labels) => {
  const label = anyLabel(all.filter(({ length }) => length > 1));
  const withValue = String.raw`${label}:? ?[-+]?\d+(?!\d| (?!${label})\p{L}{3,}:)`;
  return {
    leadingLabel: caseless(String.raw`^(?:(?!${anyLabel(usedAsNames)}:\s*$)${label} ?:|${withValue})`),
    laterLabel: caseless(String.raw`[,;.)] ?${anyLabel(nonStats)} ?:|[,;:] ${withValue}|;`),
  };
});

/** Whether text starts with a label, and so isn't a name. */
export const isLabelled = (labels: Labels, text: string): boolean =>
  patternsOf(labels).leadingLabel.test(text.slice(0, LONGEST_NAME));

/** Whether text is part of a character's fields, wherever the line was wrapped. */
export const isField = (labels: Labels, text: string): boolean =>
  isLabelled(labels, text) || patternsOf(labels).laterLabel.test(withoutBrackets(text.slice(0, LONGEST_NAME)));

const OPEN_END = /(?:[,&–—-]|\b(?:the|of|and|de|van|von|age)|\b(?:Dr|Mr|Mrs|Ms|St|Sgt|Lt|Prof)\.)$|\([^)]*$/;
const OPEN_START = /^(?:[(&–—]|(?:the|of|and|age) |\d* ?(?:credits|cr)?$)/;
const TITLE =
  /[.!?:]$|\b(?:chapter|part|appendix|gang|roster|bestiary|monsters|figures|characters|npcs|encounters?)\b/i;

/**
 * Whether the line above a name is that name's start. Above the first character it may as well be a title, so there
 * it takes a sign: words that can't end or start a name, or a line as full as the text's `width` allows.
 */
export function startsName(
  labels: Labels,
  above: Line,
  rest: string,
  layout: { width: number; afterCharacter: boolean },
): boolean {
  const { text } = above;
  if (!text || text.length > 80 || isField(labels, text) || text.includes(":")) return false;
  const isProse = / \p{Ll}{4,} \p{Ll}+ \p{Ll}/u.test(text);
  if (OPEN_START.test(rest) || (OPEN_END.test(text) && !isProse)) return true;
  if (above.heading || TITLE.test(text) || isProse || (text === text.toUpperCase() && rest !== rest.toUpperCase()))
    return false;
  const isFull = text.length <= layout.width && `${text} ${rest.split(" ", 1)[0]}`.length > layout.width;
  return layout.afterCharacter || isFull;
}
