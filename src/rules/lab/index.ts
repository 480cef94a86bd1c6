export { Experiment, MOST_TRIALS } from "./experiment";
export { lengthsOf, OUTCOMES, type Estimate, type Finding } from "./findings";
export { snapshotOf, statsOf, type Matchup } from "./matchup";
