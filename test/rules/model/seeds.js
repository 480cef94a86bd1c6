import { range } from "../../../src/rules/core";

const ALL = 6;

/** A model that is slow to play has `quickSeeds`, a count or a list. The rest are played only in a full run. */
export function seedsOf({ quickSeeds = ALL }) {
  const seeds = process.env.SEEDS ?? (process.env.PSIONICS_FULL ? ALL : quickSeeds);
  return Array.isArray(seeds) ? seeds : range(1, Number(seeds));
}
