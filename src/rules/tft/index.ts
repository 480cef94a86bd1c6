import type { TypesOf } from "../core";
import { attributeTest, resist, wills } from "./actions/contests";
import { encounter, figure, items, ruleSet, settings, TURN_SECONDS } from "./game";
import { order } from "./turn/participants";
import { plan, planMany, replan } from "./plans/planning";
import { adjDxOf, iqOf, psiOf, rangeOf, settle, willOf } from "./stats";
import { distress, sense } from "./actions/senses";
import { stages } from "./slot/stages";
import { STATUSES, statusesOf, switches } from "./statuses";
import { strike } from "./actions/strike";
import { allowRest, boost, catchUp, due, endCondition, rest } from "./catch-up";
import { callSlot, endTurn, giveUp, newRound, nextTurn, previousTurn, standUp } from "./turns";

export const tft = ruleSet({
  id: "tft",
  figure,
  items,
  encounter,
  settings,
  unit: "hex",
  actions: {
    plan,
    planMany,
    replan,
    callSlot,
    giveUp,
    standUp,
    strike,
    test: attributeTest,
    wills,
    sense,
    distress,
    rest,
    boost,
    endCondition,
  },
  rounds: { seconds: TURN_SECONDS, newRound },
  turns: { order, nextTurn, previousTurn, endTurn },
  catchUps: { due, catchUp },
  stages: [...Object.values(stages), resist, allowRest],
  statuses: STATUSES,
  statusesOf,
  statusSwitches: switches,
  defeatedStatus: "slain",
  resetOnCopy: ["hits", "countedSt"],
  clearCopy(state) {
    state.conditions = state.conditions.filter(({ kind }) => kind === "boosted" || kind === "reeling");
  },
  rollData: (state) => ({
    st: state.st.value,
    adjDx: adjDxOf(state),
    iq: iqOf(state),
    psi: psiOf(state),
    will: willOf(state),
    range: rangeOf(state),
    pool: state.pool.value,
  }),
  cardPaths: ["pool.value", "st.value", "iq", "maxIq"],
  publicPaths: ["defeated", "pool.value", "pool.max"],
  bars: ["st", "pool"],
  recalculate: settle,
  guess: { shape: figure, labels: "tft.fields" },
  powerKinds: ["attack", "defence"],
});

export type TftRules = TypesOf<typeof tft>;
