import { nothing, phrase } from "../core";
import { scoreLoss } from "./battle/losses";
import { gather, turnKey } from "./battle/power-points";
import { refreshUnit } from "./battle/refresh";
import { showScore } from "./battle/score";
import { gmAction } from "./game";

/** A round is one NetEpic turn. */
export const newRound = gmAction(
  nothing,
  (table) => {
    table.title = phrase("netepic.card.turn", { turn: table.encounter?.round ?? 1 });
    table.say("netepic.card.newTurn");
    for (const unit of table.members()) {
      scoreLoss(table, unit);
      refreshUnit(table, unit);
    }
    showScore(table);
    return [gather(turnKey(table))];
  },
  { audience: "everyone" },
);
