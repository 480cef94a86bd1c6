import { partyActions } from "../core";
import { COSTS } from "./actions/ordinary";
import { spendAction } from "./activation/cost";
import { endTurnIfOver } from "./activation/end";
import { strike } from "./combat/hits";
import { sideOf } from "./fighters/sides";
import { makers } from "./game";
import { forbid, phraseOf } from "./lines";
import { heal } from "./powers/effects";
import { isInAction, isUp } from "./stats";

export const party = partyActions(makers, {
  beginUse(table, who, takesAction) {
    if (!isInAction(who.state)) forbid(table, "out", who);
    if (takesAction) spendAction(table, who, { id: "other", name: phraseOf("actions.useKit") }, COSTS.other);
  },
  endUse: (_, who) => [endTurnIfOver({ who: who.id })],
  damage: (_, target, damage, from) => [strike({ who: target.id, strength: 0, damage, sure: true, from })],
  heal: (_, { id }, amount) => [heal({ who: id, by: id, amount })],
  isStanding: (_, { state }) => isUp(state),
  areEnemies: (one, other) => sideOf(one) !== sideOf(other),
  attacksOn: (_table, _member, { id }) => [{ action: "fight", input: { target: id } }],
});
