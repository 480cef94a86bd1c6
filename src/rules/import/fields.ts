// Splits the text under a character's name into stats and lists, passing over notes and prose.
import { BRACKETS, BULLET } from "./lines";
import { matchAt, statAt, sticky, type StatField } from "./stats";
import { anyOf, monsterFields, noteLabels, powerLabels, specialLabels, torgSkills, type RuleSetId } from "./vocabulary";

/** `field` is a monster's AC or the like. `aside` is a note among other fields, and `notes` one with its own line. */
type Section = "stats" | "powers" | "special" | "field" | "aside" | "notes" | "prose";

/** What lies just before a word. */
type Gap = "paragraph" | "line" | "stop" | "comma" | "value" | "word";

export interface Fields {
  stats: StatField[];
  lists: { mixed: boolean; text: string }[];
  /** How many of a monster's other fields there are. */
  others: number;
}

const COLON = String.raw`(?: ?${BRACKETS})? ?:`;
const POWERS = sticky(String.raw`(?:(?<=[\n\v])(?:\p{L}{1,20} ){1,2})??${anyOf(powerLabels)}${COLON}`);
const POWERS_HEADING = sticky(String.raw`${anyOf(powerLabels)}(?=[\n\v])`);
const NOTES = sticky(`${anyOf(noteLabels)}${COLON}`);
const SKILLS = sticky(`skills?${COLON}`);
const SPECIAL = sticky(`${anyOf(specialLabels)} ?:`);
const FIELD = sticky(String.raw`${anyOf(monsterFields)}(?: ?:|(?=\s?[-+–—\d]))|(?:atk|al|alignment)(?![\p{L}'’-])`);
const OTHER = sticky(
  String.raw`\p{L}[\p{L}/'’&-]{0,24}(?: [\p{L}/'’&-]{1,24}){0,3}${COLON}(?! ?\d+ ?x?/\p{L})(?<number> \+?\d)?`,
);
const SKILL = sticky(
  String.raw`(?:\p{L}[\p{L} '’-]{1,30}(?:${BRACKETS})?:? ?\+?\d+(?: ?${BRACKETS})? ?){1,2}(?:[,;\n\v]|\.?$)`,
);
const SENTENCE = /\p{Lu}[\p{L}'’]{0,20}(?: \p{Ll}{1,20},?){3}(?![\p{L}:]| \+?\d)/uy;
const WORD = sticky(String.raw`${BRACKETS}|[^\s,;:|.(\[]+|[^]`);
const GAP = sticky(String.raw`[\s,;:|.]*`);

const isOneLine = (ruleset: RuleSetId): boolean => ruleset === "sw" || ruleset === "netepic";
const startsLine = (gap: Gap): boolean => gap === "line" || gap === "paragraph";

function gapOf(between: string, afterNumber: boolean): Gap {
  if (/\n[\n\v]/.test(between)) return "paragraph";
  if (/[\n\v]/.test(between)) return "line";
  if (/[;|.]/.test(between)) return "stop";
  if (between.includes(",")) return "comma";
  return afterNumber ? "value" : "word";
}

/** Whether a word after a stat's label, in the middle of a list, is a bad value and not an entry such as `Mind Control`. */
function isBadValue({ label, word = "" }: StatField, ruleset: RuleSetId, section: Section, gap: Gap): boolean {
  if (!isOneLine(ruleset)) return gap === "line" && !/\p{Lu}\p{Ll}/u.test(label + word);
  if (/^(?:h|s[av]|mastery|stands)/i.test(label)) return true;
  return (
    !/\p{Lu}\p{Ll}/u.test(word) &&
    (label.length <= 3 || (section !== "powers" && gap !== "comma" && /^\p{Lu}/u.test(label)))
  );
}

/** Whether a stat's label means the stat here, since `level drain` starts with one too. */
function counts(field: StatField, ruleset: RuleSetId, section: Section, gap: Gap): boolean {
  const { stat, value, word, colon, closed, label } = field;
  const listing = section === "powers" || section === "special";
  if (colon && (startsLine(gap) || listing || (gap === "stop" && section !== "notes")))
    return section !== "prose" || gap === "paragraph";
  if (gap === "word" || /^(?:drain|damage|loss|boost)/i.test(word ?? "")) return false;
  if (section === "stats" || (stat === "possibilities" && closed && startsLine(gap) && word === "none")) return true;
  if (!closed || gap === "value" || (field.signed && !(field.stat in torgSkills))) return false;
  if (section === "prose" || section === "notes") {
    return (
      gap === (section === "prose" ? "paragraph" : "line") && (value !== undefined || label === label.toUpperCase())
    );
  }
  return value !== undefined || section === "field" || isBadValue(field, ruleset, section, gap);
}

/** The section that a label at this place opens, and where its content starts. */
function labelAt(ruleset: RuleSetId, text: string, at: number, gap: Gap, ownLine: boolean) {
  const opens = (section: Section, pattern: RegExp) => {
    const match = matchAt(pattern, text, at);
    return match && { section, end: at + match[0].length };
  };
  const notes = isOneLine(ruleset) && !ownLine ? "aside" : "notes";
  const known =
    opens("powers", POWERS) ??
    (ruleset === "torg" ? opens("stats", SKILLS) : null) ??
    (ruleset === "sw" ? opens("special", SPECIAL) : null) ??
    opens(notes, NOTES);
  if (known || gap === "word") return known;

  const field =
    (startsLine(gap) ? opens("powers", POWERS_HEADING) : null) ?? (ruleset === "sw" ? opens("field", FIELD) : null);
  if (field) return field;
  const other = matchAt(OTHER, text, at);
  if (!other) return null;
  // `Dodge: 11` and `Age: 27` are among the stats, and so is what follows `Psyker:`.
  const amongStats = other.groups?.number !== undefined || /^(?:psyker|wyrd) ?:/i.test(other[0]);
  const section: Section = amongStats && ruleset !== "sw" ? "stats" : isOneLine(ruleset) ? "aside" : "notes";
  return { section, end: at + other[0].lastIndexOf(":") + 1 };
}

export function fieldsIn(ruleset: RuleSetId, text: string): Fields {
  const fields: Fields = { stats: [], lists: [], others: 0 };
  const given = new Set<string | undefined>();
  let section = "stats" as Section;
  let [at, opened, atEdge] = [0, 0, true];

  const enter = (next: Section, from: number) => {
    if (section === "powers" || section === "special") {
      fields.lists.push({ mixed: section === "special", text: text.slice(opened, at) });
    }
    [section, opened] = [next, from];
  };

  while (at < text.length) {
    const between = matchAt(GAP, text, at)?.[0] ?? "";
    let gap = gapOf(between, atEdge);
    // Markdown leaves blank lines before and between bullets.
    const bulleted = between.endsWith(BULLET) && (at === opened || text.slice(opened, opened + 2).includes(BULLET));
    if (gap === "paragraph" && bulleted) gap = "line";
    const start = at + between.length;
    if (gap === "paragraph") enter(ruleset === "torg" && matchAt(SKILL, text, start) ? "stats" : "prose", start);
    else if (gap === "stop" && section === "field") enter("stats", start);

    const stat = statAt(ruleset, text, start);
    // A wrapped note may have a stat at the start of a line.
    const isNoted = section === "notes" && (/[,;]/.test(between) || given.has(stat?.stat));
    if (stat && !isNoted && counts(stat, ruleset, section, gap)) {
      given.add(stat.stat);
      fields.stats.push(stat);
      enter("stats", stat.end);
      [at, atEdge] = [stat.end, true];
      continue;
    }
    const inProse = section === "prose" && gap !== "paragraph";
    const label = inProse ? null : labelAt(ruleset, text, start, gap, startsLine(gap) && !/[,;]/.test(between));
    if (label) {
      if (label.section === "field" || label.section === "special") fields.others += 1;
      enter(label.section, label.end);
      [at, atEdge] = [label.end, label.section === "stats"];
      continue;
    }
    // A description may start on the line under the stats.
    const underStats = gap === "line" && (section === "stats" || section === "field") && !/[,;]/.test(between);
    if (underStats && matchAt(SENTENCE, text, start)) enter("notes", start);
    const word = matchAt(WORD, text, start)?.[0] ?? "";
    [at, atEdge] = [start + word.length, /[\d)\]]$/.test(word.slice(-1))];
  }
  enter("prose", at);
  return fields;
}
