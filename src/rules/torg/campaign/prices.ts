// What each advance costs in Possibilities.
import type { Localizable } from "../../core";
import { ATTRIBUTES, isSkill, SKILLS, TRAITS, type Character } from "../figure";
import type { Power } from "../game";
import { isBarred, STANDARD_SKILLS, standardSkillNamed } from "../skills";
import { findSkill, rollableRating } from "../stats";
import type { CampaignCharts } from "./charts";

export interface Learning {
  taught: boolean;
  /** It doesn't belong to the character's reality. */
  foreign: boolean;
}

export interface Raise {
  trait: string;
  label: Localizable;
  kind: "attribute" | "skill" | "newSkill";
  /** The attribute's new value, or the skill's new adds. */
  to: number;
  price: number;
}

/** The next step of an attribute or a skill, named as for a roll. */
export function raiseOf(
  charts: CampaignCharts,
  state: Character,
  wanted: string,
  learning: Learning,
): Raise | undefined {
  const { prices } = charts;
  const label = rollableRating(state, wanted)?.label;
  if (label === undefined) return undefined;
  const trait = TRAITS.find((each) => each === wanted);
  const named = { trait: wanted, label };
  if (trait && !isSkill(trait)) {
    const to = state.attributes[trait] + 1;
    return { ...named, kind: "attribute", to, price: to * prices.attribute };
  }
  const entry = trait ? undefined : findSkill(state, wanted);
  const to = ((trait ? state.skills[trait] : entry)?.adds ?? 0) + 1;
  if (to > 1) return { ...named, kind: "skill", to, price: to * prices.skill };
  const [taught, alone] = isBarred(charts, trait ?? standardSkillNamed(entry?.name ?? wanted))
    ? [prices.barredTaught, prices.barredAlone]
    : [prices.taught, prices.alone];
  const price = (learning.taught ? taught : alone) * (learning.foreign ? prices.foreign : 1);
  return { ...named, kind: "newSkill", to, price };
}

/** All that a character could raise or learn. */
export const raisable = (state: Character): string[] => [
  ...ATTRIBUTES,
  ...SKILLS,
  ...state.otherSkills.filter(({ name }) => name.trim()).map(({ id }) => id),
  ...STANDARD_SKILLS.filter((key) => !findSkill(state, key)),
];

const groupsOf = ({ state }: Power): string[] =>
  state.groups.split(",").flatMap((name) => name.trim().toLowerCase() || []);

/** A power is in a group that the psychic has if it shares one with another of their powers. */
export function powerPrice({ prices }: CampaignCharts, owned: readonly Power[], power: Power, foreign: boolean) {
  const had = owned.filter(({ id }) => id !== power.id).flatMap(groupsOf);
  const groups = groupsOf(power);
  const isNewGroup = groups.length > 0 && !groups.some((name) => had.includes(name));
  return { isNewGroup, price: (isNewGroup ? prices.group : prices.power) * (foreign ? prices.foreign : 1) };
}
