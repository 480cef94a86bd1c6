// A stage is a task that stops the card until someone answers.
import type { Rolling } from "./dice";
import type { Figure } from "./figure";
import type { Ground } from "./grounds";
import { GM } from "./log";
import type { Aiming } from "./map/aiming";
import type { Offer } from "./offers";
import { phrase } from "./phrase";
import { refuse } from "./refusal";
import type { RuleSet } from "./rule-set";
import type { GroupShape, Shape } from "./shapes";
import type { Table } from "./table";
import type { TargetLists, Targets } from "./targeting";
import { forFigure, tasksFrom, type TaskKind, type Tasks, type Work } from "./tasks";
import type { Game } from "./world";

interface StageOptions<Input> {
  input: GroupShape<Input>;
  /**
   * How long it may stay open. In an `action`, the card's figure and those asked finish it before they start another.
   * That, and a question of the `round`, is settled by a new round, an ending or the clock.
   */
  lasts: "action" | "round" | "untilAnswered";
  /** Nobody loses by its default answer, so it is settled with no question. */
  costless?: boolean;
  /** It may ask a figure that its rule set has put out of play. Otherwise such an offer lapses. */
  asksDefeated?: boolean;
  /** It may be put to a whole side on every card, so of those who pass in one step only the first few are recorded. */
  asksMany?: boolean;
  /** Answering it is an action of the figure asked, which finishes its others first. */
  startsAction?: boolean;
  /** Its answer is no choice but a secret that a browser holds. Settling stops when it comes up, so that it can be given. */
  held?: boolean;
  /** Passing gives up something free, such as a saving throw, so settling answers it with the input's defaults. */
  settlesByAnswer?: boolean;
  /** Only the GM sees this stage's dice. */
  secret?: boolean;
  /** It is part of a figure's own turn. While it waits, the tracker's button asks it instead of ending the turn. */
  ownTurn?: boolean;
}

/** `who` is the one who replies: a figure's id, or `GM`. */
export interface StageRules<G extends Game, Data, Input> extends StageOptions<Input> {
  /** What the card stores while it waits. A reply may change it in place. */
  data: Shape & { readonly type?: Data };
  offers(table: Table<G>, data: Data): readonly Offer[];
  /** What must still be true for `who` to be asked, apart from being in play. It only reads. */
  restsOn(table: Table<G>, data: Data, who: string): readonly Ground[];
  answer(table: Table<G>, data: Data, who: string, input: Input): Work;
  /** Also what the GM's Skip does. If it refuses, the card is abandoned. */
  pass?(table: Table<G>, data: Data, who: string): Work;
  /** What happens when an offer lapses. By default it is passed, so that nothing that is owed is escaped. */
  lapse?(table: Table<G>, data: Data, who: string): Work;
  /** What happens when nobody is left to ask. Unless the stage asks side by side, it also stands in for `pass`. */
  otherwise?(table: Table<G>, data: Data): Work;
  /** Each offer gets a reply of its own, in any order. Without this, the first reply closes them all. */
  sideBySide?: boolean;
  /** The offers that stand after one of them has had its reply. By default, the `rest`. */
  offersLeft?(table: Table<G>, data: Data, rest: readonly Offer[]): readonly Offer[];
  topic?(data: Data): string;
  targets?(table: Table<G>, data: Data, who: string, input: Input): Targets<G, Input>;
  /** As an action's. `data` is the card's own, so it must give away nothing that the table as the user knows it doesn't. */
  aiming?(table: Table<G>, data: Data, who: string, input: Input): readonly Aiming[];
}

/** A stage about one figure, who needn't be the one asked. */
export interface FigureStageRules<G extends Game, Data, Input> extends StageOptions<Input> {
  offers(table: Table<G>, figure: Figure<G>, data: Data): readonly Offer[];
  restsOn(table: Table<G>, figure: Figure<G>, data: Data, who: string): readonly Ground[];
  answer(table: Table<G>, figure: Figure<G>, data: Data, input: Input, who: string): Work;
  pass?(table: Table<G>, figure: Figure<G>, data: Data, who: string): Work;
  lapse?(table: Table<G>, figure: Figure<G>, data: Data, who: string): Work;
  /** What is still owed to others if the figure is deleted meanwhile. By default, nothing. */
  deleted?(table: Table<G>, data: Data): Work;
  /** What happens with nobody to ask. It also stands in for `pass`. */
  otherwise?(table: Table<G>, figure: Figure<G>, data: Data): Work;
  targets?(table: Table<G>, figure: Figure<G>, data: Data, input: Input): Targets<G, Input>;
  aiming?(table: Table<G>, figure: Figure<G>, data: Data, input: Input): readonly Aiming[];
}

