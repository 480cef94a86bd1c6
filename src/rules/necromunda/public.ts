export { fallOf, injuryDice, injuryOf, perilOf, PERILS, telekinesis, toSave, toWound, type Peril } from "./charts";
export { endings } from "./endings";
export { judgeDisrupt, judgeManifest, MOST_DICE, poolSize, powersKnown } from "./dice/power-dice";
export type { Attempt, Manifested } from "./dice/power-dice";
export {
  advisedCount,
  d3Odds,
  disruptOdds,
  disruptChart as disruptTable,
  harmOdds,
  hitOdds,
  manifestOdds,
  manifestChart as manifestTable,
  d6Odds as reaching,
  recoveryOdds,
  standsOdds,
  testOdds,
} from "./odds";
export type { CountOdds, PowerOdds } from "./odds";
export { statOf } from "./stats";
