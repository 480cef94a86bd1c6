import { group, HOUR, list, mention, NIGHT, text, type Task } from "../core";
import { ROUND } from "./charts";
import { asking } from "./choices";
import { endOutbreak } from "./condition/ending";
import { recover } from "./condition/recovery";
import { awaken } from "./condition/trance";
import type { Character } from "./figure";
import { gmAction, type TorgFigure, type TorgTable } from "./game";
import { activate } from "./powers/activation";
import { lapse, maintain, type Lapsed } from "./powers/duration";
import { continueOutbreak, regain, type Uncontrolled } from "./powers/outbreak";
import { isDead, isOut } from "./stats";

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
    // A check every hour shows whether the clock jumped a whole night, or moved a little at a time.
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

/** What is left for the card once every figure's clocks have been read. */
interface Owed {
  strains: Task[];
  lapsed: Lapsed[];
  uncontrolled: Uncontrolled[];
  /** Those whose concentration is complete. */
  ready: { who: string }[];
}

function catchUpFigure(table: TorgTable, figure: TorgFigure, owed: Owed): void {
  const { time } = table;
  const { id: who, state } = figure;
  // A knockout entered by hand has not yet shut anything down.
  if (isOut(state)) for (const outbreak of state.outbreaks) endOutbreak(table, figure, outbreak);
  for (const running of state.running) if (running.ends <= time) owed.lapsed.push(...lapse(table, figure, running));
  passTime(table, figure);
  for (const outbreak of state.outbreaks.filter(({ checkAt }) => checkAt <= time)) {
    outbreak.checkAt = time + ROUND;
    if (state.defeated) continue;
    owed.strains.push(...continueOutbreak(table, figure, outbreak));
    owed.uncontrolled.push({ who, power: outbreak.id, name: outbreak.name });
  }
  const { focus } = state;
  if (focus && !focus.told && focus.ends <= time) {
    focus.told = true;
    table.say("torg.focus.ready", { who: mention(figure), name: focus.name });
    owed.ready.push({ who });
  }
}

export const catchUp = gmAction(group({ figures: list(text()) }), (table, { figures }) => {
  const owed: Owed = { strains: [], lapsed: [], uncontrolled: [], ready: [] };
  for (const figure of table.findAll(figures)) {
    const from = table.log.length;
    catchUpFigure(table, figure, owed);
    table.conceal(from, figure);
  }
  const { strains, lapsed, uncontrolled, ready } = owed;
  return [...strains, asking(maintain, ...lapsed), asking(regain, ...uncontrolled), asking(activate, ...ready)];
});
