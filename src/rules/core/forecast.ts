import { Budget, OverBudget } from "./budget";
import { chance, sumWays, type Chance } from "./chance";
import type { Distribution } from "./distribution";
import type { End, Following } from "./ends";
import { estimate } from "./estimate";
import { Exploration } from "./exploration";
import { Positions, type Position } from "./positions";
import type { Table } from "./table";
import { tasksFrom, type Work } from "./tasks";
import type { Game } from "./world";

/** Every way that an action can end, with its chance. */
export class Forecast<G extends Game = Game> {
  readonly ends: readonly { end: End<G>; ways: bigint }[];
  readonly outOf: bigint;

  constructor(
    positions: Positions<G>,
    { ways, outOf }: Pick<Distribution<Position>, "ways" | "outOf">,
    /** For an estimate, the seeded plays that it counts. 0 if it is exact. */
    readonly plays: number,
    /** For exact odds, the work that they took. */
    readonly steps = 0,
    /** Whether any die is rolled on the way. */
    readonly hasRolls = true,
  ) {
    this.ends = [...ways].map(([position, count]) => ({ end: positions.endAt(position), ways: count }));
    this.outOf = outOf;
  }

  /** The chance of the far tail of an endless roll, which no end counts. */
  get cut(): Chance {
    return chance(this.outOf - sumWays(this.ends.map(({ ways }) => ways)), this.outOf);
  }

  chanceOf(test: (end: End<G>) => boolean): Chance {
    return chance(sumWays(this.ends.map(({ end, ways }) => (test(end) ? ways : 0n))), this.outOf);
  }

  /** The chance of each value that can come up. */
  chancesBy<Key>(valueOf: (end: End<G>) => Key): Map<Key, Chance> {
    const totals = new Map<Key, bigint>();
    for (const { end, ways } of this.ends) {
      const value = valueOf(end);
      totals.set(value, (totals.get(value) ?? 0n) + ways);
    }
    return new Map([...totals].map(([value, ways]) => [value, chance(ways, this.outOf)]));
  }

  /** For an estimate, how far any one of its chances may be from the true one, 19 times in 20. */
  get error(): number {
    return this.plays && estimate(this.plays / 2, this.plays).high - 1 / 2;
  }
}

/** Null if it takes more than `mostSteps`. It yields every few steps, so that the caller can pause. */
export function* exactForecast<G extends Game>(
  table: Table<G>,
  work: (table: Table<G>) => Work,
  following: Following<G>,
  mostSteps: number,
): Generator<void, Forecast<G> | null> {
  const positions = new Positions(table, following);
  const budget = new Budget(mostSteps);
  const exploration = new Exploration(positions, following.answer, budget);
  try {
    const ends = yield* exploration.rule(positions.start, (each) => tasksFrom(work(each)));
    return new Forecast(positions, ends, 0, Math.ceil(budget.spent), exploration.hasRolled);
  } catch (error) {
    if (error instanceof OverBudget) return null;
    throw error;
  }
}
