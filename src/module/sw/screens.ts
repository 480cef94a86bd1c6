import type { SwRules } from "../../rules/sw";
import type { Screens } from "../windows";
import { attack, strike, strikeBack } from "./attack-prompts";
import { encounter } from "./encounter";
import { astralSpell, concentrate, save, use } from "./save-prompts";
import { sheet } from "./sheet";

export const screens: Screens<SwRules> = {
  partials: ["sw/adjustments", "sw/conditions", "sw/guess", "sw/talent"],
  sheet,
  items: { power: { template: "sw/power", height: 580, use: ({ id }) => ({ action: "use", input: { power: id } }) } },
  actions: {
    use,
    astralSpell,
    concentrate,
    hold: concentrate,
    save,
    resist: save,
    attack,
    strikeBack,
    strike,
    damage: { submit: "sw.actions.damage", width: 320 },
    heal: { submit: "sw.actions.heal", width: 320 },
  },
  stages: {
    use,
    astralSpell,
    concentrate,
    hold: concentrate,
    save,
    resist: save,
    attack,
    strikeBack,
    strike,
    damage: { submit: "sw.actions.damage", width: 320 },
    heal: { submit: "sw.actions.heal", width: 320 },
  },
  encounter,
};
