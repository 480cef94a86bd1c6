import { baseOf, ground, group, mention, phrase, text } from "../../core";
import { powerPointsShape, type UnitState } from "../figure";
import { stage, type NetEpicTable, type Unit } from "../game";
import { sayOrkDice } from "../lines";
import { isPsyker, resizePool } from "../stats";

export const turnKey = ({ encounter }: NetEpicTable): string => `${encounter?.id}/${encounter?.round}`;

export const isOrkPsyker = (state: UnitState): boolean => state.race === "ork" && isPsyker(state);

export function drawPoints(table: NetEpicTable, ork: Unit, points: number): void {
  ork.state.powerPoints = points;
  resizePool(ork.state, ork.allItems);
  sayOrkDice(table, ork);
}

/** Asks each Ork psyker who isn't on the map for his power points. The card stores its `turnKey`, since they last only that turn. */
export const gather = stage("gather", {
  data: text(),
  input: group({ powerPoints: powerPointsShape }),
  lasts: "round",
  costless: true,
  sideBySide: true,
  offers: (table) =>
    table
      .inPlay(isOrkPsyker)
      .filter((ork) => !baseOf(table, ork))
      .map((ork) => ({
        who: ork.id,
        prompt: phrase("netepic.card.askPoints", { who: mention(ork) }),
        pass: phrase("netepic.card.gatherLater"),
      })),
  restsOn(table, turn, id) {
    const ork = table.figure(id);
    const who = mention(ork);
    return [
      ground(turn === turnKey(table), "netepic.lapse.turnOver"),
      ground(isOrkPsyker(ork.state), "netepic.lapse.noOrkPsyker", { who }),
      ground(!ork.state.declared, "netepic.lapse.declared", { who }),
    ];
  },
  answer: (table, _, who, { powerPoints }) => drawPoints(table, table.figure(who), powerPoints),
});
