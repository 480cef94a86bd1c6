// The eight rejuvenations.
import type { Next, Offer, OldReply, Play, Rolling } from "../core";
import { ask, DAY, HOUR, nothing, phrase, refuse, rollOne, timeSpan } from "../core";
import { checkAlive, forbidWhile } from "./effort";
import { action, oldStage, type State, type SwFigure, type SwTable } from "./game";
import { letGo, restore } from "./harm";
import { afflictionsOf, hasTalent, isDead, lost } from "./standing";
import { REJUVENATIONS, type Rejuvenation } from "./charts";
import { who } from "./telling";

export const methodOf = ({ rejuvenation }: State): Rejuvenation => (rejuvenation ? REJUVENATIONS[rejuvenation] : {});
const nameOf = ({ rejuvenation }: State) => phrase(`sw.rejuvenation.${rejuvenation}`);

/** How often the method fits into a stretch of time. A night's sleep comes but once in each further day. */
function timesIn(state: State, seconds: number): number {
  const { takes, every = takes } = methodOf(state);
  if (!takes && !every) return 0;
  const first = takes ?? DAY;
  const next = state.rejuvenation === "sleep" ? DAY : (every ?? first);
  return seconds < first ? 0 : 1 + Math.floor((seconds - first) / next);
}

export const restsDue = (state: State, time: number): number =>
  state.fuelSince === null ? 0 : timesIn(state, time - state.fuelSince);

/** The seconds until the rejuvenation next gives anything, if it is being waited for. */
export function waitOf(state: State, time: number): number {
  const { takes = 0, every } = methodOf(state);
  if (every) return Math.max(0, (state.rejuvenatedAt ?? -Infinity) + every - time);
  return state.resting ? Math.max(0, (state.fuelSince ?? time) + takes - time) : 0;
}

function* regain(table: SwTable, figure: SwFigure, times: number, most = Infinity): Rolling<void> {
  const { state } = figure;
  const { sides, points = 0 } = methodOf(state);
  const wanted = Math.min(most, lost(state, state.fuel));
  if (!state.fuel || !wanted || !times) return;
  const from = table.log.length;
  let total = sides ? 0 : points * times;
  for (let made = 0; sides && made < times && total < wanted; made++) total += yield* rollOne(sides, nameOf(state));
  restore(table, figure, state.fuel, Math.min(total, wanted));
  table.conceal(from, figure);
}

/** Time that has gone by, which a psychic may have spent on their rejuvenation. */
interface Stretch {
  id: string;
  from: number;
  to: number;
  /** The fuel missing then: what is spent afterwards can't be regained from it. */
  most: number;
}

const others = (stretches: Stretch[], { rest }: OldReply): Next =>
  rest.length ? ask(rested, stretches, rest) : undefined;

export const rested = oldStage({
  id: "rested",
  input: nothing,
  *answer(table, stretches: Stretch[], reply): Play {
    const figure = table.figure(reply.who);
    const { state } = figure;
    checkAlive(figure);
    for (const { from, to, most } of stretches.filter(({ id }) => id === figure.id)) {
      const { every } = methodOf(state);
      const start = every ? Math.max(from, state.rejuvenatedAt ?? from) : from;
      const times = timesIn(state, to - start);
      if (every && times) state.rejuvenatedAt = start + times * every;
      if (!times || !lost(state, state.fuel)) table.say("sw.card.nothingToGain", who(figure), { tone: "quiet" });
      yield* regain(table, figure, times, most);
    }
    return others(stretches, reply);
  },
  pass: (_, stretches, reply): Next => others(stretches, reply),
});

/** Credits those who had settled down to rest, and asks the others, on one card, how they spent the time. */
export function* countRests(table: SwTable, figures: readonly SwFigure[]): Play {
  const stretches: Stretch[] = [];
  const offers: Offer[] = [];
  for (const figure of figures) {
    const { id, state } = figure;
    const times = restsDue(state, table.time);
    const from = state.fuelSince;
    if (from === null || !times || isDead(state) || !lost(state, state.fuel)) continue;
    const hourly = methodOf(state).takes === HOUR;
    state.fuelSince = hourly ? from + times * HOUR : table.time;
    if (state.resting) {
      yield* regain(table, figure, times);
      state.resting &&= hourly;
      continue;
    }
    stretches.push({ id, from, to: table.time, most: lost(state, state.fuel) });
    const prompt = phrase("sw.offer.rested", {
      ...who(figure),
      method: nameOf(state),
      time: timeSpan(table.time - from),
    });
    offers.push({ who: id, prompt, choices: [{ label: phrase("sw.actions.rejuvenate"), input: {} }] });
  }
  if (offers.length) return ask(rested, stretches, offers);
}

export const rejuvenate = action(
  nothing,
  function* (table, figure): Play {
    const { state } = figure;
    if (!hasTalent(figure)) refuse("sw.refusal.notPsychic", who(figure));
    checkAlive(figure);
    if (!lost(state, state.fuel)) refuse("sw.refusal.fullFuel", who(figure));
    if (!state.rejuvenation) refuse("sw.refusal.noRejuvenation", who(figure));
    const { takes, every } = methodOf(state);
    const words = { ...who(figure), method: nameOf(state) };
    const wait = waitOf(state, table.time);
    if (wait) table.forbid("sw.refusal.notDue", { ...words, time: timeSpan(wait) });
    const hinders = ({ name }: { name: string }) =>
      name === "mute" ? state.rejuvenation === "chanting" : name === "unconscious" && state.rejuvenation !== "sleep";
    forbidWhile(table, figure, afflictionsOf(state, table.time).find(hinders));

    table.title = nameOf(state);
    if (takes && state.resting) {
      // Overruled, or the time has passed with no GM there to count it.
      yield* regain(table, figure, Math.max(1, restsDue(state, table.time)));
      state.resting &&= takes === HOUR;
    } else if (takes) {
      state.resting = true;
      table.say("sw.card.settles", { ...words, time: timeSpan(takes) });
      if (takes > HOUR) letGo(table, figure);
    } else {
      yield* regain(table, figure, 1);
      if (every) state.rejuvenatedAt = table.time;
      table.say(every ? "sw.card.againIn" : "sw.card.dryOff", { time: timeSpan(every ?? 0) }, { tone: "quiet" });
      table.conceal(table.log.length - 1, figure);
    }
    if (lost(state, state.fuel)) state.fuelSince = table.time;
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
      table.warn("sw.warning.wake", { ...who(figure), time: timeSpan(waitOf(state, table.time)) });
    }
    Object.assign(state, { resting: false, fuelSince: table.time });
    table.say("sw.card.stops", { ...who(figure), method: nameOf(state) });
  },
  { unnoticed: true },
);
