export { offsetOf, OUR_MATRIX } from "./charts";
export { adviseX, strikeOdds, testOdds, willsOdds } from "./odds";
export { planOf, randomChoice, type Choice } from "./plans/choice";
export { handOf } from "./plans/hand";
export { seal, sealOf, type Plan } from "./plans/seal";
export { makes, rollAgainst as test } from "./rolls/attribute";
export { blowOf } from "./rolls/to-hit";
export { battleOfWills } from "./rolls/wills";
