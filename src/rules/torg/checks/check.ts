import { forObservers, group, maybe, mention, phrase, refuse, signed, text, whole } from "../../core";
import { asking, proceed, step, type Step, type StepMaker, type Task } from "../agenda";
import { modifierShape } from "../figure";
import { action, type TorgFigure, type TorgTable } from "../game";
import { findRating, isOut, penaltyOf, ratingOf, type Rating } from "../stats";
import { bonusOf, levelOf, rollDie, rollPossibility } from "./die";

/** A total rolled against a difficulty, with the offer of a Possibility before anything follows from it. */
export interface Check extends Rating {
  modifier?: number;
  difficulty: number | null;
  /** Whose figure the difficulty is, where it isn't common knowledge. */
  secretOf?: string;
  /** The result points beyond which a Possibility would change nothing. */
  enough?: number;
  noPossibility?: boolean;
  /** Those who may counter a Possibility. */
  opponents?: string[];
  /** Is handed the result. */
  then: Task;
}

interface Rolled extends Check {
  modifier: number;
  die: number;
}

function resultOf({ die, value, modifier, difficulty }: Rolled) {
  const bonus = bonusOf(die);
  const total = value + modifier + bonus;
  return { bonus, total, margin: total - (difficulty ?? 0) };
}

const conclusion = (rolled: Rolled): Step[] => [{ ...rolled.then, result: resultOf(rolled) }];

function tellTotal(table: TorgTable, figure: TorgFigure, rolled: Rolled): void {
  const { label, value, modifier, die, difficulty, secretOf } = rolled;
  const { bonus, total } = resultOf(rolled);
  const sum = phrase(modifier ? "torg.check.modified" : "torg.check.sum", {
    label,
    value: forObservers(figure, value),
    modifier: signed(modifier),
    bonus: signed(bonus),
    die,
    total: forObservers(figure, total),
  });
  if (difficulty === null) table.say("torg.check.open", { sum });
  else
    table.say("torg.check.against", {
      sum,
      difficulty: secretOf ? forObservers({ id: secretOf }, difficulty) : difficulty,
    });
}

export function spendPossibility(figure: TorgFigure): void {
  if (figure.state.possibilities < 1) refuse("torg.refusal.noPossibility");
  figure.state.possibilities--;
}

const boost = step<Rolled>("boost", function* (table, figure, rolled) {
  const boosted = { ...rolled, die: rolled.die + (yield* rollPossibility(rolled)) };
  tellTotal(table, figure, boosted);
  return conclusion(boosted);
});

const counter = step("counter", (table, figure) => {
  spendPossibility(figure);
  table.expose(figure);
  table.say("torg.check.countered", { who: mention(figure) }, { tone: "warn" });
  return [];
});

/** Asks each opponent in turn whether to cancel a Possibility that has been paid. */
const contest: StepMaker<Rolled> = step("contest", (table, figure, rolled: Rolled) => {
  const [id, ...opponents] = rolled.opponents ?? [];
  if (id === undefined) return [boost(figure, rolled)];
  const otherwise = [contest(figure, { ...rolled, opponents })];
  const opponent = table.find(id);
  if (!opponent?.state.possibilities || isOut(opponent.state)) return otherwise;
  const answers = [{ label: phrase("torg.check.counter"), steps: [counter(opponent, null), ...conclusion(rolled)] }];
  return [asking("counter", { who: id, prompt: phrase("torg.check.askCounter"), answers, otherwise })];
});

const spend = step<Rolled>("spend", (table, figure, rolled) => {
  spendPossibility(figure);
  table.say("torg.check.spends", { who: mention(figure) });
  return [contest(figure, rolled)];
});

export const check = step<Check>("check", function* (table, figure, terms) {
  const modifier = (terms.modifier ?? 0) + penaltyOf(figure.state, table.time);
  const rolled = { ...terms, modifier, die: yield* rollDie(terms) };
  tellTotal(table, figure, rolled);
  const { margin } = resultOf(rolled);
  const otherwise = conclusion(rolled);
  if (terms.noPossibility || !figure.state.possibilities || margin >= (terms.enough ?? Infinity)) return otherwise;
  const level = phrase(`torg.levels.${levelOf(margin)}`);
  const prompt = phrase(terms.difficulty === null ? "torg.check.askOpen" : "torg.check.ask", { level });
  const answers = [{ label: phrase("torg.check.spend"), steps: [spend(figure, rolled)] }];
  return [asking("possibility", { who: figure.id, prompt, answers, otherwise })];
});

export const willpowerCheck = (figure: TorgFigure, difficulty: number, then: Task, enough = 0): Step =>
  check(figure, { ...ratingOf(figure.state, "willpower"), difficulty, enough, then });

export function tellLevel(table: TorgTable, margin: number): void {
  table.verdict(`torg.verdicts.${levelOf(margin)}`, undefined, { tone: margin < 0 ? "bad" : "good" });
}

const announce = step<boolean>("announce", (table, figure, judged, { total, margin }) => {
  if (judged) tellLevel(table, margin);
  else table.verdict("torg.check.total", { total: forObservers(figure, total) });
  return [];
});

export const roll = action(
  group({ trait: text(), difficulty: maybe(whole(0, 99)), modifier: modifierShape }),
  (table, figure, { trait, difficulty, modifier }) => {
    const rating = findRating(figure.state, trait) ?? refuse("torg.refusal.noSkill");
    if (trait === "psionicManipulation" && !rating.skilled) table.forbid("torg.hindrance.unskilled");
    table.title = phrase("torg.named", { name: rating.label });
    const then = announce(figure, difficulty !== null);
    return proceed(table, [check(figure, { ...rating, difficulty, modifier, then })]);
  },
);
