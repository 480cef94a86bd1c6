import { phrase, type Localizable } from "../../rules/core";
import { reachAt, type Workings } from "../../rules/netepic/powers/scaling";

/** A power's range and effect at some number of successes, as a list of words. */
export const reachWords = (power: Workings, successes: number): Localizable[] =>
  reachAt(power, successes).map((fact) => phrase("netepic.sheet.figure", fact));
