// What the passing of time does by itself.
import { DAY, group, list, periodsHealed, phrase, restoreUses, text } from "../core";
import { letGo } from "./character/held-powers";
import { hindersRest, isHourly } from "./character/rest-times";
import { setFree } from "./character/robots";
import { countRests } from "./character/time-spent";
import { restore } from "./character/scores";
import { hasRallied, healingOf, isLost, wisdomDue } from "./due";
import { gmAction, type SwFigure, type SwTable } from "./game";
import { who } from "./lines";
import { afflictionsOf, isDead, pointsLost } from "./stats";

/** An hour's rest counts from the end of whatever hindered it. */
function wearOff(table: SwTable, figure: SwFigure): void {
  const { state } = figure;
  const over = state.afflictions.filter(({ until }) => until <= table.time);
  state.afflictions = afflictionsOf(state, table.time);
  for (const affliction of over) {
    const { name, until } = affliction;
    table.say("sw.card.recovers", { ...who(figure), what: phrase(`sw.consequence.${name}`) }, { tone: "good" });
    const hindered = isHourly(state) && !state.resting && hindersRest(state, affliction);
    if (hindered && state.fuelSince !== null) state.fuelSince = Math.max(state.fuelSince, until);
  }
}

/** Hit points heal whether a wound or a power took them. It comes before any rejuvenation, which pays for what is left. */
function healNaturally(table: SwTable, figure: SwFigure): void {
  const { state } = figure;
  const { points, fullAfter } = table.settings.healing;
  const days = periodsHealed(state, table.time, healingOf(state));
  state.daysHealed += days;
  const healed = fullAfter && state.daysHealed >= fullAfter ? Infinity : days * points;
  if (!days || !healed) return;
  const from = table.log.length;
  restore(table, figure, "hitPoints", healed);
  table.restrict(from, figure.id);
}

function rally(table: SwTable, figure: SwFigure): void {
  if (!hasRallied(figure.state, table.time, () => table.settings)) return;
  figure.state.brokenAt = null;
  table.say("sw.card.rallies", who(figure), { only: figure.id });
}

function passTime(table: SwTable, figure: SwFigure): void {
  const { state } = figure;
  wearOff(table, figure);
  rally(table, figure);
  restoreUses(table, figure);
  healNaturally(table, figure);
  if (pointsLost(state, state.fuel)) state.fuelSince ??= table.time;
  if (!pointsLost(state, "wisdom")) return;
  const days = wisdomDue(state, table.time);
  const { master } = state;
  state.wisdomSince = (state.wisdomSince ?? table.time) + days * DAY;
  if (days) restore(table, figure, "wisdom", days);
  if (master && !state.master) table.say("sw.card.freed", who(figure), { tone: "good" });
}

/** A robot whose master is dead or deleted is free, and a power whose subject was deleted ends. */
function forgetLost(table: SwTable, figure: SwFigure): void {
  const { state } = figure;
  letGo(table, figure, ({ subject }) => subject !== "" && !table.find(subject));
  if (state.master && isLost(table.find(state.master.id)?.state)) setFree(table, figure);
}

export const catchUp = gmAction(group({ figures: list(text()) }), (table, input) => {
  const named = table.findAll(input.figures);
  const figures = named.filter(({ state }) => !isDead(state));
  for (const figure of named) forgetLost(table, figure);
  for (const figure of figures) passTime(table, figure);
  return countRests(table, figures);
});
