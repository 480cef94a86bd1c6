import type { TypesOf } from "../core";
import { catchUp, due } from "./catch-up";
import { endAffliction } from "./character/afflictions";
import { furtherPower, generate, rollScores } from "./character/generator";
import { rejuvenate, rested, stopResting } from "./character/rest";
import { save } from "./character/saves";
import { ROUND, SCORES } from "./charts";
import { attack, endure, lastPoint, sizedUp, sizeUp, strikeBack } from "./combat/duel";
import { controllerOf } from "./combat/robots";
import { strike } from "./combat/weapons";
import { damage, heal } from "./combat/wounds";
import { figure } from "./figure";
import { encounter, ruleSet, settings } from "./game";
import { power } from "./items";
import { callSave, concentrate, hold, release } from "./powers/concentration";
import { astralSpell } from "./powers/spells";
import { resist, use } from "./powers/use";
import { newRound } from "./rounds";
import { recalculate, rollData } from "./stats";
import { STATUSES, statusesOf, statusSwitches } from "./statuses";
import { endTurn, nextTurn, order, previousTurn } from "./turns";

export const sw = ruleSet({
  id: "sw",
  figure,
  items: { power },
  encounter,
  settings,
  unit: "ft",
  actions: {
    ...{ generate, furtherPower, rollScores },
    ...{ use, astralSpell, concentrate, callSave, release },
    ...{ attack, strike, save, damage, heal },
    ...{ rejuvenate, stopResting, endAffliction },
  },
  rounds: { seconds: ROUND, newRound },
  turns: { order, nextTurn, previousTurn, endTurn },
  catchUps: { due, catchUp },
  stages: [resist, hold, sizeUp, sizedUp, strikeBack, endure, lastPoint, rested],
  statuses: STATUSES,
  statusesOf,
  statusSwitches,
  defeatedStatus: "dead",
  resetOnCopy: ["held", "master", "attackedIn"],
  rollData,
  cardPaths: SCORES.map((score) => `${score}.value`),
  publicPaths: ["defeated"],
  bars: ["hitPoints", "wisdom", "strength", "dexterity", "constitution"],
  recalculate,
  controllerOf,
  waitMigrations: () => import("./migrations"),
  powerKinds: ["power"],
});

export type SwRules = TypesOf<typeof sw>;
