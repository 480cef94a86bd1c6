// The consequences of failure.
import { baseOf, phrase, pushOf, rollOne, type Rolling } from "../../core";
import { consequenceOf, ROUND, type ConsequenceName } from "../charts";
import type { SwFigure, SwTable } from "../game";
import { who } from "../lines";
import { standing } from "../nearby";
import { letGo } from "./held-powers";
import { fatalWound, rollPoints } from "./points";
import { wound } from "./scores";

const COMPASS_POINTS = 8;
/** In feet. The source gives a direction alone. */
const STAGGER = 5;

export function* stagger(table: SwTable, figure: SwFigure): Rolling<void> {
  const isPlaced = baseOf(table, figure) !== undefined;
  const face = yield* rollOne(10, "sw.dice.stagger", (each) => (isPlaced && each <= COMPASS_POINTS ? each : null));
  if (face > COMPASS_POINTS) return table.say("sw.card.falls", who(figure));
  table.say("sw.card.staggers", { ...who(figure), way: phrase(`sw.compass.${face}`) });
  // The first point is north, which is up the map.
  const push = pushOf(table, figure, ((face - 1) * 360) / COMPASS_POINTS - 90, STAGGER, standing(table));
  if (push?.travelled) table.move(push.base, push.to);
}

/** Two of a kind don't add up: the later end stands. */
export function* suffer(table: SwTable, figure: SwFigure, name: ConsequenceName): Rolling<void> {
  const { state } = figure;
  const consequence = consequenceOf(name);
  const most = name === "injury" ? fatalWound(state) : Infinity;
  const rolled = yield* rollPoints(consequence, `sw.consequence.${name}`, most);
  if (name === "injury") return yield* wound(table, figure, rolled);

  const until = table.time + rolled * ROUND;
  const same = state.afflictions.find((each) => each.name === name);
  if (same) same.until = Math.max(same.until, until);
  else state.afflictions.push({ id: name, name, until });
  const slots = { ...who(figure), count: rolled, what: phrase(`sw.consequence.${name}`) };
  table.say("sw.card.suffers", { ...slots, effect: phrase(`sw.effect.${name}`) }, { tone: "bad" });
  if (consequence.bars) letGo(table, figure);
  if (name === "dizzy") yield* stagger(table, figure);
}
