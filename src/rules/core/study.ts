import { asNumber, type Chance } from "./chance";
import type { Rolling } from "./dice";
import { endOn, type End, type Following } from "./ends";
import type { Figure, Kind } from "./figure";
import { exactForecast } from "./forecast";
import { sum } from "./numbers";
import { recordFrom } from "./plain";
import { playAll } from "./policy";
import type { Table } from "./table";
import type { Work } from "./tasks";
import type { Game } from "./world";

/** Who comes out on top. A power that takes effect is a win for `first`; `both` is both falling. */
export const OUTCOMES = ["first", "second", "both", "neither"] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** From whether the first figure has beaten the second, and been beaten. */
export function outcomeWhen(won: boolean, lost: boolean): Outcome {
  if (won) return lost ? "both" : "first";
  return lost ? "second" : "neither";
}

export interface Picks<G extends Game> {
  first: Figure<G>;
  second: Figure<G>;
  /** The id of one of the first figure's items, in a study of a power. */
  power: string;
}

export interface Trial {
  outcome: Outcome;
  rounds: number;
  /** The first figure came to harm. */
  harmed: boolean;
}

export interface Exact {
  outcomes: Partial<Record<Outcome, Chance>>;
  /** The mean. */
  rounds: number;
  harmed: Chance;
  /** The far tail of an endless roll is left out. */
  isCut?: boolean;
}

/** A question for the balance lab. Its table always has an encounter, holding the two figures alone. */
export interface Study<G extends Game = Game> {
  /** Named at `<rule set>.lab.<id>.name`, with its assumptions at `.hint`. */
  id: string;
  /** Set if the GM also picks an item of this kind. */
  power?: Kind<G>;
  /** Paths of the first figure's numbers that are worth varying. */
  stats: readonly string[];
  /** Null where that would take too long, and trials are played instead. Long work pauses by yielding. */
  exact?(table: Table<G>, picks: Picks<G>): Exact | null | Generator<void, Exact | null>;
  trial(table: Table<G>, picks: Picks<G>): Rolling<Trial>;
}

/** A study of what one action does. */
interface ActionStudy<G extends Game> extends Pick<Study<G>, "id" | "power" | "stats"> {
  following: Following<G>;
  /** Readies the figures, and starts the action's own rule. */
  start(table: Table<G>, picks: Picks<G>): Work;
  judge(end: End<G>, picks: Record<"first" | "second", { id: string }>): Trial;
}

/** The lab can wait longer than a dialog. */
const MOST_STEPS = 50_000;
/** A tail that is left out can't change a figure that is shown to a tenth of a percent. */
const MOST_CUT = 1e-4;

/** Works the study out exactly if that is within reach, and plays the same rule for its trials. */
export function actionStudy<G extends Game>({ following, start, judge, ...study }: ActionStudy<G>): Study<G> {
  const startOn = (table: Table<G>, { first, second, power }: Picks<G>) =>
    start(table, { first: table.figure(first.id), second: table.figure(second.id), power });
  return {
    ...study,
    *exact(table, picks) {
      const forecast = yield* exactForecast(table, (each) => startOn(each, picks), following, MOST_STEPS);
      if (!forecast || asNumber(forecast.cut) > MOST_CUT) return null;
      const lengths = [...forecast.chancesBy((end) => judge(end, picks).rounds)];
      return {
        outcomes: recordFrom(OUTCOMES, (outcome) => forecast.chanceOf((end) => judge(end, picks).outcome === outcome)),
        rounds: lengths.length > 1 ? sum(lengths.map(([n, odds]) => n * asNumber(odds))) : (lengths[0]?.[0] ?? 0),
        harmed: forecast.chanceOf((end) => judge(end, picks).harmed),
        ...(forecast.cut.n > 0n && { isCut: true }),
      };
    },
    *trial(table, picks) {
      yield* playAll(table, () => start(table, picks), following.answer);
      return judge(endOn(table, following), picks);
    },
  };
}
