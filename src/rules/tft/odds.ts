// One roll's chances, counted by totals. A picker and the choice of X need them for every number of dice at once.
import { anyOf, chance, getOrCreate, not, range, recordFrom, sumWays, totals, validate, type Chance } from "../core";
import { DICE, makes } from "./rolls/attribute";
import { blowOf, BLOWS, type Blow } from "./rolls/to-hit";
import { defenderDice, WILLS_OUTCOMES, X, type Wills, type WillsOutcome } from "./rolls/wills";

function chanceOf(count: number, counts: (total: number) => boolean): Chance {
  const ways = sumWays(totals(count, 6).filter((each, total) => each && counts(total)));
  return chance(ways, 6n ** BigInt(count));
}

/** Odds pick X afresh for each defence that an attack may meet. */
const knownTests = new Map<string, Chance>();

export const testOdds = (attribute: number, count: number): Chance =>
  getOrCreate(knownTests, `${attribute} ${validate(DICE, count, "dice")}`, () =>
    chanceOf(count, (total) => makes(attribute, count, total)),
  );

export function willsOdds(wills: Wills): Record<WillsOutcome, Chance> {
  const defence = testOdds(wills.defender, defenderDice(wills));
  const attack = testOdds(wills.attacker, wills.x);
  const success = attack.mul(not(defence));
  const failure = not(attack).mul(defence);
  return { success, tie: not(success.add(failure)), failure };
}

/** Each defender's score and extra dice. */
export type Opposition = readonly Pick<Wills, "defender" | "offset">[];

/** The mean share of an attack's battles that end each way. */
export function meanWillsOdds(attacker: number, defenders: Opposition, x: number): Record<WillsOutcome, Chance> {
  const all = defenders.map((each) => willsOdds({ ...each, attacker, x }));
  return recordFrom(WILLS_OUTCOMES, (outcome) => anyOf(all.map((odds) => odds[outcome])).div(all.length));
}

/** The values of X that leave every defender a die. */
export const legalXs = (defenders: readonly Pick<Wills, "offset">[]): number[] =>
  range(X.min, X.max).filter((x) => defenders.length && defenders.every(({ offset }) => x + offset > 0));

interface Advice {
  x: number;
  /** Against several victims, the mean share of them that is beaten. */
  success: Chance;
  best: boolean;
}

/** The chance of success for each legal X. Of equals, the least X is the best. */
export function adviseX(attacker: number, defenders: Opposition): Advice[] {
  const rows = legalXs(defenders).map((x) => {
    const holds = anyOf(defenders.map(({ defender, offset }) => testOdds(defender, defenderDice({ x, offset }))));
    return { x, success: testOdds(attacker, x).mul(not(holds.div(defenders.length))) };
  });
  const best = rows.find(({ success }) => rows.every((other) => success.compare(other.success) >= 0));
  return rows.map((row) => ({ ...row, best: row === best }));
}

export const bestX = (attacker: number, defenders: Opposition): Advice | undefined =>
  adviseX(attacker, defenders).find(({ best }) => best);

export const strikeOdds = (adjDx: number, count: 3 | 4): Record<Blow, Chance> =>
  recordFrom(BLOWS, (blow) => chanceOf(count, (total) => blowOf(adjDx, count, total) === blow));
