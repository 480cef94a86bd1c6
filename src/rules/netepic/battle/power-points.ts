import { group, mention, phrase, refuse, text } from "../../core";
import { powerPointsShape } from "../figure";
import { stage, type NetEpicTable } from "../game";
import { sayOrkDice } from "../lines";
import { isPsyker, resizePool } from "../stats";

export const turnKey = ({ encounter }: NetEpicTable): string => `${encounter?.id}/${encounter?.round}`;

/** Asks each Ork psyker for his power points. The card stores its `turnKey`, since the points last only that turn. */
export const gather = stage("gather", {
  data: text(),
  input: group({ powerPoints: powerPointsShape }),
  sideBySide: true,
  offers: (table) =>
    table
      .inPlay((state) => state.race === "ork" && isPsyker(state))
      .map((ork) => ({
        who: ork.id,
        prompt: phrase("netepic.card.askPoints", { who: mention(ork) }),
        pass: phrase("netepic.card.gatherLater"),
      })),
  answer(table, turn, who, { powerPoints }) {
    const ork = table.figure(who);
    if (turn !== turnKey(table)) refuse("netepic.refusal.turnOver");
    if (ork.state.declared) table.forbid("netepic.refusal.locked", { who: mention(ork) });
    ork.state.powerPoints = powerPoints;
    resizePool(ork.state, ork.allItems);
    sayOrkDice(table, ork);
  },
});
