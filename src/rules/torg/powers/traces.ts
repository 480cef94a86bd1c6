import { GM, signed } from "../../core";
import type { Use } from "../figure";
import type { Power, TorgFigure, TorgTable } from "../game";

const MOST_TRACES = 50;

export const sensesTraces = ({ state }: Power): boolean => state.key === "senseTrace";

/** The trace that a use of Sense Trace reads. */
export const traceOf = (table: TorgTable, { traced, trace }: Use) =>
  table.find(traced)?.state.traces.find(({ id }) => id === trace);

export function leaveTrace(table: TorgTable, { state }: TorgFigure, name: string, modifier: number | null): void {
  if (modifier === null) return table.say("torg.trace.none", undefined, { tone: "quiet", only: GM });
  state.traces = [...state.traces, { id: table.newId(), name, time: table.time, modifier }].slice(-MOST_TRACES);
  if (modifier) table.say("torg.trace.left", { modifier: signed(modifier) }, { tone: "quiet", only: GM });
}
