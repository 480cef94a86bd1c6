import type { Value, Values } from "../core";
import {
  amount,
  decimal,
  flag,
  gearShape,
  group,
  itemShape,
  list,
  maybe,
  oneOf,
  recordFrom,
  text,
  whole,
} from "../core";
import { skillSet } from "./campaign/record";
import { stat, STATS } from "./fighters/characteristics";

export const TRAITS = [
  "melee",
  "versatile",
  "template",
  "backstab",
  "blaze",
  "combi",
  "concussion",
  "demolition",
  "disarm",
  "entangle",
  "gas",
  "grenade",
  "knockback",
  "limited",
  "melta",
  "parry",
  "plentiful",
  "power",
  "pulverise",
  "reckless",
  "rending",
  "scarce",
  "scattershot",
  "sever",
  "shock",
  "sidearm",
  "toxin",
  "unstable",
  "unwieldy",
  "web",
] as const;
export const traits = group(recordFrom(TRAITS, () => flag()));

export const profile = group({
  short: decimal(0, 200),
  long: decimal(0, 200),
  /** The long range is that many times the bearer's Strength, as for a grenade. */
  thrown: flag(),
  shortAccuracy: whole(-6, 6),
  longAccuracy: whole(-6, 6),
  /** With none of its own, and none from the bearer, an attack only has to hit. */
  strength: whole(-5, 30, 3),
  ap: whole(-6, 6),
  damage: whole(0, 20, 1),
  ammo: maybe(whole(2, 6)),
  rapidFire: whole(0, 6),
  /** The diameter of its marker. */
  blast: decimal(0, 24),
  addsStrength: flag(),
  traits,
});
export type Profile = Value<typeof profile>;

const ammoFields = {
  outOfAmmo: flag(),
  jammed: flag(),
  /** How many of a quantity have run out, while another can still be fired. */
  emptied: amount(0, 99_999),
};
/** The weapon's own counts for all its profiles but those with Combi. */
export type Ammo = Values<typeof ammoFields>;

const profileFields = {
  profileName: text(),
  profile,
  ...ammoFields,
  /** Limited ammunition that has run out, which outlasts the game. */
  usedUp: flag(),
};
export type StoredProfile = Values<typeof profileFields>;

export const weapon = gearShape({ ...profileFields, otherProfiles: list(group({ id: text(), ...profileFields })) });
export type WeaponState = Value<typeof weapon>;

/** What a lasting effect does. A `reroll` is a token to spend instead. */
export const BENEFITS = ["reroll", "ward", "aloft", "machinery", "unarmed", "weapon", "pet"] as const;

export const zoneKind = oneOf(["slow", "sanctuary"], "necromunda.zone");

/** One thing that a power does. The kind says which of the other fields count. */
export const powerStep = group({
  kind: oneOf(
    [
      "note",
      "test",
      "attack",
      "hit",
      "wound",
      "status",
      "modifier",
      "heal",
      "actions",
      "move",
      "zone",
      "token",
      "ammo",
    ],
    "necromunda.step",
  ),
  /** A power has landed once its attack hits or its target fails the test. */
  when: oneOf(["always", "landed", "resisted", "self", "other"], "necromunda.when"),
  on: oneOf(["target", "psyker"], "necromunda.on"),
  amount: whole(-20, 20),
  die: oneOf(["none", "d3", "d6"], "necromunda.die"),
  plus: oneOf(["none", "margin", "shortfall"], "necromunda.plus"),
  stat: oneOf(STATS, "necromunda.stat", "willpower"),
  /** The psyker picks this or `stat`. */
  orStat: maybe(stat),
  /** The test must also reach the casting total. */
  opposed: flag(),
  status: oneOf(["pinned", "broken", "insane", "blaze"], "necromunda.inflict"),
  pinAfter: flag(),
  collision: oneOf(["none", "profile", "distance", "momentum"], "necromunda.collision"),
  ledge: flag(),
  zone: zoneKind,
  token: oneOf(BENEFITS, "necromunda.token"),
  profile,
  text: text(),
});
export type PowerStep = Value<typeof powerStep>;

/** The fields of a power that bear on play. */
export const powerRules = {
  action: oneOf(["basic", "simple", "double", "pregame"], "necromunda.actionType"),
  difficulty: whole(-10, 20),
  continuous: flag(),
  /** Any other action ends it. */
  absorbing: flag(),
  range: decimal(0, 200),
  sight: flag(),
  target: oneOf(
    ["self", "enemy", "daemon", "friend", "ally", "anyone", "loose", "pets", "template", "enemies", "everyone"],
    "necromunda.target",
  ),
  nature: oneOf(["beneficial", "harmful"], "necromunda.nature"),
  oncePerTarget: flag(),
  barsDaemonic: flag(),
  steps: list(powerStep),
};
export const power = itemShape(powerRules);
export type Power = Value<typeof power>;

const SKILLS = [
  "channelling",
  "darkArts",
  "psychicLink",
  "rawPower",
  "skilledPractitioner",
  "soulBound",
  "springUp",
  "catfall",
  "berserker",
  "trueGrit",
  "commandingPresence",
  "ironWill",
  "fastShot",
  "gunfighter",
] as const;
export type Skill = (typeof SKILLS)[number];
export const skill = itemShape({ rule: oneOf(["none", ...SKILLS], "necromunda.skill"), set: skillSet });
