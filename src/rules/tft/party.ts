import { partyActions } from "../core";
import { woundPastArmour } from "./actions/strike";
import { makers } from "./game";
import { countOutsideDamage } from "./harm/edits";
import { heal } from "./harm/healing";
import { askForFizzles } from "./slot/stages";
import { areFriends, isDown } from "./stats";
import { beginAction, checkAlive } from "./turn/acting";
import { markDone, participantInTurn } from "./turn/participants";

export const party = partyActions(makers, {
  beginUse(table, figure, takesAction) {
    countOutsideDamage(table);
    if (takesAction) beginAction(table, figure);
    else checkAlive(table, figure);
  },
  endUse(table, figure, takesAction) {
    const participant = participantInTurn(table, figure.id);
    if (participant && takesAction) markDone(participant);
    return askForFizzles(table);
  },
  damage: (table, target, points, from) => woundPastArmour(table, target, points, table.find(from)),
  heal,
  isStanding: (_, { state }) => !isDown(state),
  areEnemies: (one, other) => !areFriends(one.state, other.state),
  attacksOn: (_table, _member, { id }) => [{ action: "strike", input: { target: id } }],
});
