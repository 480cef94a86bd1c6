import { flag, group } from "../../core";
import { gmAction, type NetEpicTable } from "../game";
import { sideName } from "../lines";
import { isDestroyed } from "../stats";
import { scoreLoss } from "./losses";
import { refreshUnit } from "./refresh";
import { showScore } from "./score";

/** Names the winner by the whole score, hidden losses included, and clears it. */
function closeScore(table: NetEpicTable): void {
  const battle = table.encounter?.state;
  if (!battle) return;
  for (const unit of table.members()) scoreLoss(table, unit);
  battle.unseen = [];
  const { blue, red } = battle.score;
  const side = sideName(blue > red ? "blue" : "red");
  table.verdict(`netepic.card.${blue === red ? "stalemate" : "victory"}`, { side });
  showScore(table);
  battle.score = { blue: 0, red: 0 };
}

export const endBattle = gmAction(
  group({ restore: flag(true) }),
  (table, { restore }) => {
    closeScore(table);
    for (const unit of table.members()) {
      const { state } = unit;
      refreshUnit(table, unit);
      if (restore) {
        state.stands.value = state.stands.max;
        state.defeated = false;
      }
      state.backlash = 0;
      state.scored = isDestroyed(state);
    }
    table.say(`netepic.card.${restore ? "restored" : "stoodDown"}`);
  },
  { audience: "everyone" },
);
