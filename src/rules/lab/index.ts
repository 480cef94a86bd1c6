export { Experiment, MOST_TRIALS, type ExperimentOptions, type Point } from "./experiment";
export { lengthsOf, OUTCOMES, type Estimate, type Finding } from "./findings";
export { snapshotOf, statsOf, type Matchup } from "./matchup";
