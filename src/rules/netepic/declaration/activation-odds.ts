import { chance, choose, range, sum, sumWays, type Chance } from "../../core";
import { checkDiceCount, contestWays, successOdds } from "../odds";
import { masteryDice, type Contestant } from "../powers/contest";
import { rollsOf, waysToHit } from "../ways";

/** The ways to roll exactly `ones` 1s, by the number of successes. */
function waysWithOnes(dice: number, needs: number, ones: number): bigint[] {
  if (ones > dice) return [];
  const hits = 7 - Math.max(2, needs);
  const others = waysToHit(dice - ones, hits, 5 - hits).map((ways) => ways * choose(dice, ones));
  return needs === 1 ? [...range(1, ones).map(() => 0n), ...others] : others;
}

/** What the odds need to know of a declared power. */
export interface PowerAttempt {
  dice: number;
  /** The lowest face that succeeds. */
  needs: number;
  /** The fewest successes that reach the target. */
  toReach: number;
  /** For a contest power. `purge` is Purge Daemon. */
  contest?: (Omit<Contestant, "stands"> & { lethal: boolean; purge: boolean }) | undefined;
}

/** What the odds need to know of its psyker. */
export interface PsykerProfile extends Omit<Contestant, "stands"> {
  /** Stands, for Grey Knights; otherwise 0. */
  knights: number;
  /** The further backlash points that would destroy them, or null if none would. */
  margin: number | null;
}

export interface PowerOdds {
  /** The chance of each number of successes, if the power is rolled. */
  successes: Chance[];
  /** An earlier power destroys the psyker. */
  fizzles: Chance;
  /** It is rolled and reaches its target. */
  reaches: Chance;
  /** It is rolled and destroys the psyker, by backlash or by a lost contest. */
  kills: Chance;
}

/** The ways for the psyker to be alive between two powers, by Grey Knights' stands and then by the 1s rolled. */
type Alive = Map<number, bigint[]>;

/** Every branch is counted over this many contest dice, so that all share one denominator. */
const mostContestDice = (psyker: PsykerProfile, { contest }: PowerAttempt): number =>
  contest?.lethal ? masteryDice(psyker) + psyker.knights + masteryDice(contest) : 0;

/** The ways to come through a power's contest alive, by the Grey Knights' stands left. */
function throughContest(psyker: PsykerProfile, attempt: PowerAttempt, knights: number): [number, bigint][] {
  const { contest } = attempt;
  if (!contest?.lethal) return [[knights, 1n]];
  const stands = contest.purge ? knights : 0;
  const { first, draw, lost, dice } = contestWays({ ...psyker, stands }, contest);
  const unrolled = rollsOf(mostContestDice(psyker, attempt) - dice);
  if (!stands) return [[knights, (first + draw) * unrolled]];
  return lost.slice(0, stands).map((ways, count) => [stands - count, ways * unrolled]);
}

function afterPower(psyker: PsykerProfile, attempt: PowerAttempt, before: Alive): Alive {
  const { dice, needs, toReach } = attempt;
  const { margin } = psyker;
  const byOnes =
    margin === null
      ? [waysToHit(dice, 7 - needs)]
      : range(0, margin - 1).map((ones) => waysWithOnes(dice, needs, ones));
  const noContest = rollsOf(mostContestDice(psyker, attempt));
  const rolls = byOnes.map((ways) => ({
    short: sumWays(ways.slice(0, toReach)) * noContest,
    reaches: sumWays(ways.slice(toReach)),
  }));
  const after: Alive = new Map();
  const add = (knights: number, ones: number, ways: bigint) => {
    const row = after.get(knights) ?? rolls.map(() => 0n);
    row[ones] = (row[ones] ?? 0n) + ways;
    after.set(knights, row);
  };
  for (const [knights, row] of before) {
    const survivals = throughContest(psyker, attempt, knights);
    for (const [ones, ways] of row.entries()) {
      for (const [more, { short, reaches }] of rolls.slice(0, rolls.length - ones).entries()) {
        add(knights, ones + more, ways * short);
        for (const [left, survives] of survivals) add(left, ones + more, ways * reaches * survives);
      }
    }
  }
  return after;
}

/** The odds of a whole declaration, if nobody dispels and each target still stands when its power is rolled. */
export function activationOdds(
  psyker: PsykerProfile,
  attempts: readonly PowerAttempt[],
): { powers: PowerOdds[]; destroyed: Chance } {
  checkDiceCount(sum(attempts.map(({ dice }) => dice)));
  let branches: Alive = new Map([[psyker.knights, [1n]]]);
  let [alive, outOf] = [1n, 1n];
  const powers = attempts.map((attempt) => {
    const { dice, needs, toReach } = attempt;
    const successes = successOdds(dice, needs);
    const fizzles = chance(outOf - alive, outOf);
    const reaches = chance(alive * sumWays(waysToHit(dice, 7 - needs).slice(toReach)), outOf * rollsOf(dice));
    const rolls = rollsOf(dice + mostContestDice(psyker, attempt));
    const rolled = alive * rolls;
    branches = afterPower(psyker, attempt, branches);
    alive = sumWays([...branches.values()].flat());
    outOf *= rolls;
    return { successes, fizzles, reaches, kills: chance(rolled - alive, outOf) };
  });
  return { powers, destroyed: chance(outOf - alive, outOf) };
}
