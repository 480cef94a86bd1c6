// Decides whether stats belong to a new character, and which words above them are its name.
import type { CharacterStart, Place } from "./character-start";
import type { Draft } from "./draft";
import { fieldsIn } from "./fields";
import type { Labels } from "./labels";
import { joinLines, nearest, type Line } from "./lines";
import { isLabelled, startsName } from "./names";

/** The character being read, and where its fields begin. */
export interface CurrentCharacter {
  draft: Draft;
  at: number;
  column: number;
}

/** The words that name a character, and the index of their first line. */
interface NameLines {
  words: string;
  first: number;
}

const RECENT_LINES = 40;
const MOST_NAME_LINES = 4;

export const fieldTextOf = (lines: readonly Line[], { at, column }: CurrentCharacter, end: number): string =>
  joinLines(lines.slice(at, end)).slice(column);

const firstFreeLine = (current: CurrentCharacter | undefined): number =>
  current ? current.at + Number(current.column > 0) : 0;

/** Whether fields that could start a character are only more of the current one. They aren't if they repeat a stat. */
function isMoreOf(current: CurrentCharacter, start: CharacterStart, lines: readonly Line[], nameAt: number): boolean {
  const above = lines[nameAt - 1]?.text;
  if (start.needsBlankLine) return Boolean(above);
  if (!start.stats || !above || nameAt - current.at > RECENT_LINES) return false;
  const { grammar } = current.draft;
  if (grammar.vocabulary.isContinuedBy) return grammar.vocabulary.isContinuedBy(start);
  if (grammar !== start.grammar) return start.stats.length === 0;
  const runsOn = start.column > 0 ? /[,;]$/.test(above) : !above.endsWith(".");
  if (!runsOn) return false;
  const given = fieldsIn(grammar, fieldTextOf(lines, current, nameAt).slice(0, 2000)).stats;
  return !given.some(({ stat }) => start.stats?.includes(stat));
}

/** The width at which the lines from here seem to have been wrapped, or 0. */
function wrapWidth({ lines, at }: Pick<Place, "lines" | "at">): number {
  const lengths = lines.slice(at, at + 6).map(({ text }) => text.length);
  const width = Math.max(...lengths);
  return lengths.filter((length) => length > width - 12).length > 2 ? width : 0;
}

/** Takes in the lines above that are the start of a wrapped name. */
function unwrap(labels: Labels, place: Pick<Place, "lines" | "at">, last: NameLines, current?: CurrentCharacter) {
  const { lines } = place;
  let { first, words } = last;
  while (first > firstFreeLine(current) && last.first - first < MOST_NAME_LINES - 1) {
    const [line, above] = [lines[first], lines[first - 1]];
    if (!line || !above || line.heading || (line.bullet && !/^\d/.test(words))) break;
    // Under a list, a line may be the list's end, so a name starts there only after a break.
    const isClear = !current || ["", "."].includes(lines[first - 2]?.text.slice(-1) ?? "");
    const layout = { width: isClear ? wrapWidth(place) : 0, afterCharacter: current !== undefined && isClear };
    if (!startsName(labels, above, words, layout)) break;
    [first, words] = [first - 1, `${above.text} ${words}`];
  }
  return { first, words };
}

/** Words with no capital, straight under a character whose name has one, are the end of a wrapped note. */
const endsNote = (lines: readonly Line[], { first, words }: NameLines, { draft }: CurrentCharacter): boolean =>
  Boolean(lines[first - 1]?.text) && /\p{Lu}/u.test(draft.name) && /^\p{Ll}[^\p{Lu}:]*$/u.test(words);

/** The name of the character whose stats start in line `at`; nothing if they are no new character's. */
export function nameLinesOf(
  lines: readonly Line[],
  at: number,
  start: CharacterStart,
  current: CurrentCharacter | undefined,
): NameLines | undefined {
  const { labels } = start.grammar.reader;
  const isBeside = start.column > 0;
  const first = isBeside ? at : nearest(lines, at, -1);
  const words = lines[first]?.text.slice(0, isBeside ? start.column : undefined) ?? "";
  const unwrapped = () => unwrap(labels, { lines, at }, { first, words }, current);
  const unnamed = { first: at, words: "" };
  if (!current) return words && (isBeside || !isLabelled(labels, words)) ? unwrapped() : unnamed;

  if (!words || first < firstFreeLine(current) || isLabelled(labels, words)) {
    // Stats after `Mount:` are a note. A paragraph with no name is a character to report.
    const standsAlone = !isBeside && !lines[at - 1]?.text && !words.endsWith(":");
    return (start.ifUnnamed ? start.ifUnnamed === "report" : standsAlone) ? unnamed : undefined;
  }
  if (isMoreOf(current, start, lines, first)) return undefined;
  const name = unwrapped();
  return isBeside && endsNote(lines, name, current) ? undefined : name;
}
