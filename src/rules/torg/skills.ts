// The standard skills. A character's are kept in `otherSkills`, and are known there by their names.
import { keysOf } from "../core";
import type { CampaignCharts } from "./campaign/charts";
import type { Character, OtherSkill } from "./figure";

export const STANDARD_ATTRIBUTES = {
  acrobatics: "dexterity",
  beastRiding: "dexterity",
  dodge: "dexterity",
  energyWeapons: "dexterity",
  fireCombat: "dexterity",
  flight: "dexterity",
  heavyWeapons: "dexterity",
  lockPicking: "dexterity",
  longJumping: "dexterity",
  maneuver: "dexterity",
  meleeWeapons: "dexterity",
  missileWeapons: "dexterity",
  prestidigitation: "dexterity",
  running: "dexterity",
  stealth: "dexterity",
  swimming: "dexterity",
  unarmedCombat: "dexterity",
  climbing: "strength",
  lifting: "strength",
  airVehicles: "perception",
  alterationMagic: "perception",
  divinationMagic: "perception",
  evidenceAnalysis: "perception",
  find: "perception",
  firstAid: "perception",
  landVehicles: "perception",
  language: "perception",
  scholar: "perception",
  spaceVehicles: "perception",
  tracking: "perception",
  trick: "perception",
  waterVehicles: "perception",
  apportationMagic: "mind",
  artist: "mind",
  conjurationMagic: "mind",
  medicine: "mind",
  science: "mind",
  survival: "mind",
  testOfWill: "mind",
  charm: "charisma",
  persuasion: "charisma",
  taunt: "charisma",
  faith: "spirit",
  focus: "spirit",
  intimidation: "spirit",
  reality: "spirit",
} as const;

export type StandardSkill = keyof typeof STANDARD_ATTRIBUTES;
export const STANDARD_SKILLS = keysOf(STANDARD_ATTRIBUTES);

const lettersOf = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, "");

const BY_LETTERS = new Map<string, StandardSkill>([
  ...STANDARD_SKILLS.map((key) => [lettersOf(key), key] as const),
  ["test", "testOfWill"],
  ["testofwills", "testOfWill"],
  ["intimidate", "intimidation"],
  ["manoeuvre", "maneuver"],
]);

/** The standard skill that a name or key means, whatever its capitals and spaces. */
export const standardSkillNamed = (name: string): StandardSkill | undefined => BY_LETTERS.get(lettersOf(name));

/** A character's own entry for a standard skill. */
export const entryFor = ({ otherSkills }: Pick<Character, "otherSkills">, key: StandardSkill): OtherSkill | undefined =>
  otherSkills.find(({ name }) => standardSkillNamed(name) === key);

/** A standard skill at one add. Its name is its key, spelled out. */
export function newEntry(id: string, key: StandardSkill): OtherSkill {
  const words = key.replace(/[A-Z]/g, " $&").toLowerCase();
  return { id, name: words.charAt(0).toUpperCase() + words.slice(1), attribute: STANDARD_ATTRIBUTES[key], adds: 1 };
}

/** Whether a skill can't be used without an add. */
export const isBarred = ({ unskilled }: CampaignCharts, skill: string | undefined): boolean =>
  skill === "psionicManipulation" || unskilled.barred.some((key) => key === skill);
