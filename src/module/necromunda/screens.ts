import type { NecromundaRules } from "../../rules/necromunda";
import { endings } from "../../rules/necromunda/endings";
import { guess } from "../../rules/necromunda/guess";
import type { Screens } from "../windows";
import { bar } from "./bar";
import { encounter } from "./encounter";
import { items } from "./items";
import { learnPower, learnSkill, postBattle, raiseMastery } from "./prompts/campaign";
import { charge, coupDeGrace, fight, nerve } from "./prompts/combat";
import { disruptAction, disruptStage } from "./prompts/disrupt";
import { DEFENDER_PATHS } from "./prompts/guesses";
import { manifest, surge } from "./prompts/manifest";
import { area, collision, endPhase, groupActivation, terrain } from "./prompts/positions";
import { reload, shoot } from "./prompts/shoot";
import { test } from "./prompts/test";
import { sheet } from "./sheet";

export const screens: Screens<NecromundaRules> = {
  partials: ["necromunda/actions", "necromunda/shot", "necromunda/caught", "necromunda/perils", "necromunda/weapons"],
  sheet,
  items,
  actions: {
    manifest,
    learnSkill,
    learnPower,
    raiseMastery,
    disrupt: disruptAction,
    shoot,
    fight,
    charge,
    coupDeGrace,
    reload,
    test,
    groupActivation,
    endPhase,
  },
  stages: { postBattle, surge, disrupt: disruptStage, area, collision, terrain, nerve },
  encounter,
  bar,
  guess,
  attackGuess: DEFENDER_PATHS,
  endings,
};
