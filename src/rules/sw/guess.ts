import { flag, group, moment, whole, type Guessing, type Sighting, type Sightings, type Value } from "../core";
import { isMindUnrolled } from "./character/missing";
import { MOST_RESERVE } from "./combat/psychic-attack";
import type { State } from "./figure";
import type { Sw } from "./game";
import { saveOf } from "./stats";

// A sheet's own fields would make a poor guess: focus alone depends on four of them.
const shape = group({
  psychic: flag(),
  wisdom: whole(1, 99, 10),
  level: whole(0, 99, 3),
  focus: whole(-2, 2),
  fuel: whole(1, MOST_RESERVE, 10),
  enhancer: flag(),
  save: whole(1, 30, 15),
  armourClass: whole(0, 40, 12),
});
export type Guess = Value<typeof shape>;

const full = (value: number) => ({ value, max: value });
/** A score with a bonus of −1, 0 or +1 on either chart. */
const scoreWithBonus = (bonus: number) => full(10 + 7 * bonus);

/** A mind with the guessed values. Its fuel and focus are scores that Wisdom and armour class don't depend on. */
function guessedMind({ psychic, wisdom, level, focus, fuel, enhancer }: Guess): Partial<State> {
  return {
    level,
    wisdom: full(wisdom),
    fuel: "hitPoints",
    hitPoints: full(fuel),
    focus: "intelligenceCharisma",
    intelligence: scoreWithBonus(Math.sign(focus)),
    charisma: scoreWithBonus(focus - Math.sign(focus)),
    enhancer: "crystal",
    enhancerPresent: enhancer,
    rejuvenation: "meditation",
    consequence: "nosebleed",
    // Paralysis makes it count as non-psychic, and leaves the guessed fuel and focus for when it attacks after all.
    afflictions: psychic ? [] : [{ id: "paralysis", name: "paralysis", until: moment().max }],
    resting: false,
    attackedIn: "",
  };
}

/** The actions that only a psychic can take, or strike back at. */
const TELLING = ["use", "attack", "concentrate"];

function showsTalent(id: string, { actor, events }: Sighting<Sw>): boolean {
  return actor === id || events.some((event) => event.type === "attacked" && event.figure === id);
}

function hasShownTalent(id: string, seenIn: Sightings<Sw>): boolean {
  for (const action of TELLING) for (const card of seenIn(action)) if (showsTalent(id, card)) return true;
  return false;
}

export const guess: Guessing<Sw, Guess> = {
  shape,
  labels: "sw.guess",
  firstGuess: (id, seenIn) => ({ psychic: hasShownTalent(id, seenIn) }),
  isUnrolled: isMindUnrolled,
  apply({ state }, guessed, observed) {
    // An observer reads both from the sheet, so the guessed level must not move the saving throw.
    const { save, armourClass } = observed ? { save: saveOf(state), armourClass: state.armourClass } : guessed;
    Object.assign(state, guessedMind(guessed), { save, armourClass });
  },
};
