// Precognition can re-roll one die of almost any roll, so a task that rolls may have to stop and ask.
import type {
  Alike,
  Fields,
  Likeness,
  PendingTask,
  Phrase,
  Rolling,
  Task,
  TaskData,
  TaskMaker,
  Tasks,
  Value,
} from "../../core";
import {
  figureInPlay,
  group,
  list,
  number,
  optional,
  phraseShape,
  range,
  rollOne,
  text,
  whole,
  withResult,
} from "../../core";
import { figureStage, figureTask, pendingShape, type Fighter, type NecromundaTable } from "../game";
import { groundAbout, phraseAbout, phraseOf, say } from "../lines";
import { standing } from "../standing";
import { isInPlay } from "../stats";
import { MOST_DICE } from "./power-dice";

/** A roll of D6s, and what it leads to. */
export interface DiceRoll {
  count?: number;
  label: Phrase;
  /** Which faces lead `apply` to the same. */
  alike: Alike;
  /** How good a result is for the task's fighter. */
  worth(faces: readonly number[]): number;
  /** Whoever wants it to be bad. Naming the fighter itself makes every change worth offering. */
  rival?: string | undefined;
  /** It is the fighter's own action, which is lost if they are put out of play while a re-roll is on offer. */
  ownAction?: boolean | undefined;
  apply(faces: readonly number[]): Tasks;
}

/** The faces so far, the places of the dice that were re-rolled, and the fighters who chose not to. */
const thrown = group({ faces: list(number()), rerolled: list(number()), declined: list(text()) });
type Thrown = Value<typeof thrown>;

interface Reroll {
  who: string;
  thrown: Thrown;
  next: PendingTask<Thrown>;
  /** The fighter whose own action it is. */
  actor?: string | undefined;
}

function keepRoll(table: NecromundaTable, { who, thrown, next, actor }: Reroll): Task[] {
  if (actor && !figureInPlay(table, actor).holds) return [];
  return [withResult(next, { ...thrown, declined: [...thrown.declined, who] })];
}

export const reroll = figureStage(
  "reroll",
  { dice: list(number()), thrown, label: phraseShape, next: pendingShape<Thrown>(), actor: optional(text()) },
  {
    lasts: "action",
    input: group({ die: whole(0, 10 * MOST_DICE) }),
    offers(_, who, { dice, thrown, label }) {
      const choices = dice.map((die) => ({
        label: phraseOf("ask.rerollDie", { face: thrown.faces[die] ?? 0 }),
        input: { die },
      }));
      return [
        {
          who: who.id,
          prompt: phraseAbout("ask.reroll", who, { roll: label }),
          choices,
          standing: standing("neverReroll"),
        },
      ];
    },
    restsOn: (table, who, { actor }) => [
      ...(actor ? [figureInPlay(table, actor)] : []),
      groundAbout(who.state.rerolls > 0, "noReroll", who),
    ],
    *answer(table, who, { next, thrown }, { die }) {
      who.state.rerolls--;
      say(table, "rerolls", who, { face: thrown.faces[die] ?? 0 });
      const faces = thrown.faces.with(die, yield* rollOne(6, phraseOf("roll.reroll")));
      return [withResult(next, { ...thrown, faces, rerolled: [...thrown.rerolled, die] })];
    },
    otherwise: (table, _, data) => keepRoll(table, data),
    deleted: keepRoll,
  },
);

/** One die of each face whose re-roll could move the result's worth in one of these `directions`. */
function worthRerolling({ worth }: DiceRoll, { faces, rerolled }: Thrown, directions: number[]): number[] {
  const now = worth(faces);
  const free = range(0, faces.length - 1).filter((die) => !rerolled.includes(die));
  return free.filter(
    (die) =>
      die === free.find((other) => faces[other] === faces[die]) &&
      range(1, 6).some((face) => directions.includes(Math.sign(worth(faces.with(die, face)) - now))),
  );
}

const mayReroll = ({ state }: Fighter) => state.rerolls > 0 && isInPlay(state);

/** The next fighter to be offered a re-roll, and of which dice. */
function nextReroll(rerollers: readonly Fighter[], roller: Fighter, diceRoll: DiceRoll, thrown: Thrown) {
  for (const { id } of rerollers) {
    if (thrown.declined.includes(id)) continue;
    const directions = [...(id === roller.id ? [1] : []), ...(id === diceRoll.rival ? [-1] : [])];
    const dice = worthRerolling(diceRoll, thrown, directions);
    if (dice.length) return { who: id, dice };
  }
  return null;
}

/** A task comes back from `reroll` with these. */
const thrownFields = {
  faces: optional(list(number())),
  rerolled: optional(list(number())),
  declined: optional(list(text())),
};

/** Defines a task that rolls. `prepare` runs again after a re-roll, so it leaves any change to the roll's `apply`. */
export function rollTask<F extends Fields>(
  id: string,
  fields: F,
  prepare: (table: NecromundaTable, who: Fighter, data: TaskData<F>) => DiceRoll | Tasks,
  deleted?: (data: TaskData<F>) => Tasks,
): TaskMaker<TaskData<F>> {
  const make: TaskMaker<TaskData<F>> = figureTask<F>(
    id,
    { ...fields, ...thrownFields },
    function* (table, who, data: TaskData<F> & Partial<Thrown>): Rolling<Tasks> {
      const diceRoll = prepare(table, who, data);
      if (!diceRoll || !("apply" in diceRoll)) return diceRoll;
      const { count = 1, label, rival } = diceRoll;
      const rerollers = (rival && rival !== who.id ? [who, ...table.findAll([rival])] : [who]).filter(mayReroll);
      // What a re-roll could do depends on each die.
      const alike = rerollers.length
        ? { face: diceRoll.alike.face, ifPassed: { stage: reroll.id, alike: diceRoll.alike } }
        : diceRoll.alike;
      const faces: readonly number[] = data.faces ?? (count > 0 ? yield { count, sides: 6, label, alike } : []);
      if (!rerollers.length) return diceRoll.apply(faces);
      const thrown = { faces: [...faces], rerolled: data.rerolled ?? [], declined: data.declined ?? [] };
      const offered = nextReroll(rerollers, who, diceRoll, thrown);
      if (!offered) return diceRoll.apply(faces);
      const actor = diceRoll.ownAction && isInPlay(who.state) ? who.id : undefined;
      return [reroll({ ...offered, thrown, label, actor, next: make(data) })];
    },
    deleted,
  );
  return make;
}

interface SingleDie extends Pick<DiceRoll, "label" | "rival" | "ownAction"> {
  needs: number;
  /** What else `apply` reads of the face. */
  likeness?(face: number): Likeness;
  apply(reached: boolean, face: number): Tasks;
}

/** One D6, on which the task's fighter hopes for `needs` or more. */
export const hopeToReach = ({ label, rival, ownAction, needs, likeness, apply }: SingleDie): DiceRoll => ({
  label,
  rival,
  ownAction,
  alike: { face: (face) => (likeness ? `${face >= needs} ${likeness(face)}` : face >= needs) },
  worth: ([face = 0]) => Number(face >= needs),
  apply: ([face = 0]) => apply(face >= needs, face),
});

/** One D6, on which the task's fighter hopes for less than `needs`. */
export const hopeToMiss = (die: SingleDie): DiceRoll => ({
  ...hopeToReach(die),
  worth: ([face = 0]) => Number(face < die.needs),
});
