import { gmAction, ownerAction, type Action, type ActionOptions, type GmActionOptions } from "./actions";
import type { Figure } from "./figure";
import type { Definition, Lifecycle, RuleSet } from "./rule-set";
import { custom, group, type CustomShape, type Fields, type GroupShape, type Values } from "./shapes";
import { aboutFigure, stageFrom, type FigureStageRules, type Stage, type StageRules } from "./stages";
import type { Table } from "./table";
import { taskDataShape, type TaskData } from "./task-shapes";
import type { PendingTask, TaskKind, TaskMaker, Work } from "./tasks";
import { copyTask, taskMaker, withFigure } from "./tasks";
import type { Game } from "./world";

export type StageMaker<G extends Game, Id extends string, Data, Input> = TaskMaker<Data> & Stage<G, Id, Data, Input>;

type TurnActions<G extends Game, NextTurn> = [NextTurn] extends [never]
  ? unknown
  : { nextTurn: NextTurn } & Record<"previousTurn" | "endTurn", Action<G, Record<string, never>>>;

const ADDED_LATER: readonly Exclude<keyof RuleSet, keyof Definition<Game>>[] = [
  "actions",
  "stages",
  "tasks",
  "rounds",
  "turns",
  "catchUp",
  "tokenMoved",
];

/** A rule set that still lacks its actions. Reading them before `ruleSet` has added them is an error. */
export function define<G extends Game>(definition: Definition<G>): RuleSet<G> {
  const get = () => {
    throw new Error(`The actions of ${definition.id} aren't loaded yet`);
  };
  for (const key of ADDED_LATER) Object.defineProperty(definition, key, { get, configurable: true });
  return definition as RuleSet<G>;
}

/** The makers of one rule set's parts, with its types filled in. Call it once, since it holds the rule set's tasks. */
export function rulesOf<G extends Game>() {
  const tasks = new Map<string, TaskKind<G>>();

  function add<Data>(kind: TaskKind<G, Data>): TaskMaker<Data> {
    if (tasks.has(kind.id)) throw new Error(`Two tasks are called ${kind.id}`);
    tasks.set(kind.id, kind);
    return taskMaker(kind.id);
  }

  function stage<Id extends string, Data, Input>(id: Id, rules: StageRules<G, Data, Input>) {
    const made = stageFrom(id, rules);
    const maker: StageMaker<G, Id, Data, Input> = Object.assign(add(made), made);
    return maker;
  }

  return {
    action: <Input>(
      input: GroupShape<Input>,
      run: (table: Table<G>, actor: Figure<G>, input: Input) => Work,
      options?: ActionOptions<G, NoInfer<Input>>,
    ) => ownerAction(input, run, options),

    gmAction: <Input>(
      input: GroupShape<Input>,
      run: (table: Table<G>, input: Input) => Work,
      options?: GmActionOptions<G, NoInfer<Input>>,
    ) => gmAction(input, run, options),

    /** Defines a kind of task, and gives its maker. Cards store the id and the fields. */
    task: <F extends Fields>(id: string, fields: F, work: (table: Table<G>, data: Values<F>) => Work) =>
      add<Values<F>>({ id, data: group(fields), run: (table, data) => work(table, data) }),

    /** The same for a task about one figure, `who`. See `forFigure`. */
    figureTask: <F extends Fields>(
      id: string,
      fields: F,
      work: (table: Table<G>, figure: Figure<G>, data: TaskData<F>) => Work,
      /** What is still owed to others if the figure has been deleted. */
      deleted?: (data: TaskData<F>) => Work,
    ): TaskMaker<TaskData<F>> =>
      add<TaskData<F>>({
        id,
        data: taskDataShape(fields),
        run(table, data) {
          const figure = table.find(data.who);
          return figure ? withFigure(table, figure, work, data) : deleted?.(data);
        },
      }),

    /** Defines a stage, and gives the maker of the task that stops at it. */
    stage,

    figureStage: <Id extends string, F extends Fields, Input>(
      id: Id,
      fields: F,
      rules: FigureStageRules<G, TaskData<F>, Input>,
    ) => stage(id, aboutFigure(rules, taskDataShape(fields))),

    /** The shape of a pending task inside another's data. */
    pendingShape: <Result>(): CustomShape<PendingTask<Result>> =>
      custom((value) => copyTask(tasks, value, { pending: true })),

    /** Adds the actions to a definition, which stays the same object. The result's type knows each action and stage by name. */
    ruleSet<
      Actions extends Readonly<Record<string, Action<G>>>,
      const Stages extends readonly Stage<G>[],
      NewRound extends Action<G>,
      NextTurn extends Action<G> = never,
    >(
      definition: RuleSet<G>,
      parts: Lifecycle<G> & {
        actions: Actions;
        stages: Stages;
        rounds: { newRound: NewRound };
        turns?: { nextTurn: NextTurn };
      },
    ): DefinedRuleSet<G, Actions & { newRound: NewRound } & TurnActions<G, NextTurn>, Stages[number]> {
      const { rounds, turns, catchUp, tokenMoved } = parts;
      const { order: _order, ...turnActions } = turns ?? {};
      const newRound = { ...rounds.newRound, settles: true };
      const actions = { ...parts.actions, newRound, ...turnActions, ...(catchUp && { catchUp }) };
      if (tokenMoved) Object.assign(actions, { tokenMoved });
      for (const key of ADDED_LATER) Reflect.deleteProperty(definition, key);
      return Object.assign(definition, parts, { actions, tasks });
    },
  };
}

export type Makers<G extends Game> = ReturnType<typeof rulesOf<G>>;

export interface DefinedRuleSet<G extends Game, Actions, Stages> extends RuleSet<G> {
  /** Carries the types only. */
  readonly types?: { game: G; actions: Actions; stages: Stages };
}

/** Shared code treats all rule sets alike, and hands each only its own data. So their own types are dropped here. */
export const anyRuleSet = (rules: Pick<RuleSet, "id" | "figure">) => rules as RuleSet;
