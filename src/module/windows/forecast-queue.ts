// Works out a dialog's forecasts between frames, the most wanted first.
import { Refusal, type Forecast, type Forecasting } from "../../rules/core";
import { pause } from "../platform/pause";

/** In milliseconds: how far into a drawing exact odds may go on, and the least time that they get in it. */
const [FIRST_SLICE_ENDS, LEAST_SLICE] = [8, 2];
/** The plays that give a drawing something to show meanwhile, and each later slice. */
const [PLAYS, SLICE] = [1, 7];
const BETWEEN_DRAWINGS = 250;

export interface Attempt<Result> {
  forecasting: Forecasting;
  resultOf(forecast: Forecast): Result;
  /** Another way to try, if the rules refuse this one. */
  instead(refusal: Refusal): Attempt<Result> | null;
}

export interface Job<Result> {
  /** The same for the same question. */
  key: string;
  /** Null if there is nothing to work out. */
  begin(): Attempt<Result> | null;
}

interface Progress<Result> {
  job: Job<Result>;
  attempt?: Attempt<Result> | null | undefined;
  isDone: boolean;
  /** Null where there are no odds. Until the job is done, it may be from before the world last changed. */
  result?: Result | null | undefined;
}

export class ForecastQueue<Result> {
  private readonly known = new Map<string, Progress<Result>>();
  private wanted: Progress<Result>[] = [];
  private isRunning = false;

  constructor(private readonly redraw: () => void) {}

  /** Replaces the jobs to be done, and works on them for as long as a drawing that `began` at this time can wait. */
  want(jobs: readonly Job<Result>[], began: number): void {
    const keys = new Set(jobs.map(({ key }) => key));
    for (const [key, { isDone }] of this.known) if (!isDone && !keys.has(key)) this.known.delete(key);
    this.wanted = jobs.map((job) => {
      const progress = Object.assign(this.known.get(job.key) ?? { isDone: false }, { job });
      return (this.known.set(job.key, progress), progress);
    });
    this.workFor(Math.max(LEAST_SLICE, began + FIRST_SLICE_ENDS - performance.now()));
    if (!this.isRunning) void this.run();
  }

  /** Undefined until it has first been worked out. */
  resultFor(key: string): Result | null | undefined {
    return this.known.get(key)?.result;
  }

  /** The same, or an estimate from a few plays in the meantime. */
  resultSoFar(key: string): Result | null | undefined {
    const progress = this.known.get(key);
    if (progress?.result !== undefined || !progress?.attempt) return progress?.result;
    const { attempt } = progress;
    this.play(progress);
    return progress.attempt === attempt ? attempt.resultOf(attempt.forecasting.forecast) : undefined;
  }

  isDone(key?: string): boolean {
    return this.wanted.every(({ job, isDone }) => isDone || (key !== undefined && job.key !== key));
  }

  /** What is known may no longer hold. With `keep`, it is shown until it has been worked out again. */
  forget({ keep }: { keep: boolean }): void {
    for (const [key, { job, result }] of this.known) {
      this.known.set(key, { job, isDone: false, result: keep ? result : undefined });
    }
    this.pause();
  }

  /** Until more is wanted. */
  pause(): void {
    this.wanted = [];
  }

  private guarded(progress: Progress<Result>, work: () => void): void {
    try {
      work();
    } catch (error) {
      // A fault in the odds must not keep anyone from rolling.
      if (!(error instanceof Refusal)) console.error(error);
      progress.attempt = error instanceof Refusal ? progress.attempt?.instead(error) : null;
      if (!progress.attempt) Object.assign(progress, { isDone: true, result: null });
    }
  }

  private play(progress: Progress<Result>): void {
    const until = performance.now() + PLAYS;
    this.guarded(progress, () => {
      do progress.attempt?.forecasting.play();
      while (performance.now() < until);
    });
  }

  private advance(progress: Progress<Result>): void {
    const attempt = (progress.attempt ??= progress.job.begin());
    attempt?.forecasting.advance();
    if (attempt && !attempt.forecasting.isDone) return;
    const result = attempt && attempt.resultOf(attempt.forecasting.forecast);
    Object.assign(progress, { isDone: true, attempt: null, result });
  }

  private workFor(ms: number): void {
    const until = performance.now() + ms;
    for (const progress of this.wanted) {
      while (!progress.isDone) {
        if (performance.now() >= until) return;
        this.guarded(progress, () => this.advance(progress));
      }
    }
  }

  private async run(): Promise<void> {
    this.isRunning = true;
    for (let drawn = performance.now(); !this.isDone();) {
      await pause();
      const first = this.wanted[0];
      const wasFirstDone = first?.isDone;
      if (first && first.result === undefined) this.play(first);
      this.workFor(SLICE);
      const isDue = this.isDone() || first?.isDone !== wasFirstDone || performance.now() - drawn > BETWEEN_DRAWINGS;
      if (!first || !isDue) continue;
      this.redraw();
      drawn = performance.now();
    }
    this.isRunning = false;
  }
}
