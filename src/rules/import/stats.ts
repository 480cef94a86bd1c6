import { BRACKETS } from "./lines";
import { anyOf, everyLabel, labelsOf, monsterFields, statCalled, type RuleSetId } from "./vocabulary";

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
  word?: string;
  /** The brackets after a number. */
  note?: string;
}

export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

export const sticky = (source: string): RegExp => new RegExp(source, "iuy");

const NUMBER = sticky(
  String.raw`(?:[-–—] )?(?:(?<part>1/[2-8](?!\d)|[½¼])|(?<sign>\+ ?|[-−])?(?<digits>\d{1,9})(?![\d%]|d\d|d(?!\p{L})|\.\d)` +
    String.raw`(?: ?[-+–−] ?\d+(?:d\d+)?(?!\d| stands)|/\d+)?)[+*"”″]{0,2}(?:\s?(?<note>${BRACKETS}))?`,
);
const DASH = sticky(String.raw`[-–—]{1,3}(?:\s?${BRACKETS})?`);
const WORDS = [0, 1].map((more) =>
  sticky(String.raw`(?<word>[^\s,;:|()]{0,30}[^\s,;:|().](?: \p{L}{1,20}){${more}})(?:\s?${BRACKETS})?`),
);
const PHRASE = sticky(String.raw`[^\n\v,;|]{1,60}`);
const COUNT_FIRST = sticky(
  String.raw`(?<count>[^\s,;:|()]{1,12})\s(?<label>stands?|hp)(?!\p{L}| ?:|\s\d+(?!\d| stands))`,
);

function grammarOf(ruleset: RuleSetId) {
  // A Necromunda profile is a table; only Mastery is written beside its label.
  const labels = ruleset === "necromunda" ? labelsOf(ruleset, "mastery") : labelsOf(ruleset);
  const next = `(?:${anyOf([...labels, ...(ruleset === "sw" ? monsterFields : [])])}|${anyOf(everyLabel)} ?:)`;
  return {
    label: sticky(
      String.raw`(?<label>${anyOf(labels)})(?:\s?\([\p{L} ]{1,20}\))?(?<colon> ?[:=])?(?: level(?= \d))?\s?`,
    ),
    nextField: sticky(String.raw`${next}|(?<=[\n\v])[\p{L} /]{1,40}:|(?<=[\n\v])[\p{L} ]{1,40} \+?\d`),
    close: sticky(String.raw` ?(?:[,;|\n\v]|\.(?!\S)|$|${next})`),
  };
}

const grammars: Partial<Record<RuleSetId, ReturnType<typeof grammarOf>>> = {};

/** The stat that is written at a place in the text, if one is. */
export function statAt(ruleset: RuleSetId, text: string, at: number): StatField | undefined {
  const grammar = (grammars[ruleset] ??= grammarOf(ruleset));
  const ending = (end: number) => ({ end, closed: matchAt(grammar.close, text, end) !== null });
  const head = matchAt(grammar.label, text, at);
  if (!head) return countFirst(ruleset, text, at, ending);

  const { label = "", colon } = head.groups ?? {};
  const field = { stat: statCalled(ruleset, label) ?? "", label, colon: colon !== undefined };
  const start = at + head[0].length;

  const number = matchAt(NUMBER, text, start);
  if (number) {
    const { part, sign, digits, note } = number.groups ?? {};
    const value = (/[-−]/.test(sign ?? "") ? -Number(digits) : Number(digits)) || 0;
    const read = part && field.stat !== "level" ? { word: part } : { value, signed: sign !== undefined, note };
    return { ...field, ...read, ...ending(start + number[0].length) };
  }
  const dash = matchAt(DASH, text, start);
  if (dash) return { ...field, ...ending(start + dash[0].length) };
  if (/^[,;.|\n\v]?$/.test(text.charAt(start)) || matchAt(grammar.nextField, text, start)) {
    return { ...field, end: at + head[0].trimEnd().length, closed: true };
  }
  for (const pattern of WORDS) {
    const words = matchAt(pattern, text, start);
    const found = words && { ...field, word: words.groups?.word, ...ending(start + words[0].length) };
    if (found && (found.closed || /^\d*d\d/i.test(found.word ?? ""))) return found;
  }
  const phrase = field.colon && matchAt(PHRASE, text, start);
  return phrase ? { ...field, word: phrase[0], ...ending(start + phrase[0].length) } : undefined;
}

/** `4 stands` and `14 hp`. */
function countFirst(
  ruleset: RuleSetId,
  text: string,
  at: number,
  ending: (end: number) => Pick<StatField, "end" | "closed">,
): StatField | undefined {
  const match = ruleset === "netepic" || ruleset === "sw" ? matchAt(COUNT_FIRST, text, at) : null;
  if (!match) return undefined;
  const { count = "", label = "" } = match.groups ?? {};
  const stat = statCalled(ruleset, label) ?? statCalled(ruleset, `${label}s`);
  if (!stat) return undefined;
  const field = { stat, label, colon: false, ...ending(at + match[0].length) };
  if (/^\d{1,9}$/.test(count)) return { ...field, value: Number(count) };
  if (/^[-–—]$/.test(count)) return field;
  return stat === "stands" && field.closed ? { ...field, word: count } : undefined;
}
