// Exact chances of a single total. How a whole action ends comes from its rule: see `endings`.
import { ALWAYS, chance, range, recordFrom, refuse, run, scripted, sumWays, type Chance } from "../core";
import { concentrationPoints, depthNeeded, gateOf } from "./builder/options";
import { chainsOf } from "./checks/chains";
import { dieFor, LEVELS, MARGINS, POSSIBILITY_FLOOR, rollsAgain, type Level, type Roller } from "./checks/die";
import { afterBlow, isHarmless, type Blow } from "./condition/blows";
import { rollStrain, strainTotals } from "./condition/strain";
import { SLEEP_DIFFICULTY } from "./condition/trance";
import type { Character, Use } from "./figure";
import type { Power, TorgFigure, TorgTable } from "./game";
import { gateResult } from "./powers/activation";
import { profileAt, type UseProfile } from "./powers/profile";
import { concentrationSeconds } from "./powers/use";
import { depthOf, isOut, isSleep, penaltyOf, ratingOf, type Rating } from "./stats";

/** The largest bonus whose chance is worked out. It takes a hundred dice in a row. */
export const MOST_BONUS = 400;

type RollerWithValue = Roller & { value: number };
type Activation = Pick<UseProfile, "build" | "difficulty">;

const FACES = range(1, 20);

type Ways = (least: number) => bigint;

/**
 * The ways, out of `all`, to reach any bonus up to `most`. Rolling again is endless, but a chain that has reached
 * its mark needs no more following, so the count is exact.
 */
function waysOf(roller: Roller, most: number, possibility = false): { all: bigint; reach: Ways } {
  if (most > MOST_BONUS) refuse("torg.refusal.beyondOdds", { most: MOST_BONUS });
  const all = 20n ** BigInt(Math.ceil(dieFor(most) / 10) + 2);
  const chain = (after: Ways, floor = 1, again?: Ways): Ways => {
    const known = new Map<number, bigint>();
    const ways: Ways = (need) => {
      if (need <= 1) return all;
      let count = known.get(need);
      if (count === undefined) {
        count = 0n;
        for (const face of FACES)
          count += (rollsAgain(roller, face) ? (again ?? ways) : after)(need - Math.max(face, floor));
        known.set(need, (count /= 20n));
      }
      return count;
    };
    return ways;
  };
  const stop: Ways = (need) => (need <= 0 ? all : 0n);
  const plain = chain(stop);
  const rolled = possibility ? chain(chain(stop, POSSIBILITY_FLOOR, plain)) : plain;
  return { all, reach: (bonus) => rolled(dieFor(bonus)) };
}

export function chanceOfBonus(roller: Roller, bonus: number, possibility = false): Chance {
  const { all, reach } = waysOf(roller, bonus, possibility);
  return chance(reach(bonus), all);
}

export const chanceToReach = (rating: RollerWithValue, difficulty: number, possibility = false): Chance =>
  chanceOfBonus(rating, difficulty - rating.value, possibility);

/** If a Possibility is spent on a miss. */
export const chanceToHit = (rating: RollerWithValue, defence: number, leastBonus = -Infinity): Chance =>
  rating.value + leastBonus >= defence ? ALWAYS : chanceToReach(rating, defence, true);

export function levelOdds(rating: RollerWithValue, difficulty: number): Record<Level, Chance> {
  const atLeast = recordFrom(LEVELS, (level) =>
    level === "failure" ? ALWAYS : chanceToReach(rating, difficulty + MARGINS[level]),
  );
  return recordFrom(LEVELS, (level) => {
    const next = LEVELS[LEVELS.indexOf(level) + 1];
    return next ? atLeast[level].sub(atLeast[next]) : atLeast[level];
  });
}

/** A rating with a typed modifier and any disorientation. */
export const modified = (state: Character, rating: Rating, time: number, modifier = 0): Rating => ({
  ...rating,
  value: rating.value + modifier + penaltyOf(state, time),
});

/** The chance that a try gets as far as its roll: past a sleeper's willpower check by `margin`, and past Fickle or Unreliable. */
export function chanceToTry(state: Character, { build }: Pick<UseProfile, "build">, time: number, margin = 0): Chance {
  const { type = "", amount = 0 } = gateOf(build) ?? {};
  const gate = chance(FACES.filter((face) => gateResult(type, amount, face).works).length, 20);
  const asleep = isSleep(depthOf(state, time)) || isSleep(depthNeeded(build));
  if (!asleep) return gate;
  const rolled = state.under?.willpower ?? null;
  if (rolled !== null) return gate.mul(Number(rolled >= margin));
  return gate.mul(chanceToReach(modified(state, ratingOf(state, "willpower"), time), SLEEP_DIFFICULTY + margin));
}

export function chanceToActivate(state: Character, profile: Activation, time = 0, modifier = 0): Chance {
  const rating = modified(state, ratingOf(state, "psionicManipulation"), time, modifier);
  return chanceToTry(state, profile, time).mul(chanceToReach(rating, profile.difficulty));
}

/** The same if a Possibility is spent on a failure. Null if there is none, or the psychic is too deep asleep to spend it. */
export function chanceWithPossibility(
  state: Character,
  profile: Activation,
  time: number,
  modifier = 0,
): Chance | null {
  const maySpend = chanceToTry(state, profile, time, MARGINS.superior);
  if (!state.possibilities || maySpend.n === 0n) return null;
  const rating = modified(state, ratingOf(state, "psionicManipulation"), time, modifier);
  const gain = chanceToReach(rating, profile.difficulty, true).sub(chanceToReach(rating, profile.difficulty));
  return chanceToActivate(state, profile, time, modifier).add(maySpend.mul(gain));
}

/** Concentrating longer than this is no advice worth giving. */
const ADVISED_ROUNDS = [2, 4, 6];

/** The next length of concentration that would make a use likelier to activate. */
export function longerConcentration(table: TorgTable, figure: TorgFigure, power: Power, use: Use) {
  const now = profileAt(table, figure, power, use);
  const rounds = ADVISED_ROUNDS.find((count) => concentrationPoints(count) > concentrationPoints(now.rounds));
  if (!rounds) return null;
  const chanceWith = (profile: UseProfile) =>
    chanceToActivate(figure.state, profile, table.time + concentrationSeconds(profile), use.modifier);
  const chance = chanceWith(profileAt(table, figure, power, { ...use, rounds }));
  return chance.gt(chanceWith(now)) ? { rounds, chance } : null;
}

/** What one strain does to the character as they are now, with no Possibility spent. */
export function strainOdds(state: Character, rating: number): Record<"harmed" | "out" | "wounded", Chance> {
  const resistance = ratingOf(state, "psionicResistance");
  const { rolls, outOf } = chainsOf(resistance, 1, strainTotals(rating - resistance.value));
  const blows = (rating ? rolls : []).map(({ faces, ways }) => ({
    ways,
    ...run(rollStrain(state, rating), scripted(faces)),
  }));
  const of = (holds: (blow: Blow) => boolean) =>
    chance(sumWays(blows.map(({ blow, ways }) => (holds(blow) ? ways : 0n))), outOf);
  return {
    harmed: of((blow) => !isHarmless(blow)),
    out: of((blow) => !isHarmless(blow) && isOut(afterBlow(state, blow))),
    wounded: of(({ wounds }) => wounds > 0),
  };
}
