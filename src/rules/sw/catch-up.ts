// What the passing of time does by itself.
import { DAY, group, list, text, type StateOf } from "../core";
import { recoverFrom } from "./character/afflictions";
import { letGo } from "./character/held-powers";
import { countRests, restsDue } from "./character/rest";
import { restore } from "./character/scores";
import type { State } from "./figure";
import { gmAction, type Sw, type SwFigure, type SwTable } from "./game";
import { who } from "./lines";
import { isDead, pointsLost } from "./stats";

const wisdomDue = ({ wisdomSince }: State, time: number): number =>
  Math.max(0, Math.floor((time - (wisdomSince ?? time)) / DAY));

export function due(state: State, time: number, stateOf: StateOf<Sw>): string | null {
  const gone = [state.master?.id, ...state.held.map(({ subject }) => subject)].filter((id) => id && !stateOf(id));
  if (gone.length) return `gone ${gone.join()}`;
  if (isDead(state)) return null;
  const [fuel, wisdom] = [pointsLost(state, state.fuel), pointsLost(state, "wisdom")];
  // A loss typed in by hand has no time yet to count from.
  const untimed = (fuel && state.fuelSince === null) || (wisdom && state.wisdomSince === null);
  if (untimed) return `untimed ${fuel} ${wisdom}`;
  const expired = state.afflictions.some(({ until }) => until <= time);
  return expired || (fuel && restsDue(state, time)) || (wisdom && wisdomDue(state, time)) ? "elapsed" : null;
}

function passTime(table: SwTable, figure: SwFigure): void {
  const { state } = figure;
  recoverFrom(table, figure, ({ until }) => until <= table.time);
  if (pointsLost(state, state.fuel)) state.fuelSince ??= table.time;
  if (!pointsLost(state, "wisdom")) return;
  const days = wisdomDue(state, table.time);
  const { master } = state;
  state.wisdomSince = (state.wisdomSince ?? table.time) + days * DAY;
  if (days) restore(table, figure, "wisdom", days);
  if (master && !state.master) table.say("sw.card.freed", who(figure), { tone: "good" });
}

/** A robot whose master was deleted is free, and a power whose subject was deleted ends. */
function forgetDeleted(table: SwTable, figure: SwFigure): void {
  const { state } = figure;
  letGo(table, figure, ({ subject }) => subject !== "" && !table.find(subject));
  if (!state.master || table.find(state.master.id)) return;
  state.master = null;
  table.say("sw.card.freed", who(figure), { tone: "good" });
}

export const catchUp = gmAction(group({ figures: list(text()) }), (table, input) => {
  const named = table.findAll(input.figures);
  const figures = named.filter(({ state }) => !isDead(state));
  for (const figure of named) forgetDeleted(table, figure);
  for (const figure of figures) passTime(table, figure);
  return countRests(table, figures);
});
