import { partyActions } from "../core";
import { woundPastArmour } from "./actions/strike";
import { makers } from "./game";
import { mobAttacks } from "./gear/attacks";
import { countOutsideDamage } from "./harm/edits";
import { heal } from "./harm/healing";
import { arcOf } from "./map/facing";
import { askForFizzles } from "./slot/stages";
import { areEnemies, isDown } from "./stats";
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
  damage: (table, target, points, from) =>
    woundPastArmour(table, target, points, arcOf(table, target, { id: from }) ?? "front", table.find(from)),
  heal,
  isStanding: (_, { state }) => !isDown(state),
  areEnemies,
  attacksOn: (table, member, target) => mobAttacks(table, member, target).map((input) => ({ action: "strike", input })),
  initiativeOf: (table, { id }) => participantInTurn(table, id)?.initiative ?? 0,
});
