// Recognises where a character starts in pasted text, and in which form.
import { fieldsIn, type Fields } from "./fields";
import { BRACKETS, joinLines, nearest, type Line } from "./lines";
import { closesBracket, isField, isSentence, levelIn, LONGEST_NAME } from "./names";
import { isStatlineHeader } from "./statline";
import { statAt, type StatField } from "./stats";
import { anyOf, labelsOf, monsterFields, powerLabels, specialLabels, type RuleSetId } from "./vocabulary";

export interface Start {
  ruleset: RuleSetId;
  /** Where in the line its fields begin. Before that is its name; at 0, the name is on the line above. */
  column: number;
  /** Its first stats, when it could instead be more of the character before. */
  stats?: string[];
  /** It shows so little that it starts a character only after a blank line. */
  faint?: boolean;
}

const pattern = (source: string, flags = "") => new RegExp(source, `iu${flags}`);
const WORD_START = String.raw`(?<![\p{L}\p{N}'’])`;

const ST = pattern(`${WORD_START}${anyOf(labelsOf("tft", "st"))}`, "g");
const FIGURE = pattern(
  String.raw`^st ?[:=]?\s?(?:[^\s,;]{1,20}(?: \p{Ll}{1,12})??)??(?:\s?${BRACKETS})?[\s,;|]{1,4}(?:\p{L}{1,12}:? \d+[\s,;]{1,3})?` +
    anyOf(labelsOf("tft", "dx", "adjDx", "iq", "ma", "psi", "pool")),
);
const DEXTERITY = pattern(`${WORD_START}${anyOf(labelsOf("torg", "dexterity"))}`, "g");
const TORG_ONLY = ["toughness", "perception", "mind", "spirit"];
const SW_ONLY = ["level", "hitPoints", "save", "constitution", "intelligence", "wisdom"];
const OPENING = pattern(`^${anyOf([...labelsOf("sw"), ...monsterFields, ...specialLabels, ...powerLabels])}`);
const POWERS_FIRST = pattern(`^${anyOf(powerLabels)} ?:`);
const SENTENCE = /\b(?:has|have|had|is|are|with|needs?|requires?|uses?|gets?|of|at|to|an?|and|or|least|their|its) ?$/;

/** The next few lines: enough to tell forms apart, and little enough to keep reading linear. */
function ahead(lines: readonly Line[], at: number, count: number, column = 0): string {
  const few = lines
    .slice(at, at + count)
    .map((line) => (line.text.length > 900 ? { ...line, text: line.text.slice(0, 900) } : line));
  return joinLines(few).slice(column, column + 900);
}

function figureStart(lines: readonly Line[], at: number, head: string): Start | undefined {
  const found = [...head.matchAll(ST)].slice(0, 3).find(({ index }) => FIGURE.test(ahead(lines, at, 4, index)));
  if (found) return { ruleset: "tft", column: found.index };
  const alone = /(?<=^|: )st:? ?\d+\.?$/i.exec(head);
  return alone ? { ruleset: "tft", column: alone.index, faint: true } : undefined;
}

/** How far into a text the first of some stats is; Infinity if none is there. */
function placeOf(ruleset: RuleSetId, own: readonly string[], text: string): number {
  const isOwn = ({ stat, value, word, closed }: StatField) =>
    own.includes(stat) && (value !== undefined || (closed && !word));
  return fieldsIn(ruleset, text).stats.find(isOwn)?.end ?? Infinity;
}

function torgStart(lines: readonly Line[], at: number, head: string): Start | undefined {
  for (const { index } of [...head.matchAll(DEXTERITY)].slice(0, 2)) {
    if (/[:;,] \S/.test(head.slice(0, index)) && isField(head.slice(0, index))) return undefined;
    if (!statAt("torg", ahead(lines, at, 2, index), 0)) continue;
    const block = `Dex${ahead(lines, at, 24, index).split(DEXTERITY, 2)[1]}`;
    if (placeOf("torg", TORG_ONLY, block) < placeOf("sw", SW_ONLY, block)) return { ruleset: "torg", column: index };
  }
  return undefined;
}

