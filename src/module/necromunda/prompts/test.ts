import type { NecromundaRules } from "../../../rules/necromunda";
import { machineEmpathy } from "../../../rules/necromunda/dice/tests";
import { suffixOf } from "../../../rules/necromunda/fighters/characteristics";
import { phraseOf } from "../../../rules/necromunda/lines";
import { testOdds } from "../../../rules/necromunda/odds";
import { statOf } from "../../../rules/necromunda/stats";
import type { ActionPrompt } from "../../windows";
import { actorOf } from "./view";

export const test: ActionPrompt<NecromundaRules, "test"> = {
  template: "necromunda/test",
  width: 360,
  title: ({ input }) => phraseOf("title.test", { stat: phraseOf(`stat.${input.stat}`) }),
  context: (view) => ({ empathy: machineEmpathy(actorOf(view), view.input.stat) }),
  odds(view) {
    const { stat, modifier, machinery } = view.input;
    const who = actorOf(view);
    const value = statOf(who.state, stat);
    const empathy = machinery ? machineEmpathy(who, stat) : undefined;
    const chance = testOdds(stat, value, modifier + (empathy?.amount ?? 0));
    const label = phraseOf("odds.stat", { stat: phraseOf(`stat.${stat}`), value: `${value}${suffixOf(stat)}` });
    return { charts: [{ label, bars: [{ label: phraseOf("odds.passes"), chance, tone: "good" }] }] };
  },
};
