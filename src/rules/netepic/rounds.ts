import { nothing, phrase } from "../core";
import { countsFor } from "./battle/mobs";
import { gather, turnKey } from "./battle/power-points";
import { noteShownLosses, recount } from "./battle/recount";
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
      refreshUnit(table, unit);
      // In case the card for a loss was undone and its stands left at 0.
      recount(table, unit);
    }
    noteShownLosses(table);
    showScore(table);
    return [...countsFor(table, table.members()), gather(turnKey(table))];
  },
  { audience: "everyone" },
);
