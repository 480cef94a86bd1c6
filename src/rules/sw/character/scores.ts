// Losing and regaining points.
import { forObservers, phrase, signed, type Rolling } from "../../core";
import { bonusOf, type Score } from "../charts";
import type { SwFigure, SwTable } from "../game";
import { who } from "../lines";
import { clearLapsed, isDead, isSuspended, pointsLost } from "../stats";
import { rollMissing } from "./missing";

/** Moves a score, and says what that does to its bonus and its owner. */
export function setScore(table: SwTable, figure: SwFigure, score: Score, value: number): void {
  const { state } = figure;
  const [was, wasDead] = [state[score].value, isDead(state)];
  const now = (state[score].value = Math.max(0, value));
  if (now < was && score === "wisdom") state.wisdomSince ??= table.time;
  if (now < was && score === state.fuel && !isSuspended(state)) {
    Object.assign(state, { fuelSince: table.time, resting: false });
  }

  const bonus = bonusOf(now, table.settings.bonusTable);
  if (isDead(state) && !wasDead) table.verdict("sw.card.dies", who(figure), { tone: "bad" });
  else if (score !== "hitPoints" && bonus !== bonusOf(was, table.settings.bonusTable)) {
    const slots = { ...who(figure), score: phrase(`sw.fields.${score}.value`), bonus: signed(bonus) };
    table.say("sw.card.bonusNow", slots, { tone: "warn", only: figure.id });
  }
  clearLapsed(state);
}

export function setFuel(table: SwTable, figure: SwFigure, value: number): void {
  if (figure.state.fuel) setScore(table, figure, figure.state.fuel, value);
}

export function restore(table: SwTable, figure: SwFigure, score: Score, points: number): void {
  const amount = Math.min(points, pointsLost(figure.state, score));
  const slots = { ...who(figure), points: forObservers(figure, amount), score: phrase(`sw.fields.${score}.value`) };
  table.say("sw.card.regains", slots, { tone: "good" });
  if (amount) table.report({ type: "restored", figure: figure.id, score, amount });
  setScore(table, figure, score, figure.state[score].value + amount);
}

export function* wound(table: SwTable, figure: SwFigure, amount: number): Rolling<void> {
  yield* rollMissing(table, figure, ["hitPoints"]);
  table.say("sw.card.wounded", { ...who(figure), count: amount }, { tone: "bad" });
  if (amount) table.report({ type: "damaged", figure: figure.id, amount });
  setScore(table, figure, "hitPoints", figure.state.hitPoints.value - amount);
}
