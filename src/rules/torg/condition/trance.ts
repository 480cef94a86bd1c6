import { flag, group, HOUR, maybe, mention, MINUTE, number, refuse, timeSpan, whole } from "../../core";
import { depthNeeded } from "../builder/options";
import { ROUND } from "../charts";
import { reportCheck, willpowerCheck } from "../checks/check";
import { MARGINS } from "../checks/die";
import { DEPTHS, depthShape, type Depth } from "../figure";
import { action, figureTask, type TorgFigure, type TorgTable } from "../game";
import { depthName } from "../lines";
import { depthOf, isDead, isDeepEnough, isOut, isSleep } from "../stats";
import { endPowers } from "./ending";
import { breakNight } from "./night";

/** Seconds to get under, and rounds to come out when roused and of disorientation after that. */
const TIMES: Record<Depth, { sink: number; wake: number; disoriented: number }> = {
  lightTrance: { sink: 0, wake: 1, disoriented: 0 },
  deepTrance: { sink: 0, wake: 2, disoriented: 0 },
  lightSleep: { sink: 15 * MINUTE, wake: 1, disoriented: 2 },
  deepSleep: { sink: HOUR, wake: 2, disoriented: 6 },
};
/** How long a sleeper who has tried a power goes on sleeping. */
export const SLEEPS_ON = 15 * MINUTE;
/** Of the willpower check to use a power in one's sleep. */
export const SLEEP_DIFFICULTY = 10;

/** Ends the powers that need the psychic to be further under than this. */
function endTrancePowers(table: TorgTable, figure: TorgFigure, depth: Depth | null, at = table.time): void {
  endPowers(table, figure, at, (power) => {
    const needed = power && depthNeeded(power.state.build);
    return !!needed && !isDeepEnough(depth, needed);
  });
}

/** Whether going under to this depth calls for willpower, so that a power can be used there. */
export const needsWillpower = (figure: TorgFigure, depth: Depth): boolean =>
  isSleep(depth) &&
  figure.items("power").some(({ state }) => {
    const needed = depthNeeded(state.build);
    return needed && isDeepEnough(depth, needed);
  });

/** Going under anew would otherwise be a way out of a sleep, or of the time that waking takes. */
function forbidIfUnable(table: TorgTable, { state }: TorgFigure): void {
  const { depth, wakesAt = null } = state.under ?? {};
  if (isOut(state)) table.forbid("torg.hindrance.out");
  if (wakesAt !== null) table.forbid("torg.refusal.waking", { left: timeSpan(wakesAt - table.time) });
  if (isSleep(depth)) table.forbid("torg.hindrance.asleep");
}

export const sink = action(
  group({ depth: depthShape, minutes: maybe(whole(0, 1440)) }),
  (table, figure, { depth, minutes }) => {
    const { id: who, state } = figure;
    const { time } = table;
    forbidIfUnable(table, figure);
    if (minutes !== null && !table.sender.isGM) table.forbid("torg.refusal.minutes");
    const seconds = minutes === null ? TIMES[depth].sink : minutes * MINUTE;
    state.under = { depth, from: time + seconds, tried: [], willpower: null, stirsAt: time, wakesAt: null };
    if (isSleep(depth)) state.awakeAt = time;
    const data = { who: mention(figure), depth: depthName(depth), left: timeSpan(seconds) };
    table.say(seconds ? "torg.trance.sinking" : "torg.trance.under", data);
    endTrancePowers(table, figure, depthOf(state, time));
    if (!needsWillpower(figure, depth)) return;
    const margin = state.keptWillpower;
    if (margin === null) {
      const then = fallAsleep.pending<"margin">({ who });
      return [willpowerCheck(figure, SLEEP_DIFFICULTY, then, { enough: MARGINS.superior })];
    }
    table.say("torg.trance.willKept");
    return [fallAsleep({ who, margin })];
  },
  { unnoticed: true, variants: () => DEPTHS.map((depth) => ({ depth })) },
);

/** What follows from the willpower check before a sleep. */
const fallAsleep = figureTask("fallAsleep", { margin: number() }, (table, figure, { margin }) => {
  const { state } = figure;
  const { under } = state;
  reportCheck(table, figure, margin);
  state.keptWillpower = under ? null : margin;
  if (!under) return;
  under.willpower = margin;
  if (margin < 0) {
    under.stirsAt = under.from + SLEEPS_ON;
    table.verdict("torg.trance.willNeglect", undefined, { tone: "bad" });
  } else {
    table.verdict("torg.trance.willReach", undefined, { tone: "good" });
    table.say(margin < MARGINS.superior ? "torg.trance.dim" : "torg.trance.lucid");
  }
});

/** What follows once a character is no longer knocked out, if they tried any power meanwhile. */
export function comeTo(table: TorgTable, figure: TorgFigure): void {
  const { state } = figure;
  if (isOut(state) || !state.triedWhileOut.length) return;
  state.triedWhileOut = [];
  endTrancePowers(table, figure, depthOf(state, table.time));
}

export function rouse(table: TorgTable, figure: TorgFigure): void {
  const { under } = figure.state;
  if (!under || under.wakesAt !== null) return;
  if (table.time < under.from) return awaken(table, figure);
  const seconds = TIMES[under.depth].wake * ROUND;
  under.wakesAt = table.time + seconds;
  if (isSleep(under.depth)) breakNight(figure.state, table.time);
  table.say("torg.trance.roused", { who: mention(figure), left: timeSpan(seconds) });
}

export function awaken(table: TorgTable, figure: TorgFigure): void {
  const { state } = figure;
  const { under } = state;
  if (!under) return;
  state.under = null;
  if (table.time < under.from) state.keptWillpower ??= under.willpower;
  if (isSleep(under.depth) && !isOut(state)) breakNight(state, table.time);
  table.say("torg.trance.awake", { who: mention(figure) });
  endTrancePowers(table, figure, null, Math.min(table.time, under.wakesAt ?? Infinity));
  const until = (under.wakesAt ?? -Infinity) + TIMES[under.depth].disoriented * ROUND;
  if (until <= table.time) return;
  state.disorientedUntil = until;
  const audience = table.isUnseen(figure) ? { only: figure.id } : {};
  table.say("torg.trance.disoriented", { left: timeSpan(until - table.time) }, { tone: "warn", ...audience });
}

export const wake = action(
  group({ roused: flag() }),
  (table, figure, { roused }) => {
    const under = figure.state.under ?? refuse("torg.refusal.awake");
    if (isOut(figure.state)) table.forbid(isDead(figure.state) ? "torg.hindrance.dead" : "torg.hindrance.out");
    if (under.wakesAt !== null) table.forbid("torg.refusal.waking", { left: timeSpan(under.wakesAt - table.time) });
    else if (roused) return rouse(table, figure);
    else if (isSleep(under.depth) && table.time >= under.from && table.time < under.stirsAt) {
      table.forbid("torg.refusal.sleepsOn", { left: timeSpan(under.stirsAt - table.time) });
    }
    awaken(table, figure);
  },
  { unnoticed: true, variants: () => [{ roused: false }, { roused: true }] },
);
