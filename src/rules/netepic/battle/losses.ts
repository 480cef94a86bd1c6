import { mention, phrase, sum } from "../../core";
import { points, type Field, type Side, type Unit } from "../game";
import { isDestroyed, otherSide } from "../stats";

/** A side's victory points as players know them: without those for units that are still hidden, or were when deleted. */
export function openScore(table: Field, side: Side): number {
  const { score, unseen = [] } = table.encounter?.state ?? {};
  const secret = unseen.filter((loss) => loss.side === side && (!table.find(loss.id) || table.isUnseen(loss)));
  return Math.max(0, (score?.[side] ?? 0) - sum(secret.map((loss) => loss.points)));
}

/** Gives a destroyed unit's victory points to the other side, once. */
export function scoreLoss(table: Field, unit: Unit): void {
  const { state } = unit;
  if (!isDestroyed(state) || state.scored) return;
  state.scored = true;
  const side = otherSide(state.side);
  const words = { who: mention(unit), side: phrase(`netepic.side.${side}`), count: state.victoryPoints };
  const score = table.encounter?.state.score;
  if (!score) return table.say("netepic.card.scoresUntallied", words);
  score[side] = Math.min(points.max, score[side] + state.victoryPoints);
  const unseen = table.isUnseen(unit);
  if (unseen) table.encounter?.state.unseen.push({ id: unit.id, side, points: state.victoryPoints });
  table.say("netepic.card.scores", { ...words, total: unseen ? score[side] : openScore(table, side) });
}

export function destroy(table: Field, unit: Unit, key = "netepic.card.destroyed"): void {
  if (isDestroyed(unit.state)) return;
  unit.state.stands.value = 0;
  table.verdict(key, { who: mention(unit) }, { tone: "bad" });
  scoreLoss(table, unit);
}

export function removeStands(table: Field, unit: Unit, stands: number, key = "netepic.card.losesStands"): void {
  const count = Math.min(stands, unit.state.stands.value);
  const left = unit.state.stands.value - count;
  if (left === 0) return destroy(table, unit);
  unit.state.stands.value = left;
  table.verdict(key, { who: mention(unit), count }, { tone: "warn" });
}
