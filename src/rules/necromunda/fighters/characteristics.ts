import { oneOf } from "../../core";

export const STATS = [
  "movement",
  "weaponSkill",
  "ballisticSkill",
  "strength",
  "toughness",
  "initiative",
  "attacks",
  "leadership",
  "cool",
  "willpower",
  "intelligence",
] as const;
export type Stat = (typeof STATS)[number];
export const stat = oneOf(STATS, "necromunda.stat");

export const TESTED: readonly Stat[] = STATS.filter((each) => each !== "movement" && each !== "attacks");
const RATINGS: readonly Stat[] = ["movement", "strength", "toughness", "attacks"];
const MENTAL: readonly Stat[] = ["leadership", "cool", "willpower", "intelligence"];

/** Higher is better for a rating. The other characteristics are target numbers. */
export const isRating = (stat: Stat): boolean => RATINGS.includes(stat);

/** What follows the number in a statline. */
export const suffixOf = (stat: Stat): string => (stat === "movement" ? '"' : isRating(stat) ? "" : "+");

export const testDice = (stat: Stat): number => (MENTAL.includes(stat) ? 2 : 1);

/** By how much a test fails, or 0 if it passes. The lowest roll fails a target number, natural or modified. */
export function shortfallOf(stat: Stat, value: number, total: number, bonus = 0): number {
  if (isRating(stat)) return Math.max(0, total - value - bonus);
  const lowest = testDice(stat);
  return Math.max(value - bonus - total, Number(Math.min(total, total + bonus) <= lowest));
}
