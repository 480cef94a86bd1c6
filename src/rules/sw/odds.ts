// Closed forms for a whole fight, which has too many positions to play through in a frame.
import { chance, clamp, enumerate, range, refuse, type Chance } from "../core";
import { d20 } from "./character/d20";
import { ROBOT_WISDOM } from "./charts";
import { attackBonus, checkAttack, DAMAGE_DIE, defenceOf, MOST_RESERVE, reserveOf } from "./combat/psychic-attack";
import type { Mind } from "./stats";

const DIE = BigInt(DAMAGE_DIE);
/** The ways that one attack can fall: a d20 and a d6. */
const WAYS = 20n * DIE;

const hittingFaces = (attacker: Mind, defender: Mind) =>
  BigInt(clamp(21 - defenceOf(defender) + attackBonus(attacker), 0, 20));

export const d20Odds = (bonus: number, need: number): Chance =>
  enumerate(
    () => d20(bonus, need),
    ({ success }) => success,
  ).of(true);
export const hitOdds = (attacker: Mind, defender: Mind): Chance => d20Odds(attackBonus(attacker), defenceOf(defender));

export const isTooLong = (attacker: Mind, defender: Mind): boolean =>
  Math.max(attacker.fuel, reserveOf(defender)) > MOST_RESERVE;

function checkFight(attacker: Mind, defender: Mind): void {
  checkAttack(attacker, defender);
  if (isTooLong(attacker, defender)) refuse("sw.refusal.tooLong", { most: MOST_RESERVE });
}

/** The ways for a duellist to be alive after each round, out of `WAYS ** round`. */
function survival(mind: Mind, foe: Mind, rounds: number): bigint[] {
  const hits = hittingFaces(foe, mind);
  const misses = WAYS - hits * DIE;
  // Indexed by the damage taken. Each round's own point of fuel shortens it by one.
  let ways = range(1, mind.fuel).map((at): bigint => (at === 1 ? 1n : 0n));
  const alive = [1n];
  for (let round = 1; round <= rounds; round++) {
    const before = ways;
    let [lastSix, total] = [0n, 0n];
    ways = before.slice(0, -1).map((unhurt, taken) => {
      lastSix += (before[taken - 1] ?? 0n) - (before[taken - 1 - DAMAGE_DIE] ?? 0n);
      const reached = unhurt * misses + lastSix * hits;
      total += reached;
      return reached;
    });
    alive.push(total);
  }
  return alive;
}

export interface DuelOdds {
  first: Chance;
  second: Chance;
  bothDie: Chance;
  /** The mean. */
  rounds: number;
}

/**
 * Both attack every round, even with their last point, until one or both are dead.
 * Neither's chance to hit changes with fuel, so the rounds in which they would die are independent.
 */
export function duelOdds(first: Mind, second: Mind): DuelOdds {
  checkFight(first, second);
  checkFight(second, first);
  const longest = Math.min(first.fuel, second.fuel);
  const [a, b] = [survival(first, second, longest), survival(second, first, longest)];
  const roundWays = WAYS * WAYS;
  let [wins, losses, both, rounds, outOf] = [0n, 0n, 0n, 0n, 1n];
  for (let round = 1; round <= longest; round++) {
    const [wasA = 0n, isA = 0n, wasB = 0n, isB = 0n] = [a[round - 1], a[round], b[round - 1], b[round]];
    const [diesA, diesB] = [wasA * WAYS - isA, wasB * WAYS - isB];
    wins = wins * roundWays + isA * diesB;
    losses = losses * roundWays + diesA * isB;
    both = both * roundWays + diesA * diesB;
    rounds = (rounds + wasA * wasB) * roundWays;
    outOf *= roundWays;
  }
  const of = (ways: bigint) => chance(ways, outOf);
  return { first: of(wins), second: of(losses), bothDie: of(both), rounds: mean(rounds, outOf) };
}

const mean = (total: bigint, outOf: bigint): number => Number((total << 32n) / outOf) / 2 ** 32;

export interface BreakOdds {
  robot: Chance;
  dead: Chance;
  holds: Chance;
  /** The mean number of attacks. */
  rounds: number;
}

/** Attacks on one who doesn't strike back, until it is a robot or dead, or `attacks` have been made. */
export function breakOdds(attacker: Mind, defender: Mind, attacks = attacker.fuel - 1): BreakOdds {
  checkFight(attacker, defender);
  const start = reserveOf(defender);
  const broken = defender.psychic ? 0 : ROBOT_WISDOM;
  // Indexed by what the defender has left. Lost Wisdom lowers its defence too.
  const hitsAt = range(0, start).map((wisdom) =>
    hittingFaces(attacker, defender.psychic ? defender : { ...defender, wisdom }),
  );
  let ways = hitsAt.map((_, left): bigint => (left === start ? 1n : 0n));
  let [robot, dead, rounds, outOf] = [0n, 0n, 0n, 1n];
  for (let made = 0; made < attacks; made++) {
    [robot, dead, rounds, outOf] = [robot * WAYS, dead * WAYS, rounds * WAYS, outOf * WAYS];
    const next = ways.map(() => 0n);
    for (const [left, reaching] of ways.entries()) {
      if (!reaching) continue;
      const each = reaching * (hitsAt[left] ?? 0n);
      rounds += reaching * WAYS;
      next[left] = reaching * WAYS - each * DIE;
      for (let to = left - DAMAGE_DIE; to < left; to++) {
        if (to <= 0) dead += each;
        else if (to <= broken) robot += each;
        else next[to] = (next[to] ?? 0n) + each;
      }
    }
    ways = next;
  }
  const of = (count: bigint) => chance(count, outOf);
  return { robot: of(robot), dead: of(dead), holds: of(outOf - robot - dead), rounds: mean(rounds, outOf) };
}
