import { GM, mention } from "../../core";
import { d3 } from "../charts";
import { runForCover } from "../combat/running";
import { rollTask } from "../dice/rerolls";
import { inflict, leaveBattle } from "../fighters/conditions";
import { othersThan, sideOf } from "../fighters/sides";
import { phraseAbout, phraseOf, say } from "../lines";
import { isInAction } from "../stats";
import { endTurn } from "./end";

/** An Insane fighter flees on a 1 or 2, acts for the enemy on a 3 or 4, and otherwise may recover as its turn ends. */
export const insanity = rollTask("insanity", {}, (table, who) => {
  const { state } = who;
  const { activation } = state;
  if (!state.insane || !activation || !isInAction(state)) return;
  return {
    label: phraseAbout("roll.insanity", who),
    alike: { face: d3 },
    worth: ([face = 0]) => d3(face),
    apply([face = 0]) {
      if (face <= 2) {
        if (state.broken) leaveBattle(table, who, "flees");
        else inflict(table, who, "broken");
        return [runForCover({ who: who.id }), endTurn({ who: who.id })];
      }
      const enemy = othersThan(table, who).find((other) => sideOf(other) !== sideOf(who));
      if (face <= 4) Object.assign(activation, { by: enemy?.id ?? GM, outlasts: true });
      else activation.sanityTest = true;
      const by = enemy && !table.isUnseen(enemy) ? mention(enemy) : phraseOf("gm");
      say(table, face <= 4 ? "turncoat" : "lucid", who, { by }, "warn");
    },
  };
});
