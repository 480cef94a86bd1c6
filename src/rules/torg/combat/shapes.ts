// What is stored for a fight: weapons, armour, a character's stance, and the charts that a GM may edit.
import { decimal, flag, gearShape, group, maybe, moment, oneOf, whole, type Value } from "../../core";

const SHOT_SKILLS = ["fireCombat", "energyWeapons", "heavyWeapons", "missileWeapons"] as const;
export const BLOW_SKILLS = ["meleeWeapons", "unarmedCombat"] as const;
export const BANDS = ["pointBlank", "short", "medium", "long"] as const;
export const ATTACK_KINDS = ["shots", "blows"] as const;

export type Band = (typeof BANDS)[number];
export type AttackKind = (typeof ATTACK_KINDS)[number];

const metres = (initial: number) => decimal(0, 1e6, initial);

export const weaponShape = gearShape({
  skill: oneOf([...SHOT_SKILLS, ...BLOW_SKILLS], "torg.skills"),
  /** Its damage value, or its adds where Strength counts. */
  damage: whole(0, 99, 14),
  /** For a bow or a thrown weapon. Strength always counts in a blow. */
  addsStrength: flag(),
  /** The most that Strength and the adds come to. */
  maximum: maybe(whole(0, 99)),
  range: group({ short: metres(10), medium: metres(25), long: metres(50) }),
});
export type Weapon = Value<typeof weaponShape>;

export const armourShape = gearShape({ adds: whole(0, 99, 2), maximum: maybe(whole(0, 99)) });
export type Armour = Value<typeof armourShape>;

export const attackKindShape = oneOf(ATTACK_KINDS, "torg.attackKinds");

export const stanceFields = {
  /** Its active defence, and when that was rolled. */
  defending: maybe(group({ against: attackKindShape, bonus: whole(0, 999), at: moment(), until: moment() })),
  /** After an all-out attack or aiming. */
  exposedUntil: maybe(moment()),
};

const shift = (attack: number, damage: number) =>
  group({ attack: whole(-99, 99, attack), damage: whole(-99, 99, damage) });
/** What is added to an attack total and to its damage. */
export type Shift = Value<ReturnType<typeof shift>>;

export const combatCharts = {
  rangeBands: group({
    /** Of a blow, and of first aid in a fight. */
    reach: metres(2),
    pointBlank: group({ metres: metres(2), leastBonus: whole(-12, 99, 1) }),
    short: shift(0, 0),
    medium: shift(-3, -3),
    long: shift(-5, -5),
  }),
  combatOptions: group({
    allOut: shift(3, 1),
    aim: shift(3, 0),
    exposed: shift(3, 3),
    sweep: shift(5, -5),
    vital: shift(-2, 1),
    vitalSteps: whole(0, 20, 4),
  }),
  defence: group({ leastBonus: whole(0, 99, 1), helpless: whole(0, 99, 3) }),
};
