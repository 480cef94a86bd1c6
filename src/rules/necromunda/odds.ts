import { chance, enumerate, range, roll, sumWays, totals, type Chance } from "../core";
import { d3, recoveryOf, toHit, toSave, toWound, type Force } from "./charts";
import { checkCount, type Attempt } from "./dice/power-dice";
import { shortfallOf, testDice, type Stat } from "./fighters/characteristics";

/** The ways that a handful of power dice can fall. Doubles decide by themselves, so only the rest have totals. */
interface Ways {
  all: number;
  doubleSix: number;
  /** With no double, by total. */
  plain: number[];
}

/** A roll with no double is dice showing 2 to 5, and at most one 1 and one 6. */
function waysOf(count: number): Ways {
  checkCount(count);
  const plain = new Array<number>(6 * count + 1).fill(0);
  const middle = new Array<number>(3 * count + 1).fill(0);
  middle[0] = 1;
  for (let dice = 0; dice <= count; dice++) {
    const odd = count - dice;
    const add = (extra: number, placings: number) => {
      for (let at = 0; at <= 3 * dice; at++) {
        const total = at + 2 * dice + extra;
        plain[total] = (plain[total] ?? 0) + placings * (middle[at] ?? 0);
      }
    };
    if (odd === 2) add(7, count * (count - 1));
    if (odd === 1) for (const face of [1, 6]) add(face, count);
    if (odd === 0) add(0, 1);
    for (let at = odd ? 3 * dice + 3 : 0; at > 0; at--) {
      for (let back = 1; back <= 3 && back <= at; back++) middle[at] = (middle[at] ?? 0) + (middle[at - back] ?? 0);
    }
  }
  let all = 1;
  let noSix = 1;
  for (let die = 0; die < count; die++) [all, noSix] = [all * 6, noSix * 5];
  return { all, doubleSix: all - noSix - count * (noSix / 5), plain };
}

function plainFrom({ plain }: Ways, least: number): number {
  let ways = 0;
  for (let total = Math.max(0, least); total < plain.length; total++) ways += plain[total] ?? 0;
  return ways;
}

export interface PowerOdds {
  success: Chance;
  perils: Chance;
}

function oddsOfReaching(least: number, count: number): PowerOdds {
  const ways = waysOf(count);
  return {
    success: chance(ways.doubleSix + plainFrom(ways, least), ways.all),
    perils: chance(ways.all - plainFrom(ways, 0), ways.all),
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
  for (let total = Math.max(0, leastFor(attempt)); total < cast.plain.length; total++) {
    const stopped = disrupt.doubleSix + plainFrom(disrupt, total + Number(attempt.concentrated) + 1);
    ways += BigInt(cast.plain[total] ?? 0) * BigInt(disrupt.all - stopped);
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

export function testOdds(stat: Stat, value: number, bonus = 0): Chance {
  const dice = testDice(stat);
  const passes = totals(dice, 6).filter((_, total) => shortfallOf(stat, value, total, bonus) === 0);
  return chance(sumWays(passes), 6 ** dice);
}

/** The chance that a D6 shows this or more. */
export const d6Odds = (needs: number) => chance(Math.max(0, 7 - needs), 6);

export function hitOdds(skill: number, modifier: number, ranged: boolean): Chance {
  const needs = toHit(skill, modifier);
  return ranged && needs > 6 ? d6Odds(6).mul(d6Odds(toHit(skill, 0))) : d6Odds(needs);
}

/** The chance that one hit wounds and gets past armour. */
export const harmOdds = ({ strength, ap = 0 }: Force, toughness: number, armour: number | null, cover = 0): Chance =>
  d6Odds(toWound(strength, toughness)).mul(chance(1).sub(d6Odds(toSave(armour, ap, cover))));

export const d3Odds = (least: number): Chance => chance(range(1, 6).filter((face) => d3(face) >= least).length, 6);

export function recoveryOdds(assisted: boolean, toughness: number): { flesh: Chance; out: Chance } {
  const { of } = enumerate(
    () => roll(assisted ? 2 : 1, 6),
    (faces) => recoveryOf(faces, toughness),
  );
  return { flesh: of("flesh"), out: of("out") };
}
