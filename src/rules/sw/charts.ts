// The generator's six tables, each in the order of its die's faces.
import { DAY, HOUR, NIGHT, WEEK } from "../core";

export const ATTRIBUTES = ["strength", "intelligence", "wisdom", "dexterity", "constitution", "charisma"] as const;
export const SCORES = [...ATTRIBUTES, "hitPoints"] as const;
export type Score = (typeof SCORES)[number];

export const FUELS = ["strength", "dexterity", "constitution", "hitPoints"] as const;

export const FOCUSES = {
  intelligence: ["intelligence"],
  wisdom: ["wisdom"],
  charisma: ["charisma"],
  intelligenceWisdom: ["intelligence", "wisdom"],
  intelligenceCharisma: ["intelligence", "charisma"],
  wisdomCharisma: ["wisdom", "charisma"],
} as const;

export interface Rejuvenation {
  /** What it restores each time: a die's worth, or so many points. */
  sides?: number;
  points?: number;
  /** The time that must be spent at it. */
  takes?: number;
  /** The least time from one to the next. */
  every?: number;
}

export const REJUVENATIONS = {
  meditation: { points: 1, takes: HOUR },
  chanting: { points: 2, takes: HOUR },
  water: { sides: 4 },
  mud: { sides: 6 },
  clapping: { sides: 4, every: DAY },
  postures: { sides: 6, every: DAY },
  sleep: { sides: 8, takes: NIGHT },
  suspendedAnimation: { points: Infinity, takes: WEEK },
} satisfies Record<string, Rejuvenation>;

export const ENHANCERS = [
  "crystal",
  "fire",
  "water",
  "wind",
  "mirror",
  "gong",
  "bell",
  "chime",
  "amulet",
  "bodyArt",
] as const;

export interface Consequence {
  /** The rounds that it lasts or, for an injury, the hit points lost. */
  count: number;
  sides: number;
  /** Offered on later rolls. */
  penalty?: number;
  /** Ends concentration, and bars powers and psychic attacks. */
  bars?: boolean;
}

export const CONSEQUENCES = {
  paralysis: { count: 3, sides: 6, bars: true },
  nosebleed: { count: 3, sides: 6 },
  doubleVision: { count: 3, sides: 6, penalty: -2 },
  mute: { count: 3, sides: 6 },
  unconscious: { count: 3, sides: 6, bars: true },
  dizzy: { count: 1, sides: 4 },
  stunned: { count: 1, sides: 6, bars: true },
  blind: { count: 1, sides: 8, penalty: -4 },
  deaf: { count: 1, sides: 10 },
  headache: { count: 1, sides: 12, bars: true },
  nausea: { count: 1, sides: 20, bars: true },
  injury: { count: 1, sides: 6 },
} satisfies Record<string, Consequence>;
export type ConsequenceName = keyof typeof CONSEQUENCES;
export const consequenceOf = (name: ConsequenceName): Consequence => CONSEQUENCES[name];

export const POWERS = [
  "astralProjection",
  "cellularAdjustment",
  "clairaudience",
  "clairvoyance",
  "cryokinesis",
  "densityControl",
  "empathy",
  "etherealness",
  "hypnoticSuggestion",
  "levitation",
  "mindControl",
  "mindReading",
  "mindShield",
  "precognition",
  "psychicInvisibility",
  "psychometry",
  "pyrokinesis",
  "telekinesis",
  "telepathy",
  "teleportation",
] as const;
export type PowerKey = (typeof POWERS)[number];

export const keysOf = <T extends object>(table: T) => Object.keys(table) as (keyof T & string)[];

/** The five tables that all of a psychic's powers share, from the d4 to the d12. */
export const TRAITS = {
  fuel: FUELS,
  focus: keysOf(FOCUSES),
  rejuvenation: keysOf(REJUVENATIONS),
  enhancer: ENHANCERS,
  consequence: keysOf(CONSEQUENCES),
};
export type Trait = keyof typeof TRAITS;
export type Talent = { [T in Trait]: (typeof TRAITS)[T][number] };
