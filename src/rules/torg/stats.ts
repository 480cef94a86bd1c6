import { phrase, recordFrom, type Localizable } from "../core";
import type { Roller } from "./checks/die";
import {
  ATTRIBUTES,
  DEPTHS,
  isSkill,
  SKILL_ATTRIBUTES,
  SKILLS,
  TRAITS,
  type Character,
  type Depth,
  type OtherSkill,
  type Trait,
} from "./figure";
import type { TorgFigure } from "./game";
import { entryFor, STANDARD_ATTRIBUTES, standardSkillNamed, type StandardSkill } from "./skills";

export const MORTAL_WOUNDS = 3;
export const DEATH_WOUNDS = 4;
const DISORIENTED_PENALTY = -2;

/** An attribute or skill as it is rolled. */
export interface Rating extends Roller {
  label: Localizable;
  value: number;
}

export function ratingOf({ attributes, skills, rated }: Character, trait: Trait): Rating {
  const label = phrase(`torg.traits.${trait}`);
  if (!isSkill(trait)) return { label, rated, skilled: true, value: attributes[trait] };
  const { adds } = skills[trait];
  return { label, rated, skilled: adds > 0, value: attributes[SKILL_ATTRIBUTES[trait]] + adds };
}

function entryRating({ attributes, rated }: Character, { name, attribute, adds }: OtherSkill): Rating {
  return { label: name, rated, skilled: adds > 0, value: attributes[attribute] + adds };
}

/** A character's rating in a standard skill. Unskilled, that is the bare attribute. */
export function skillRating(state: Character, key: StandardSkill): Rating {
  const entry = entryFor(state, key) ?? { id: "", name: "", attribute: STANDARD_ATTRIBUTES[key], adds: 0 };
  return { ...entryRating(state, entry), label: phrase(`torg.skills.${key}`) };
}

/** One of the character's `otherSkills`, by its id, its name, or its key if it is a standard skill. */
export function findSkill(state: Character, wanted: string): OtherSkill | undefined {
  const spelled = wanted.trim().toLowerCase();
  if (!spelled) return undefined;
  const key = standardSkillNamed(wanted);
  const named = state.otherSkills.find(({ id, name }) => id === wanted || name.trim().toLowerCase() === spelled);
  return named ?? (key && entryFor(state, key));
}

/** A trait by its key, or another skill that the character has. */
export function findRating(state: Character, wanted: string): Rating | undefined {
  const trait = TRAITS.find((each) => each === wanted);
  if (trait) return ratingOf(state, trait);
  const skill = findSkill(state, wanted);
  return skill && entryRating(state, skill);
}

/** The same, or else a standard skill that the character lacks. */
export function rollableRating(state: Character, wanted: string): Rating | undefined {
  const key = standardSkillNamed(wanted);
  return findRating(state, wanted) ?? (key && skillRating(state, key));
}

/** Psionic manipulation, which ranges are read from. */
export interface Psychic {
  adds: number;
  value: number;
}

export const psychicOf = (state: Character): Psychic => ({
  adds: state.skills.psionicManipulation.adds,
  value: ratingOf(state, "psionicManipulation").value,
});

export const isPsychic = (figure: TorgFigure): boolean =>
  psychicOf(figure.state).adds > 0 || figure.items("power").length > 0;

export const isDead = (state: Character): boolean => state.wounds.value >= DEATH_WOUNDS;
export const isOut = (state: Character): boolean =>
  isDead(state) || state.ko || state.shock.value >= Math.max(1, state.attributes.toughness);
export const isSleep = (depth: Depth | null | undefined): boolean => depth === "lightSleep" || depth === "deepSleep";

/** How far under the character is. Being knocked out is as deep as sleep goes. */
export function depthOf(state: Character, time: number): Depth | null {
  const { under } = state;
  if (isOut(state)) return "deepSleep";
  if (!under) return null;
  return time >= under.from ? under.depth : null;
}

/** A deeper state serves for a lighter one. */
export const isDeepEnough = (depth: Depth | null, needed: Depth): boolean =>
  depth !== null && DEPTHS.indexOf(depth) >= DEPTHS.indexOf(needed);

export const penaltyOf = ({ disorientedUntil }: Character, time: number): number =>
  time < (disorientedUntil ?? time) ? DISORIENTED_PENALTY : 0;

type Usage = Character["usage"][number];

export const usageOf = ({ usage }: Character, id: string): Usage =>
  usage.find((each) => each.id === id) ?? { id, today: 0, rechargedAt: null, lockedUntil: null, balkedAt: null };

export function updateUsage(state: Character, id: string, changes: Partial<Usage>): void {
  const usage = Object.assign(usageOf(state, id), changes);
  if (!state.usage.includes(usage)) state.usage.push(usage);
}

/** Forgets what belonged to another wound level. */
export function dropOutdated(state: Character): void {
  if (state.wounds.value !== MORTAL_WOUNDS) state.bleedingSince = null;
  if (state.wounds.value === 0) state.care = null;
  if (!isDead(state)) state.diedAt = null;
}

/** Brings the stored values that follow from others up to date. */
export function recalculate(state: Character, _items?: unknown, before = state): void {
  if (isOut(state) && !isOut(before)) {
    state.focus = null;
    state.triedWhileOut = [];
  }
  dropOutdated(state);
  state.shock.max = state.attributes.toughness;
  for (const skill of SKILLS) {
    const { skilled, value } = ratingOf(state, skill);
    state.skills[skill].value = skilled ? value : null;
  }
}

export function rollData(state: Character): Record<string, number> {
  return {
    ...recordFrom(TRAITS, (trait) => ratingOf(state, trait).value),
    ...Object.fromEntries(ATTRIBUTES.map((key) => [key.slice(0, 3), state.attributes[key]])),
    shock: state.shock.value,
    wounds: state.wounds.value,
  };
}
