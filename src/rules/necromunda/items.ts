import { decimal, flag, group, itemShape, list, maybe, oneOf, text, whole, type Value } from "../core";
import { profile } from "./weapon";

export const choice = <const T extends string>(name: string, values: readonly T[]) =>
  oneOf(values, `necromunda.${name}`);

export const STATS = [
  "movement",
  "weaponSkill",
  "ballisticSkill",
  "strength",
  "toughness",
  "initiative",
  "attacks",
  "leadership",
  "cool",
  "willpower",
  "intelligence",
] as const;
export type Stat = (typeof STATS)[number];
export const stat = choice("stat", STATS);

export const TESTED = STATS.filter((each) => each !== "movement" && each !== "attacks");

/** What a lasting effect does. A `reroll` is a token to spend instead. */
export const BOONS = ["reroll", "ward", "aloft", "machinery", "unarmed", "weapon", "pet"] as const;

const step = group({
  kind: choice("step", [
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
  ]),
  /** A power has landed once its attack hits or its target fails the test. */
  when: choice("when", ["always", "landed", "resisted", "self", "other"]),
  on: choice("on", ["target", "psyker"]),
  amount: whole(-20, 20),
  die: choice("die", ["none", "d3", "d6"]),
  plus: choice("plus", ["none", "margin", "shortfall"]),
  stat: { ...stat, initial: "willpower" as Stat },
  /** The psyker picks this or `stat`. */
  orStat: maybe(stat),
  /** The test must also reach the casting total. */
  opposed: flag(),
  status: choice("inflict", ["pinned", "broken", "insane", "blaze"]),
  pinAfter: flag(),
  collision: choice("collision", ["none", "profile", "distance", "momentum"]),
  ledge: flag(),
  zone: choice("zone", ["slow", "sanctuary"]),
  token: choice("token", BOONS),
  profile,
  text: text(),
});
export type Step = Value<typeof step>;

export const power = itemShape({
  action: choice("actionType", ["basic", "simple", "double", "pregame"]),
  difficulty: whole(-10, 20),
  continuous: flag(),
  /** Any other action ends it. */
  absorbing: flag(),
  range: decimal(0, 200),
  sight: flag(),
  target: choice("target", [
    "self",
    "enemy",
    "daemon",
    "friend",
    "ally",
    "anyone",
    "loose",
    "pets",
    "template",
    "enemies",
    "everyone",
  ]),
  nature: choice("nature", ["beneficial", "harmful"]),
  oncePerTarget: flag(),
  barsDaemonic: flag(),
  steps: list(step),
});
export type Power = Value<typeof power>;

export const SKILLS = [
  "channelling",
  "darkArts",
  "psychicLink",
  "rawPower",
  "skilledPractitioner",
  "soulBound",
] as const;
export type Skill = (typeof SKILLS)[number];
export const skill = itemShape({ rule: choice("skill", ["none", ...SKILLS]) });
