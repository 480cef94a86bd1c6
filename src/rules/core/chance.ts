import Fraction from "fraction.js";
import { sum } from "./numbers";

/** An exact probability. Count in integers and make one of these at the end: reducing is the slow part. */
export type Chance = Fraction;

export const chance = (ways: bigint | number, outOf: bigint | number = 1): Chance =>
  new Fraction(BigInt(ways), BigInt(outOf));
export const NEVER = chance(0);
export const ALWAYS = chance(1);
export const not = (odds: Chance): Chance => ALWAYS.sub(odds);
export const anyOf = (exclusive: Iterable<Chance>): Chance => [...exclusive].reduce((a, b) => a.add(b), NEVER);
export const asFraction = (odds: Chance): string => `${odds.n}/${odds.d}`;

/** Safe for terms too long for a double. */
export const asNumber = (odds: Chance): number => Number((odds.n << 53n) / odds.d) / 2 ** 53;

/** A percentage to one place, with a bound where rounding would claim certainty. */
export const asPercent = (odds: Chance) => boundedPercent(odds, asNumber(odds));

/** The same for a chance whose `share` may have been rounded already. */
export function boundedPercent(odds: Chance, share: number): { percent: number; bound: "" | "<" | ">" } {
  const percent = Math.round(share * 1000) / 10;
  if (percent === 0 && odds.n > 0n) return { percent: 0.1, bound: "<" };
  if (percent === 100 && odds.n < odds.d) return { percent: 99.9, bound: ">" };
  return { percent, bound: "" };
}

/** Rounds the shares of a whole to `parts` of it, so that they still add up. Those that lose most by rounding down go up. */
export function roundShares(shares: readonly number[], parts: number): number[] {
  const exact = shares.map((share) => share * parts);
  const rounded = exact.map(Math.floor);
  const lost = exact.map((value, at) => ({ at, by: value - Math.floor(value) })).sort((a, b) => b.by - a.by);
  const raised = lost.slice(0, Math.round(sum(exact)) - sum(rounded)).map(({ at }) => at);
  return rounded.map((count, at) => (count + Number(raised.includes(at))) / parts);
}

export const sumWays = (ways: readonly bigint[]): bigint => ways.reduce((a, b) => a + b, 0n);

export function choose(n: number, k: number): bigint {
  let ways = k < 0 || k > n ? 0n : 1n;
  for (let i = 1; i <= k; i++) ways = (ways * BigInt(n - i + 1)) / BigInt(i);
  return ways;
}

/** The number of ways to roll each total, indexed by the total. */
export function totals(count: number, sides: number): bigint[] {
  let ways = [1n];
  for (let die = 0; die < count; die++) {
    const before = ways;
    let window = 0n;
    ways = [0n];
    for (let at = 0; at < before.length + sides - 1; at++) {
      if (at < before.length) window += before[at] ?? 0n;
      if (at >= sides) window -= before[at - sides] ?? 0n;
      ways.push(window);
    }
  }
  return ways;
}
