// The parent game's tables, which the GM may edit.
import { flag, group, keysOf, list, whole, type Values } from "../core";

const classRow = group({
  level: whole(1, 99),
  experience: whole(0, 1e9),
  hitDice: whole(1, 30),
  plus: whole(0, 99),
  attack: whole(-30, 30),
  save: whole(1, 30, 15),
});

/** From the second level's experience and the first's save. Hit dice are given in halves: a half is one hit point more. */
function classChart(second: number, save: number, hitDice: number[], attacks: number[]) {
  const rows = hitDice.map((dice, at) => ({
    level: at + 1,
    experience: at && second * 2 ** (at - 1),
    hitDice: Math.floor(dice),
    plus: dice % 1 ? 1 : 0,
    attack: attacks[at] ?? 0,
    save: save - at,
  }));
  return list(classRow, rows);
}

const FIGHTER_ATTACKS = [0, 1, 2, 2, 3, 4, 4, 5, 6, 6];
const CLERIC_ATTACKS = [0, 0, 0, 1, 1, 2, 2, 3, 4, 5];
const CLERIC_DICE = [1, 2, 3, 3.5, 4, 5, 6, 6.5, 7, 8];
const MAGIC_USER_DICE = [1, 1.5, 2, 2.5, 3, 3.5, 4, 4.5, 5, 5.5, 5.5, 5.5];

const classFields = {
  fighter: classChart(2000, 14, [1.5, 2, 3, 4, 5, 6, 7, 8, 9, 10], FIGHTER_ATTACKS),
  cleric: classChart(1500, 15, CLERIC_DICE, CLERIC_ATTACKS),
  magicUser: classChart(2500, 15, MAGIC_USER_DICE, [0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 3, 3]),
  thief: classChart(1250, 14, CLERIC_DICE, CLERIC_ATTACKS),
  elf: classChart(5000, 14, [1, 2, 3, 4, 5, 6, 7, 8], FIGHTER_ATTACKS),
};
export const CLASSES = keysOf(classFields);

export const moraleScore = whole(2, 12, 7);

export const chartFields = {
  ...classFields,
  monsters: group({ save: whole(1, 30, 19), bestSave: whole(1, 30, 3), bestAttack: whole(0, 30, 15) }),
  fighting: group({
    /** Which of a character's numbers from gear take an attribute's bonus. */
    toHit: flag(true),
    damage: flag(),
    armour: flag(true),
    /** In multiples of a weapon's range. */
    longRange: whole(1, 10, 2),
    longPenalty: whole(-30, 0, -2),
  }),
  morale: group({
    usual: moraleScore,
    firstLoss: flag(true),
    halfLost: flag(true),
    loneHurt: flag(true),
    rounds: whole(1, 9999, 60),
  }),
  healing: group({ points: whole(0, 999, 1), fullAfter: whole(0, 999, 28) }),
};
export type Charts = Values<typeof chartFields>;
export type ClassRow = Charts["fighter"][number];
