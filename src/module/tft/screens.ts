import { endings } from "../../rules/tft/endings";
import { ATTACK_GUESSES, guess } from "../../rules/tft/guess";
import type { Screens } from "../windows";
import { bar } from "./bar";
import { encounter } from "./encounter";
import { items } from "./items";
import type { TftScreens } from "./plans/drafts";
import { aid, duelAward, rest } from "./prompts/campaign";
import { npcPlanner } from "./prompts/npc-planner";
import { planner, replanner } from "./prompts/planner";
import { attributeTest, wills } from "./prompts/rolls";
import { aim, battle, overruleArea, showCard } from "./prompts/slot";
import { strike } from "./prompts/strike";
import { sheet } from "./sheet";

export const screens: Screens<TftScreens> = {
  partials: ["tft/card", "tft/hand", "tft/modes", "tft/gear", "tft/fight", "tft/learn"],
  sheet,
  items,
  actions: {
    plan: planner,
    replan: replanner,
    planMany: npcPlanner,
    wills,
    test: attributeTest,
    strike,
    overruleArea,
    aid,
    duelAward,
    rest,
  },
  stages: { declare: showCard("declare"), aim, defend: showCard("defend"), battle, fizzle: showCard("fizzle") },
  encounter,
  bar,
  guess,
  attackGuess: ATTACK_GUESSES,
  endings,
};
