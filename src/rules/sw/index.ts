import type { TypesOf } from "../core";
import { catchUp } from "./catch-up";
import { advance } from "./character/advance";
import { allowCure, allowFreedom, endAffliction, freeRobot } from "./character/cures";
import { allowPower, allowTalent, furtherPower, generate, rollScores } from "./character/generator";
import { rejuvenate, stopResting } from "./character/rest";
import { save } from "./character/saves";
import { rested } from "./character/time-spent";
import { attack, endure, lastPoint, sizedUp, sizeUp, strikeBack } from "./combat/duel";
import { checkMorale } from "./combat/morale";
import { strike } from "./combat/weapons";
import { damage, heal } from "./combat/wounds";
import { definition } from "./definition";
import { ruleSet } from "./game";
import { party } from "./party";
import { callSave, concentrate, hold, release } from "./powers/concentration";
import { resistCrowd } from "./powers/crowd";
import { astralSpell } from "./powers/spells";
import { resist } from "./powers/resist";
import { use } from "./powers/use";
import { newRound } from "./rounds";
import { endTurn, nextTurn, order, previousTurn, reminder } from "./turns";

export const sw = ruleSet(definition, {
  actions: {
    ...{ generate, furtherPower, rollScores },
    ...{ use, astralSpell, concentrate, callSave, release },
    ...{ attack, strike, save, damage, heal, checkMorale, advance },
    ...{ rejuvenate, stopResting, endAffliction, freeRobot },
    ...party,
  },
  rounds: { newRound, reminder },
  turns: { order, nextTurn, previousTurn, endTurn },
  catchUp,
  stages: [
    resist,
    resistCrowd,
    hold,
    rested,
    sizeUp,
    sizedUp,
    strikeBack,
    endure,
    lastPoint,
    allowTalent,
    allowPower,
    allowCure,
    allowFreedom,
  ],
});

export type SwRules = TypesOf<typeof sw>;
