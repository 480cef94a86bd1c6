// What a specialisation adds to a roll or an attack.
import { phrase } from "../core";
import type { CampaignCharts } from "./campaign/charts";
import type { Weapon } from "./combat/shapes";
import type { Character, Specialisation } from "./figure";
import { entryFor } from "./skills";
import { findRating, rollableRating, skillRating, type Rating } from "./stats";

type Subject = Pick<Specialisation, "name" | "trademark">;

const spelling = (name: string): string => name.trim().toLowerCase();

export const isNamed = ({ name }: Subject, wanted: string): boolean => spelling(name) === spelling(wanted);

/** A type covers every weapon that has it in its name. */
export const covers = (subject: Subject, weapon: string): boolean =>
  subject.trademark ? isNamed(subject, weapon) : spelling(weapon).includes(spelling(subject.name));

/** Its bonus and its price. */
export const termsOf = ({ specialisation }: CampaignCharts, { trademark }: Pick<Subject, "trademark">) =>
  specialisation[trademark ? "trademark" : "type"];

/** Those that have a name, and a skill with an add. */
export const specialisationsOf = ({ specialisations, otherSkills }: Character): Specialisation[] =>
  specialisations.filter(({ skill, name }) => name.trim() && otherSkills.some(({ id, adds }) => id === skill && adds));

const specialised = (charts: CampaignCharts, rating: Rating, specialisation: Specialisation): Rating => ({
  ...rating,
  label: phrase("torg.specialisation.named", { skill: rating.label, name: specialisation.name }),
  value: rating.value + termsOf(charts, specialisation).bonus,
});

/** What the action `roll` rolls: an attribute, a skill, or a specialisation by its id or name. */
export function ratingToRoll(charts: CampaignCharts, state: Character, wanted: string): Rating | undefined {
  const plain = rollableRating(state, wanted);
  if (plain) return plain;
  const specialisation = specialisationsOf(state).find((each) => each.id === wanted || isNamed(each, wanted));
  const skill = specialisation && findRating(state, specialisation.skill);
  return skill && specialised(charts, skill, specialisation);
}

/** A weapon's skill, with the best specialisation that covers it. An unarmed attack has no name. */
export function ratingWith(charts: CampaignCharts, state: Character, name: string, weapon: Weapon): Rating {
  const rating = skillRating(state, weapon.skill);
  const skill = entryFor(state, weapon.skill)?.id;
  return specialisationsOf(state)
    .filter((each) => each.skill === skill && covers(each, name))
    .map((each) => specialised(charts, rating, each))
    .reduce((best, each) => (each.value > best.value ? each : best), rating);
}
