import type { TorgRules } from "../../../rules/torg";
import { findOption } from "../../../rules/torg/builder/options";
import { blowText } from "../../../rules/torg/condition/blows";
import { damageTo } from "../../../rules/torg/condition/damage";
import type { ActionPrompt } from "../../windows";

export const damagePrompt: ActionPrompt<TorgRules, "damage"> = {
  template: "torg/damage",
  submit: "torg.actions.damage",
  context: ({ figure, input }) => ({ blow: figure && blowText(damageTo(figure.state, input).blow) }),
};

export const healPrompt: ActionPrompt<TorgRules, "heal"> = { submit: "torg.actions.heal" };
export const restPrompt: ActionPrompt<TorgRules, "rest"> = { submit: "torg.actions.rest" };

export const sinkPrompt: ActionPrompt<TorgRules, "sink"> = {
  template: "torg/sink",
  submit: "torg.sheet.goUnder",
  initial({ figure }) {
    const [needed] =
      figure?.items("power").flatMap(({ state }) => findOption(state.build.options, "trance") ?? []) ?? [];
    return needed ? { depth: needed.depth } : {};
  },
};
