// Plays a rule under one roll of each kind. A task is followed to its end once from each position, however many rolls
// lead there, so the work grows with the positions and not with the rolls.
import { RollKinds } from "./alike";
import { OverBudget, type Budget } from "./budget";
import type { Rolling } from "./dice";
import { Distribution } from "./distribution";
import { Interning } from "./interning";
import { getOrCreate } from "./plain";
import { playTask, type Policy } from "./policy";
import type { Position, Positions } from "./positions";
import type { Table } from "./table";
import { tasksFrom, type Task } from "./tasks";
import type { Game } from "./world";

/** Work that pauses now and then, and gives where play may end. */
type Exploring = Generator<void, Distribution<Position>>;

/** Faces for a rule's first requests, and the chance of them or their like. */
interface Path {
  faces: readonly number[];
  ways: bigint;
  outOf: bigint;
}

/** A rule that rolls or nests further than this may never end, as when ties are rolled again. */
const MOST_FACES = 400;
const MOST_DEPTH = 250;
/** Of a step, for each chance that is added up. */
const ADDING = 1 / 128;
/** Of a step, for each figure that a task works on. */
const COPYING = 1 / 2;

export class Exploration<G extends Game> {
  private readonly tasks = new Interning();
  private readonly kinds: RollKinds;
  private readonly results = new Map<Position, Map<Task | readonly Task[], Distribution<Position>>>();
  private depth = 0;
  hasRolled = false;

  constructor(
    private readonly positions: Positions<G>,
    private readonly policy: Policy<G>,
    private readonly budget: Budget,
  ) {
    this.kinds = new RollKinds(budget, policy.passes);
  }

  /** Plays a rule, and then the tasks that it gives. A generator can't be copied, so each roll replays it from its start. */
  *rule(from: Position, rule: (table: Table<G>) => Rolling<readonly Task[]>): Exploring {
    if (++this.depth > MOST_DEPTH) throw new OverBudget();
    const all = new Distribution<Position>();
    const paths: Path[] = [{ faces: [], ways: 1n, outOf: 1n }];
    for (let path; (path = paths.pop());) {
      const table = this.positions.tableAt(from);
      const rolling = rule(table);
      let step = rolling.next();
      for (let at = 0; !step.done; step = rolling.next(path.faces.slice(at, (at += step.value.count)))) {
        if (at < path.faces.length) continue;
        if (at > MOST_FACES) throw new OverBudget();
        this.hasRolled = true;
        const { rolls, outOf } = yield* this.kinds.of(step.value);
        const so: Path = path;
        for (const { faces, ways } of rolls) {
          paths.push({ faces: [...so.faces, ...faces], ways: so.ways * ways, outOf: so.outOf * outOf });
        }
        path = paths.pop() ?? so;
      }
      if (this.budget.spend(Math.max(1, table.touched.size * COPYING))) yield;
      const rest = yield* this.inTurn(this.positions.after(from, table), this.tasks.of(step.value));
      // With no roll, there is nothing to weigh.
      if (path.outOf === 1n) return (this.depth--, rest);
      all.add(rest, path.ways, path.outOf);
      this.budget.spend(rest.ways.size * ADDING);
    }
    this.depth--;
    return all;
  }

  private *task(from: Position, task: Task): Exploring {
    const result = yield* this.rule(from, (table) => tasksFrom(playTask(table, task, this.policy)));
    this.resultsAt(from).set(task, result);
    return result;
  }

  private *inTurn(from: Position, tasks: readonly Task[]): Exploring {
    const known = this.resultsAt(from).get(tasks);
    if (known) return known;
    let now = Distribution.certain(from);
    for (const task of tasks) {
      let next = new Distribution<Position>();
      for (const [position, ways] of now.ways) {
        const part = this.resultsAt(position).get(task) ?? (yield* this.task(position, task));
        if (ways === now.outOf) next = part;
        else next.add(part, ways, now.outOf);
        if (this.budget.spend(part.ways.size * ADDING)) yield;
      }
      now = next;
    }
    this.resultsAt(from).set(tasks, now);
    return now;
  }

  private resultsAt(position: Position) {
    return getOrCreate(this.results, position, () => new Map());
  }
}
