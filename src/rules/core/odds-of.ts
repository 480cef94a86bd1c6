import type { Chance } from "./chance";
import { sidesIn, type Endings } from "./endings";
import type { Forecast } from "./forecast";
import { Forecasting, USUAL_EFFORT, type Effort } from "./forecasting";
import type { StartCall } from "./play";
import { refuse } from "./refusal";
import { group, whole } from "./shapes";
import { actionStart, answerStart } from "./starts";
import type { Table } from "./table";
import type { Wait } from "./tasks";
import { validate } from "./validate";
import type { Game } from "./world";

/** An answer to a waiting card. A null `input` is a pass. */
export interface AnswerCall {
  card: { wait: Wait | null };
  who: string;
  input?: object | null;
}

export interface Odds<G extends Game> extends Pick<Forecast<G>, "chanceOf" | "chancesBy" | "plays" | "error" | "cut"> {
  /** By figure, the chance of each ending that is possible. */
  endings: Record<string, Record<string, Chance>>;
  /** By figure, the chance of each mark that a dialog would show. */
  marks: Record<string, Record<string, Chance>>;
}

const EFFORT = group({
  steps: whole(0, 1e9, USUAL_EFFORT.steps),
  plays: whole(1, 1e7, USUAL_EFFORT.plays),
  seed: whole(0, 2 ** 31 - 1, USUAL_EFFORT.seed),
});

const byName = (entries: readonly { name: string; chance: Chance }[]) =>
  Object.fromEntries(entries.map(({ name, chance }) => [name, chance]));

/** How an action or an answer would end in a sandbox, which is only read. */
export function oddsOf<G extends Game>(
  sandbox: { table(): Table<G> },
  call: (Omit<StartCall, "actor"> & { actor?: string }) | AnswerCall,
  endings: Endings<G>,
  effort?: Partial<Effort>,
): Odds<G> {
  const start =
    "card" in call
      ? answerStart<G>(
          call.card.wait ?? refuse("refusal.answered"),
          call.who,
          call.input === undefined ? {} : call.input,
        )
      : actionStart<G>({ ...call, actor: call.actor ?? "" });
  const forecast = new Forecasting(sandbox.table(), start, endings, validate(EFFORT, effort)).finish();
  const sides = sidesIn(forecast, endings, start);
  const { plays, error, cut } = forecast;
  return {
    endings: Object.fromEntries(sides.map((side) => [side.figure, byName(side.endings)])),
    marks: Object.fromEntries(sides.map((side) => [side.figure, byName(side.marks)])),
    chanceOf: (test) => forecast.chanceOf(test),
    chancesBy: (valueOf) => forecast.chancesBy(valueOf),
    plays,
    error,
    cut,
  };
}
