import type { RuleSet, StatusSwitch } from "../core";
import { activate, dispel } from "./activation";
import { catchUp, due, endBattle, gather, newRound, refresh, setScore } from "./battle";
import { battle, gear, MARKS, power, settings, unit, type NetEpic, type UnitState } from "./game";
import { isDestroyed, settle } from "./unit";

const mark = (status: (typeof MARKS)[number]): StatusSwitch<UnitState> => ({
  on: ({ effects }) => void effects.push({ id: status, status, power: "", figures: [] }),
  off: (state) => void (state.effects = state.effects.filter((effect) => effect.status !== status)),
});

export const netepic: RuleSet<NetEpic> = {
  id: "netepic",
  figure: unit,
  items: { power, gear },
  encounter: battle,
  settings,
  unit: "cm",
  roundSeconds: 0,
  actions: { activate, refresh, newRound, catchUp, setScore, endBattle },
  stages: [dispel, gather],
  statuses: ["destroyed", ...MARKS],
  statusesOf: (state) => (isDestroyed(state) ? ["destroyed"] : [...new Set(state.effects.map(({ status }) => status))]),
  switches: {
    ...Object.fromEntries(MARKS.map((status) => [status, mark(status)])),
    destroyed: { on: ({ stands }) => void (stands.value = 0) },
  },
  defeatedBy: "destroyed",
  ties: ["effects"],
  rollData: ({ stands, dice, victoryPoints }) => ({ stands: stands.value, dice: dice.value, vp: victoryPoints }),
  shown: ["dice.value", "backlash", "stands.value"],
  open: ["defeated", "side", "declared", "daemon", "greyKnights", "inorganic"],
  bars: ["stands", "dice"],
  alwaysPublic: ["newRound", "catchUp", "setScore", "endBattle"],
  unnoticed: ["refresh"],
  settle,
  due,
  imports: {
    stats: { mastery: ["mastery"], stands: ["stands.max", "stands.value"] },
    powers: ["power"],
  },
};
