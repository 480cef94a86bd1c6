import { forObservers, group, HOUR, list, mention, NIGHT, phrase, refuse, text, timeSpan } from "../core";
import { asking, proceed, step, type Question, type Step, type StepMaker } from "./agenda";
import { ROUND } from "./charts";
import { recover, strain } from "./condition/damage";
import { endOutbreak, endRunning } from "./condition/ending";
import { awaken } from "./condition/trance";
import type { Character, Running } from "./figure";
import { action, gmAction, type TorgFigure, type TorgTable } from "./game";
import { release } from "./powers/activation";
import { askToRegain } from "./powers/outbreak";
import { isDead, isOut, noteUsage } from "./stats";

/** A power is not kept up across a jump of the clock that would cost more strains than this. */
export const MOST_RENEWALS = 20;

const renewalsOf = ({ ends, seconds }: Running, time: number) => Math.max(1, Math.floor((time - ends) / seconds) + 1);

/** Pays for one more duration after another, until the power is up to date or the psychic is out. */
const renew: StepMaker<{ id: string; brisk: boolean }> = step("renew", (table, figure, data) => {
  const running = figure.state.running.find(({ id }) => id === data.id);
  if (!running) return [];
  if (running.ends > table.time) {
    table.say(
      "torg.running.goesOn",
      { name: running.name, left: timeSpan(running.ends - table.time) },
      { tone: "good" },
    );
    return [];
  }
  if (isOut(figure.state)) {
    endRunning(table, figure, running, running.ends);
    return [];
  }
  running.ends += running.seconds;
  return [strain(figure, { rating: running.strain, brisk: data.brisk }), renew(figure, data)];
});

const maintain = step<Running>("maintain", (table, figure, running) => {
  const { state } = figure;
  const renewals = renewalsOf(running, table.time);
  if (isOut(state)) refuse("torg.hindrance.out");
  if (renewals > MOST_RENEWALS) refuse("torg.refusal.tooLate");
  if (running.recharge && state.running.some(({ power }) => power === running.power)) refuse("torg.hindrance.running");
  if (running.recharge) noteUsage(state, running.power, { rechargedAt: null });
  state.running.push(running);
  table.heading("torg.running.maintains", { who: mention(figure), name: running.name });
  return [renew(figure, { id: running.id, brisk: renewals > 1 })];
});

/** A power ends on time. Maintaining it, from the card, takes it up again with no gap. */
function lapse(table: TorgTable, figure: TorgFigure, running: Running): Question[] {
  const { name, ends, maintainable } = running;
  const count = renewalsOf(running, table.time);
  endRunning(table, figure, running, ends);
  if (!maintainable) table.say("torg.running.notMaintainable", undefined, { tone: "quiet" });
  if (!maintainable || isOut(figure.state) || count > MOST_RENEWALS) return [];
  const prompt = phrase("torg.running.ask", { name, count, strain: forObservers(figure, running.strain) });
  const answers = [{ label: phrase("torg.running.maintain"), steps: [maintain(figure, running)] }];
  return [{ who: figure.id, prompt, answers, whileUp: true }];
}

export const end = action(
  group({ running: text() }),
  (table, figure, input) => {
    const running = figure.state.running.find(({ id }) => id === input.running) ?? refuse("torg.refusal.over");
    if (running.runsOut && table.time < running.ends) {
      table.forbid("torg.refusal.runsOut", { left: timeSpan(running.ends - table.time) });
    }
    endRunning(table, figure, running, Math.min(table.time, running.ends));
  },
  { unnoticed: true },
);

const isShaken = (state: Character) => !isDead(state) && (state.shock.value > 0 || state.k || state.o || state.ko);

export function due(state: Character, time: number): string | null {
  const { running, outbreaks, focus, under, disorientedUntil, awakeAt } = state;
  // Shock entered by hand is slept off too.
  if (awakeAt === null && isShaken(state)) return "shaken";
  const times = [
    ...running.map(({ ends }) => ends),
    ...outbreaks.map(({ checkAt }) => checkAt),
    focus?.told ? null : focus?.ends,
    under?.wakesAt,
    disorientedUntil,
    // Looking in every hour tells one night's advance from a day of short ones.
    awakeAt === null ? null : awakeAt + HOUR,
  ].filter((at) => at != null && at <= time);
  return times.length ? times.join() : null;
}

function passTime(table: TorgTable, figure: TorgFigure): void {
  const { state } = figure;
  const { time } = table;
  if (state.awakeAt !== null && time >= state.awakeAt + NIGHT) recover(table, figure, true);
  else if (state.awakeAt !== null || isShaken(state)) state.awakeAt = time;
  if (time >= (state.under?.wakesAt ?? Infinity)) awaken(table, figure);
  if (time >= (state.disorientedUntil ?? Infinity)) {
    state.disorientedUntil = null;
    table.say("torg.trance.clear", { who: mention(figure) });
  }
}

export const catchUp = gmAction(group({ figures: list(text()) }), (table, { figures }) => {
  const { time } = table;
  const strains: Step[] = [];
  const [lapsed, ready, wild]: [Question[], Question[], Question[]] = [[], [], []];
  for (const figure of figures.flatMap((id) => table.find(id) ?? [])) {
    const from = table.log.length;
    // A knockout entered by hand has not yet shut anything down.
    if (isOut(figure.state)) for (const outbreak of figure.state.outbreaks) endOutbreak(table, figure, outbreak);
    const { running, outbreaks, focus } = figure.state;
    for (const each of running) if (each.ends <= time) lapsed.push(...lapse(table, figure, each));
    passTime(table, figure);
    for (const outbreak of outbreaks.filter(({ checkAt }) => checkAt <= time)) {
      outbreak.checkAt = time + ROUND;
      if (figure.state.defeated) continue;
      table.say("torg.outbreak.goesOn", { who: mention(figure), name: outbreak.name }, { tone: "warn" });
      wild.push(askToRegain(figure, outbreak));
      if (time < outbreak.strainedAt + (outbreak.seconds ?? Infinity)) continue;
      outbreak.strainedAt = time;
      strains.push(strain(figure, { rating: outbreak.strain }));
    }
    if (focus && figure.state.focus && !focus.told && focus.ends <= time) {
      focus.told = true;
      table.say("torg.focus.ready", { who: mention(figure), name: focus.name });
      const answers = [{ label: phrase("torg.use.roll"), steps: [release(figure, null)] }];
      ready.push({ who: figure.id, prompt: phrase("torg.focus.ask"), answers, pass: phrase("torg.focus.later") });
    }
    table.conceal(from, figure);
  }
  const questions = [asking("maintain", ...lapsed), asking("regain", ...wild), asking("activate", ...ready)];
  return proceed(table, [...strains, ...questions]);
});
