// How an action ends for each figure, in its rule set's words.
import { anyOf, type Chance } from "./chance";
import type { End, Following } from "./ends";
import type { Forecast } from "./forecast";
import { keysOf } from "./plain";
import type { Start } from "./starts";
import type { Table } from "./table";
import type { Wait } from "./tasks";
import type { Viewer } from "./viewer";
import type { Game } from "./world";

/** What an ending means to its figure, whatever the rule set calls it. `strained` is a cost short of a wound. */
export type Grade = "good" | "none" | "affected" | "strained" | "hurt" | "down" | "out";

/** One figure at one end. */
export interface Fate<G extends Game> {
  id: string;
  /** The choice is its own. */
  isActor: boolean;
  before: Readonly<G["figure"]>;
  after: Readonly<G["figure"]>;
  has(mark: string): boolean;
  end: End<G>;
}

/** A rule set's part of the odds. Its policy is stated at `<rule set>.endings.policy`. */
export interface Endings<G extends Game = Game, Name extends string = string> extends Following<G> {
  /** In the order of a bar, best first. Each is named at `<rule set>.endings.names.<name>`. */
  grades: Readonly<Record<Name, Grade>>;
  endingOf(fate: Fate<G>): Name;
  /** The marks whose chances are shown beside a bar. Each is named at `<rule set>.endings.marks.<mark>`. */
  shown: readonly string[];
  /** Rewrites a copy of a card's wait, so that it holds nothing that the viewer may not know. `known` has their guesses. */
  asKnown(wait: Wait, known: Table<G>, viewer: Viewer): void;
}

export interface Side {
  figure: string;
  /** Those that are possible, in order. */
  endings: { name: string; grade: Grade; chance: Chance }[];
  marks: { name: string; chance: Chance }[];
}

export function endingAt<G extends Game>({ endingOf }: Endings<G>, end: End<G>, id: string, actor: string): string {
  const has = (mark: string) => end.has(id, mark);
  return endingOf({ id, isActor: id === actor, before: end.before(id), after: end.after(id), has, end });
}

export function sideAt<G extends Game>(forecast: Forecast<G>, endings: Endings<G>, id: string, actor: string): Side {
  const chances = forecast.chancesBy((end) => endingAt(endings, end, id, actor));
  return {
    figure: id,
    endings: keysOf(endings.grades).flatMap((name) => {
      const chance = chances.get(name);
      return chance ? [{ name, grade: endings.grades[name] ?? "none", chance }] : [];
    }),
    marks: endings.shown
      .map((name) => ({ name, chance: forecast.chanceOf((end) => end.has(id, name)) }))
      .filter(({ chance }) => chance.n > 0n),
  };
}

/** Whether anything worth showing can happen to a side. */
export const isEventful = ({ endings, marks }: Side): boolean =>
  marks.length > 0 || endings.some(({ grade }) => grade !== "none");

/** Those whom a start names, any others whom it may reach, and last its actor. */
export function sidesIn<G extends Game>(
  forecast: Forecast<G>,
  endings: Endings<G>,
  { actor, named }: Pick<Start, "actor" | "named">,
): Side[] {
  const reached = forecast.ends.flatMap(({ end }) => [...end.changed, ...end.marks.map(([id]) => id)]);
  const others = [...new Set([...named, ...reached])].filter((id) => id !== actor);
  return [...others, actor]
    .filter((id) => forecast.ends[0]?.end.start.figure(id))
    .map((id) => sideAt(forecast, endings, id, actor))
    .filter((side) => side.figure === actor || named.includes(side.figure) || isEventful(side));
}

const isFelling = ({ grade }: { grade: Grade }) => grade === "down" || grade === "out";

/** A side in brief: the chance of the least that can happen to it or anything worse, and of its going down or out. */
export function summaryOf({ endings }: Side): { name: string; chance: Chance; orWorse: boolean; down?: Chance } | null {
  const [least, ...others] = endings.filter(({ grade }) => grade !== "none");
  if (!least) return null;
  const worse = least.grade === "good" ? [] : others;
  const felling = isFelling(least) ? [] : others.filter(isFelling);
  return {
    name: least.name,
    chance: anyOf([least, ...worse].map(({ chance }) => chance)),
    orWorse: worse.length > 0,
    ...(felling.length > 0 && { down: anyOf(felling.map(({ chance }) => chance)) }),
  };
}
