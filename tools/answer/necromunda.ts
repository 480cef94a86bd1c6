import {
  asFraction,
  checkFaces,
  flag,
  group,
  list,
  NEVER,
  recordFrom,
  sum,
  validate,
  whole,
  type Fields,
  type Values,
} from "../../src/rules/core";
import { perilOf, telekinesis, toWound } from "../../src/rules/necromunda/charts";
import {
  checkCount,
  judgeDisrupt,
  judgeManifest,
  poolSize,
  powersKnown,
} from "../../src/rules/necromunda/dice/power-dice";
import { manifestOdds, standsOdds } from "../../src/rules/necromunda/odds";
import { HARMS, shotFields, shotOdds } from "./necromunda-shot";

const withFields =
  <F extends Fields>(fields: F, answer: (given: Values<F>) => object) =>
  (given: unknown) =>
    answer(validate(group(fields), given));

const natural = whole(0, 1000);
const positive = whole(1, 1000);
const signed = whole(-1000, 1000);
const dice = list(whole(1, 6));
const attempt = { willpower: positive, difficulty: signed, concentrated: flag() };

function powerDice(faces: number[]): number[] {
  checkCount(faces.length);
  return faces;
}

export const answers: Record<string, (given: unknown) => object> = {
  "necromunda.pool": withFields({ mastery: natural, rawPower: flag(), skilledPractitioner: flag() }, (ability) => ({
    dice: poolSize(ability),
    powers: powersKnown(ability),
  })),
  "necromunda.manifest": withFields({ ...attempt, dice }, (given) => judgeManifest(given, powerDice(given.dice))),
  "necromunda.disrupt": withFields({ castTotal: natural, dice }, (given) =>
    judgeDisrupt(given.castTotal, powerDice(given.dice)),
  ),
  "necromunda.perils": withFields({ dice, mastery: natural, shift: signed }, ({ dice, mastery, shift }) => ({
    refused: false,
    result: perilOf(sum(checkFaces({ count: 2, sides: 6 }, dice)), shift, mastery),
  })),
  "necromunda.odds": withFields({ ...attempt, count: signed, disruptCount: natural }, (given) => {
    const { success, perils } = manifestOdds(given, given.count);
    const stands = standsOdds(given, given.count, given.disruptCount);
    return { success: asFraction(success), perils: asFraction(perils), stands: asFraction(stands) };
  }),
  "necromunda.shot": withFields(shotFields, (given) => {
    const chances = shotOdds(given);
    return recordFrom(HARMS, (name) => asFraction(chances.get(name) ?? NEVER));
  }),
  "necromunda.telekinesis": withFields({ margin: signed, large: flag() }, ({ margin, large }) =>
    telekinesis(margin, large),
  ),
  "necromunda.wound": withFields({ strength: positive, toughness: positive }, ({ strength, toughness }) => ({
    needs: toWound(strength, toughness),
  })),
};
