import { mention } from "../../core";
import type { TorgFigure, TorgTable } from "../game";
import { isDead } from "../stats";
import { endOutbreak, endRunning } from "./ending";

/** What follows from a knockout or a death. */
export function collapse(table: TorgTable, figure: TorgFigure): void {
  const { state } = figure;
  table.verdict(isDead(state) ? "torg.harm.dead" : "torg.harm.out", { who: mention(figure) }, { tone: "bad" });
  state.focus = null;
  for (const outbreak of state.outbreaks) endOutbreak(table, figure, outbreak);
  if (state.under) state.under.wakesAt = null;
  if (!isDead(state)) return;
  state.under = null;
  for (const running of state.running) endRunning(table, figure, running, table.time);
}
