import { Refusal, run, seeded, sum, validate, whole, type Dice, type Exact, type Phrase, type Table } from "../core";
import { exactFinding, Tally, type Finding } from "./findings";
import { picksOn, tableMaker, variantsOf, type Matchup } from "./matchup";

export const MOST_TRIALS = 100_000;
/** The other values of a stat only draw a curve, so each gets this share of the trials. */
const CURVE_SHARE = 1 / 4;

export interface ExperimentOptions {
  /** The path of the first figure's stat to vary, or empty. */
  stat: string;
  trials: number;
  seed: number;
}

/** One matchup, worked out if its study can do that and else played. */
export class Point {
  readonly tally = new Tally();
  /** Why the rules won't play it. */
  refused: Phrase | null = null;
  /** Undefined until the study has been asked. */
  private exact: Exact | null | undefined;
  private working: Generator<void, Exact | null> | undefined;
  private readonly newTable: () => Table;
  private readonly dice: Dice;

  constructor(
    private readonly matchup: Matchup,
    readonly value: number,
    /** Whether it is the figure as it is, and not a variant. */
    readonly own: boolean,
    private readonly options: ExperimentOptions,
  ) {
    this.newTable = tableMaker(matchup);
    this.dice = seeded(options.seed);
  }

  /** The pieces of work that it takes in all, as far as is known: one for the exact answer, and one for each trial. */
  get needed(): number {
    const { exact, own, options } = this;
    if (this.refused) return this.taken;
    // An exact answer has only the mean length, so trials still show how a length that varies is spread.
    if (exact && (!own || Number.isInteger(exact.rounds))) return 1;
    return 1 + (own ? options.trials : Math.max(2, Math.ceil(options.trials * CURVE_SHARE)));
  }

  get taken(): number {
    return Number(this.exact !== undefined) + this.tally.trials;
  }

  get finding(): Finding | null {
    if (this.refused) return null;
    return this.exact ? exactFinding(this.exact) : this.tally.finding();
  }

  private setUp() {
    const table = this.newTable();
    return [table, picksOn(table, this.matchup)] as const;
  }

  private workOut(): void {
    const work = this.working ?? this.matchup.study.exact?.(...this.setUp()) ?? null;
    if (!work || !("next" in work)) return void (this.exact = work);
    const step = (this.working = work).next();
    if (step.done) this.exact = step.value;
  }

  advance(): void {
    const { study } = this.matchup;
    try {
      if (this.exact === undefined) this.workOut();
      else this.tally.add(run(study.trial(...this.setUp()), this.dice));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.refused = error.reason;
    }
  }
}

/** A study of a matchup and its variants, in pieces short enough to fit between frames. A seed always gives the same. */
export class Experiment {
  readonly own: Point;
  /** In rising order of the stat, with `own` among them. Empty if no stat varies. */
  readonly curve: readonly Point[];
  private readonly points: readonly Point[];

  constructor(
    readonly matchup: Matchup,
    readonly options: ExperimentOptions,
  ) {
    validate(whole(2, MOST_TRIALS), options.trials, "trials");
    this.curve = variantsOf(matchup, options.stat).map(
      (each) => new Point(each.matchup, each.value, each.matchup === matchup, options),
    );
    this.own = this.curve.find(({ own }) => own) ?? new Point(matchup, 0, true, options);
    this.points = [this.own, ...this.curve.filter(({ own }) => !own)];
  }

  /** From 0 to 1. */
  get progress(): number {
    return this.done ? 1 : sum(this.points.map(({ taken }) => taken)) / sum(this.points.map(({ needed }) => needed));
  }

  get done(): boolean {
    return !this.next();
  }

  /** Does a little more. False once nothing is left. */
  advance(): boolean {
    const point = this.next();
    point?.advance();
    return Boolean(point);
  }

  /** The point that is furthest behind, so that a run cut short has a whole curve. */
  private next(): Point | undefined {
    if (this.own.refused) return undefined;
    let [behind, least]: [Point | undefined, number] = [undefined, 1];
    for (const point of this.points) {
      const share = point.taken / point.needed;
      if (share < least) [behind, least] = [point, share];
    }
    return behind;
  }
}
