import type { RuleSet } from "../core";
import { attributeTest, resist, wills } from "./contests";
import { encounter, figure, items, settings, TURN_SECONDS, type Tft } from "./game";
import { order } from "./order";
import { plan, planMany, replan } from "./planning";
import { adjDxOf, iqOf, psiOf, rangeOf, resizePool, settle, willOf } from "./scores";
import { distress, sense } from "./senses";
import { stages } from "./slot";
import { STATUSES, statusesOf, switches } from "./statuses";
import { strike } from "./strike";
import { allowRest, boost, catchUp, due, endCondition, rest } from "./time";
import { callSlot, endTurn, giveUp, newRound, nextTurn, previousTurn, standUp } from "./turn";

export const tft: RuleSet<Tft> = {
  id: "tft",
  figure,
  items,
  encounter,
  settings,
  unit: "hex",
  roundSeconds: TURN_SECONDS,
  actions: {
    newRound,
    nextTurn,
    previousTurn,
    catchUp,
    plan,
    planMany,
    replan,
    callSlot,
    giveUp,
    endTurn,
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
  stages: [...Object.values(stages), resist, allowRest],
  alwaysPublic: ["plan", "planMany", "replan", "nextTurn", "previousTurn", "callSlot", "giveUp", "endTurn", "distress"],
  unnoticed: ["plan", "giveUp", "endTurn", "standUp", "sense", "boost", "endCondition"],
  turnStages: ["declare", "aim", "battle"],
  statuses: STATUSES,
  statusesOf,
  switches,
  defeatedBy: "slain",
  ties: ["hits", "countedSt"],
  untie(state) {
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
  shown: ["pool.value", "st.value", "iq", "maxIq"],
  open: ["defeated", "pool.value", "pool.max"],
  bars: ["st", "pool"],
  settle,
  due,
  order,
  imports: {
    stats: {
      st: ["st.max", "st.value"],
      dx: ["dx"],
      adjDx: ["adjDx"],
      iq: ["iq"],
      ma: ["ma"],
      psi: ["psi"],
      pool: ["pool.max", "pool.value", "poolSize"],
    },
    powers: ["attack", "defence"],
    finish(state, read) {
      if (read.adjDx === undefined && read.dx !== undefined) state.adjDx = read.dx;
      if (state.talent || !(read.psi || read.pool)) return;
      state.talent = 1;
      resizePool(state);
      state.pool.value = state.pool.max;
    },
  },
};
