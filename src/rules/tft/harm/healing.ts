import { mention } from "../../core";
import type { TftFigure, TftTable } from "../game";
import { isDead, isDown } from "../stats";

/** Gives back lost ST. The dead stay dead. */
export function heal(table: TftTable, figure: TftFigure, most: number): void {
  const { state } = figure;
  const who = mention(figure);
  const hits = Math.min(most, state.st.max - state.st.value);
  if (isDead(state) || hits <= 0) return table.say("tft.healing.nothing", { who }, { tone: "quiet" });
  const wasDown = isDown(state);
  state.st.value += hits;
  if (state.countedSt !== null) state.countedSt += hits;
  table.say("tft.healing.heals", { who, count: hits }, { tone: "good" });
  if (wasDown) table.say("tft.healing.comesRound", { who }, { tone: "good" });
}
