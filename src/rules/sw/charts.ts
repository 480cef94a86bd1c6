// The generator's six charts, each in the order of its die's faces, and then the parent game's.
import { DAY, HOUR, keysOf, MINUTE, NIGHT, WEEK } from "../core";

export const ROUND = MINUTE;

/** A non-psychic whom an attack leaves with no more Wisdom than this becomes a robot. */
export const ROBOT_WISDOM = 2;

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
  sleep: { sides: 8, takes: NIGHT, every: DAY },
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

interface Consequence {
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

/** The five charts that all of a psychic's powers share, from the d4 to the d12. */
export const TRAITS = {
  fuel: FUELS,
  focus: keysOf(FOCUSES),
  rejuvenation: keysOf(REJUVENATIONS),
  enhancer: ENHANCERS,
  consequence: keysOf(CONSEQUENCES),
};
export type Trait = keyof typeof TRAITS;
export type Talent = { [T in Trait]: (typeof TRAITS)[T][number] };

/** The highest score that is −1, and the lowest that is +1. */
export const BONUS_CHARTS = { author: [8, 13], whiteBox: [6, 15] } as const;
export type BonusChart = keyof typeof BONUS_CHARTS;

export function bonusOf(score: number, chart: BonusChart): number {
  const [low, high] = BONUS_CHARTS[chart];
  return Number(score >= high) - Number(score <= low);
}

/** It also turns a descending one back. */
export const descending = (armourClass: number): number => 19 - armourClass;

interface Spell {
  /** In feet. */
  range?: number;
  /** Over at once, so there is nothing to concentrate on. */
  instant?: boolean;
  /** The distance or weight that grows with the psychic's level. */
  perLevel?: number;
  /** The percentage of teleports that go wrong. */
  risk?: number;
  /** What a wall between the psychic and the target may be in the way of. */
  needs?: "sight" | "touch";
  /** How many feet it may send its subject, past any walls. */
  sends?: number;
}

/** The most hit dice that one of a charmed crowd may have. */
export const CROWD_LEVEL = 2;

/** In feet, for a touch and for a blow in melee. */
export const REACH = 10;
const TOUCH = { range: REACH, needs: "touch" } as const;
const TELEPORT = { ...TOUCH, instant: true, sends: Infinity };

/** The spells that powers work as, with a row for each way of casting one that rolls different dice. */
export const SPELLS = {
  astral: {},
  cureWounds: { ...TOUCH, instant: true },
  cureDisease: { ...TOUCH, instant: true },
  suggestion: {},
  fatalSuggestion: {},
  levitate: { perLevel: 20 },
  fly: TOUCH,
  charmPerson: { range: 120, needs: "sight" },
  charmMonster: { range: 60, needs: "sight" },
  charmCrowd: { range: 60, needs: "sight" },
  detectThoughts: { range: 60 },
  invisibility: { range: 240, needs: "sight" },
  telekinesis: { range: 120, needs: "sight", perLevel: 20 },
  portal: { range: 10, instant: true, sends: 360 },
  teleportStudied: { ...TELEPORT, risk: 5 },
  teleportSeen: { ...TELEPORT, risk: 20 },
  teleportPictured: { ...TELEPORT, risk: 75 },
} satisfies Record<string, Spell>;
export type SpellName = keyof typeof SPELLS;
export const spellOf = (name: SpellName | null): Spell => (name ? SPELLS[name] : {});

/** The distance or the weight that a psychic of this level manages. */
export const amountOf = (spell: SpellName, level: number): number =>
  (spellOf(spell).perLevel ?? 0) * Math.max(1, level);
