import { group, list, mention, restoreUses, text, type Task } from "../core";
import { asking } from "./choices";
import { clearEndedStance } from "./combat/stance";
import { aidInTime, bleed, type Bled } from "./condition/bleeding";
import { endOutbreak, endPowers } from "./condition/ending";
import { healWithTime } from "./condition/healing";
import { hasSleptNight, isShaken, markTired } from "./condition/night";
import { recover } from "./condition/recovery";
import { awaken, comeTo } from "./condition/trance";
import { gmAction, type TorgFigure, type TorgTable } from "./game";
import { finishFocus } from "./powers/activation";
import { expire, maintain, type Expired } from "./powers/duration";
import { continueOutbreaks } from "./powers/outbreak";
import { isDead, isOut } from "./stats";

/** Ends what play would have ended, after a knockout, a death, a recovery or a deletion by hand. */
function followEdits(table: TorgTable, figure: TorgFigure): void {
  const { state } = figure;
  if (isOut(state)) for (const outbreak of state.outbreaks) endOutbreak(table, figure, outbreak);
  endPowers(table, figure, table.time, (power) => !power || isDead(state));
  comeTo(table, figure);
}

/** Gives the powers that have run out and may be maintained. */
function passTime(table: TorgTable, figure: TorgFigure): Expired[] {
  const { state } = figure;
  const { time } = table;
  restoreUses(table, figure);
  if (hasSleptNight(state, time)) recover(table, figure, true);
  else if (state.awakeAt !== null || isShaken(state)) markTired(state, time);
  clearEndedStance(state, time);
  if (time >= (state.under?.wakesAt ?? Infinity)) awaken(table, figure);
  if (time >= (state.disorientedUntil ?? Infinity)) {
    state.disorientedUntil = null;
    table.say("torg.trance.clear", { who: mention(figure) });
  }
  return state.running.filter(({ ends }) => ends <= time).flatMap((running) => expire(table, figure, running));
}

/** The roll that a figure is due, if any. */
function rollDue({ time }: TorgTable, { id: who, state: { outbreaks, focus } }: TorgFigure): Task[] {
  if (outbreaks.some(({ checkAt }) => checkAt <= time)) return [continueOutbreaks({ who })];
  return focus && !focus.told && focus.ends <= time ? [finishFocus({ who })] : [];
}

/**
 * A card waits at one stage at a time. So it asks everyone about maintaining, or else one figure for its roll. The others
 * stay due and get cards of their own, where they wait for nobody else's answer.
 */
export const catchUp = gmAction(group({ figures: list(text()) }), (table, input) => {
  const figures = table.findAll(input.figures);
  const recoveries: Task[] = [];
  const bled: Bled[] = [];
  const expired = figures.flatMap((figure) => {
    const from = table.log.length;
    bled.push(...bleed(table, figure));
    followEdits(table, figure);
    const powers = passTime(table, figure);
    recoveries.push(...healWithTime(table, figure));
    table.conceal(from, figure);
    return powers;
  });
  const asked = expired.length
    ? [asking(maintain, ...expired)]
    : figures.flatMap((figure) => rollDue(table, figure)).slice(0, 1);
  return [...recoveries, ...asked, ...(bled.length ? [asking(aidInTime, ...bled)] : [])];
});
