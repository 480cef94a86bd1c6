// What the passing of time does by itself.
import { DAY, group, list, phrase, refuse, text, type StateOf } from "../core";
import { action, consequenceName, gmAction, type State, type SwFigure, type Sw, type SwTable } from "./game";
import { letGo, restore } from "./harm";
import { countRests, restsDue } from "./rest";
import { isDead, lost } from "./standing";
import { who } from "./telling";

const wisdomDue = ({ wisdomSince }: State, time: number): number =>
  Math.max(0, Math.floor((time - (wisdomSince ?? time)) / DAY));

export function due(state: State, time: number, stateOf: StateOf<Sw>): string | null {
  const gone = [state.master?.id, ...state.held.map(({ subject }) => subject)].filter((id) => id && !stateOf(id));
  if (gone.length) return `gone ${gone.join()}`;
  if (isDead(state)) return null;
  const [fuel, wisdom] = [lost(state, state.fuel), lost(state, "wisdom")];
  // A loss typed in by hand has no time yet to count from.
  const untimed = (fuel && state.fuelSince === null) || (wisdom && state.wisdomSince === null);
  if (untimed) return `untimed ${fuel} ${wisdom}`;
  const expired = state.afflictions.some(({ until }) => until <= time);
  return expired || (fuel && restsDue(state, time)) || (wisdom && wisdomDue(state, time)) ? "elapsed" : null;
}

function recoverFrom(table: SwTable, figure: SwFigure, over: (affliction: State["afflictions"][number]) => boolean) {
  const { afflictions } = figure.state;
  figure.state.afflictions = afflictions.filter((each) => !over(each));
  for (const { name } of afflictions.filter(over)) {
    table.say("sw.card.recovers", { ...who(figure), what: phrase(`sw.consequence.${name}`) }, { tone: "good" });
  }
}

function passTime(table: SwTable, figure: SwFigure): void {
  const { state } = figure;
  recoverFrom(table, figure, ({ until }) => until <= table.time);
  if (lost(state, state.fuel)) state.fuelSince ??= table.time;
  if (!lost(state, "wisdom")) return;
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
  const named = input.figures.flatMap((id) => table.find(id) ?? []);
  const figures = named.filter(({ state }) => !isDead(state));
  for (const figure of named) forgetDeleted(table, figure);
  for (const figure of figures) passTime(table, figure);
  return countRests(table, figures);
});

/** For a cure that the table has judged. */
export const endAffliction = action(
  group({ name: consequenceName }),
  (table, figure, { name }) => {
    if (!figure.state.afflictions.some((each) => each.name === name)) refuse("sw.refusal.notAfflicted", who(figure));
    recoverFrom(table, figure, (each) => each.name === name);
  },
  { unnoticed: true },
);
