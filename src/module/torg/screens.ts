import type { TorgRules } from "../../rules/torg";
import { endings } from "../../rules/torg/endings";
import { guess, MOB_GUESS } from "../../rules/torg/guess";
import type { Screens } from "../windows";
import { bar } from "./bar";
import { encounter } from "./encounter";
import { armour, weapon } from "./gear";
import { builder } from "./items";
import { buyPowerPrompt, raisePrompt, specialisePrompt } from "./prompts/advances";
import { attackPrompt } from "./prompts/attack";
import { damagePrompt, healPrompt, restPrompt, sinkPrompt } from "./prompts/condition";
import { rollPrompt } from "./prompts/roll";
import { treatmentPrompt } from "./prompts/treatment";
import { usePrompt } from "./prompts/use";
import { sheet } from "./sheet";

const PARTIALS = [
  "catalog",
  "option",
  "stepper",
  "suggest",
  "base",
  "ledger",
  "ongoing",
  "fight",
  "traces",
  "write-up-card",
];

export const screens: Screens<TorgRules> = {
  partials: PARTIALS.map((name) => `torg/${name}`),
  sheet,
  items: { power: builder, weapon, armour },
  actions: {
    use: usePrompt,
    attack: attackPrompt,
    roll: rollPrompt,
    damage: damagePrompt,
    heal: healPrompt,
    rest: restPrompt,
    sink: sinkPrompt,
    firstAid: treatmentPrompt("firstAid"),
    medicine: treatmentPrompt("medicine"),
    raise: raisePrompt,
    specialise: specialisePrompt,
    buyPower: buyPowerPrompt,
  },
  // Each is answered with the buttons on its card.
  stages: {},
  encounter,
  bar,
  guess,
  attackGuess: MOB_GUESS,
  endings,
};
