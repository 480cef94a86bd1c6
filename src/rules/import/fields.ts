// Splits the text under a character's name into stats and lists, passing over notes and prose.
import type { Grammar } from "./grammar";
import { BULLET } from "./lines";
import { anyLabel, BRACKETS, cached, caseless, matchAt, sticky } from "./patterns";
import { statAt, type StatField } from "./stat-fields";

/** `otherField` is one that isn't imported. `aside` is a note among other fields, and `notes` one with its own line. */
type Section = "stats" | "powers" | "mixedList" | "otherField" | "aside" | "notes" | "prose";

/** What lies just before a word. */
type Gap = "paragraph" | "line" | "stop" | "comma" | "value" | "word";

export interface Fields {
  stats: StatField[];
  lists: { mixed: boolean; text: string }[];
  /** How many mixed lists, and fields that aren't imported, there are. */
  others: number;
}

export const statNamesIn = ({ stats }: Fields): string[] => stats.map(({ stat }) => stat);

const COLON = String.raw`(?: ?${BRACKETS})? ?:`;
const UNKNOWN_LABEL = sticky(
  String.raw`\p{L}[\p{L}/'’&-]{0,24}(?: [\p{L}/'’&-]{1,24}){0,3}${COLON}(?! ?\d+ ?x?/\p{L})(?<number> \+?\d)?`,
);
const SKILL = sticky(
  String.raw`(?:\p{L}[\p{L} '’-]{1,30}(?:${BRACKETS})?:? ?\+?\d+(?: ?${BRACKETS})? ?){1,2}(?:[,;\n\v]|\.?$)`,
);
const SENTENCE = /\p{Lu}[\p{L}'’]{0,20}(?: \p{Ll}{1,20},?){3}(?![\p{L}:]| \+?\d)/uy;
const WORD = sticky(String.raw`${BRACKETS}|[^\s,;:|.(\[]+|[^]`);
const GAP = sticky(String.raw`[\s,;:|.]*`);

const patternsOf = cached(
  ({ vocabulary: { skillLabels, mixedListLabels, otherFields }, reader: { labels } }: Grammar) => ({
    powers: sticky(String.raw`(?:(?<=[\n\v])(?:\p{L}{1,20} ){1,2})??${anyLabel(labels.powers)}${COLON}`),
    powersHeading: sticky(String.raw`${anyLabel(labels.powers)}(?=[\n\v])`),
    notes: sticky(`${anyLabel(labels.notes)}${COLON}`),
    statHeading: caseless(`^${anyLabel(labels.statHeadings)} ?:`),
    skills: sticky(`${anyLabel(skillLabels)}${COLON}`),
    mixedList: sticky(`${anyLabel(mixedListLabels)} ?:`),
    otherField: sticky(
      String.raw`${anyLabel(otherFields?.labels)}(?: ?:|(?=\s?[-+–—\d]))|${anyLabel(otherFields?.bare)}(?!-)`,
    ),
  }),
);

const startsLine = (gap: Gap): boolean => gap === "line" || gap === "paragraph";

function gapOf(between: string, afterNumber: boolean): Gap {
  if (/\n[\n\v]/.test(between)) return "paragraph";
  if (/[\n\v]/.test(between)) return "line";
  if (/[;|.]/.test(between)) return "stop";
  if (between.includes(",")) return "comma";
  return afterNumber ? "value" : "word";
}

/** Whether a word after a stat's label, in the middle of a list, is a bad value and not an entry such as `Mind Control`. */
function isBadValue({ label, badValue = "" }: StatField, grammar: Grammar, section: Section, gap: Gap): boolean {
  const { oneLine } = grammar.vocabulary;
  if (!oneLine) return gap === "line" && !/\p{Lu}\p{Ll}/u.test(label + badValue);
  if (oneLine.sureLabels?.test(label)) return true;
  return (
    !/\p{Lu}\p{Ll}/u.test(badValue) &&
    (label.length <= 3 || (section !== "powers" && gap !== "comma" && /^\p{Lu}/u.test(label)))
  );
}

/** Whether a stat's label means the stat here, since `level drain` starts with one too. */
function isStatHere(field: StatField, grammar: Grammar, section: Section, gap: Gap): boolean {
  const { stat, value, badValue, colon, closed, label } = field;
  const { addsTo, noneIsZero } = grammar.vocabulary.stats[stat] ?? {};
  const listing = section === "powers" || section === "mixedList";
  if (colon && (startsLine(gap) || listing || (gap === "stop" && section !== "notes")))
    return section !== "prose" || gap === "paragraph";
  if (gap === "word" || /^(?:drain|damage|loss|boost)/i.test(badValue ?? "")) return false;
  if (section === "stats" || (noneIsZero && closed && startsLine(gap) && badValue === "none")) return true;
  if (!closed || gap === "value" || (field.signed && !addsTo)) return false;
  if (section === "prose" || section === "notes") {
    return (
      gap === (section === "prose" ? "paragraph" : "line") && (value !== undefined || label === label.toUpperCase())
    );
  }
  return value !== undefined || section === "otherField" || isBadValue(field, grammar, section, gap);
}

/** The section that a label at this place opens, and where its content starts. */
function labelAt(grammar: Grammar, text: string, at: number, gap: Gap, ownLine: boolean) {
  const patterns = patternsOf(grammar);
  const { oneLine, otherFields } = grammar.vocabulary;
  const opens = (section: Section, pattern: RegExp) => {
    const match = matchAt(pattern, text, at);
    return match && { section, end: at + match[0].length };
  };
  const known =
    opens("powers", patterns.powers) ??
    opens("stats", patterns.skills) ??
    opens("mixedList", patterns.mixedList) ??
    opens(oneLine && !ownLine ? "aside" : "notes", patterns.notes);
  if (known || gap === "word") return known;

  const field =
    (startsLine(gap) ? opens("powers", patterns.powersHeading) : null) ?? opens("otherField", patterns.otherField);
  if (field) return field;
  const other = matchAt(UNKNOWN_LABEL, text, at);
  if (!other) return null;
  // `Dodge: 11` and `Age: 27` are among the stats, unless the rule set lists all the fields that it has.
  const amongStats = other.groups?.number !== undefined || patterns.statHeading.test(other[0]);
  const section: Section = amongStats && !otherFields ? "stats" : oneLine ? "aside" : "notes";
  return { section, end: at + other[0].lastIndexOf(":") + 1 };
}

export function fieldsIn(grammar: Grammar, text: string): Fields {
  const fields: Fields = { stats: [], lists: [], others: 0 };
  const given = new Set<string | undefined>();
  const open: { section: Section; from: number } = { section: "stats", from: 0 };
  let [at, afterValue] = [0, true];

  const enter = (next: Section, from: number) => {
    if (open.section === "powers" || open.section === "mixedList") {
      fields.lists.push({ mixed: open.section === "mixedList", text: text.slice(open.from, at) });
    }
    Object.assign(open, { section: next, from });
  };

  while (at < text.length) {
    const between = matchAt(GAP, text, at)?.[0] ?? "";
    let gap = gapOf(between, afterValue);
    // Markdown leaves blank lines before and between bullets.
    const bulleted =
      between.endsWith(BULLET) && (at === open.from || text.slice(open.from, open.from + 2).includes(BULLET));
    if (gap === "paragraph" && bulleted) gap = "line";
    const start = at + between.length;
    if (gap === "paragraph")
      enter(grammar.vocabulary.skillLabels && matchAt(SKILL, text, start) ? "stats" : "prose", start);
    else if (gap === "stop" && open.section === "otherField") enter("stats", start);

    const stat = statAt(grammar, text, start);
    // A wrapped note may have a stat at the start of a line.
    const isNoted = open.section === "notes" && (/[,;]/.test(between) || given.has(stat?.stat));
    if (stat && !isNoted && isStatHere(stat, grammar, open.section, gap)) {
      given.add(stat.stat);
      fields.stats.push(stat);
      enter("stats", stat.end);
      [at, afterValue] = [stat.end, true];
      continue;
    }
    const inProse = open.section === "prose" && gap !== "paragraph";
    const label = inProse ? null : labelAt(grammar, text, start, gap, startsLine(gap) && !/[,;]/.test(between));
    if (label) {
      if (label.section === "otherField" || label.section === "mixedList") fields.others += 1;
      enter(label.section, label.end);
      [at, afterValue] = [label.end, label.section === "stats"];
      continue;
    }
    // A description may start on the line under the stats.
    const underStats =
      gap === "line" && (open.section === "stats" || open.section === "otherField") && !/[,;]/.test(between);
    if (underStats && matchAt(SENTENCE, text, start)) enter("notes", start);
    const word = matchAt(WORD, text, start)?.[0] ?? "";
    [at, afterValue] = [start + word.length, /[\d)\]]$/.test(word.slice(-1))];
  }
  enter("prose", at);
  return fields;
}
