import { partyActions } from "../core";
import { afterAward } from "./character/advance";
import { checkAble } from "./character/checks";
import { cure, wound } from "./character/scores";
import { choicesOf } from "./combat/arms";
import { afterWounds } from "./combat/wounds";
import { makers } from "./game";
import { isDead, isFighting, sideOf } from "./stats";

export const party = partyActions(makers, {
  beginUse: (table, figure) => checkAble(table, figure),
  *damage(table, target, points) {
    if (isDead(target.state)) return undefined;
    yield* wound(table, target, points);
    return afterWounds(table, target);
  },
  heal: cure,
  afterAward,
  isStanding: (_, { state }) => isFighting(state),
  areEnemies: (one, other) => sideOf(one.state) !== sideOf(other.state),
  attacksOn: (_, member, { id }) =>
    choicesOf(member).map((choice) => ({ action: "strike", input: { ...choice, target: id } })),
});
