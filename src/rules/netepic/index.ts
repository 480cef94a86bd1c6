import type { StatusSwitch, TypesOf } from "../core";
import { activate, dispel } from "./declaration/activate";
import { catchUp, due, endBattle, gather, newRound, refresh, setScore } from "./rounds";
import { battle, gear, MARKS, power, ruleSet, settings, unit, type UnitState } from "./game";
import { isDestroyed, settle } from "./stats";

const mark = (status: (typeof MARKS)[number]): StatusSwitch<UnitState> => ({
  on: ({ effects }) => void effects.push({ id: status, status, power: "", figures: [] }),
  off: (state) => void (state.effects = state.effects.filter((effect) => effect.status !== status)),
});

export const netepic = ruleSet({
  id: "netepic",
  figure: unit,
  items: { power, gear },
  encounter: battle,
  settings,
  unit: "cm",
  actions: { activate, refresh, setScore, endBattle },
  rounds: { seconds: 0, newRound },
  catchUps: { due, catchUp },
  stages: [dispel, gather],
  statuses: ["destroyed", ...MARKS],
  statusesOf: (state) => (isDestroyed(state) ? ["destroyed"] : [...new Set(state.effects.map(({ status }) => status))]),
  statusSwitches: {
    ...Object.fromEntries(MARKS.map((status) => [status, mark(status)])),
    destroyed: { on: ({ stands }) => void (stands.value = 0) },
  },
  defeatedStatus: "destroyed",
  resetOnCopy: ["effects"],
  rollData: ({ stands, dice, victoryPoints }) => ({ stands: stands.value, dice: dice.value, vp: victoryPoints }),
  cardPaths: ["dice.value", "backlash", "stands.value"],
  publicPaths: ["defeated", "side", "declared", "daemon", "greyKnights", "inorganic"],
  bars: ["stands", "dice"],
  recalculate: settle,
  guess: { shape: unit, labels: "netepic.fields" },
  powerKinds: ["power"],
});

export type NetEpicRules = TypesOf<typeof netepic>;
