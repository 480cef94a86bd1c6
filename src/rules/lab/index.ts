export { Experiment, MOST_TRIALS } from "./experiment";
export { lengthsOf, type Estimate, type Finding } from "./findings";
export { snapshotOf, statsOf, type Matchup } from "./matchup";
