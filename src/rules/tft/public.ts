export { offsetOf, OUR_MATRIX } from "./charts";
export { adviseX, strikeOdds, testOdds, willsOdds } from "./odds";
export { planOf, randomChoice, type Choice } from "./plans/choice";
export { handOf } from "./plans/hand";
export { seal, type Plan } from "./plans/plan";
export { sealOf } from "./plans/seal";
export { makes, rollAgainst as test } from "./rolls/attribute";
export { battleOfWills } from "./rolls/bare-wills";
export { blowOf } from "./rolls/to-hit";
