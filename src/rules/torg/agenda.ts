import { ask, GM, group, whole, type Phrase, type Play, type Rolling } from "../core";
import { oldStage, type TorgFigure, type TorgTable } from "./game";
import { isOut } from "./stats";

/**
 * A card works through a list of steps. Any step may add more, or stop to ask questions; the steps still to come are
 * plain data in the wait's memory. So a strain can interrupt an activation, and a Possibility the strain.
 */

/** What a check came to. */
export interface Result {
  total: number;
  bonus: number;
  margin: number;
}

export interface Task {
  do: string;
  who: string;
  data: unknown;
  result?: Result;
}

export interface Question {
  who: string;
  prompt: Phrase;
  answers: { label: Phrase; steps: Step[] }[];
  /** What passing does. */
  otherwise?: Step[];
  pass?: Phrase;
  auto?: boolean;
  /** It is dropped if its figure has been knocked out by the time that it comes up. */
  whileUp?: boolean;
}

const TOPICS = [
  "possibility",
  "counter",
  "buyOff",
  "resist",
  "gate",
  "activate",
  "maintain",
  "regain",
  "approve",
] as const;
type Topic = (typeof TOPICS)[number];

export type Step = Task | { ask: Topic; questions: Question[] };
export type Steps = Rolling<Step[]>;
export type StepMaker<Data> = (figure: { id: string }, data: Data) => Task;
type Handler<Data> = (table: TorgTable, figure: TorgFigure, data: Data, result: Result) => Steps | Step[];

interface Memory {
  questions: Question[];
  later: Step[];
}

const handlers = new Map<string, Handler<never>>();

/** Names a kind of step, and returns the function that makes one. A step whose figure is gone is skipped. */
export function step<Data>(name: string, handler: Handler<Data>): StepMaker<Data> {
  handlers.set(name, handler);
  return ({ id }, data) => ({ do: name, who: id, data });
}

export const asking = (topic: Topic, ...questions: Question[]): Step => ({ ask: topic, questions });

function stands(table: TorgTable, { who, whileUp }: Question): boolean {
  const figure = table.find(who);
  return who === GM || (!!figure && !(whileUp && isOut(figure.state)));
}

export function* proceed(table: TorgTable, steps: readonly Step[]): Play {
  const later = [...steps];
  for (let next = later.shift(); next; next = later.shift()) {
    if ("ask" in next) {
      const questions = next.questions.filter((question) => stands(table, question));
      // Each figure has one question at a time, since a reply names only who gave it.
      const open = questions.filter(({ who }, at) => questions.findIndex((each) => each.who === who) === at);
      const offers = open.map(({ answers, otherwise, whileUp, ...offer }) => ({
        ...offer,
        choices: answers.map(({ label }, choice) => ({ label, input: { choice } })),
      }));
      if (offers.length) return ask(stages[next.ask], { questions, later }, offers);
    } else {
      const figure = table.find(next.who);
      const from = table.log.length;
      const more = figure && handlers.get(next.do)?.(table, figure, next.data as never, next.result as Result);
      if (more) later.unshift(...(Array.isArray(more) ? more : yield* more));
      if (figure) table.conceal(from, figure);
    }
  }
}

function stageFor(id: Topic) {
  const reply = (table: TorgTable, { questions, later }: Memory, who: string, choice?: number): Play => {
    const question = questions.find((each) => each.who === who);
    const steps = choice === undefined ? question?.otherwise : question?.answers[choice]?.steps;
    return proceed(table, [...(steps ?? []), asking(id, ...questions.filter((each) => each !== question)), ...later]);
  };
  return oldStage<Memory, { choice: number }>({
    id,
    input: group({ choice: whole(0, 99) }),
    secret: id === "gate",
    answer: (table, memory, { who }, { choice }) => reply(table, memory, who, choice),
    pass: (table, memory, { who }) => reply(table, memory, who),
  });
}

export const stages = Object.fromEntries(TOPICS.map((id) => [id, stageFor(id)])) as Record<
  Topic,
  ReturnType<typeof stageFor>
>;
