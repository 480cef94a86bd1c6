import { phrase } from "../../../rules/core";
import type { TorgRules } from "../../../rules/torg";
import { depthNeeded } from "../../../rules/torg/builder/options";
import { armourOf } from "../../../rules/torg/combat/gear";
import { blowText } from "../../../rules/torg/condition/blows";
import { damageTo } from "../../../rules/torg/condition/damage";
import { needsWillpower, SLEEP_DIFFICULTY } from "../../../rules/torg/condition/trance";
import { modified } from "../../../rules/torg/odds";
import { ratingOf } from "../../../rules/torg/stats";
import type { ActionPrompt } from "../../windows";
import { levelBars } from "./roll";

export const damagePrompt: ActionPrompt<TorgRules, "damage"> = {
  template: "torg/damage",
  submit: "torg.actions.damage",
  context: ({ figure, input }) => ({
    blow: figure && blowText(damageTo(figure, input).blow),
    worn: figure && armourOf(figure),
  }),
};

export const healPrompt: ActionPrompt<TorgRules, "heal"> = { submit: "torg.actions.heal" };
export const restPrompt: ActionPrompt<TorgRules, "rest"> = { submit: "torg.actions.rest" };

export const sinkPrompt: ActionPrompt<TorgRules, "sink"> = {
  template: "torg/sink",
  submit: "torg.sheet.goUnder",
  initial({ figure }) {
    const [depth] = figure?.items("power").flatMap(({ state }) => depthNeeded(state.build) ?? []) ?? [];
    return depth ? { depth } : {};
  },
  odds({ table, figure, input }) {
    if (!figure || !needsWillpower(figure, input.depth) || figure.state.keptWillpower !== null) return null;
    const willpower = modified(figure.state, ratingOf(figure.state, "willpower"), table.time);
    return { charts: [{ label: phrase("torg.odds.sleep"), bars: levelBars(willpower, SLEEP_DIFFICULTY) }] };
  },
};
