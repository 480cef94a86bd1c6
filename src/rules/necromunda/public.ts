export { fallOf, injuryDice, injuryOf, perilOf, PERILS, telekinesis, toSave, toWound, type Peril } from "./charts";
export { endings } from "./endings";
export { judgeDisrupt, judgeManifest, MOST_DICE, poolSize, powersKnown } from "./dice/power-dice";
export type { Attempt, Manifested } from "./dice/power-dice";
export {
  advisedCount,
  disruptOdds,
  disruptChart as disruptTable,
  manifestOdds,
  manifestChart as manifestTable,
  standsOdds,
} from "./odds";
export type { CountOdds, PowerOdds } from "./odds";
export { d3Odds, harmOdds, hitOdds, d6Odds as reaching, recoveryOdds, testOdds } from "./roll-odds";
export { statOf } from "./stats";