function isMonster({ stats, others }: Fields, hasLevel: boolean): boolean {
  const own = stats.filter(({ stat, closed, colon, word }) => SW_ONLY.includes(stat) && (closed || colon || word));
  if (own.some(({ label, word }) => /^h/i.test(label) || (/^s/i.test(label) && !word))) return true;
  return (own.length > 0 || hasLevel) && stats.length + others + Number(hasLevel) > 1;
}

const statsOf = ({ stats }: Fields): string[] => stats.map(({ stat }) => stat);

/** How many lines from `at` there are before one that `ends` them. */
function extent(lines: readonly Line[], at: number, ends: (text: string, above: string) => boolean): number {
  let count = 1;
  while (count < 16 && lines[at + count] && !ends(lines[at + count]?.text ?? "", lines[at + count - 1]?.text ?? ""))
    count++;
  return count;
}

const mayBeName = (text: string): boolean => text.includes(":") && !isField(text.slice(0, text.indexOf(":") + 1));

/** `Name: fields`, as monsters and NetEpic units are written. */
function lineStart(lines: readonly Line[], at: number, head: string): Start | undefined {
  const column = head.indexOf(":") + 1;
  if (column < 2 || !mayBeName(head)) return undefined;
  const spilled = ahead(
    lines,
    at,
    extent(lines, at, (text) => !text || mayBeName(text)),
    column,
  ).trimStart();
  // `Lair: cave` in a block has stats below it too, so lines below count only after a field that we know.
  const text = statAt("netepic", spilled, 0) || OPENING.test(spilled) ? spilled : (spilled.split(/[\n\v]/, 1)[0] ?? "");

  const [monster, unit] = [fieldsIn("sw", text), fieldsIn("netepic", text)];
  const isFirst = (unit.stats.find(({ closed }) => closed)?.end ?? Infinity) < placeOf("sw", SW_ONLY, text);
  if (isFirst) return { ruleset: "netepic", column, stats: statsOf(unit) };
  const powersFirst = POWERS_FIRST.test(text);
  if (isMonster(monster, levelIn(head.slice(0, column)) !== undefined) || monster.others + Number(powersFirst) > 1) {
    return { ruleset: "sw", column, stats: statsOf(monster) };
  }
  return powersFirst ? { ruleset: "netepic", column, stats: [] } : undefined;
}

/** A monster's name alone on a line, with its fields below. */
function blockStart(lines: readonly Line[], at: number, head: string): Start | undefined {
  const name = lines[nearest(lines, at, -1)]?.text ?? "";
  if (!name || !OPENING.test(head) || /:.|[,;]$/.test(name) || isField(name) || isSentence(name) || closesBracket(name))
    return undefined;
  const fields = (ends: (text: string, above: string) => boolean) =>
    fieldsIn("sw", ahead(lines, at, extent(lines, at, ends)));
  const isOpening = isField(head) || statAt("sw", head, 0)?.closed || /^a(?:l|tk) /i.test(head);
  if (
    !isOpening ||
    !isMonster(
      fields((text, above) =>
        above
          ? mayBeName(text) && /[:;,] (?:hd|hp)/i.test(text)
          : !isField(text) && (!text.includes(":") || /[,;]/.test(text)),
      ),
      levelIn(name) !== undefined,
    )
  )
    return undefined;
  return { ruleset: "sw", column: 0, stats: statsOf(fields((text) => !isField(text) && !/^[^,;]{1,30}: /.test(text))) };
}

export function startAt(lines: readonly Line[], at: number): Start | undefined {
  const head = lines[at]?.text.slice(0, LONGEST_NAME) ?? "";
  if (/^[| ]*m/i.test(head) && isStatlineHeader(ahead(lines, at, 3))) return { ruleset: "necromunda", column: 0 };
  const start = figureStart(lines, at, head) ?? torgStart(lines, at, head);
  if (start) return SENTENCE.test(head.slice(0, start.column)) ? undefined : start;
  return lineStart(lines, at, head) ?? blockStart(lines, at, head);
}
