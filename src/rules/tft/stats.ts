import { areOfOneMob, clamp, sum, type Item } from "../core";
import type { Condition, State } from "./figure";
import type { Tft, TftFigure } from "./game";
import { armouredDx, armouredMa, wornOf } from "./gear/armour";
import type { boostFields } from "./items";
import { lineageOf } from "./matrix-lines";

const fromConditions = (state: State, key: keyof typeof boostFields | "penalty", kind?: Condition["kind"]) =>
  sum(state.conditions.map((each) => (!kind || each.kind === kind ? each[key] : 0)));

export const isPsion = (state: State): boolean => state.talent > 0;
export const isDead = (state: State): boolean => state.st.value <= 0;
export const isDown = (state: State): boolean => state.st.value <= 1;
export const isProne = (state: State): boolean => state.fallen || isDown(state);
export const sideOf = (state: State): string => state.side.trim().toLowerCase();
/** One with no side has no friends. */
export const areFriends = (one: State, other: State): boolean => sideOf(one) !== "" && sideOf(one) === sideOf(other);
/** Whom a figure attacks unasked. A mob that has been given no side doesn't turn on itself. */
export const areEnemies = (one: TftFigure, other: TftFigure): boolean =>
  sideOf(one.state) || sideOf(other.state)
    ? !areFriends(one.state, other.state)
    : !areOfOneMob(one.stored, other.stored);
export const hasCondition = (state: State, kind: Condition["kind"], of?: string): boolean =>
  state.conditions.some((each) => each.kind === kind && (of === undefined || each.of === of));

/** The condition that keeps a figure from using the defence with this line of the matrix, if any. */
export function blockOn(state: State, line: string): "barred" | "paralysed" | null {
  if (hasCondition(state, "barred")) return "barred";
  return lineageOf(line).some((each) => hasCondition(state, "paralysed", each)) ? "paralysed" : null;
}

export const iqOf = (state: State): number => Math.max(0, state.iq + fromConditions(state, "iq"));
const psiOf = (state: State): number => Math.max(0, state.psi + fromConditions(state, "psi"));
export const rangeOf = (state: State): number => Math.max(0, psiOf(state) + fromConditions(state, "range"));
export const maOf = (state: State): number => Math.max(0, armouredMa(state) + fromConditions(state, "ma"));
/** The most hexes after which a figure may still attack or dodge. */
export const halfMaOf = (state: State): number => Math.floor(maOf(state) / 2);
export const mayMove = (state: State): boolean => !isProne(state) && !hasCondition(state, "struggling");
export const dxPenalty = (state: State): number =>
  fromConditions(state, "penalty") + (state.st.value <= 3 && state.st.value < state.st.max ? 3 : 0);
export const adjDxOf = (state: State): number => Math.max(0, armouredDx(state) - dxPenalty(state));

/** The attribute that a Battle of Wills is fought with. */
export const willStat = (touch = false) => (touch ? "psi" : "iq");

/** What a figure rolls against in a Battle of Wills. */
export const willOf = (state: State, touch = false): number =>
  Math.max(0, ATTRIBUTES[willStat(touch)](state) - fromConditions(state, "penalty", "dizzy"));

export const ATTRIBUTES = { st: (state: State) => state.st.value, adjDx: adjDxOf, iq: iqOf, psi: psiOf };
export type Attribute = keyof typeof ATTRIBUTES;

export const rollData = (state: State) => ({
  st: state.st.value,
  adjDx: adjDxOf(state),
  iq: iqOf(state),
  psi: psiOf(state),
  will: willOf(state),
  range: rangeOf(state),
  ma: maOf(state),
  pool: state.pool.value,
});

export const basePool = (state: State): number => state.psi + state.iq + 5 * state.talent;

export function resizePool(state: State): void {
  state.pool.max = isPsion(state)
    ? clamp((state.poolSize ?? basePool(state)) + fromConditions(state, "pool"), 0, 999)
    : 0;
  state.pool.value = Math.min(state.pool.value, state.pool.max);
}

/** Takes what the pool can give, and says how much that was. */
export function spend(state: State, points: number, time: number): number {
  const paid = Math.min(points, state.pool.value);
  state.pool.value -= paid;
  if (paid) Object.assign(state, { restingSince: time, poolBeforeEdit: null });
  return paid;
}

/** A full pool stays full, and any other keeps its points as far as they fit. */
function recalculatePool(state: State, before: State): void {
  const { pool } = state;
  const isTyped = pool.value !== before.pool.value;
  const wasFull = before.pool.value === before.pool.max && before.poolBeforeEdit === null;
  const points = wasFull ? null : Math.max(before.pool.value, before.poolBeforeEdit ?? 0);
  if (pool.max !== before.pool.max && pool.max) state.poolSize = pool.max;
  resizePool(state);
  if (!isTyped) pool.value = Math.min(points ?? Infinity, pool.max);
  state.poolBeforeEdit = !isTyped && pool.value === pool.max ? points : null;
}

export function recalculate(state: State, items: readonly Item<Tft>[], before: State): void {
  state.worn = wornOf(items);
  // One who is laid down by hand wasn't felled by its last hits, and so starts the next fight on the ground.
  if (state.fallen && !before.fallen) state.hitAt = null;
  if (state.adjDx === before.adjDx) state.adjDx = clamp(state.adjDx + state.dx - before.dx, -99, 99);
  if (state.st.value === before.st.value) {
    // A new full ST keeps the wounds, and is no damage.
    const gain = state.st.max - before.st.max;
    state.st.value = Math.max(-999, state.st.value + gain);
    if (state.countedSt !== null) state.countedSt = clamp(state.countedSt + gain, -999, 999);
  }
  recalculatePool(state, before);
}
