export { Experiment, MOST_TRIALS, type Plan, type Point } from "./experiment";
export { lengthsOf, OUTCOMES, type Estimate, type Finding } from "./findings";
export { snapshotOf, statsOf, type Matchup as Bout } from "./matchup";