export interface Reply<Input> {
  who: string;
  /** Missing for a pass. */
  input?: Input | undefined;
  lapsed?: boolean;
  /** The offers still unanswered. */
  rest: readonly Offer[];
}

export interface Stage<G extends Game = Game, Id extends string = string, Data = unknown, Input = unknown>
  extends TaskKind<G, Data>, StageOptions<Input> {
  id: Id;
  restsOn(table: Table<G>, data: Data, who: string): readonly Ground[];
  reply(table: Table<G>, data: Data, reply: Reply<Input>): Rolling<Tasks>;
  targets?(table: Table<G>, data: Data, who: string, input: Input): TargetLists<G>;
  aiming?(table: Table<G>, data: Data, who: string, input: Input): readonly Aiming[];
}

export function stageOf<G extends Game>(rules: RuleSet<G>, id: string): Stage<G> {
  return rules.stages.find((stage) => stage.id === id) ?? refuse("refusal.unknownTask", { task: id });
}

export function stageFrom<G extends Game, Id extends string, Data, Input>(
  id: Id,
  rules: StageRules<G, Data, Input>,
): Stage<G, Id, Data, Input> {
  const { sideBySide, otherwise } = rules;
  const pass = rules.pass ?? (sideBySide ? undefined : otherwise);
  return {
    ...rules,
    id,
    run(table, data, rest) {
      const offers = rest ? (rules.offersLeft?.(table, data, rest) ?? rest) : rules.offers(table, data);
      return offers.length ? { offers, topic: rules.topic?.(data) ?? "" } : otherwise?.(table, data);
    },
    *reply(table, data, { who, input, lapsed, rest }) {
      const unanswered = (lapsed && rules.lapse) || pass;
      const work = input === undefined ? unanswered?.(table, data, who) : rules.answer(table, data, who, input);
      const tasks = yield* tasksFrom(work);
      return sideBySide ? [...tasks, { do: id, with: data, rest }] : tasks;
    },
  };
}

export function aboutFigure<G extends Game, Data extends { who: string }, Input>(
  {
    offers,
    restsOn,
    answer,
    otherwise,
    pass = otherwise,
    lapse = pass,
    deleted,
    targets,
    aiming,
    ...options
  }: FigureStageRules<G, Data, Input>,
  data: StageRules<G, Data, Input>["data"],
): StageRules<G, Data, Input> {
  return {
    ...options,
    data,
    offers(table, data) {
      const figure = table.find(data.who);
      if (!figure) return [];
      const from = table.log.length;
      const asked = offers(table, figure, data);
      table.conceal(from, figure);
      return asked.map((offer) => (offer.who === GM && table.isUnseen(figure) ? { ...offer, unseen: true } : offer));
    },
    restsOn(table, data, who) {
      const figure = table.find(data.who);
      return figure ? restsOn(table, figure, data, who) : [{ holds: false, gone: phrase("lapse.deleted") }];
    },
    lapse: (table, data, who) =>
      table.find(data.who)
        ? forFigure(table, data.who, (figure) => lapse?.(table, figure, data, who))
        : deleted?.(table, data),
    answer: (table, data, who, input) =>
      forFigure(table, data.who, (figure) => answer(table, figure, data, input, who)),
    pass: (table, data, who) => forFigure(table, data.who, (figure) => pass?.(table, figure, data, who)),
    otherwise: (table, data) => forFigure(table, data.who, (figure) => otherwise?.(table, figure, data)),
    topic: ({ who }) => who,
    targets: targets && ((table, data, _, input) => targets(table, table.figure(data.who), data, input)),
    aiming: aiming && ((table, data, _, input) => aiming(table, table.figure(data.who), data, input)),
  };
}
