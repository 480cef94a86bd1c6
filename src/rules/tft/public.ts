export { handOf, planOf, randomChoice, type Choice } from "./plans/choice";
export { offsetOf, OUR_MATRIX } from "./charts";
export { adviseX, strikeOdds, testOdds, willsOdds } from "./odds";
export { battleOfWills, blowOf, makes, test } from "./rolls/wills";
export { seal, sealOf, type Plan } from "./plans/seal";
