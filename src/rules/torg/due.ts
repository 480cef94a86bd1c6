import { usesDue } from "../core";
import { stanceEnds } from "./combat/stance";
import { healingNames } from "./condition/counts";
import { isShaken, nextNightCheck } from "./condition/night";
import type { Character } from "./figure";
import type { Torg } from "./game";
import { isDead, isOut } from "./stats";

/** What follows from an edit by hand, whatever the time. */
function dueToEdits(state: Character, itemIds: () => readonly string[]) {
  const { running, outbreaks, focus, triedWhileOut, awakeAt } = state;
  const inUse = [...running, ...(focus ? [focus.use] : [])];
  // The running powers are named, since the same edit may be made twice before the clock moves.
  const ids = running.map(({ id }) => id).join();
  return [
    awakeAt === null && isShaken(state) && "shaken",
    outbreaks.length > 0 && isOut(state) && "out",
    inUse.length > 0 && isDead(state) && `dead ${ids}`,
    triedWhileOut.length > 0 && !isOut(state) && `conscious ${ids}`,
    inUse.some(({ power }) => !itemIds().includes(power)) && `deleted ${inUse.map(({ power }) => power).join()}`,
  ].filter(Boolean);
}

export function due(
  state: Character,
  time: number,
  _stateOf: unknown,
  itemIds: () => readonly string[],
  settings: () => Torg["settings"],
): string | null {
  const { running, outbreaks, focus, under, disorientedUntil } = state;
  const times = [
    ...running.map(({ ends }) => ends),
    ...outbreaks.map(({ checkAt }) => checkAt),
    focus?.told ? null : focus?.ends,
    under?.wakesAt,
    disorientedUntil,
    ...stanceEnds(state),
    nextNightCheck(state),
  ].filter((at) => at != null && at <= time);
  const healing = healingNames(state, time, () => settings().healing);
  return [...dueToEdits(state, itemIds), ...times, ...healing].join() || usesDue(state, time);
}
