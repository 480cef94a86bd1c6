import { plainName } from "./labels";
import { BULLET, squeeze, withoutBrackets } from "./lines";

export type IsPower = (name: string) => boolean;

/** All that a power answers to, as plain names. `Ware / Possess` is also `Ware` and `Possess`. */
export const namesOf = (name: string, aliases: readonly string[] = []): string[] =>
  [name, ...aliases].flatMap((each) => [each, ...each.split(" / ")].map(plainName)).filter(Boolean);

const FREQUENCY =
  /(?: ?[-–—:])? (?:\d+ ?[x×]? ?(?:\/|(?:times )?(?:per|a) ) ?\p{L}+|(?:once|twice) (?:per|a) \p{L}+|at will|\d+ ?(?:'|’|ft|feet)|[x×] ?\d+)$/iu;

/** `Telepathy 3/day` is Telepathy. */
export const withoutFrequency = (name: string): string => name.replace(FREQUENCY, "");

const MOST_LINES_IN_A_NAME = 4;
const isNothing = (name: string): boolean => /^(?:none|nil|n\/a|[-–—]*)$/i.test(name);
const OPENS_SENTENCE = /^\p{Lu}\S{0,30} (?!of |the |and )\p{Ll}/u;
const IS_SENTENCE = /^\p{Lu}\S{0,30}(?: \S{1,30}){0,3}?(?: \p{Ll}{1,30}){4}/u;

function cleanName(entry: string): string {
  const name = squeeze(entry).replace(/^(?:and|&) /, "");
  return name.endsWith(".") ? name.slice(0, -1).trim() : name;
}

/** Puts together the lines of an entry that spell one of the rule set's powers. */
function joinKnown(pieces: string[], isPower: IsPower): string[] {
  const joined: string[] = [];
  for (let at = 0; at < pieces.length;) {
    let count = Math.min(MOST_LINES_IN_A_NAME, pieces.length - at);
    while (count > 1 && !isPower(pieces.slice(at, at + count).join(" "))) count -= 1;
    joined.push(pieces.slice(at, (at += count)).join(" "));
  }
  return joined;
}

/** A line break is a wrap, unless the list is a column or has a known power on both sides of the break. */
function* entriesOf(list: string, isPower: IsPower): Generator<string> {
  const runs = list.split(new RegExp(`[,;|${BULLET}]`));
  let column = /^ *\n/.test(list) && runs.filter((run) => run.trim()).length === 1;
  for (const run of runs) {
    const [first = "", ...pieces] = joinKnown(run.split("\n").map(cleanName).filter(Boolean), isPower);
    let entry = [first];
    for (const piece of pieces) {
      const complete = entry.length === 1 && (isPower(entry[0] ?? "") || isNothing(entry[0] ?? ""));
      if ((complete && !column ? OPENS_SENTENCE : IS_SENTENCE).test(piece) && !isPower(piece))
        return yield entry.join(" ");
      const between = complete && isPower(piece);
      column ||= between && runs.length === 1;
      if (between || (column && (complete || /^\P{Ll}/u.test(piece) || /^\p{Ll}/u.test(first)))) {
        yield entry.join(" ");
        entry = [];
      }
      entry.push(piece);
    }
    yield entry.join(" ");
  }
}

// Not after an abbreviation such as `St.`, nor between bullets.
const FULL_STOP = new RegExp(String.raw`(?<!(?<![\p{L}'’])(?:\p{Lu}\p{Ll}?|vs))\.(?=[ \n])(?! ?${BULLET})`, "u");

/** The powers in a list as people write it, in order and less their notes. */
export function powersIn(text: string, isPower: IsPower): string[] {
  const [list = ""] = withoutBrackets(text).split(FULL_STOP, 1);
  return [...entriesOf(list, isPower)]
    .flatMap((entry) => {
      const pair = entry.split(/ (?:and|&) /);
      return !isPower(entry) && pair.every(isPower) ? pair : entry;
    })
    .filter((name) => !isNothing(name));
}

/** The entries of a mixed list, such as `Special`, that are powers. */
export const powersAmong = (text: string, isPower: IsPower): string[] =>
  powersIn(text.replace(/ (?:and|&) /g, ", "), isPower)
    .filter(isPower)
    .map(withoutFrequency);
