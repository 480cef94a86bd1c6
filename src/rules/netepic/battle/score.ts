import { group, maybe, phrase, refuse, sum } from "../../core";
import { SIDES, type Side } from "../figure";
import { gmAction, tallyShape, type NetEpicTable } from "../game";
import { sideName } from "../lines";

/** A side's victory points as players know them: without those for units that are still hidden, or were when deleted. */
export function openScore(table: NetEpicTable, side: Side): number {
  const { score, unseen = [] } = table.encounter?.state ?? {};
  const secret = unseen.filter((loss) => loss.side === side && (!table.find(loss.id) || table.isUnseen(loss)));
  return Math.max(0, (score?.[side] ?? 0) - sum(secret.map((loss) => loss.points)));
}

export function showScore(table: NetEpicTable): void {
  if (!table.encounter) return;
  const facts = SIDES.map((side) => ({
    label: sideName(side),
    value: phrase("netepic.card.points", { count: openScore(table, side) }),
  }));
  table.show({ kind: "facts", facts });
}

export const setScore = gmAction(
  group({ blue: maybe(tallyShape), red: maybe(tallyShape) }),
  (table, input) => {
    const { score } = (table.encounter ?? refuse("netepic.refusal.noBattle")).state;
    for (const side of SIDES) score[side] = input[side] ?? score[side];
    showScore(table);
  },
  { audience: "everyone" },
);
