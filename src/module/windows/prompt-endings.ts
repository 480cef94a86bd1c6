// How a dialog's action would end: as it is chosen, and against each other target.
import type { Effort, Endings, Forecast, Plain, Side, Start } from "../../rules/core";
import { actionStart, answerStart, asStored, equal, Forecasting, isEventful, setAt, sidesIn } from "../../rules/core";
import { oddsViewer, Table, USUAL_EFFORT, valueAt } from "../../rules/core";
import { onChange } from "../world/changed";
import { currentViewer } from "../world/rights";
import { clearPoint } from "./aims";
import { endingView, noteOn, type Foreseen } from "./ending-view";
import { ForecastQueue, type Attempt, type Job } from "./forecast-queue";
import type { FieldOption } from "./form";
import type { Aimed, PromptState } from "./prompt-state";

type Options = Record<string, FieldOption[]>;
type Result = Foreseen & { isOverruled: boolean };

interface Drawing {
  /** With the row that is pointed at, if one is. */
  picker: { field: string; count: number | undefined } | null;
  began: number;
}

/** A list may have hundreds. */
const LIST_EFFORT: Effort = { steps: 5000, plays: 400, seed: USUAL_EFFORT.seed };

function withValue(input: Plain, path: string, value: unknown): Plain {
  const copy = asStored(input);
  setAt(copy, path, Array.isArray(valueAt(copy, path)) ? [value] : value);
  return copy;
}

export class PromptEndings {
  private readonly queue: ForecastQueue<Result>;
  private readonly stop: () => void;
  private isClosed = false;

  constructor(
    private readonly state: PromptState,
    private readonly endings: Endings,
  ) {
    this.queue = new ForecastQueue(() => state.redraw());
    this.stop = onChange(() => this.queue.forget({ keep: true }));
  }

  /** A guess has changed. */
  forget(): void {
    this.queue.forget({ keep: false });
  }

  pause(): void {
    this.queue.pause();
  }

  end(): void {
    this.isClosed = true;
    this.pause();
    this.stop();
  }

  private startOf(known: Table, input: Plain): Start | null {
    const { screen, who, name } = this.state;
    if (screen.start) return screen.start(input, who);
    if (screen.draft) return null;
    const card = this.state.cardAnsweredBy(input);
    if (!card) return actionStart({ action: name, actor: who, input });
    const wait = asStored(card.wait);
    if (wait) this.endings.asKnown(wait, known, oddsViewer(this.state.knowledge));
    return wait && answerStart(wait, who, input);
  }

  private foresee(forecast: Forecast, start: Start, input: Plain): Foreseen {
    const { plays, error, cut, hasRolls } = forecast;
    // Whoever acts for a borrowed figure has met it.
    const isKnown = (id: string) => id === start.actor || currentViewer.knows(id);
    const bystanders = this.state.screen.bystanders?.(input) ?? [];
    const isShown = (side: Side) => isKnown(side.figure) && (!bystanders.includes(side.figure) || isEventful(side));
    const sides = sidesIn(forecast, this.endings, start).filter(isShown);
    const isWorthShowing = hasRolls || sides.some(isEventful);
    return { sides: isWorthShowing ? sides : [], plays, error, isCut: cut.n > 0n };
  }

  /** What the user has chosen gets odds even if it would take the GM's overrule. */
  private jobFor(known: Table, input: Plain, isChosen: boolean): Job<Result> {
    const attempt = (isOverruled: boolean): Attempt<Result> | null => {
      const start = this.startOf(known, input);
      const table = new Table(known.rules, known.world, { ...known.sender, confirmed: "all", overrule: isOverruled });
      if (!start) return null;
      return {
        forecasting: new Forecasting(table, start, this.endings, isChosen ? USUAL_EFFORT : LIST_EFFORT),
        resultOf: (forecast) => ({ ...this.foresee(forecast, start, input), isOverruled }),
        instead: ({ firmness }) => (isChosen && !isOverruled && firmness === "rule" ? attempt(true) : null),
      };
    };
    return { key: `${isChosen} ${JSON.stringify(input)}`, begin: () => attempt(false) };
  }

  /** The ending's context, and the targets with their chances. */
  view(known: Table, { aims, options: targets }: Aimed, { picker, began }: Drawing) {
    if (this.isClosed) return null;
    const { queue, state } = this;
    const input = asStored(state.input);
    const sides = state.screen.sides?.(known, input);
    if (sides) {
      const exact = { sides, plays: 0, error: 0, isCut: false };
      return { options: targets, ending: sides.length && endingView(known, exact, { isFinal: true }) };
    }
    const shown = picker?.count === undefined ? input : withValue(input, picker.field, picker.count);
    const [main, chosen] = [this.jobFor(known, shown, true), this.jobFor(known, input, true)];
    const lists = Object.entries(targets).filter(
      ([path, { length }]) => length > 1 && !state.screen.uncompared?.includes(path),
    );
    const compared = lists.map(([path, options]) => {
      const rows = options.map((option) => {
        const aimed = withValue(input, path, option.value);
        clearPoint(aimed, aims, path);
        return { option, job: equal(aimed, input) ? chosen : this.jobFor(known, aimed, false) };
      });
      return { path, rows };
    });
    queue.want([main, ...compared.flatMap(({ rows }) => rows.map(({ job }) => job))], began);

    const options: Options = { ...targets };
    for (const { path, rows } of compared) {
      options[path] = rows.map(({ option, job }) => {
        const foreseen = queue.resultFor(job.key);
        return { ...option, note: foreseen?.isOverruled === false ? noteOn(known, foreseen, option.value) : "" };
      });
    }
    const foreseen = queue.resultSoFar(main.key);
    const count = picker ? Number(valueAt(shown, picker.field)) : undefined;
    const isFinal = queue.resultFor(main.key) !== undefined;
    const ending = foreseen?.sides.length && {
      ...endingView(known, foreseen, { count, isFinal }),
      isWorking: !queue.isDone(main.key),
    };
    return { options, ending, isWorking: !queue.isDone() };
  }
}
