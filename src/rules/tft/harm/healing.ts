import { DAY, mention, periodsHealed, stopHealing, type Healing, type LineOptions } from "../../core";
import type { State } from "../figure";
import type { Tft, TftFigure, TftTable } from "../game";
import { isDead, isDown } from "../stats";

type Rate = Tft["settings"]["healing"];

export const woundsOf = ({ st }: State): number => Math.max(0, st.max - st.value);
export const isHealing = (state: State): boolean => woundsOf(state) > 0 && !isDead(state);
export const healingOf = (state: State, { days }: Rate): Healing => ({ isHurt: isHealing(state), every: days * DAY });

/** Gives back lost ST. The dead stay dead. */
export function heal(table: TftTable, figure: TftFigure, most: number, options: LineOptions = {}): void {
  const { state } = figure;
  const who = mention(figure);
  if (!isHealing(state)) return table.say("tft.healing.nothing", { who }, { tone: "quiet" });
  const hits = Math.min(most, woundsOf(state));
  const wasDown = isDown(state);
  state.st.value += hits;
  if (state.countedSt !== null) state.countedSt += hits;
  state.treated = Math.min(state.treated, woundsOf(state));
  if (!woundsOf(state)) stopHealing(state);
  table.say("tft.healing.heals", { who, count: hits }, { tone: "good", ...options });
  if (wasDown) table.say("tft.healing.comesRound", { who }, { tone: "good", ...options });
}

/** Only its owners are told, since the whole world heals at once. */
export function healWithTime(table: TftTable, figure: TftFigure): void {
  const { state } = figure;
  const rate = table.settings.healing;
  const periods = periodsHealed(state, table.time, healingOf(state, rate));
  if (!woundsOf(state)) state.treated = 0;
  if (!periods || !rate.hits || !state.resting) return;
  heal(table, figure, periods * rate.hits, { only: figure.id });
  state.fallen = false;
}

/** The seconds of rest after which it has no wounds. Null if time won't heal it. */
export function timeToHeal({ settings, time }: TftTable, state: State): number | null {
  const { hits, days } = settings.healing;
  if (!hits || !isHealing(state)) return null;
  return Math.ceil(woundsOf(state) / hits) * days * DAY - Math.max(0, time - (state.healingSince ?? time));
}
