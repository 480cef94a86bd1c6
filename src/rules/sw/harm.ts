// Losing and regaining points, and the consequences of failure.
import { forObservers, phrase, roll, rollOne, signed, sum, type Rolling } from "../core";
import { ROBOT_WISDOM } from "./combat";
import type { State, SwFigure, SwTable } from "./game";
import { rollMissing } from "./generator";
import { isDead, isSuspended, lost } from "./standing";
import { consequenceOf, type ConsequenceName, type Score } from "./charts";
import { who } from "./telling";
import { bonusOf, ROUND } from "./white-box";

/** Drops whatever a figure's scores no longer allow. */
export function tidy(state: State): void {
  if (isDead(state)) Object.assign(state, { held: [], afflictions: [], resting: false });
  if (!lost(state, state.fuel)) Object.assign(state, { fuelSince: null, resting: false });
  if (!lost(state, "wisdom")) state.wisdomSince = null;
  if (!lost(state, "wisdom") || state.wisdom.value > ROBOT_WISDOM) state.master = null;
}

export function letGo(table: SwTable, figure: SwFigure, which: (held: State["held"][number]) => boolean = () => true) {
  const ended = figure.state.held.filter(which);
  figure.state.held = figure.state.held.filter((held) => !ended.includes(held));
  for (const { name } of ended) table.say("sw.card.ends", { ...who(figure), power: name });
}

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
    const words = { ...who(figure), score: phrase(`sw.fields.${score}.value`), bonus: signed(bonus) };
    table.say("sw.card.bonusNow", words, { tone: "warn", only: figure.id });
  }
  tidy(state);
}

export function restore(table: SwTable, figure: SwFigure, score: Score, points: number): void {
  const gained = Math.min(points, lost(figure.state, score));
  const words = { ...who(figure), points: forObservers(figure, gained), score: phrase(`sw.fields.${score}.value`) };
  table.say("sw.card.regains", words, { tone: "good" });
  setScore(table, figure, score, figure.state[score].value + gained);
}

export function* wound(table: SwTable, figure: SwFigure, count: number): Rolling<void> {
  yield* rollMissing(table, figure, ["hitPoints"]);
  table.say("sw.card.wounded", { ...who(figure), count }, { tone: "bad" });
  setScore(table, figure, "hitPoints", figure.state.hitPoints.value - count);
}

const COMPASS_POINTS = 8;

export function* stagger(table: SwTable, figure: SwFigure): Rolling<void> {
  const face = yield* rollOne(10, "sw.dice.stagger");
  if (face > COMPASS_POINTS) table.say("sw.card.falls", who(figure));
  else table.say("sw.card.staggers", { ...who(figure), way: phrase(`sw.compass.${face}`) });
}

/** Two of a kind don't add up: the later end stands. */
export function* suffer(table: SwTable, figure: SwFigure, name: ConsequenceName): Rolling<void> {
  const { state } = figure;
  const { count, sides, bars } = consequenceOf(name);
  const rolled = sum(yield* roll(count, sides, `sw.consequence.${name}`));
  if (name === "injury") return yield* wound(table, figure, rolled);

  const until = table.time + rolled * ROUND;
  const same = state.afflictions.find((each) => each.name === name);
  if (same) same.until = Math.max(same.until, until);
  else state.afflictions.push({ id: name, name, until });
  const words = { ...who(figure), count: rolled, what: phrase(`sw.consequence.${name}`) };
  table.say("sw.card.suffers", { ...words, effect: phrase(`sw.effect.${name}`) }, { tone: "bad" });
  if (bars) letGo(table, figure);
  if (name === "dizzy") yield* stagger(table, figure);
}
