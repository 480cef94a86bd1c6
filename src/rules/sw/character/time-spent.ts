// The fuel that a move of the clock brings back.
import type { Offer, Rolling, Tasks, Value } from "../../core";
import { ground, group, list, moment, nothing, number, phrase, rollOne, sum, text, timeSpan } from "../../core";
import type { State } from "../figure";
import { stage, type SwFigure, type SwTable } from "../game";
import { methodOf, who } from "../lines";
import { pointsLost, rejuvenationOf } from "../stats";
import { isHourly, restsBetween } from "./rest-times";
import { restore } from "./scores";

/** So many times of the rejuvenation, which restore no more than `most`. */
interface Rests {
  times: number;
  most?: number;
}

/** Each `most` caps the total so far, so earlier time never pays for fuel that was spent after it. */
export function* regain(table: SwTable, figure: SwFigure, rests: readonly Rests[]): Rolling<void> {
  const { state } = figure;
  const { sides, points = 0 } = rejuvenationOf(state);
  const from = table.log.length;
  let total = 0;
  for (const { times, most = Infinity } of rests) {
    const wanted = Math.min(most, pointsLost(state, state.fuel));
    for (let made = 0; made < times && total < wanted; made++) {
      const gain = (rolled: number) => Math.min(rolled, wanted - total);
      total += gain(sides ? yield* rollOne(sides, methodOf(state), gain) : points);
    }
  }
  if (state.fuel && total) restore(table, figure, state.fuel, total);
  else table.say("sw.card.nothingToGain", who(figure), { tone: "quiet" });
  table.conceal(from, figure);
}

/** Format 1 kept a psychic's unclaimed time on the card. */
const period = group({ id: text(), from: moment(), to: moment(), most: number() });

function restsOwed({ id, state }: SwFigure, periods: readonly Value<typeof period>[]): Rests[] {
  const own = periods.filter((each) => each.id === id);
  return [...own.map(({ from, to, most }) => ({ ...restsBetween(state, from, to), most })), ...state.unclaimed];
}

function offerTo(figure: SwFigure): Offer {
  const { id, state } = figure;
  const time = timeSpan(sum(state.unclaimed.map(({ seconds }) => seconds)));
  return {
    who: id,
    prompt: phrase("sw.offer.rested", { ...who(figure), method: methodOf(state), time }),
    choices: [{ label: phrase("sw.actions.rejuvenate"), input: {} }],
    pass: phrase("sw.offer.notRested"),
    about: "unclaimed",
    standing: [{ name: "alwaysRest", input: {} }],
  };
}

export const rested = stage("rested", {
  data: group({ figures: list(text()), periods: list(period) }),
  input: nothing,
  lasts: "untilAnswered",
  sideBySide: true,
  offers: (table, { figures }) => table.findAll(figures).map(offerTo),
  restsOn(table, { periods }, id) {
    const figure = table.figure(id);
    return [ground(restsOwed(figure, periods).length > 0, "sw.card.nothingToGain", who(figure))];
  },
  answer(table, { periods }, id) {
    const figure = table.figure(id);
    const rests = restsOwed(figure, periods);
    figure.state.unclaimed = [];
    return regain(table, figure, rests);
  },
  pass(table, _, id) {
    const { state } = table.figure(id);
    // A day that wasn't used doesn't put off the next.
    if (state.rejuvenatedAt === state.unclaimed.at(-1)?.last) state.rejuvenatedAt = null;
    state.unclaimed = [];
  },
  // The time stays unclaimed, for the newer card that asks about it.
  lapse: () => [],
});

function addUnclaimed(state: State, rests: State["unclaimed"][number]): void {
  const latest = state.unclaimed.at(-1);
  if (latest?.most !== rests.most) return void state.unclaimed.push(rests);
  latest.seconds += rests.seconds;
  latest.times += rests.times;
  latest.last = rests.last;
}

/** Credits those who had settled down to rest, and asks the others, on one card, how they spent the time. */
export function* countRests(table: SwTable, figures: readonly SwFigure[]): Rolling<Tasks> {
  const asked: string[] = [];
  for (const figure of figures) {
    const { id, state } = figure;
    const from = state.fuelSince ?? table.time;
    const { times, last } = restsBetween(state, from, table.time);
    const most = pointsLost(state, state.fuel);
    if (!times || !most) continue;
    state.fuelSince = isHourly(state) ? last : table.time;
    if (rejuvenationOf(state).every) state.rejuvenatedAt = last;
    if (state.resting) {
      yield* regain(table, figure, [{ times }]);
      state.resting &&= isHourly(state);
    } else if (!state.defeated) {
      addUnclaimed(state, { id: `${from}`, seconds: state.fuelSince - from, times, last, most });
      asked.push(id);
    }
  }
  return [rested({ figures: asked, periods: [] })];
}
