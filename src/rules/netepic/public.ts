export { bestDeal, plannedPower, planningPsyker } from "./declaration/advice";
export { judgeContest, rollContest, type Contest, type Contestant } from "./powers/contest";
export type { NetEpic } from "./game";
export { contestOdds, dispelOdds, successOdds } from "./odds";
export { activationOdds, type PlannedPower, type PlanningPsyker } from "./declaration/activation-odds";
export { scaled, successesToReach } from "./powers/scaling";
export { faceNeeded, fatalBacklash, rollDispel, rollPower } from "./powers/rolls";
export { dicePerTurn } from "./stats";
