// Most of Torg's stages offer a row of numbered buttons, and each button leads to more tasks.
import {
  GM,
  group,
  list,
  refuse,
  taskDataShape,
  whole,
  type Fields,
  type Offer,
  type Phrase,
  type Task,
  type TaskData,
  type TaskMaker,
} from "../core";
import { stage, type TorgTable } from "./game";
import { isOut } from "./stats";

/** A question is plain data about one figure, who needn't be the one asked. */
interface ChoiceRules<Question> {
  /** Who is asked, and the label of each button. */
  offer(question: Question): Omit<Offer, "choices"> & { labels: readonly Phrase[] };
  answer(question: Question, choice: number): Task[];
  pass?(question: Question): Task[];
  /** A question is dropped if its figure has been knocked out by the time that it comes up. */
  needsConscious?: boolean;
  secret?: boolean;
}

/** What a card stores while it waits at a `choiceStage`. */
export const questionsShape = <F extends Fields>(fields: F) => group({ questions: list(taskDataShape(fields)) });

/** A stage that asks its questions side by side. Each figure has one at a time, since a reply names only who gave it. */
export function choiceStage<Id extends string, F extends Fields>(id: Id, fields: F, rules: ChoiceRules<TaskData<F>>) {
  type Data = { questions: TaskData<F>[] };

  function isOpen(table: TorgTable, question: TaskData<F>): boolean {
    const { who } = rules.offer(question);
    const figure = table.find(who);
    return figure ? !(rules.needsConscious && isOut(figure.state)) : who === GM;
  }

  function offers(table: TorgTable, data: Data): Offer[] {
    data.questions = data.questions.filter((question) => isOpen(table, question));
    return data.questions
      .map(rules.offer)
      .filter(({ who }, at, all) => all.findIndex((each) => each.who === who) === at)
      .map(({ labels, ...offer }) => ({
        ...offer,
        choices: labels.map((label, choice) => ({ label, input: { choice } })),
      }));
  }

  /** Removes the question that `who` has replied to. */
  function close(data: Data, who: string): TaskData<F> {
    const question = data.questions.find((each) => rules.offer(each).who === who) ?? refuse("refusal.answered");
    data.questions = data.questions.filter((each) => each !== question);
    return question;
  }

  return stage<Id, Data, { choice: number }>(id, {
    data: questionsShape(fields),
    input: group({ choice: whole(0, 99) }),
    secret: rules.secret,
    sideBySide: true,
    offers,
    offersLeft: offers,
    answer: (_, data, who, { choice }) => rules.answer(close(data, who), choice),
    pass(_, data, who) {
      const question = close(data, who);
      return rules.pass?.(question);
    },
  });
}

/** The task that stops at a `choiceStage` with these questions. With none, the card goes straight on. */
export const asking = <Question>(
  stopAt: TaskMaker<{ questions: Question[] }>,
  ...questions: NoInfer<Question>[]
): Task => stopAt({ questions });
