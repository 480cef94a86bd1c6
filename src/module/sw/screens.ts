import type { SwRules } from "../../rules/sw";
import { endings } from "../../rules/sw/endings";
import { guess } from "../../rules/sw/guess";
import type { Screens } from "../windows";
import { bar } from "./bar";
import { encounter } from "./encounter";
import { power } from "./items";
import { attack, strike, strikeBack } from "./prompts/attacks";
import { concentrate, use } from "./prompts/powers";
import { save } from "./prompts/saves";
import { sheet } from "./sheet";

export const screens: Screens<SwRules> = {
  partials: ["sw/adjustments", "sw/conditions", "sw/talent"],
  sheet,
  items: { power },
  actions: {
    use,
    astralSpell: {},
    concentrate,
    save,
    attack,
    strike,
    damage: { submit: "sw.actions.damage", width: 320 },
    heal: { submit: "sw.actions.heal", width: 320 },
  },
  stages: { hold: concentrate, resist: save, resistCrowd: save, strikeBack },
  encounter,
  bar,
  guess,
  endings,
};
