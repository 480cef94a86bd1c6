// Most of Torg's stages offer a row of numbered buttons, and each button leads to more tasks.
import {
  group,
  list,
  refuse,
  taskDataShape,
  whole,
  type Fields,
  type Ground,
  type Offer,
  type Phrase,
  type StageRules,
  type Task,
  type TaskData,
  type TaskMaker,
} from "../core";
import { stage, type Torg, type TorgTable } from "./game";

type StageOptions = Pick<
  StageRules<Torg, unknown, unknown>,
  "lasts" | "costless" | "secret" | "settlesByAnswer" | "startsAction"
>;

/** A question is plain data about one figure, who needn't be the one asked. */
interface ChoiceRules<Question> extends StageOptions {
  /** Who is asked, and the label of each button. */
  offer(question: Question, table: TorgTable): Omit<Offer, "choices"> & { labels: readonly Phrase[] };
  restsOn(table: TorgTable, question: Question): readonly Ground[];
  answer(question: Question, choice: number): Task[];
  pass?(question: Question): Task[];
  /** By default, a question that lapses is passed. */
  lapse?(question: Question): Task[];
}

/** What a card stores while it waits at a `choiceStage`. */
export const questionsShape = <F extends Fields>(fields: F) => group({ questions: list(taskDataShape(fields)) });

/** A stage that asks its questions side by side. Each figure has one at a time, since a reply names only who gave it. */
export function choiceStage<Id extends string, F extends Fields>(
  id: Id,
  fields: F,
  { offer, restsOn, answer, pass = () => [], lapse = pass, ...options }: ChoiceRules<TaskData<F>>,
) {
  type Data = { questions: TaskData<F>[] };

  const offers = (table: TorgTable, { questions }: Data): Offer[] =>
    questions
      .map((question) => offer(question, table))
      .filter(({ who }, at, all) => all.findIndex((each) => each.who === who) === at)
      .map(({ labels, ...asked }) => ({
        ...asked,
        choices: labels.map((label, choice) => ({ label, input: { choice } })),
      }));

  const questionFor = (table: TorgTable, { questions }: Data, who: string): TaskData<F> =>
    questions.find((each) => offer(each, table).who === who) ?? refuse("refusal.answered");

  /** What follows from the reply of `who`, and then the questions that are left, if any are. */
  function reply(table: TorgTable, data: Data, who: string, follow: (question: TaskData<F>) => Task[]): Task[] {
    const question = questionFor(table, data, who);
    const questions = data.questions.filter((each) => each !== question);
    return questions.length ? [...follow(question), { do: id, with: { questions } }] : follow(question);
  }

  return stage<Id, Data, { choice: number }>(id, {
    ...options,
    data: questionsShape(fields),
    input: group({ choice: whole(0, 99) }),
    offers,
    offersLeft: offers,
    restsOn: (table, data, who) => restsOn(table, questionFor(table, data, who)),
    answer: (table, data, who, { choice }) => reply(table, data, who, (question) => answer(question, choice)),
    pass: (table, data, who) => reply(table, data, who, pass),
    lapse: (table, data, who) => reply(table, data, who, lapse),
  });
}

/** The task that stops at a `choiceStage` with these questions. With none, the card goes straight on. */
export const asking = <Question>(
  stopAt: TaskMaker<{ questions: Question[] }>,
  ...questions: NoInfer<Question>[]
): Task => stopAt({ questions });
