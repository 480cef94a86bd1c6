export * from "./odds";
export { judgeDisrupt, judgeManifest, MOST_DICE, perilOf, PERILS, poolSize, powersKnown } from "./power-dice";
export type { Attempt, Manifested, Peril } from "./power-dice";
export { statOf } from "./stats";
export { fallOf, injuryDice, injuryOf, telekinesis, toSave, toWound } from "./wounding";
