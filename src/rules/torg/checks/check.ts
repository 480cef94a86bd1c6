// A total rolled against a difficulty, with the offer of a Possibility before anything follows from it.
import {
  figureInPlay,
  flag,
  forObservers,
  list,
  localizableShape,
  maybe,
  mention,
  number,
  oneOf,
  optional,
  phrase,
  signed,
  text,
  withResult,
  type PendingTask,
  type Rolling,
  type Task,
  type TaskData,
} from "../../core";
import { asking, choiceStage } from "../choices";
import type { PossibilityUse } from "../events";
import { figureTask, pendingShape, type TorgFigure, type TorgTable } from "../game";
import { conscious, hasPossibility } from "../grounds";
import { levelName } from "../lines";
import { standing } from "../standing-answers";
import { isOut, penaltyOf, ratingOf } from "../stats";
import { rollDie, rollPossibility, type Totals } from "./chains";
import { bonusOf, dieFor, levelOf, MARGINS } from "./die";

export interface CheckResult {
  total: number;
  bonus: number;
  /** The result points. */
  margin: number;
}

export const checkFields = {
  label: localizableShape,
  value: number(),
  rated: flag(),
  skilled: flag(),
  modifier: optional(number()),
  /** A lower bonus counts as this. */
  leastBonus: optional(number()),
  difficulty: maybe(number()),
  /** The figure whose observers alone see the difficulty, where it isn't common knowledge. */
  secretOf: optional(text()),
  /** The result points beyond which a Possibility would change nothing. */
  enough: optional(number()),
  /**
   * For odds, all that `then` makes of the result: whether it is a `success` and is enough, or the `points` of a success
   * as far as are enough. Without this, the points of a failure count too.
   */
  counts: optional(oneOf(["success", "points"], "")),
  noPossibility: optional(flag()),
  /** Those who may counter a Possibility. */
  opponents: optional(list(text())),
  then: pendingShape<CheckResult>(),
};

/** A check whose die has been rolled. */
const rolledFields = { ...checkFields, modifier: number(), die: number(), wasConscious: optional(flag()) };
type Rolled = TaskData<typeof rolledFields>;

const bonusAt = (die: number, leastBonus = -Infinity) => Math.max(bonusOf(die), leastBonus);

function resultOf({ die, value, modifier, difficulty, leastBonus }: Rolled): CheckResult {
  const bonus = bonusAt(die, leastBonus);
  const total = value + modifier + bonus;
  return { bonus, total, margin: total - (difficulty ?? 0) };
}

const conclude = (rolled: Rolled): Task => withResult(rolled.then, resultOf(rolled));

function sayTotal(table: TorgTable, figure: TorgFigure, rolled: Rolled): void {
  const { label, value, modifier, die, difficulty, secretOf } = rolled;
  const { bonus, total } = resultOf(rolled);
  const sum = phrase(modifier ? "torg.check.modified" : "torg.check.sum", {
    label,
    value: forObservers(figure, value),
    modifier: signed(modifier),
    bonus: bonus > bonusOf(die) ? phrase("torg.check.raised", { bonus: signed(bonus) }) : signed(bonus),
    die,
    total: forObservers(figure, total),
  });
  if (difficulty === null) return table.say("torg.check.open", { sum });
  table.say("torg.check.against", {
    sum,
    difficulty: secretOf ? forObservers({ id: secretOf }, difficulty) : difficulty,
  });
}

/** What becomes of a chain that is added to the die so far. A Possibility adds to the die, so before one every total counts. */
function totalsOf({ die, value, modifier, difficulty, counts, enough, leastBonus }: Rolled, maySpend = false): Totals {
  const needed = (difficulty ?? 0) - value - modifier;
  return {
    kindOf(total) {
      const margin = bonusAt(die + total, leastBonus) - needed;
      if (maySpend && margin < (enough ?? Infinity)) return `${total}`;
      if (counts && margin < 0) return null;
      if (!counts) return margin;
      return counts === "success" ? margin >= (enough ?? 0) : Math.min(margin, enough ?? Infinity);
    },
    last: dieFor(needed + (enough ?? 0)) - die,
    isEndless: !counts || (enough === undefined && (maySpend || counts === "points")),
  };
}

