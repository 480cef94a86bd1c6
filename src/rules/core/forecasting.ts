import { run } from "./dice";
import type { Following } from "./ends";
import { exactForecast, Forecast } from "./forecast";
import { playAll } from "./policy";
import { Positions, type Position } from "./positions";
import { seeded } from "./seeded";
import type { Start } from "./starts";
import type { Table } from "./table";
import type { Game } from "./world";

export interface Effort {
  /** The most work that exact odds may take. See `Budget`. */
  steps: number;
  /** The plays of an estimate. */
  plays: number;
  seed: number;
}

export const USUAL_EFFORT: Effort = { steps: 20_000, plays: 2500, seed: 1 };

/** Works out a forecast a little at a time: exactly if it can, and else from seeded plays. It never looks at a clock. */
export class Forecasting<G extends Game = Game> {
  private readonly exact: Generator<void, Forecast<G> | null>;
  /** Undefined while it is being worked out, and null if it is out of reach. */
  private found: Forecast<G> | null | undefined;
  private readonly effort: Effort;
  private readonly positions: Positions<G>;
  private readonly dice;
  private readonly counts = new Map<Position, bigint>();
  private plays = 0;

  constructor(
    table: Table<G>,
    private readonly start: Pick<Start<G>, "work">,
    private readonly following: Following<G>,
    effort?: Partial<Effort>,
  ) {
    this.effort = { ...USUAL_EFFORT, ...effort };
    this.exact = exactForecast(table, start.work, following, this.effort.steps);
    this.positions = new Positions(table, following);
    this.dice = seeded(this.effort.seed);
  }

  get isDone(): boolean {
    return this.found === null ? this.plays >= this.effort.plays : this.found !== undefined;
  }

  /** The exact odds, or else an estimate from the plays so far. */
  get forecast(): Forecast<G> {
    return this.found ?? new Forecast(this.positions, { ways: this.counts, outOf: BigInt(this.plays) }, this.plays);
  }

  /** Does a little more. Throws the refusal if the rules won't play it. */
  advance(): void {
    if (this.found !== undefined) return this.play();
    const step = this.exact.next();
    if (step.done) this.found = step.value;
  }

  /** Adds a play to the estimate, so that there is something to show before the exact odds are known. */
  play(): void {
    const { positions, counts } = this;
    if (this.found || this.plays >= this.effort.plays) return;
    const table = positions.tableAt(positions.start);
    run(playAll(table, this.start.work, this.following.answer), this.dice);
    const end = positions.after(positions.start, table);
    counts.set(end, (counts.get(end) ?? 0n) + 1n);
    this.plays++;
  }

  /** Does all that is left. */
  finish(): Forecast<G> {
    while (!this.isDone) this.advance();
    return this.forecast;
  }
}
