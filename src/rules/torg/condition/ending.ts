import { mention, timeSpan } from "../../core";
import type { Outbreak, Running } from "../figure";
import type { TorgFigure, TorgTable } from "../game";
import { updateUsage } from "../stats";

/** Recharge's clock starts when a use ends. */
export function startRecharge(
  table: TorgTable,
  figure: TorgFigure,
  power: string,
  seconds: number,
  from: number,
): void {
  if (!seconds) return;
  updateUsage(figure.state, power, { rechargedAt: from + seconds });
  const left = from + seconds - table.time;
  if (left > 0) table.say("torg.running.recharges", { left: timeSpan(left) }, { tone: "quiet", only: figure.id });
}

export function endRunning(table: TorgTable, figure: TorgFigure, running: Running, at: number): void {
  figure.state.running = figure.state.running.filter(({ id }) => id !== running.id);
  table.say("torg.running.ends", { who: mention(figure), name: running.name });
  table.report({ type: "powerEnded", figure: figure.id, power: running.name });
  startRecharge(table, figure, running.power, running.recharge, at);
}

export function endOutbreak(table: TorgTable, figure: TorgFigure, outbreak: Outbreak): void {
  figure.state.outbreaks = figure.state.outbreaks.filter(({ id }) => id !== outbreak.id);
  table.say("torg.outbreak.ends", { who: mention(figure), name: outbreak.name }, { tone: "good" });
  table.report({ type: "outbreakEnded", figure: figure.id, power: outbreak.name });
  startRecharge(table, figure, outbreak.id, outbreak.recharge, table.time);
}