export function* rollCheck(table: TorgTable, figure: TorgFigure, given: TaskData<typeof checkFields>): Rolling<Task[]> {
  const modifier = (given.modifier ?? 0) + penaltyOf(figure.state, table.time);
  const maySpend = !given.noPossibility && figure.state.possibilities > 0;
  const rolled = { ...given, modifier, die: 0, wasConscious: !isOut(figure.state) };
  rolled.die = yield* rollDie(given, (passed) => totalsOf(rolled, maySpend && !passed.includes(possibility.id)));
  sayTotal(table, figure, rolled);
  const isEnough = resultOf(rolled).margin >= (given.enough ?? Infinity);
  return [maySpend && !isEnough ? asking(possibility, rolled) : conclude(rolled)];
}

export const check = figureTask("check", checkFields, rollCheck);

export const willpowerCheck = (
  figure: TorgFigure,
  difficulty: number,
  then: PendingTask<CheckResult>,
  result: Pick<Rolled, "enough" | "counts"> = { enough: 0, counts: "success" },
): Task => check({ who: figure.id, ...ratingOf(figure.state, "willpower"), difficulty, ...result, then });

export const reportCheck = (table: TorgTable, figure: TorgFigure, margin: number): void =>
  table.report({ type: "checked", figure: figure.id, succeeded: margin >= 0 });

export const possibility = choiceStage("possibility", rolledFields, {
  lasts: "action",
  restsOn: (table, { who, wasConscious }) => [
    hasPossibility(table, who),
    ...(wasConscious ? [conscious(table, who)] : []),
  ],
  offer(rolled) {
    const { margin } = resultOf(rolled);
    const level = levelName(levelOf(margin));
    const reaches = (least: number) => rolled.difficulty !== null && margin >= least;
    const prompt = phrase(rolled.difficulty === null ? "torg.check.askOpen" : "torg.check.ask", { level });
    return {
      who: rolled.who,
      prompt,
      labels: [phrase("torg.check.spend")],
      standing: [
        ...(reaches(MARGINS.good) ? [standing("noPossibilityAfterGood")] : []),
        ...(reaches(MARGINS.minimal) ? [standing("noPossibilityAfterSuccess")] : []),
        standing("noPossibility"),
      ],
    };
  },
  answer: (rolled): Task[] => [spend(rolled)],
  pass: (rolled) => [conclude(rolled)],
});

export function spendPossibility(table: TorgTable, figure: TorgFigure, on: PossibilityUse): void {
  figure.state.possibilities--;
  table.report({ type: "possibilitySpent", figure: figure.id, on });
}

const spend = figureTask("spend", rolledFields, (table, figure, rolled) => {
  spendPossibility(table, figure, "roll");
  table.say("torg.check.spends", { who: mention(figure) });
  return [contest(rolled)];
});

/** Asks each opponent in turn whether to cancel a Possibility that has been paid. */
const contest = figureTask("contest", rolledFields, (table, _, rolled): Task[] => {
  const [opponent, ...opponents] = rolled.opponents ?? [];
  if (opponent === undefined) return [boost(rolled)];
  const state = table.find(opponent)?.state;
  const canCounter = state?.possibilities && !isOut(state);
  return [canCounter ? asking(counter, { ...rolled, opponent, opponents }) : contest({ ...rolled, opponents })];
});

export const counter = choiceStage(
  "counter",
  { ...rolledFields, opponent: text() },
  {
    lasts: "action",
    restsOn: (table, { who, opponent }) => [
      figureInPlay(table, who),
      conscious(table, opponent),
      hasPossibility(table, opponent),
    ],
    offer: ({ opponent }) => ({
      who: opponent,
      prompt: phrase("torg.check.askCounter"),
      labels: [phrase("torg.check.counter")],
      standing: [standing("neverCounter")],
    }),
    answer: (rolled) => [cancel({ who: rolled.opponent }), conclude(rolled)],
    pass: (rolled) => [contest(rolled)],
  },
);

const cancel = figureTask("cancel", {}, (table, figure) => {
  spendPossibility(table, figure, "counter");
  table.expose(figure);
  table.say("torg.check.countered", { who: mention(figure) }, { tone: "warn" });
});

const boost = figureTask("boost", rolledFields, function* (table, figure, rolled) {
  const boosted = { ...rolled, die: rolled.die + (yield* rollPossibility(rolled, () => totalsOf(rolled))) };
  sayTotal(table, figure, boosted);
  return [conclude(boosted)];
});
