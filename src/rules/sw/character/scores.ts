// Losing and regaining points.
import { phrase, signed, startHealing, type Rolling } from "../../core";
import { bonusOf, type Score } from "../charts";
import type { SwFigure, SwTable } from "../game";
import { methodOf, who } from "../lines";
import { clearLapsed, isDead, isHurt, isSuspended, pointsLost } from "../stats";
import { followConstitution } from "./constitution";
import { rollMissing } from "./missing";
import { robotsOf, setFree } from "./robots";

export function breakOffRest(table: SwTable, figure: SwFigure): void {
  const { state } = figure;
  if (!state.resting) return;
  Object.assign(state, { resting: false, fuelSince: table.time });
  table.say("sw.card.stops", { ...who(figure), method: methodOf(state) });
}

function showBonus(table: SwTable, figure: SwFigure, score: Score, was: number): void {
  const bonus = bonusOf(figure.state[score].value, table.settings.bonusTable);
  if (score === "hitPoints" || bonus === bonusOf(was, table.settings.bonusTable)) return;
  const slots = { ...who(figure), score: phrase(`sw.fields.${score}.value`), bonus: signed(bonus) };
  table.say("sw.card.bonusNow", slots, { tone: "warn", only: figure.id });
}

function die(table: SwTable, figure: SwFigure): void {
  table.verdict("sw.card.dies", who(figure), { tone: "bad" });
  for (const robot of robotsOf(table, figure)) setFree(table, robot);
}

/** Moves a score, with all that follows for its bonus and its owner. */
export function setScore(table: SwTable, figure: SwFigure, score: Score, value: number): void {
  const { state } = figure;
  const [was, wasDead] = [state[score].value, isDead(state)];
  const now = (state[score].value = Math.max(0, value));
  if (score === state.beforeEdit?.score || wasDead) state.beforeEdit = null;
  if (isDead(state) && !wasDead) die(table, figure);
  else showBonus(table, figure, score, was);
  if (score === "constitution") followConstitution(state, table.settings);
  clearLapsed(state);
  if (isHurt(state)) startHealing(state, table.time);

  if (now >= was) return;
  if (score === "hitPoints") state.daysHealed = 0;
  if (score === "wisdom") state.wisdomSince ??= table.time;
  if (isSuspended(state)) return;
  if (score === state.fuel) state.fuelSince = table.time;
  breakOffRest(table, figure);
}

export function setFuel(table: SwTable, figure: SwFigure, value: number): void {
  if (figure.state.fuel) setScore(table, figure, figure.state.fuel, value);
}

export function restore(table: SwTable, figure: SwFigure, score: Score, points: number): void {
  const amount = Math.min(points, pointsLost(figure.state, score));
  const slots = { ...who(figure), points: amount, score: phrase(`sw.fields.${score}.value`) };
  table.say("sw.card.regains", slots, { tone: "good" });
  if (amount) table.report({ type: "restored", figure: figure.id, score, amount });
  setScore(table, figure, score, figure.state[score].value + amount);
}

/** Healing whose dice are rolled already, so it is too late to refuse. It never raises the dead. */
export function cure(table: SwTable, figure: SwFigure, points: number): void {
  if (isHurt(figure.state)) restore(table, figure, "hitPoints", points);
  else table.say(isDead(figure.state) ? "sw.card.pastHealing" : "sw.refusal.unhurt", who(figure), { tone: "quiet" });
}

export function* wound(table: SwTable, figure: SwFigure, amount: number): Rolling<void> {
  yield* rollMissing(table, figure, ["hitPoints"]);
  table.say("sw.card.wounded", { ...who(figure), count: amount }, { tone: "bad" });
  if (amount) table.report({ type: "damaged", figure: figure.id, amount });
  setScore(table, figure, "hitPoints", figure.state.hitPoints.value - amount);
}
