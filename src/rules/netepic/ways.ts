import { range } from "../core";

const raised = (base: number, exponent: number) => BigInt(base) ** BigInt(exponent);
export const rollsOf = (dice: number): bigint => raised(6, dice);

/** The ways for each number of dice to show one of `hits` faces while the others show one of `misses`. */
export function waysToHit(dice: number, hits: number, misses = 6 - hits): bigint[] {
  if (!misses) return range(0, dice).map((k) => (k < dice ? 0n : raised(hits, dice)));
  let ways = raised(misses, dice);
  return range(0, dice).map((k) => (k ? (ways = (ways * BigInt((dice - k + 1) * hits)) / BigInt(k * misses)) : ways));
}
