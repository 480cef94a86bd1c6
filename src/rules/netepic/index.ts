import type { TypesOf } from "../core";
import { endBattle } from "./battle/end";
import { gather } from "./battle/power-points";
import { refresh } from "./battle/refresh";
import { setScore } from "./battle/score";
import { catchUp, due } from "./catch-up";
import { activate } from "./declaration/activate";
import { unitShape } from "./figure";
import { battleShape, ruleSet, settingsShape } from "./game";
import { gearShape, powerShape } from "./items";
import { dispel } from "./powers/dispel";
import { newRound } from "./rounds";
import { recalculate, rollData } from "./stats";
import { statuses, statusesOf, statusSwitches } from "./statuses";

export const netepic = ruleSet({
  id: "netepic",
  figure: unitShape,
  items: { power: powerShape, gear: gearShape },
  encounter: battleShape,
  settings: settingsShape,
  unit: "cm",
  actions: { activate, refresh, setScore, endBattle },
  rounds: { seconds: 0, newRound },
  catchUps: { due, catchUp },
  stages: [dispel, gather],
  statuses,
  statusesOf,
  statusSwitches,
  defeatedStatus: "destroyed",
  resetOnCopy: ["effects"],
  rollData,
  cardPaths: ["dice.value", "backlash", "stands.value"],
  publicPaths: ["defeated", "side", "declared", "daemon", "greyKnights", "inorganic"],
  bars: ["stands", "dice"],
  recalculate,
  waitMigrations: () => import("./migrations"),
  powerKinds: ["power"],
});

export type NetEpicRules = TypesOf<typeof netepic>;
