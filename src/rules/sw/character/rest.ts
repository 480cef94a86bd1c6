// The eight rejuvenations.
import type { Rolling, Tasks, Value } from "../../core";
import { DAY, group, HOUR, list, moment, nothing, number, phrase, refuse, rollOne, text, timeSpan } from "../../core";
import type { Affliction, State } from "../figure";
import { action, stage, type SwFigure, type SwTable } from "../game";
import { who } from "../lines";
import { afflictionsOf, hasTalent, isDead, pointsLost, rejuvenationOf } from "../stats";
import { checkAlive, forbidWhile } from "./checks";
import { letGo } from "./held-powers";
import { restore } from "./scores";

const nameOf = ({ rejuvenation }: State) => phrase(`sw.rejuvenation.${rejuvenation}`);

/** How often the method fits into a stretch of time. A night's sleep comes but once in each further day. */
function timesIn(state: State, seconds: number): number {
  const { takes, every = takes } = rejuvenationOf(state);
  if (!takes && !every) return 0;
  const first = takes ?? DAY;
  const next = state.rejuvenation === "sleep" ? DAY : (every ?? first);
  return seconds < first ? 0 : 1 + Math.floor((seconds - first) / next);
}

export const restsDue = (state: State, time: number): number =>
  state.fuelSince === null ? 0 : timesIn(state, time - state.fuelSince);

/** The seconds until the rejuvenation next gives anything, if it is being waited for. */
export function secondsUntilRest(state: State, time: number): number {
  const { takes = 0, every } = rejuvenationOf(state);
  if (every) return Math.max(0, (state.rejuvenatedAt ?? -Infinity) + every - time);
  return state.resting ? Math.max(0, (state.fuelSince ?? time) + takes - time) : 0;
}

function* regain(table: SwTable, figure: SwFigure, times: number, most = Infinity): Rolling<void> {
  const { state } = figure;
  const { sides, points = 0 } = rejuvenationOf(state);
  const wanted = Math.min(most, pointsLost(state, state.fuel));
  if (!state.fuel || !wanted || !times) return;
  const from = table.log.length;
  let total = sides ? 0 : points * times;
  for (let made = 0; sides && made < times && total < wanted; made++) total += yield* rollOne(sides, nameOf(state));
  restore(table, figure, state.fuel, Math.min(total, wanted));
  table.conceal(from, figure);
}

/** Time that has gone by, which the psychic `id` may have spent on their rejuvenation. */
const period = group({
  id: text(),
  from: moment(),
  to: moment(),
  /** The fuel missing then: what is spent afterwards can't be regained from it. */
  most: number(),
});

export const rested = stage("rested", {
  data: list(period),
  input: nothing,
  sideBySide: true,
  offers: (table, periods) =>
    periods.map(({ id, from, to }) => {
      const figure = table.figure(id);
      const slots = { ...who(figure), method: nameOf(figure.state), time: timeSpan(to - from) };
      const choices = [{ label: phrase("sw.actions.rejuvenate"), input: {} }];
      return { who: id, prompt: phrase("sw.offer.rested", slots), choices };
    }),
  *answer(table, periods, id) {
    const figure = table.figure(id);
    const { state } = figure;
    checkAlive(figure);
    for (const { from, to, most } of periods.filter((each) => each.id === id)) {
      const { every } = rejuvenationOf(state);
      const start = every ? Math.max(from, state.rejuvenatedAt ?? from) : from;
      const times = timesIn(state, to - start);
      if (every && times) state.rejuvenatedAt = start + times * every;
      if (!times || !pointsLost(state, state.fuel)) table.say("sw.card.nothingToGain", who(figure), { tone: "quiet" });
      yield* regain(table, figure, times, most);
    }
  },
});

/** Credits those who had settled down to rest, and asks the others, on one card, how they spent the time. */
export function* countRests(table: SwTable, figures: readonly SwFigure[]): Rolling<Tasks> {
  const periods: Value<typeof period>[] = [];
  for (const figure of figures) {
    const { id, state } = figure;
    const times = restsDue(state, table.time);
    const from = state.fuelSince;
    if (from === null || !times || isDead(state) || !pointsLost(state, state.fuel)) continue;
    const hourly = rejuvenationOf(state).takes === HOUR;
    state.fuelSince = hourly ? from + times * HOUR : table.time;
    if (state.resting) {
      yield* regain(table, figure, times);
      state.resting &&= hourly;
    } else {
      periods.push({ id, from, to: table.time, most: pointsLost(state, state.fuel) });
    }
  }
  return [rested(periods)];
}

export const rejuvenate = action(
  nothing,
  function* (table, figure) {
    const { state } = figure;
    if (!hasTalent(figure)) refuse("sw.refusal.notPsychic", who(figure));
    checkAlive(figure);
    if (!pointsLost(state, state.fuel)) refuse("sw.refusal.fullFuel", who(figure));
    if (!state.rejuvenation) refuse("sw.refusal.noRejuvenation", who(figure));
    const { takes, every } = rejuvenationOf(state);
    const slots = { ...who(figure), method: nameOf(state) };
    const seconds = secondsUntilRest(state, table.time);
    if (seconds) table.forbid("sw.refusal.notDue", { ...slots, time: timeSpan(seconds) });
    const hinders = ({ name }: Affliction) =>
      name === "mute" ? state.rejuvenation === "chanting" : name === "unconscious" && state.rejuvenation !== "sleep";
    forbidWhile(table, figure, afflictionsOf(state, table.time).find(hinders));

    table.title = nameOf(state);
    if (takes && state.resting) {
      // Overruled, or the time has passed with no GM there to count it.
      yield* regain(table, figure, Math.max(1, restsDue(state, table.time)));
      state.resting &&= takes === HOUR;
    } else if (takes) {
      state.resting = true;
      table.say("sw.card.settles", { ...slots, time: timeSpan(takes) });
      if (takes > HOUR) letGo(table, figure);
    } else {
      yield* regain(table, figure, 1);
      if (every) state.rejuvenatedAt = table.time;
      table.say(every ? "sw.card.againIn" : "sw.card.dryOff", { time: timeSpan(every ?? 0) }, { tone: "quiet" });
      table.conceal(table.log.length - 1, figure);
    }
    if (pointsLost(state, state.fuel)) state.fuelSince = table.time;
  },
  { unnoticed: true },
);

export const stopResting = action(
  nothing,
  (table, figure) => {
    const { state } = figure;
    if (!state.resting) refuse("sw.refusal.notResting", who(figure));
    if (restsDue(state, table.time)) refuse("sw.refusal.restDue", who(figure));
    if (state.rejuvenation === "suspendedAnimation") {
      table.warn("sw.warning.wake", { ...who(figure), time: timeSpan(secondsUntilRest(state, table.time)) });
    }
    Object.assign(state, { resting: false, fuelSince: table.time });
    table.say("sw.card.stops", { ...who(figure), method: nameOf(state) });
  },
  { unnoticed: true },
);
