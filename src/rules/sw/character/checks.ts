// The refusals for a figure that is in no state to act.
import { phrase, refuse } from "../../core";
import type { Affliction } from "../figure";
import type { SwFigure, SwTable } from "../game";
import { who } from "../lines";
import { afflictionsOf, isDead, isSuspended, roundsLeft, stopsActing } from "../stats";

export function checkAlive(figure: SwFigure): void {
  if (isDead(figure.state)) refuse("sw.refusal.dead", who(figure));
}

/** The same, where the GM may overrule it. */
export function forbidDead(table: SwTable, figure: SwFigure): void {
  if (isDead(figure.state)) table.forbid("sw.refusal.dead", who(figure));
}

export function checkAwake(table: SwTable, figure: SwFigure): void {
  checkAlive(figure);
  if (isSuspended(figure.state)) table.forbid("sw.refusal.suspended", who(figure));
}

export function forbidWhile(table: SwTable, figure: SwFigure, affliction: Affliction | undefined): void {
  if (!affliction) return;
  const what = phrase(`sw.consequence.${affliction.name}`);
  table.forbid("sw.refusal.barred", { ...who(figure), what, count: roundsLeft(affliction.until, table.time) });
}

/** For what takes a body and no psychic effort. */
export function checkAble(table: SwTable, figure: SwFigure): void {
  checkAwake(table, figure);
  forbidWhile(table, figure, afflictionsOf(figure.state, table.time).find(stopsActing));
}
