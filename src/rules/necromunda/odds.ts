// The dice picker's columns, in closed form: it needs them for every number of dice at once.
import { chance, NEVER, range, type Chance } from "../core";
import { checkCount, type Attempt } from "./dice/power-dice";

/** The ways for dice that each show 2 to 5 to total at least `least`. */
function middleWays(count: number, least: number): number {
  const below = Math.min(5 * count - least, 3 * count);
  if (count < 0 || below < 0) return 0;
  // The ways to fall `short` of the highest total are the coefficients of (1 + x + x² + x³)^count, by Euler's recurrence.
  let last = 1;
  let second = 0;
  let third = 0;
  let ways = 1;
  for (let short = 1; short <= below; short++) {
    const next = ((count + 1) * (last + 2 * second + 3 * third)) / short - last - second - third;
    third = second;
    second = last;
    last = next;
    ways += next;
  }
  return ways;
}

/** The ways to total at least `least` with no double: at most one 1 and one 6, and the rest 2 to 5. */
const plainWays = (count: number, least: number): number =>
  middleWays(count, least) +
  count * (middleWays(count - 1, least - 1) + middleWays(count - 1, least - 6)) +
  count * (count - 1) * middleWays(count - 2, least - 7);

/** The ways that a handful of power dice can fall: in all, with a double 6, and with no double. */
function waysOf(count: number): { all: number; doubleSix: number; plain: number } {
  checkCount(count);
  let all = 1;
  let noSix = 1;
  let middle = 1;
  for (let die = 0; die < count; die++) {
    all *= 6;
    noSix *= 5;
    middle *= 4;
  }
  const plain = middle * (1 + count / 2 + (count * (count - 1)) / 16);
  return { all, doubleSix: all - noSix - count * (noSix / 5), plain };
}

/** Only 2 and 3 divide a power of 6, so this reduces far more quickly than `chance` could. */
function chanceInSixths(ways: number, all: number): Chance {
  let [n, d] = ways ? [ways, all] : [0, 1];
  for (const prime of [2, 3]) {
    for (; n % prime === 0 && d % prime === 0; d /= prime) n /= prime;
  }
  const reduced = NEVER.clone();
  reduced.n = BigInt(n);
  reduced.d = BigInt(d);
  return reduced;
}

export interface PowerOdds {
  success: Chance;
  perils: Chance;
}

function oddsOfReaching(least: number, count: number): PowerOdds {
  const { all, doubleSix, plain } = waysOf(count);
  return {
    success: chanceInSixths(doubleSix + plainWays(count, least), all),
    perils: chanceInSixths(all - plain, all),
  };
}

const leastFor = ({ willpower, difficulty, concentrated }: Attempt) => willpower + difficulty - Number(concentrated);

export const manifestOdds = (attempt: Attempt, count: number): PowerOdds => oddsOfReaching(leastFor(attempt), count);
export const disruptOdds = (castTotal: number, count: number): PowerOdds => oddsOfReaching(castTotal + 1, count);

/** The chance that a power is manifested and also survives a Disrupt with `against` dice. */
export function standsOdds(attempt: Attempt, count: number, against: number): Chance {
  if (against === 0) return manifestOdds(attempt, count).success;
  const [cast, disrupt] = [waysOf(count), waysOf(against)];
  let ways = BigInt(cast.doubleSix) * BigInt(disrupt.all);
  for (let total = 5 * count + 1, higher = 0; total >= Math.max(1, leastFor(attempt)) && higher < cast.plain; total--) {
    const reaching = plainWays(count, total);
    const stopped = disrupt.doubleSix + plainWays(against, total + Number(attempt.concentrated) + 1);
    ways += BigInt(reaching - higher) * BigInt(disrupt.all - stopped);
    higher = reaching;
  }
  return chance(ways, BigInt(cast.all) * BigInt(disrupt.all));
}

export interface CountOdds extends PowerOdds {
  count: number;
  stands: Chance;
}

export const manifestChart = (attempt: Attempt, available: number, against = 0): CountOdds[] =>
  range(1, available).map((count) => ({
    count,
    ...manifestOdds(attempt, count),
    stands: standsOdds(attempt, count, against),
  }));

export const disruptChart = (castTotal: number, available: number): CountOdds[] =>
  range(1, available).map((count) => {
    const odds = disruptOdds(castTotal, count);
    return { count, ...odds, stands: odds.success };
  });

/** The count whose chance of working most exceeds its chance of Perils, among those that can work. Ties save dice. */
export function advisedCount(chart: readonly CountOdds[]): number {
  const worth = ({ stands, perils }: CountOdds) => stands.sub(perils);
  const useful = chart.filter(({ stands }) => stands.n > 0n);
  return useful.reduce((best, row) => (best && worth(best).gte(worth(row)) ? best : row), useful[0])?.count ?? 1;
}
