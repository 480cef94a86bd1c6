export * from "./odds";
export { judgeDisrupt, judgeManifest, MOST_DICE, perilOf, PERILS, poolSize, powersKnown } from "./dice/power-dice";
export type { Attempt, Manifested, Peril } from "./dice/power-dice";
export { statOf } from "./stats";
export { fallOf, injuryDice, injuryOf, telekinesis, toSave, toWound } from "./charts";
