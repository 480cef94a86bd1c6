import { chance, range, type Chance } from "../../core";
import type { Fighter } from "../game";
import { chargeRange } from "./charge";

/** Each distance that a charge can cover, with the chance of going at least that far. */
export function chargeOdds(who: Fighter): { inches: number; chance: Chance }[] {
  const ranges = range(1, 6).map((face) => chargeRange(who, face));
  const reaching = (inches: number) => chance(ranges.filter((each) => each >= inches).length, ranges.length);
  return [...new Set(ranges)].map((inches) => ({ inches, chance: reaching(inches) }));
}
