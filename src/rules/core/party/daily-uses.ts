// Uses a day come back after a night's sleep, or a whole day after the first of them.
import type { Figure } from "../figure";
import { mention } from "../phrase";
import type { FigureBase } from "../stored";
import type { Table } from "../table";
import { DAY, HOUR, NIGHT } from "../units";
import type { PartyGame, PartyState } from "./shapes";

const isNewDay = ({ today }: PartyState, time: number): boolean =>
  today !== null && time >= Math.min(today.awakeAt + NIGHT, today.since + DAY);

/** Goes by the clock, so they are back even if no GM was there to count the night. */
export const usesSpent = (state: PartyState, ability: string, time: number): number =>
  (isNewDay(state, time) ? 0 : state.today?.uses.find(({ id }) => id === ability)?.count) ?? 0;

export function spendUse(state: PartyState, ability: string, time: number): void {
  if (isNewDay(state, time)) state.today = null;
  const today = (state.today ??= { since: time, awakeAt: time, uses: [] });
  const used = today.uses.find(({ id }) => id === ability);
  today.awakeAt = time;
  if (used) used.count++;
  else today.uses.push({ id: ability, count: 1 });
}

/** An edit by hand, for a use that was a mistake. */
export function returnUse({ today }: FigureBase & Partial<PartyState>, ability: string): void {
  const used = today?.uses.find(({ id }) => id === ability);
  if (used?.count) used.count--;
}

/** For a definition's `due`. A check every hour shows whether the clock jumped a whole night, or moved a little at a time. */
export const usesDue = (state: PartyState, time: number): string | null =>
  state.today && (time >= state.today.awakeAt + HOUR || isNewDay(state, time)) ? `uses ${state.today.awakeAt}` : null;

/** For a rule set's `catchUp`. */
export function restoreUses<G extends PartyGame>(table: Table<G>, figure: Figure<G>): void {
  const state: PartyState = figure.state;
  if (!state.today || !usesDue(state, table.time)) return;
  if (!isNewDay(state, table.time)) return void (state.today.awakeAt = table.time);
  state.today = null;
  table.say("party.card.usesBack", { who: mention(figure) }, { tone: "good", only: figure.id });
}
