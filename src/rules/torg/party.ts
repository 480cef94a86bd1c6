import { mention, partyActions } from "../core";
import { attacksOn } from "./combat/attack";
import { hurt } from "./condition/damage";
import { restore } from "./condition/recovery";
import { makers } from "./game";
import { isDead, isOut } from "./stats";

export const party = partyActions(makers, {
  beginUse(table, { state }) {
    if (isOut(state)) table.forbid(isDead(state) ? "torg.hindrance.dead" : "torg.hindrance.out");
  },
  damage: (_, target, total) => [hurt({ targets: [target.id], total })],
  heal(table, target, shock) {
    if (isDead(target.state)) table.say("torg.treatment.tooLate", { who: mention(target) }, { tone: "bad" });
    else restore(table, target, { wounds: 0, shock });
  },
  isStanding: (_, { state }) => !isOut(state),
  areEnemies: (one, other) => one.state.side !== other.state.side,
  attacksOn,
});
