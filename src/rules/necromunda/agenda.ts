import { ask, GM, type GroupShape, type Offer, type OldStage, type Play, type Rolling, type Wait } from "../core";
import { oldStage, type Fighter, type Necromunda, type Table } from "./game";

/**
 * An action is a list of tasks, each of which may put more at the front. Tasks are plain data, so the list can stop
 * at any question, be stored on the card and go on later. A task whose fighter has been deleted is dropped.
 */
export interface Task {
  do: string;
  with: Subject;
}
export interface Subject {
  who: string;
}
// eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- lets a task end without `return`
export type Tasks = readonly Task[] | undefined | void;
type Work<T = Tasks> = T | Rolling<T>;
type Doer = (table: Table, who: Fighter, given: never, agenda: Task[]) => Work<Tasks | Wait>;

/** What a card remembers while it waits. */
export interface Memory<Given = Subject> {
  given: Given;
  agenda: Task[];
}

const doers = new Map<string, Doer>();
export const stages: OldStage<Necromunda>[] = [];

function* working<T extends Tasks | Wait>(work: Work<T>): Rolling<T> {
  return (work && "next" in work ? yield* work as Rolling<T> : work) as T;
}

export function* proceed(table: Table, tasks: readonly Task[]): Play {
  const agenda = [...tasks];
  for (let next = agenda.shift(); next; next = agenda.shift()) {
    const who = table.find(next.with.who);
    const from = table.log.length;
    const result = who && (yield* working(doers.get(next.do)?.(table, who, next.with as never, agenda)));
    if (who) table.conceal(from, who);
    if (result && "stage" in result) return result;
    if (result) agenda.unshift(...result);
  }
}

/** Defines a kind of task, and returns its maker. */
export function task<Given extends Subject = Subject>(
  id: string,
  work: (table: Table, who: Fighter, given: Given, agenda: Task[]) => Work<Tasks | Wait>,
): (given: Given) => Task {
  doers.set(id, work);
  return (given) => ({ do: id, with: given });
}

/** The same task, told how an earlier one turned out. */
export const told = (next: Task, news: object): Task => ({ do: next.do, with: { ...next.with, ...news } });

interface Question<Given, Input> {
  input: GroupShape<Input>;
  /** With nobody to ask, the task goes on as `otherwise` says. */
  offers(table: Table, who: Fighter, given: Given): readonly Offer[];
  answer(table: Table, who: Fighter, given: Given, input: Input, by: string): Work;
  pass?(table: Table, who: Fighter, given: Given, by: string): Work;
  /** Also what a Pass does, unless `pass` is given. */
  otherwise?(table: Table, who: Fighter, given: Given): Work;
}

/** A task that stops the card until someone answers. */
export function question<Given extends Subject, Input>(
  id: string,
  { input, offers, answer, otherwise = () => [], pass = otherwise }: Question<Given, Input>,
): (given: Given) => Task {
  function* resume(table: Table, { given, agenda }: Memory<Given>, work: (who: Fighter) => Work): Play {
    const who = table.find(given.who);
    const from = table.log.length;
    const tasks = who && (yield* working<Tasks>(work(who)));
    if (who) table.conceal(from, who);
    return yield* proceed(table, [...(tasks || []), ...agenda]);
  }
  const waiting = oldStage<Memory<Given>, Input>({
    id,
    input,
    answer: (table, memory, reply, said) =>
      resume(table, memory, (who) => answer(table, who, memory.given, said, reply.who)),
    pass: (table, memory, reply) => resume(table, memory, (who) => pass(table, who, memory.given, reply.who)),
  });
  stages.push(waiting);
  return task<Given>(id, (table, who, given, agenda) => {
    const hide = (offer: Offer) => (table.isUnseen(who) && offer.who === GM ? { ...offer, unseen: true } : offer);
    const asked = offers(table, who, given).map(hide);
    return asked.length ? ask(waiting, { given, agenda }, asked, who.id) : otherwise(table, who, given);
  });
}
