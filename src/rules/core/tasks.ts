// An action is a list of tasks, each of which may put more at the front. Tasks are plain data, so the list can stop at
// any question, be stored on the card and go on later.
import type { Rolling } from "./dice";
import type { Figure } from "./figure";
import type { Offer } from "./offers";
import type { Localizable } from "./phrase";
import { entriesIn } from "./plain";
import { orRefusal, Refusal, refuse } from "./refusal";
import type { Shape } from "./shapes";
import type { Table } from "./table";
import { validateKinds } from "./validate";
import type { Game } from "./world";

export interface Task {
  do: string;
  with: unknown;
  /** For a stage that asks side by side and is part way through: the offers still unanswered. */
  rest?: readonly Offer[];
  readonly needs?: undefined;
}

/** A task that lacks the result of an earlier one. `withResult` completes it. */
export interface PendingTask<Result> {
  do: string;
  with: unknown;
  /** Carries the type only. */
  readonly needs?: ((result: Result) => void) | undefined;
}

export const withResult = <Result extends object>(pending: PendingTask<Result>, result: Result): Task => ({
  do: pending.do,
  with: Object.assign({}, pending.with, result),
});

/** Makes the tasks of one kind. */
export interface TaskMaker<Data> {
  (data: Data): Task;
  pending<Key extends keyof Data>(data: Omit<Data, Key>): PendingTask<Pick<Data, Key>>;
}

export function taskMaker<Data>(id: string): TaskMaker<Data> {
  const make = (data: unknown) => ({ do: id, with: data });
  return Object.assign((data: Data) => make(data), { pending: make });
}

/** The tasks that come next, if any. */
// eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- lets a rule end without `return`
export type Tasks = readonly Task[] | undefined | void;
/** What a rule gives, whether or not it rolls. */
export type Work = Tasks | Rolling<Tasks>;

/** Most tasks roll nothing, and making a generator for each would double their cost. */
export const isRolling = <T>(work: T | Rolling<T>): work is Rolling<T> =>
  Boolean(work) && typeof (work as Partial<Rolling<T>>).next === "function";

/** Lets a rule that may or may not roll be used with `yield*`. */
export function* tasksFrom(work: Work): Rolling<readonly Task[]> {
  return (isRolling(work) ? yield* work : work) || [];
}

/** Whom a stage asks. `topic` tells two waits at one stage apart, so that a late answer isn't taken for a later one's. */
export interface Question {
  offers: readonly Offer[];
  topic: string;
}

export interface TaskKind<G extends Game = Game, Data = unknown> {
  id: string;
  data: Shape & { readonly type?: Data };
  run(table: Table<G>, data: Data, rest?: readonly Offer[]): Work | Question;
}
export type TaskKinds<G extends Game = Game> = ReadonlyMap<string, TaskKind<G>>;

/** Where an action has stopped: at which stage, with that stage's data, and what is still to come. */
export interface Wait extends Question {
  stage: string;
  memory: unknown;
  tasks: readonly Task[];
}

const kindOf = <G extends Game>(kinds: TaskKinds<G>, task: string) =>
  kinds.get(task) ?? refuse("refusal.unknownTask", { task });

/** A copy of a task, with just what its shape names. A pending one may lack fields. Refuses one that is unknown or doesn't match. */
export function copyTask<G extends Game>(kinds: TaskKinds<G>, task: unknown, { pending = false } = {}): Task {
  const { do: id = "", with: given, rest } = entriesIn(task);
  const kind = kindOf(kinds, String(id));
  const refuseAt = (part: Localizable = "") => refuse("refusal.badTask", { task: kind.id, part });
  const data = orRefusal(() => validateKinds(kind.data, given));
  if (data instanceof Refusal) {
    if (data.is("refusal.unknownTask", "refusal.badTask")) throw data;
    refuseAt(data.reason.data?.field);
  }
  for (const key in entriesIn(data)) {
    if (entriesIn(given)[key] !== undefined) continue;
    if (pending) Reflect.deleteProperty(entriesIn(data), key);
    else refuseAt(key);
  }
  return { do: kind.id, with: data, ...(Array.isArray(rest) && { rest }) };
}

/** The first key of `stored`, at any depth, that `copy` lacks. */
function lostKey(stored: unknown, copy: unknown): string | undefined {
  if (typeof stored !== "object" || stored === null || stored === copy) return undefined;
  for (const [key, value] of Object.entries(stored)) {
    const copied: unknown = Reflect.get(Object(copy), key);
    const lost = copied === undefined && value !== undefined ? key : lostKey(value, copied);
    if (lost) return lost;
  }
  return undefined;
}

/**
 * A task that a card stored. One with a name or a field that the rules no longer have is refused, since going on without
 * it would lose its damage or its cost in silence.
 */
function readTask<G extends Game>(kinds: TaskKinds<G>, stored: Task): Task {
  const task = copyTask(kinds, stored);
  const part = lostKey(stored.with, task.with);
  return part ? refuse("refusal.badTask", { task: task.do, part }) : task;
}

/** A copy of a waiting stage's data. */
export const readMemory = <G extends Game>({ rules }: Table<G>, { stage, memory }: Wait): unknown =>
  readTask(rules.tasks, { do: stage, with: memory }).with;

export const readLaterTasks = <G extends Game>({ rules }: Table<G>, { tasks }: Wait): Task[] =>
  tasks.map((task) => readTask(rules.tasks, task));

export const startTask = <G extends Game>(table: Table<G>, task: Task): Work | Question =>
  kindOf(table.rules.tasks, task.do).run(table, task.with, task.rest);

export const isQuestion = (result: Work | Question): result is Question =>
  Boolean(result && (result as Partial<Question>).offers);

/** Works through tasks until one asks a question. */
export function* runTasks<G extends Game>(table: Table<G>, first: readonly Task[]): Rolling<Wait | null> {
  const kinds = table.rules.tasks;
  const queue = [...first];
  for (let task = queue.shift(); task; task = queue.shift()) {
    const result = startTask(table, task);
    if (isQuestion(result)) {
      const tasks = queue.map((each) => copyTask(kinds, each));
      return { stage: task.do, memory: copyTask(kinds, task).with, tasks, ...result };
    }
    queue.unshift(...(yield* tasksFrom(result)));
  }
  return null;
}

function* concealed<G extends Game>(table: Table<G>, figure: Figure<G>, work: () => Work): Rolling<Tasks> {
  const from = table.log.length;
  const tasks = yield* tasksFrom(work());
  table.conceal(from, figure);
  return tasks;
}

/** A figure's task tells the players nothing if the figure is hidden. */
export function withFigure<G extends Game, Data>(
  table: Table<G>,
  figure: Figure<G>,
  work: (table: Table<G>, figure: Figure<G>, data: Data) => Work,
  data: Data,
): Work {
  return figure.stored.hidden ? concealed(table, figure, () => work(table, figure, data)) : work(table, figure, data);
}

/** The same by its id. The task is dropped if the figure has been deleted. */
export function forFigure<G extends Game>(table: Table<G>, id: string, work: (figure: Figure<G>) => Work): Work {
  const figure = table.find(id);
  return figure && withFigure(table, figure, () => work(figure), null);
}
