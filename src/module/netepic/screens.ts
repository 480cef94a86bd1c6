import type { NetEpicRules } from "../../rules/netepic";
import type { Screens } from "../windows";
import { declaration } from "./declaration";
import { dispel } from "./dispel";
import { encounter } from "./encounter";
import { powerSheet, unitSheet } from "./sheets";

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
