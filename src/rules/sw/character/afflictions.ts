// The consequences of failure, and their ends.
import { group, phrase, refuse, roll, rollOne, sum, type Rolling } from "../../core";
import { consequenceOf, ROUND, type ConsequenceName } from "../charts";
import { consequenceName, type Affliction } from "../figure";
import { action, type SwFigure, type SwTable } from "../game";
import { who } from "../lines";
import { letGo } from "./held-powers";
import { wound } from "./scores";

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
  const slots = { ...who(figure), count: rolled, what: phrase(`sw.consequence.${name}`) };
  table.say("sw.card.suffers", { ...slots, effect: phrase(`sw.effect.${name}`) }, { tone: "bad" });
  if (bars) letGo(table, figure);
  if (name === "dizzy") yield* stagger(table, figure);
}

export function recoverFrom(table: SwTable, figure: SwFigure, isOver: (affliction: Affliction) => boolean): void {
  const { afflictions } = figure.state;
  figure.state.afflictions = afflictions.filter((each) => !isOver(each));
  for (const { name } of afflictions.filter(isOver)) {
    table.say("sw.card.recovers", { ...who(figure), what: phrase(`sw.consequence.${name}`) }, { tone: "good" });
  }
}

/** For a cure that the players have judged. */
export const endAffliction = action(
  group({ name: consequenceName }),
  (table, figure, { name }) => {
    if (!figure.state.afflictions.some((each) => each.name === name)) refuse("sw.refusal.notAfflicted", who(figure));
    recoverFrom(table, figure, (each) => each.name === name);
  },
  { unnoticed: true, variants: (_, { state }) => state.afflictions.map(({ name }) => ({ name })) },
);
