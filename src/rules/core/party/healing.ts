// Natural healing: so much for each whole period that a figure has been hurt.
import type { PartyState } from "./shapes";

/** A figure, or one of several counts that it keeps side by side. */
type Count = Pick<PartyState, "healingSince">;

export interface Healing {
  /** It has lost something that time would give back. The dead haven't. */
  isHurt: boolean;
  /** The period, in seconds. */
  every: number;
}

/** A rule calls this when it wounds. After an edit by hand, the catch-up starts the count instead. */
export function startHealing(state: Count, time: number): void {
  state.healingSince ??= time;
}

/** For a definition's `due`. */
export function healingDue({ healingSince: since }: Count, time: number, healing: Healing): string | null {
  if (!healing.isHurt) return since === null ? null : `healed ${since}`;
  return since === null || since > time || time - since >= healing.every ? `healing ${since}` : null;
}

/** For a rule set's `catchUp`: counts off the whole periods that have passed, and gives how many. */
export function periodsHealed(state: Count, time: number, { isHurt, every }: Healing): number {
  const since = Math.min(state.healingSince ?? time, time);
  const periods = isHurt ? Math.floor((time - since) / every) : 0;
  state.healingSince = isHurt ? since + periods * every : null;
  return periods;
}

/** A rule calls this when it has given back the last of what was lost, so that a later wound starts its own count. */
export function stopHealing(state: Count): void {
  state.healingSince = null;
}
