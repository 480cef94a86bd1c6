import { range } from "../../../src/rules/core";

const ALL = 6;

/** A model that is slow to play has `quickSeeds`, and the rest of its seeds are played only in a full run. */
export const seedsOf = ({ quickSeeds = ALL }) =>
  range(1, Number(process.env.SEEDS ?? (process.env.PSIONICS_FULL ? ALL : quickSeeds)));
