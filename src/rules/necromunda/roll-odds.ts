// The chances of single rolls from plain numbers, for macros. Dialogs play the whole rule instead.
import { chance, enumerate, range, roll, sumWays, totals, type Chance } from "../core";
import { d3, recoveryOf, toHit, toSave, toWound, type Force } from "./charts";
import { shortfallOf, testDice, type Stat } from "./fighters/characteristics";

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
