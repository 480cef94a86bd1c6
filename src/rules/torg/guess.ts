import { pick, type Guessing, type Value } from "../core";
import { characterShape, isSkill, SKILL_ATTRIBUTES, TRAITS, type Trait } from "./figure";
import type { Torg } from "./game";
import type { Details } from "./items";
import { DEATH_WOUNDS, isDead, isOut } from "./stats";

/** All that the odds of overcoming a target depend on. */
const guessShape = pick(characterShape, ["attributes", "skills", "rated"]);

export const guess: Guessing<Torg, Value<typeof guessShape>> = {
  shape: guessShape,
  labels: "torg.fields",
  // A token's status shows these, and such a target can't resist.
  showPublic({ state }, real) {
    state.ko = isOut(real.state);
    if (isDead(real.state)) state.wounds.value = DEATH_WOUNDS;
  },
};

/** The parts of a guess that a roll of this trait depends on. */
export const guessPathsOf = (trait: Trait): string[] =>
  isSkill(trait)
    ? [`attributes.${SKILL_ATTRIBUTES[trait]}`, `skills.${trait}.adds`, "rated"]
    : [`attributes.${trait}`, "rated"];

/** The same for resisting a power. A guess has no other skills, so it resists with a trait. */
export function guessPathsAgainst({ resistSkill, resistedBy }: Details): string[] {
  const trait = TRAITS.find((each) => each === resistSkill) ?? resistedBy;
  return trait === "none" ? [] : guessPathsOf(trait);
}
