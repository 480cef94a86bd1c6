import { anyOf, chance, not, range, sumWays, totals, validate, type Chance } from "../core";
import { blowOf, defenderDice, DICE, makes, X, type Blow, type Outcome, type Wills } from "./rolls/wills";

function chanceOf(count: number, counts: (total: number) => boolean): Chance {
  const ways = sumWays(totals(count, 6).filter((each, total) => each && counts(total)));
  return chance(ways, 6n ** BigInt(count));
}

export const testOdds = (attribute: number, count: number): Chance =>
  chanceOf(validate(DICE, count, "dice"), (total) => makes(attribute, count, total));

export function willsOdds(wills: Wills): Record<Outcome, Chance> {
  const defence = testOdds(wills.defender, defenderDice(wills));
  const attack = testOdds(wills.attacker, wills.x);
  const success = attack.mul(not(defence));
  const failure = not(attack).mul(defence);
  return { success, tie: not(success.add(failure)), failure };
}

export interface Advice {
  x: number;
  /** Against several victims, the mean share of them that is beaten. */
  success: Chance;
  best: boolean;
}

/** The chance of success for each X that leaves every defender a die. Of equals, the least X is the best. */
export function adviseX(attacker: number, defenders: readonly { defender: number; offset: number }[]): Advice[] {
  const legal = range(X.min, X.max).filter((x) => defenders.length && defenders.every(({ offset }) => x + offset > 0));
  const rows = legal.map((x) => {
    const holds = anyOf(defenders.map(({ defender, offset }) => testOdds(defender, defenderDice({ x, offset }))));
    return { x, success: testOdds(attacker, x).mul(not(holds.div(defenders.length))) };
  });
  const best = rows.find(({ success }) => rows.every((other) => success.compare(other.success) >= 0));
  return rows.map((row) => ({ ...row, best: row === best }));
}

const BLOWS: readonly Blow[] = ["triple", "double", "hit", "miss", "dropped", "broken"];

export function strikeOdds(adjDx: number, count: 3 | 4): Record<Blow, Chance> {
  const odds = BLOWS.map((blow) => [blow, chanceOf(count, (total) => blowOf(adjDx, count, total) === blow)]);
  return Object.fromEntries(odds) as Record<Blow, Chance>;
}
