import { flag, group, HOUR, maybe, mention, MINUTE, refuse, timeSpan, whole } from "../../core";
import { ROUND } from "../charts";
import { DEPTHS, depthShape, type Depth } from "../figure";
import { action, type TorgFigure, type TorgTable } from "../game";
import { depthName } from "../lines";
import { isOut, isSleep } from "../stats";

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

export const sink = action(
  group({ depth: depthShape, minutes: maybe(whole(0, 1440)) }),
  (table, figure, { depth, minutes }) => {
    if (isOut(figure.state)) table.forbid("torg.hindrance.out");
    if (minutes !== null && !table.sender.isGM) table.forbid("torg.refusal.minutes");
    const seconds = minutes === null ? TIMES[depth].sink : minutes * MINUTE;
    const from = table.time + seconds;
    figure.state.under = { depth, from, tried: [], stirsAt: table.time, wakesAt: null };
    const data = { who: mention(figure), depth: depthName(depth), left: timeSpan(seconds) };
    table.say(seconds ? "torg.trance.sinking" : "torg.trance.under", data);
  },
  { unnoticed: true, variants: () => DEPTHS.map((depth) => ({ depth })) },
);

export function rouse(table: TorgTable, figure: TorgFigure): void {
  const { under } = figure.state;
  if (!under || under.wakesAt !== null) return;
  if (table.time < under.from) return awaken(table, figure);
  const seconds = TIMES[under.depth].wake * ROUND;
  under.wakesAt = table.time + seconds;
  table.say("torg.trance.roused", { who: mention(figure), left: timeSpan(seconds) });
}

export function awaken(table: TorgTable, figure: TorgFigure): void {
  const { state } = figure;
  const { under, focus } = state;
  if (!under) return;
  state.under = null;
  table.say("torg.trance.awake", { who: mention(figure) });
  const needsIt =
    focus && figure.findItem("power", focus.use.power)?.state.build.options.some(({ type }) => type === "trance");
  if (needsIt) state.focus = null;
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
    if (under.wakesAt !== null) table.forbid("torg.refusal.waking", { left: timeSpan(under.wakesAt - table.time) });
    else if (roused) return rouse(table, figure);
    else if (isSleep(under.depth) && table.time < under.stirsAt) {
      table.forbid("torg.refusal.sleepsOn", { left: timeSpan(under.stirsAt - table.time) });
    }
    awaken(table, figure);
  },
  { unnoticed: true, variants: () => [{ roused: false }, { roused: true }] },
);
