import { partyActions } from "../core";
import { checkAwake, forbidDead, forbidWhile } from "./character/checks";
import { restore, wound } from "./character/scores";
import { makers } from "./game";
import { testConcentration } from "./powers/concentration";
import { afflictionsOf, isDead, sideOf, stopsActing } from "./stats";

export const party = partyActions(makers, {
  beginUse(table, figure) {
    checkAwake(table, figure);
    forbidWhile(table, figure, afflictionsOf(figure.state, table.time).find(stopsActing));
  },
  *damage(table, target, points) {
    if (isDead(target.state)) return undefined;
    yield* wound(table, target, points);
    return testConcentration(target);
  },
  heal(table, target, points) {
    forbidDead(table, target);
    restore(table, target, "hitPoints", points);
  },
  isStanding: (_, { state }) => !isDead(state),
  areEnemies: (one, other) => sideOf(one.state) !== sideOf(other.state),
  attacksOn: (_table, _member, { id }) => [{ action: "strike", input: { target: id } }],
});
