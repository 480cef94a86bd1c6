import { group, range, roll, rollOne, whole, type Phrase } from "../../core";
import { question, task, told, type Subject, type Task, type Tasks } from "../agenda";
import { about, found, tell, word, type Fighter, type Table } from "../game";
import { MOST_DICE } from "./power-dice";

/** A roll of D6s that Precognition can still change. */
export interface Throw {
  count?: number;
  label: Phrase;
  /** How good a roll is for the task's fighter. */
  worth(faces: readonly number[]): number;
  /** Whoever wants it to be bad. Naming the fighter itself makes every change worth offering. */
  rival?: string | undefined;
  apply(faces: readonly number[], first: number): Tasks;
}

interface Thrown {
  faces?: readonly number[];
  rerolled?: number[];
  declined?: string[];
}

const reroll = question("reroll", {
  input: group({ die: whole(0, 10 * MOST_DICE) }),
  offers: (
    _,
    who,
    { dice, thrown, label }: Subject & { dice: number[]; thrown: Required<Thrown>; label: Phrase; next: Task },
  ) => [
    {
      who: who.id,
      prompt: about("ask.reroll", who, { roll: label }),
      choices: dice.map((die) => ({ label: word("ask.rerollDie", { face: thrown.faces[die] ?? 0 }), input: { die } })),
    },
  ],
  *answer(table, who, { next, thrown }, { die }) {
    if (who.state.rerolls < 1) return [told(next, thrown)];
    who.state.rerolls--;
    tell(table, "rerolls", who, { face: thrown.faces[die] ?? 0 });
    const faces = thrown.faces.with(die, yield* rollOne(6, word("roll.reroll")));
    return [told(next, { ...thrown, faces, rerolled: [...thrown.rerolled, die] })];
  },
  otherwise: (_, who, { next, thrown }) => [told(next, { ...thrown, declined: [...thrown.declined, who.id] })],
});

/** One die of each face whose re-roll could move the result the way of `sign`. */
function worthRerolling({ worth }: Throw, { faces, rerolled }: Required<Thrown>, signs: number[]): number[] {
  const now = worth(faces);
  const free = range(0, faces.length - 1).filter((die) => !rerolled.includes(die));
  return free.filter(
    (die) =>
      die === free.find((other) => faces[other] === faces[die]) &&
      range(1, 6).some((face) => signs.includes(Math.sign(worth(faces.with(die, face)) - now))),
  );
}

/** A task that rolls. `plan` runs again after a re-roll, so it changes nothing until its throw's `apply`. */
export function rolled<Given extends Subject = Subject>(
  id: string,
  plan: (table: Table, who: Fighter, given: Given) => Throw | Tasks,
): (given: Given) => Task {
  const make: (given: Given) => Task = task(id, function* (table, who, given: Given & Thrown) {
    const dice = plan(table, who, given);
    if (!dice || !("apply" in dice)) return dice;
    const { faces = yield* roll(dice.count ?? 1, 6, dice.label), rerolled = [], declined = [] } = given;
    const thrown = { faces, rerolled, declined };
    for (const seer of found(table, [who.id, dice.rival ?? ""])) {
      if (seer.state.rerolls < 1 || declined.includes(seer.id)) continue;
      const signs = [...(seer === who ? [1] : []), ...(seer.id === dice.rival ? [-1] : [])];
      const offered = worthRerolling(dice, thrown, signs);
      if (offered.length)
        return [reroll({ who: seer.id, dice: offered, thrown, label: dice.label, next: make(given) })];
    }
    return dice.apply(faces, faces[0] ?? 0);
  });
  return make;
}

/** One D6 that must reach `needs`. */
export function check(
  label: Phrase,
  needs: number,
  apply: (made: boolean, face: number) => Tasks,
  rival?: string,
): Throw {
  return { label, rival, worth: ([face = 0]) => Number(face >= needs), apply: (_, face) => apply(face >= needs, face) };
}

/** One D6 whose high faces are bad for the task's fighter. */
export const risk = (...given: Parameters<typeof check>): Throw => ({
  ...check(...given),
  worth: ([face = 0]) => Number(face < given[1]),
});
