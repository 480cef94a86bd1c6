import { anyOf, chance, NEVER, range, run, scripted, validate, whole, type Chance } from "../core";
import { masteryShape, MOST_DICE, MOST_STANDS } from "./figure";
import { contestDice, contestRolls, masteryDice, rollContest, type Contestant, type Winner } from "./powers/contest";
import { rollsOf, waysToHit } from "./ways";

export const checkDiceCount = (dice: number): number => validate(whole(0, MOST_DICE), dice, "dice");

/** The chance of each number of successes, from none up. */
export function successOdds(dice: number, needs: number): Chance[] {
  const hits = 7 - validate(whole(1, 6), needs, "needs");
  return waysToHit(checkDiceCount(dice), hits).map((ways) => chance(ways, rollsOf(dice)));
}

/** The chance of each number of successes being left, from none (the power fizzles) up. */
export function dispelOdds(dice: number, casterMastery: number, successes: number): Chance[] {
  const cancels = successOdds(dice, casterMastery);
  return range(0, checkDiceCount(successes)).map((left) =>
    left ? (cancels[successes - left] ?? NEVER) : anyOf(cancels.slice(successes)),
  );
}

interface ContestOdds extends Record<Winner, Chance> {
  /** The chance of Grey Knights losing each number of stands, from none up. */
  standsLost: Chance[];
}

export function contestWays(first: Contestant, second: Contestant) {
  for (const side of [first, second]) {
    validate(masteryShape, side.mastery, "mastery");
    checkDiceCount(side.orkDice ?? 0);
  }
  const stands = validate(whole(0, MOST_STANDS), first.stands, "stands");
  const ways = { first: 0n, draw: 0n, second: 0n };
  const lost = range(0, Math.min(stands, masteryDice(second))).map(() => 0n);
  for (const kind of contestRolls({ ...first, stands }, second).rolls) {
    const { winner, standsLost } = run(rollContest({ ...first, stands }, second), scripted(kind.faces));
    ways[winner] += kind.ways;
    lost[standsLost] = (lost[standsLost] ?? 0n) + kind.ways;
  }
  return { ...ways, lost, dice: contestDice(first) + masteryDice(second) };
}

export function contestOdds(first: Contestant, second: Contestant): ContestOdds {
  const ways = contestWays(first, second);
  const of = (count: bigint) => chance(count, rollsOf(ways.dice));
  return { first: of(ways.first), draw: of(ways.draw), second: of(ways.second), standsLost: ways.lost.map(of) };
}
