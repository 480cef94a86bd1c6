import type { NetEpicRules } from "../../rules/netepic";
import { endings } from "../../rules/netepic/endings";
import { guess } from "../../rules/netepic/guess";
import type { Screens } from "../windows";
import { bar } from "./bar";
import { encounter } from "./encounter";
import { gearSheet, powerSheet } from "./items";
import { declaration } from "./prompts/declaration";
import { dispel } from "./prompts/dispel";
import { unitSheet } from "./sheet";

export const screens: Screens<NetEpicRules> = {
  sheet: unitSheet,
  items: { power: powerSheet, gear: gearSheet },
  actions: { activate: declaration, endBattle: { submit: "netepic.actions.endBattle" } },
  stages: { dispel, gather: { submit: "netepic.declare.count" } },
  encounter,
  bar,
  guess,
  endings,
};
