import { flag, group, moment, whole, type Guessing, type Sighting, type Sightings, type Value } from "../core";
import { CROWD_LEVEL } from "./charts";
import { ownBonus } from "./combat/arms";
import { MOST_HIT_POINTS, type HeldPower, type State } from "./figure";
import type { Sw, SwFigure, SwTable } from "./game";
import { rowOf } from "./levels";
import { hasTalent, isBroken, sideOf } from "./stats";

// A sheet's own fields would make a poor guess: focus alone depends on four of them.
const shape = group({
  psychic: flag(),
  wisdom: whole(1, 99, 10),
  level: whole(0, 99, 3),
  focus: whole(-2, 2),
  fuel: whole(1, 99, 10),
  enhancer: flag(),
  save: whole(1, 30, 15),
  armourClass: whole(0, 40, 12),
  hitPoints: whole(1, MOST_HIT_POINTS, 10),
  invisible: flag(),
  mindShield: flag(),
});
export type Guess = Value<typeof shape>;

/** Nothing else that is guessed depends on this score. */
const FUEL = "constitution";

const full = (value: number) => ({ value, max: value });
/** A score with a bonus of −1, 0 or +1 on either chart. */
const scoreWithBonus = (bonus: number) => full(10 + 7 * bonus);

const guessedMind = ({ wisdom, level, focus, fuel, enhancer }: Guess): Partial<State> => ({
  level,
  wisdom: full(wisdom),
  fuel: FUEL,
  [FUEL]: full(fuel),
  focus: "intelligenceCharisma",
  intelligence: scoreWithBonus(Math.sign(focus)),
  charisma: scoreWithBonus(focus - Math.sign(focus)),
  enhancer: "crystal",
  enhancerPresent: enhancer,
  rejuvenation: "meditation",
  consequence: "nosebleed",
});

function guessedPowers({ invisible, mindShield }: Guess, subject: string): HeldPower[] {
  const held = (power: string, spell: HeldPower["spell"]) => ({ id: power, name: "", power, spell, subject });
  return [
    ...(invisible ? [held("psychicInvisibility", "invisibility")] : []),
    ...(mindShield ? [held("mindShield", null)] : []),
  ];
}

function apply(figure: SwFigure, guessed: Guess): void {
  const { id, state } = figure;
  const { save, armourClass } = guessed;
  // Paralysis makes it count as non-psychic, and leaves the guessed fuel and focus for when it attacks after all.
  if (!guessed.psychic && !hasTalent(figure)) {
    state.afflictions.push({ id: "paralysis", name: "paralysis", until: moment().max });
  }
  // Whoever heals it presumably knows that it is hurt.
  const hitPoints = { value: guessed.hitPoints, max: MOST_HIT_POINTS };
  Object.assign(state, guessedMind(guessed), { save, armourClass, hitPoints, held: guessedPowers(guessed, id) });
}

/** A master knows how its robot fights, what ails it and what powers it has. */
function showInHand(known: SwFigure, real: SwFigure, { settings }: SwTable): void {
  const { calling, weapon, strength, dexterity, afflictions, shots } = real.state;
  const bonus = ownBonus(real.state, settings);
  Object.assign(known.state, { calling, weapon: { ...weapon, bonus }, strength, dexterity, afflictions, shots });
  if (hasTalent(real)) known.state.fuel = FUEL;
  for (const item of [...real.items("power"), ...real.items("weapon")]) known.addItem(item);
}

/** The tracker shows everyone's side, and who has broken. */
function showPublic(known: SwFigure, { state }: SwFigure, { settings }: SwTable): void {
  Object.assign(known.state, { side: sideOf(state), brokenAt: isBroken(state) ? state.brokenAt : null });
  // A robot's level is only guessed, so each weapon in its master's hands makes up the difference.
  for (const weapon of known.items("weapon")) {
    weapon.state.bonus += rowOf(state, settings).attack - rowOf(known.state, settings).attack;
  }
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
  // One that isn't psychic is taken to be weak enough for a crowd, which is all that its level then decides.
  firstGuess: (id, seenIn) => (hasShownTalent(id, seenIn) ? { psychic: true } : { psychic: false, level: CROWD_LEVEL }),
  apply,
  showInHand,
  showPublic,
};
