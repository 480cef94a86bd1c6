import { mention } from "../../core";
import { tallyShape, type NetEpicTable, type Unit } from "../game";
import { sideName } from "../lines";
import { isDestroyed } from "../stats";
import { openScore } from "./score";

/** Gives a destroyed unit's victory points to the other side, once. */
export function scoreLoss(table: NetEpicTable, unit: Unit): void {
  const { id, state } = unit;
  if (!isDestroyed(state) || state.scored) return;
  state.scored = true;
  const side = state.side === "blue" ? "red" : "blue";
  const points = state.victoryPoints;
  table.report({ type: "lossScored", figure: id, side, points });
  const slots = { who: mention(unit), side: sideName(side), count: points };
  if (!table.encounter) return table.say("netepic.card.scoresUntallied", slots);
  const { score, unseen } = table.encounter.state;
  score[side] = Math.min(tallyShape.max, score[side] + points);
  const isUnseen = table.isUnseen(unit);
  if (isUnseen) unseen.push({ id, side, points });
  table.say("netepic.card.scores", { ...slots, total: isUnseen ? score[side] : openScore(table, side) });
}

function loseStands(table: NetEpicTable, { id, state }: Unit, amount: number): void {
  state.stands.value -= amount;
  if (amount) table.report({ type: "damaged", figure: id, amount });
}

export function destroy(table: NetEpicTable, unit: Unit, verdict = "netepic.card.destroyed"): void {
  if (isDestroyed(unit.state)) return;
  loseStands(table, unit, unit.state.stands.value);
  table.verdict(verdict, { who: mention(unit) }, { tone: "bad" });
  scoreLoss(table, unit);
}

export function removeStands(
  table: NetEpicTable,
  unit: Unit,
  count: number,
  verdict = "netepic.card.losesStands",
): void {
  if (count >= unit.state.stands.value) return destroy(table, unit);
  loseStands(table, unit, count);
  table.verdict(verdict, { who: mention(unit), count }, { tone: "warn" });
}
