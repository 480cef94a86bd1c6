import { followConstitution } from "./character/constitution";
import { SCORES, type Score } from "./charts";
import type { State } from "./figure";
import type { Settings } from "./game";
import { clearLapsed, isDead, isSuspended, pointsLost } from "./stats";

/** The halves of an undrained or missing score follow each other, unless the current one is typed lower. */
function alignHalves(now: State["wisdom"], was: State["wisdom"]): void {
  const undrained = was.value === was.max;
  if (undrained && now.value === was.value) now.value = now.max;
  if (undrained && now.max === was.max) now.max = Math.max(now.max, now.value);
  now.value = Math.min(now.value, now.max);
}

function restoreConditions(state: State): void {
  const { beforeEdit } = state;
  if (!beforeEdit) return;
  state.beforeEdit = null;
  if (state[beforeEdit.score].value !== beforeEdit.value) return;
  state.held.push(...beforeEdit.held);
  state.afflictions.push(...beforeEdit.afflictions);
  state.master ??= beforeEdit.master;
}

/** Ends what the scores no longer allow, and keeps it for when the score's old value is typed back. */
function endConditions(state: State, score: Score, value: number): void {
  const { held, afflictions, master } = state;
  clearLapsed(state);
  const ended = {
    held: isDead(state) ? held : [],
    afflictions: isDead(state) ? afflictions : [],
    master: state.master ? null : master,
  };
  if (ended.held.length || ended.afflictions.length || ended.master) state.beforeEdit = { score, value, ...ended };
}

/** What follows from an edit by hand. */
export function recalculate(state: State, _items: unknown, before: State, settings: Settings): void {
  for (const score of SCORES) alignHalves(state[score], before[score]);
  const typed = SCORES.filter((score) => state[score].value !== before[score].value);
  const lowered = typed.filter(
    (score) => state[score].value < before[score].value && pointsLost(state, score) > pointsLost(before, score),
  );
  if (lowered.includes("hitPoints")) state.daysHealed = 0;
  if (lowered.length && !isSuspended(state)) state.resting = false;
  if (state.rejuvenation !== before.rejuvenation || state.fuel !== before.fuel) {
    Object.assign(state, { resting: false, unclaimed: [] });
  }
  followConstitution(state, settings);

  if ((isDead(before) && !isDead(state)) || typed.some((score) => score === state.beforeEdit?.score))
    restoreConditions(state);
  const [score] = typed;
  if (score) endConditions(state, score, before[score].value);
  else clearLapsed(state);
}
