import { mention, MINUTE } from "../../core";
import type { State } from "../figure";
import type { TftFigure, TftTable } from "../game";
import { isDead } from "../stats";
import { hasRunOut, removeCondition } from "./conditions";
import { healWithTime } from "./healing";

export const QUARTER_HOUR = 15 * MINUTE;

export const isRecovering = (state: State): boolean => state.pool.value < state.pool.max && !isDead(state);

function regainPoints(table: TftTable, figure: TftFigure): void {
  const { state } = figure;
  const since = Math.min(state.restingSince ?? table.time, table.time);
  const quarters = Math.floor((table.time - since) / QUARTER_HOUR);
  const points = state.resting && isRecovering(state) ? Math.min(quarters, state.pool.max - state.pool.value) : 0;
  state.pool.value += points;
  state.restingSince = isRecovering(state) ? since + quarters * QUARTER_HOUR : null;
  if (points) table.say("tft.rest.regains", { who: mention(figure), count: points });
}

/** Ends what has run out, gives back a point for each quarter hour of rest, and heals. */
export function recover(table: TftTable, figure: TftFigure): void {
  const over = figure.state.conditions.filter((condition) => hasRunOut(condition, table.time));
  for (const condition of over) removeCondition(table, figure, condition);
  regainPoints(table, figure);
  healWithTime(table, figure);
}
