import type { TypesOf } from "../core";
import { boost, endCondition } from "./actions/boosts";
import { attributeTest, resist, wills } from "./actions/contests";
import { disengage } from "./actions/disengage";
import { defendAction, dodge } from "./actions/dodge";
import { tokenMoved } from "./actions/drag";
import { clearMovement, giveUp, standUp } from "./actions/movement";
import { overruleArea } from "./actions/overrule-area";
import { pickUp } from "./actions/pick-up";
import { allowRest, rest } from "./actions/rest";
import { callRetreats, forceRetreat, retreat } from "./actions/retreat";
import { distress, sense } from "./actions/senses";
import { strike } from "./actions/strike";
import { aid, withAid } from "./campaign/aid";
import { raise } from "./campaign/attributes";
import { duelAward } from "./campaign/duels";
import { learnPsionics } from "./campaign/talent";
import { catchUp } from "./catch-up";
import { definition } from "./definition";
import { ruleSet } from "./game";
import { party } from "./party";
import { plan, planMany, replan } from "./plans/planning";
import { newRound, reminder } from "./rounds";
import { aim, battle, declare, defend, fizzle } from "./slot/stages";
import { callSlot, endTurn, nextTurn, order, previousTurn } from "./turns";

export const tft = ruleSet(definition, {
  actions: {
    plan,
    planMany,
    replan,
    callSlot,
    giveUp,
    clearMovement,
    overruleArea,
    standUp,
    dodge,
    defend: defendAction,
    disengage,
    pickUp,
    forceRetreat,
    callRetreats,
    strike,
    test: attributeTest,
    wills,
    sense,
    distress,
    rest,
    boost,
    endCondition,
    ...party,
    useAbility: withAid(party.useAbility),
    aid,
    raise,
    learnPsionics,
    duelAward,
  },
  rounds: { newRound, reminder },
  turns: { order, nextTurn, previousTurn, endTurn },
  catchUp,
  tokenMoved,
  stages: [declare, aim, defend, battle, fizzle, resist, retreat, allowRest],
});

export type TftRules = TypesOf<typeof tft>;
