import { group, pick, whole, type Guessing, type Value } from "../core";
import type { AttackKind } from "./combat/shapes";
import { activeDefenceOf } from "./combat/stance";
import { characterShape, isSkill, SKILL_ATTRIBUTES, TRAITS, type Character, type Trait } from "./figure";
import type { Torg } from "./game";
import type { Details } from "./items";
import { DEATH_WOUNDS, depthOf, isDead, isOut, isSleep, MORTAL_WOUNDS } from "./stats";

/** All that the odds of overcoming or hurting a target depend on. */
const guessShape = group({
  ...pick(characterShape, ["attributes", "skills", "rated", "shock", "wounds"]).fields,
  guessed: group({ shots: whole(0, 99), blows: whole(0, 99), active: whole(0, 99, 1), armour: whole(0, 99) }),
});
type Guess = Value<typeof guessShape>;

export const guess: Guessing<Torg, Guess> = {
  shape: guessShape,
  labels: "torg.fields",
  apply(figure, { guessed: { shots, blows, active, armour }, ...own }) {
    const { state } = figure;
    Object.assign(state, own, { defending: { against: "shots", bonus: active, at: 0, until: 0 } });
    for (const [name, adds] of Object.entries({ dodge: shots, unarmedCombat: blows })) {
      if (adds) state.otherSkills.push({ id: name, name, attribute: "dexterity", adds });
    }
    if (armour) figure.addItem({ id: "armour", name: "", kind: "armour", state: { adds: armour } });
  },
  // A token's statuses show all of these, but not the roll of an active defence, which may have been private.
  showPublic({ state }, real, { time }) {
    const active = activeDefenceOf(real.state, time);
    state.ko = isOut(real.state);
    if (isDead(real.state)) state.wounds.value = DEATH_WOUNDS;
    if (real.state.bleedingSince !== null) {
      state.wounds.value = MORTAL_WOUNDS;
      state.bleedingSince = time;
    }
    if (!state.ko && isSleep(depthOf(real.state, time))) {
      state.under = { depth: "lightSleep", from: time, tried: [], willpower: null, stirsAt: time, wakesAt: null };
    }
    state.defending = active && { ...active, bonus: state.defending?.bonus ?? 0 };
    state.exposedUntil = real.state.exposedUntil;
  },
};

/** The parts of a guess that a roll of this trait depends on. */
export const guessPathsOf = (trait: Trait): string[] =>
  isSkill(trait)
    ? [`attributes.${SKILL_ATTRIBUTES[trait]}`, `skills.${trait}.adds`, "rated"]
    : [`attributes.${trait}`, "rated"];

const damagePaths = (isArmoured: boolean) => [
  "attributes.toughness",
  ...(isArmoured ? ["guessed.armour"] : []),
  "rated",
];

/** The same for a power's target. A guess resists with a trait. */
export function guessPathsAgainst({ resistSkill, resistedBy, damage }: Details): string[] {
  const trait = TRAITS.find((each) => each === resistSkill) ?? resistedBy;
  const resisting = trait === "none" ? [] : guessPathsOf(trait);
  return [...new Set([...resisting, ...(damage === "none" ? [] : damagePaths(damage === "physical"))])];
}

/** The same for a mob's, which may both shoot and strike. */
export const MOB_GUESS = ["attributes.dexterity", "guessed.shots", "guessed.blows", ...damagePaths(true)];

/** The same for an attack's target. */
export const guessPathsInFight = ({ defending }: Character, kind: AttackKind): string[] => [
  "attributes.dexterity",
  `guessed.${kind}`,
  ...(defending?.against === kind ? ["guessed.active"] : []),
  ...damagePaths(true),
];
