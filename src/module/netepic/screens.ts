import type { NetEpicRules } from "../../rules/netepic";
import type { Screens } from "../windows";
import { declaration } from "./prompts/declaration";
import { dispel } from "./prompts/dispel";
import { encounter } from "./encounter";
import { powerSheet, unitSheet } from "./sheet";

export const screens: Screens<NetEpicRules> = {
  sheet: unitSheet,
  items: { power: powerSheet, gear: { height: 480 } },
  actions: {
    activate: declaration,
    dispel,
    gather: { submit: "netepic.declare.count" },
    endBattle: { submit: "netepic.actions.endBattle" },
  },
  stages: {
    activate: declaration,
    dispel,
    gather: { submit: "netepic.declare.count" },
    endBattle: { submit: "netepic.actions.endBattle" },
  },
  encounter,
};
