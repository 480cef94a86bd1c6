import type { NecromundaRules } from "../../../rules/necromunda";
import { machineEmpathy } from "../../../rules/necromunda/dice/tests";
import { suffixOf } from "../../../rules/necromunda/fighters/characteristics";
import { statInArmour } from "../../../rules/necromunda/fighters/protection";
import { phraseOf } from "../../../rules/necromunda/lines";
import type { ActionPrompt } from "../../windows";
import { actorOf } from "./view";

export const test: ActionPrompt<NecromundaRules, "test"> = {
  template: "necromunda/test",
  width: 360,
  title: ({ input }) => phraseOf("title.test", { stat: phraseOf(`stat.${input.stat}`) }),
  context(view) {
    const [who, { stat }] = [actorOf(view), view.input];
    const value = `${statInArmour(who, stat)}${suffixOf(stat)}`;
    return {
      tested: phraseOf("odds.stat", { stat: phraseOf(`stat.${stat}`), value }),
      empathy: machineEmpathy(who, stat),
    };
  },
};
