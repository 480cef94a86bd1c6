import { usesDue } from "../core";
import type { State } from "./figure";
import { hasRunOut } from "./harm/conditions";
import { isRecovering, QUARTER_HOUR } from "./harm/recovery";

function scoresDue(state: State, time: number): string | null {
  const { st, countedSt, restingSince: since } = state;
  if (countedSt !== null && countedSt !== st.value) return `st ${state.edits} ${countedSt} ${st.value}`;
  if (state.conditions.some((condition) => hasRunOut(condition, time))) return "conditions";
  if (!isRecovering(state)) return since === null ? null : "rested";
  return since === null || since > time || time - since >= QUARTER_HOUR ? `rest ${since} ${state.pool.value}` : null;
}

export const due = (state: State, time: number): string | null => scoresDue(state, time) ?? usesDue(state, time);
