import { ask, GM, group, list, mention, MINUTE, phrase, refuse, text, timeSpan, whole } from "../core";
import { action, gmAction, oldStage, type State, type TftFigure, type TftTable } from "./game";
import { afflict, noticeWounds } from "./harm/wounds";
import { has, isDead, resizePool } from "./stats";
import { askFizzles, owing } from "./slot/stages";

const QUARTER = 15 * MINUTE;

const isRecovering = (state: State) => state.pool.value < state.pool.max && !isDead(state);

export function due(state: State, time: number): string | null {
  const { st, countedSt, restingSince: since } = state;
  if (countedSt !== null && countedSt !== st.value) return `st ${state.edits} ${countedSt} ${st.value}`;
  if (state.conditions.some(({ until }) => until !== null && until <= time)) return "conditions";
  if (!isRecovering(state)) return since === null ? null : "rested";
  return since === null || since > time || time - since >= QUARTER ? `rest ${since} ${state.pool.value}` : null;
}

function recover(table: TftTable, figure: TftFigure): void {
  const { state } = figure;
  const since = Math.min(state.restingSince ?? table.time, table.time);
  const quarters = Math.floor((table.time - since) / QUARTER);
  const points = state.resting && isRecovering(state) ? Math.min(quarters, state.pool.max - state.pool.value) : 0;
  state.pool.value += points;
  state.restingSince = isRecovering(state) ? since + quarters * QUARTER : null;
  if (points) table.say("tft.rest.regains", { who: mention(figure), count: points });
}

/** Ends what has run out, and gives back a point for each quarter hour of rest. */
export function passTime(table: TftTable, figure: TftFigure): void {
  const { state } = figure;
  const over = state.conditions.filter(({ until }) => until !== null && until <= table.time);
  for (const { id } of over) end(table, figure, id);
  recover(table, figure);
}

function end(table: TftTable, figure: TftFigure, id: string): void {
  const { state } = figure;
  const { kind, name } = state.conditions.find((each) => each.id === id) ?? refuse("tft.refusal.ended");
  state.conditions = state.conditions.filter((each) => each.id !== id);
  if (kind === "boosted") resizePool(state);
  const what = kind === "boosted" ? name : phrase(`tft.status.${kind}`);
  table.say("tft.rest.ends", { who: mention(figure), what }, { tone: "quiet" });
}

export const catchUp = gmAction(group({ figures: list(text()) }), (table, { figures }) => {
  const owed = owing.fizzle(table).length;
  noticeWounds(table);
  for (const figure of figures.flatMap((id) => table.find(id) ?? [])) {
    // One who has left the encounter is no longer watched.
    if (figure.state.countedSt !== figure.state.st.value) figure.state.countedSt = null;
    passTime(table, figure);
  }
  if (owing.fizzle(table).length <= owed) return;
  table.title = phrase("tft.stages.fizzle");
  return askFizzles(table);
});

function restFor(table: TftTable, minutes: number): void {
  const weary = table.all(isRecovering);
  for (const { state } of weary) state.restingSince ??= table.time;
  table.time += minutes * MINUTE;
  table.say("tft.rest.passes", { time: timeSpan(minutes * MINUTE) });
  for (const figure of weary) passTime(table, figure);
}

export const allowRest = oldStage({
  id: "allowRest",
  input: group({}),
  answer: (table, { minutes }: { minutes: number }) => restFor(table, minutes),
  pass: (table) => table.say("tft.rest.denied"),
});

/** Rest is time on the clock that everyone shares, so a player asks the GM for it. */
export const rest = action(group({ minutes: whole(15, 10_080, 60) }), (table, figure, { minutes }) => {
  figure.state.resting = true;
  if (table.sender.isGM) return restFor(table, minutes);
  const words = { who: mention(figure), time: timeSpan(minutes * MINUTE) };
  const choices = [{ label: phrase("tft.rest.allow"), input: {} }];
  return ask(allowRest, { minutes }, [
    { who: GM, prompt: phrase("tft.rest.asks", words), choices, pass: phrase("tft.rest.deny") },
  ]);
});

export const boost = action(
  group({ item: text() }),
  (table, figure, input) => {
    const { id, name, state: given } = figure.item("boost", input.item);
    const { state } = figure;
    if (has(state, "boosted", id)) refuse("tft.refusal.boosted", { name });
    const { iq, psi, pool, range, minutes } = given;
    const until = minutes ? table.time + minutes * MINUTE : null;
    afflict(table, figure, 0, { kind: "boosted", of: id, name, iq, psi, pool, range, until });
    resizePool(state);
    // A device only makes room, or switching it off and on would fill the pool.
    if (minutes) state.pool.value = Math.min(state.pool.max, state.pool.value + Math.max(0, pool));
    table.say(minutes ? "tft.boost.timed" : "tft.boost.on", {
      who: mention(figure),
      name,
      time: timeSpan(minutes * MINUTE),
    });
  },
  { unnoticed: true },
);

export const endCondition = action(
  group({ id: text() }),
  (table, figure, { id }) => {
    const kind = figure.state.conditions.find((each) => each.id === id)?.kind;
    if (kind && kind !== "boosted" && !table.sender.isGM) table.forbid("tft.refusal.gmEnds");
    end(table, figure, id);
  },
  { unnoticed: true },
);
