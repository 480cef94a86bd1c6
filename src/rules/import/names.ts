import { squeeze, withoutBrackets, type Line } from "./lines";
import { anyOf, everyLabel, monsterFields, noteLabels, powerLabels, specialLabels, type RuleSetId } from "./vocabulary";

const COST =
  /(?: ?[-–—:,|])? ?(?:cost:? )?(?:\d[\d,]{0,6} ?(?:credits?|creds?|cr|pts|points|¢)\.?|(?<=[-–—:] )\d{2,4})$/i;
const CLASS_AND_LEVEL =
  /[([] ?(?:[^()[\]]{0,40}[ ,])??(?!x\d|d\d)\p{L}[\p{L}.-]{0,20} ?(\d{1,2}) ?[)\],/]|[([](\d{1,2})(?:st|nd|rd|th)[- ]level|[([]level (\d{1,2}) /iu;

export const fighterName = (text: string): string =>
  squeeze(withoutBrackets(text))
    .replace(COST, "")
    .replace(/ ?[-–—:,]$/, "");

const beforeColon = (text: string): string => text.split(":", 1)[0] ?? "";

function figureName(text: string): string {
  const [name = ""] = /^(?:\([^()]{0,100}\)|[^,:])*/.exec(text) ?? [];
  return name.replace(/ [-–—] ?$/, "");
}

const cutName: Record<RuleSetId, (text: string) => string> = {
  necromunda: fighterName,
  sw: (text) => withoutBrackets(beforeColon(text)),
  tft: figureName,
  torg: (text) => text.trim().replace(/ ?[:,]$| [-–—]$/, ""),
  netepic: beforeColon,
};

export const LONGEST_NAME = 300;

/** The name in the words that head a character. */
export const nameIn = (ruleset: RuleSetId, text: string): string =>
  squeeze(cutName[ruleset](text.slice(0, LONGEST_NAME).replace(/^(?:name ?:|\d{1,3}[.)] )/i, "")));

/** The 5 of `(MU5)`. */
export function levelIn(text: string): number | undefined {
  const [, ...found] = CLASS_AND_LEVEL.exec(text.slice(0, LONGEST_NAME)) ?? [];
  return found.filter(Boolean).map(Number)[0];
}

const LISTS = anyOf([...powerLabels, ...noteLabels, ...specialLabels, ...monsterFields]);
const LABELS = anyOf(everyLabel.filter((label) => label.length > 1));
const VALUED = String.raw`${LABELS}:? ?[-+]?\d+(?!\d| (?!${LABELS})\p{L}{3,}:)`;
// A monster may be called Spirit, so a bare Torg attribute isn't taken for a label.
const LEADING = new RegExp(String.raw`^(?:(?!spirit:\s*$|mind:\s*$)${LABELS} ?:|${VALUED})`, "iu");
const WITHIN = new RegExp(String.raw`[,;.)] ?${LISTS} ?:|[,;:] ${VALUED}|;`, "iu");

/** Whether text starts with a label, and so isn't a name. */
export const isLabelled = (text: string): boolean => LEADING.test(text.slice(0, LONGEST_NAME));

/** Whether text is part of a character's fields, wherever the line was wrapped. */
export const isField = (text: string): boolean =>
  isLabelled(text) || WITHIN.test(withoutBrackets(text.slice(0, LONGEST_NAME)));

/** Whether a line is the end of a bracket that opened above it. */
export const closesBracket = (text: string): boolean => /^[^([]*[)\]]/.test(text.slice(0, LONGEST_NAME));

export const isSentence = (text: string): boolean => / \p{Ll}+ \p{Ll}[^.!?]*[.!?]$/u.test(text.slice(-LONGEST_NAME));

const OPEN_END = /(?:[,&–—-]|\b(?:the|of|and|de|van|von|age)|\b(?:Dr|Mr|Mrs|Ms|St|Sgt|Lt|Prof)\.)$|\([^)]*$/;
const OPEN_START = /^(?:[(&–—]|(?:the|of|and|age) |\d* ?(?:credits|cr)?$)/;
const TITLE =
  /[.!?:]$|\b(?:chapter|part|appendix|gang|roster|bestiary|monsters|figures|characters|npcs|encounters?)\b/i;

/**
 * Whether the line above a name is that name's start. Above the first character it may as well be a title, so there
 * it takes a sign: words that can't end or start a name, or a line as full as the text's `width` allows.
 */
export function startsName(above: Line, rest: string, place: { width: number; afterCharacter: boolean }): boolean {
  const { text } = above;
  if (!text || text.length > 80 || isField(text) || text.includes(":")) return false;
  const isProse = / \p{Ll}{4,} \p{Ll}+ \p{Ll}/u.test(text);
  if (OPEN_START.test(rest) || (OPEN_END.test(text) && !isProse)) return true;
  if (above.heading || TITLE.test(text) || isProse || (text === text.toUpperCase() && rest !== rest.toUpperCase()))
    return false;
  const isFull = text.length <= place.width && `${text} ${rest.split(" ", 1)[0]}`.length > place.width;
  return place.afterCharacter || isFull;
}
