import { healingDue, usesDue } from "../core";
import type { State } from "./figure";
import type { Tft } from "./game";
import { hasRunOut } from "./harm/conditions";
import { healingOf, isHealing } from "./harm/healing";
import { isRecovering, QUARTER_HOUR } from "./harm/recovery";

function poolDue(state: State, time: number): string | null {
  const since = state.restingSince;
  if (!isRecovering(state)) return since === null ? null : "rested";
  return since === null || since > time || time - since >= QUARTER_HOUR ? `rest ${since} ${state.pool.value}` : null;
}

function woundsDue(state: State, time: number, settings: () => Tft["settings"]): string | null {
  // Most figures are unhurt, and that spares reading the settings.
  if (!isHealing(state) && state.healingSince === null) return null;
  return healingDue(state, time, healingOf(state, settings().healing));
}

export function due(state: State, time: number, _stateOf: unknown, _items: unknown, settings: () => Tft["settings"]) {
  const { st, countedSt } = state;
  if (countedSt !== null && countedSt !== st.value) return `st ${state.edits} ${countedSt} ${st.value}`;
  if (state.conditions.some((condition) => hasRunOut(condition, time))) return "conditions";
  return poolDue(state, time) ?? woundsDue(state, time, settings) ?? usesDue(state, time);
}
