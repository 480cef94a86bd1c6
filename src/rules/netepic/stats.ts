import { clamp, refill, sum, type Item } from "../core";
import { MOST_DICE, type Gear, type NetEpic, type Side, type Unit, type UnitState } from "./game";

export const POINTS_PER_DIE = 5;
type Items = readonly Item<NetEpic>[];

export const isDestroyed = ({ stands }: Pick<UnitState, "stands">): boolean => stands.value === 0;
export const isPsyker = (state: UnitState): boolean => state.mastery > 0 && !isDestroyed(state);
export const isSilenced = ({ effects }: UnitState): boolean => effects.some(({ status }) => status === "silenced");
export const otherSide = (side: Side): Side => (side === "blue" ? "red" : "blue");

export function gearOf(items: Items): Gear {
  const carried = items.filter(({ kind }) => kind === "gear").map(({ state }) => state as Gear);
  const total = (key: keyof Gear) => sum(carried.map((each) => each[key]));
  return {
    bonusDice: total("bonusDice"),
    dieBonus: total("dieBonus"),
    difficultyReduction: total("difficultyReduction"),
  };
}

export const orkDice = ({ race, powerPoints }: Pick<UnitState, "race" | "powerPoints">): number =>
  race === "ork" ? Math.floor(powerPoints / POINTS_PER_DIE) : 0;

export const dicePerTurn = (state: UnitState, items: Items): number =>
  state.mastery && Math.min(MOST_DICE, state.mastery + gearOf(items).bonusDice + orkDice(state));

/** The pool as mastery, gear and power points now size it. Dice already spent stay spent. */
export function diceOf(state: UnitState, items: Items): { value: number; max: number } {
  const max = dicePerTurn(state, items);
  return { value: clamp(state.dice.value + max - state.dice.max, 0, max), max };
}

export const unusedDice = ({ state, allItems }: Unit): number => diceOf(state, allItems).value;

export function spend({ state, allItems }: Unit, dice: number): void {
  const { value, max } = diceOf(state, allItems);
  Object.assign(state.dice, { value: Math.max(0, value - dice), max });
}

export function freshTurn({ state, allItems }: Unit): void {
  Object.assign(state, { declared: false, powerPoints: 0, effects: [] });
  refill(state.dice, dicePerTurn(state, allItems));
}

/** Keeps the pool and the stands consistent after an edit by hand. */
export function settle(state: UnitState, items: Items, before: UnitState): void {
  Object.assign(state.dice, diceOf(state, items));
  const { stands } = state;
  if (stands.max === before.stands.max) stands.max = Math.max(stands.max, stands.value);
  else if (stands.value === before.stands.value && stands.value === before.stands.max) stands.value = stands.max;
  stands.value = Math.min(stands.value, stands.max);
}
