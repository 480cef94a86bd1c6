import type { SwRules } from "../../rules/sw";
import { endings } from "../../rules/sw/endings";
import { guess } from "../../rules/sw/guess";
import type { Screens } from "../windows";
import { bar } from "./bar";
import { encounter } from "./encounter";
import { armour, power, weapon } from "./items";
import { attack, strikeBack } from "./prompts/attacks";
import { concentrate, use } from "./prompts/powers";
import { save } from "./prompts/saves";
import { checkMorale, strike, STRIKE_GUESS } from "./prompts/weapons";
import { sheet } from "./sheet";

export const screens: Screens<SwRules> = {
  partials: ["sw/adjustments", "sw/conditions", "sw/scores", "sw/talent"],
  sheet,
  items: { power, weapon, armour },
  actions: {
    use,
    astralSpell: {},
    concentrate,
    save,
    attack,
    strike,
    checkMorale,
    damage: { submit: "sw.actions.damage", width: 320 },
    heal: { submit: "sw.actions.heal", width: 320 },
  },
  stages: { hold: concentrate, resist: save, resistCrowd: save, strikeBack },
  encounter,
  bar,
  guess,
  attackGuess: STRIKE_GUESS,
  endings,
};
