// Decides whether stats belong to a new character, and which words above them are its name.
import type { Draft } from "./draft";
import { fieldsIn } from "./fields";
import { joinLines, nearest, type Line } from "./lines";
import { isLabelled, startsName } from "./names";
import type { Start } from "./starts";

/** The character being read, and where its fields begin. */
export interface Open {
  draft: Draft;
  at: number;
  column: number;
}

/** The words that name a character, and the index of their first line. */
export interface Head {
  words: string;
  first: number;
}

const RECENT_LINES = 40;
const MOST_NAME_LINES = 4;

export const bodyOf = (lines: readonly Line[], { at, column }: Open, end: number): string =>
  joinLines(lines.slice(at, end)).slice(column);

const firstFreeLine = (open: Open | undefined): number => (open ? open.at + Number(open.column > 0) : 0);

/** Whether fields that could start a character are only more of the open one. They aren't if they repeat a stat. */
function isMoreOf(open: Open, start: Start, lines: readonly Line[], nameAt: number): boolean {
  const above = lines[nameAt - 1]?.text;
  if (start.faint) return Boolean(above);
  if (!start.stats || !above || nameAt - open.at > RECENT_LINES) return false;
  const { ruleset } = open.draft;
  if (ruleset === "necromunda") return start.ruleset === "netepic" && !start.stats.includes("stands");
  if (ruleset !== start.ruleset) return start.stats.length === 0;
  const runsOn = start.column > 0 ? /[,;]$/.test(above) : !above.endsWith(".");
  if (!runsOn) return false;
  const given = fieldsIn(ruleset, bodyOf(lines, open, nameAt).slice(0, 2000)).stats;
  return !given.some(({ stat }) => start.stats?.includes(stat));
}

/** The width at which the lines from `at` seem to have been wrapped, or 0. */
function wrapWidth(lines: readonly Line[], at: number): number {
  const lengths = lines.slice(at, at + 6).map(({ text }) => text.length);
  const width = Math.max(...lengths);
  return lengths.filter((length) => length > width - 12).length > 2 ? width : 0;
}

/** Takes in the lines above that are the start of a wrapped name. */
function unwrap(lines: readonly Line[], last: Head, open: Open | undefined, width: number): Head {
  let { first, words } = last;
  while (first > firstFreeLine(open) && last.first - first < MOST_NAME_LINES - 1) {
    const [line, above] = [lines[first] as Line, lines[first - 1] as Line];
    if (line.heading || (line.bullet && !/^\d/.test(words))) break;
    // Under a list, a line may be the list's end, so a name starts there only after a break.
    const isClear = !open || ["", "."].includes(lines[first - 2]?.text.slice(-1) ?? "");
    const place = { width: isClear ? width : 0, afterCharacter: open !== undefined && isClear };
    if (!startsName(above, words, place)) break;
    [first, words] = [first - 1, `${above.text} ${words}`];
  }
  return { first, words };
}

/** Words with no capital, straight under a character whose name has one, are the end of a wrapped note. */
const endsNote = (lines: readonly Line[], { first, words }: Head, open: Open): boolean =>
  Boolean(lines[first - 1]?.text) && /\p{Lu}/u.test(open.draft.name) && /^\p{Ll}[^\p{Lu}:]*$/u.test(words);

/** The head of the character whose stats start in line `at`; nothing if they are no new character's. */
export function headOf(lines: readonly Line[], at: number, start: Start, open: Open | undefined): Head | undefined {
  const isBeside = start.column > 0;
  const first = isBeside ? at : nearest(lines, at, -1);
  const words = lines[first]?.text.slice(0, isBeside ? start.column : undefined) ?? "";
  const unwrapped = () => unwrap(lines, { first, words }, open, wrapWidth(lines, at));
  const nameless = { first: at, words: "" };
  if (!open) return words && (isBeside || !isLabelled(words)) ? unwrapped() : nameless;

  if (!words || first < firstFreeLine(open) || isLabelled(words)) {
    // `Mount: ST 24, DX 12` is a note. A table or a paragraph with no name is a character to report.
    const standsAlone = !isBeside && !lines[at - 1]?.text && !words.endsWith(":") && start.ruleset !== "sw";
    return start.ruleset === "necromunda" || standsAlone ? nameless : undefined;
  }
  if (isMoreOf(open, start, lines, first)) return undefined;
  const head = unwrapped();
  return isBeside && endsNote(lines, head, open) ? undefined : head;
}
