import { clamp, ofKind, recordFrom, sum, type Item } from "../core";
import { MOST_DICE, type UnitState } from "./figure";
import type { BacklashMode, NetEpic, Unit } from "./game";
import { GEAR_BONUSES, type GearBonuses } from "./items";

const POINTS_PER_DIE = 5;
type Items = readonly Item<NetEpic>[];

export const isDestroyed = ({ stands }: Pick<UnitState, "stands">): boolean => stands.value === 0;
export const isPsyker = (state: UnitState): boolean => state.mastery > 0 && !isDestroyed(state);
export const isSilenced = ({ effects }: UnitState): boolean => effects.some(({ status }) => status === "silenced");

/** The stands that count in Purge Daemon: none, unless they are Grey Knights. */
export const knightStands = ({ greyKnights, stands }: UnitState): number => (greyKnights ? stands.value : 0);

export function gearBonuses(items: Items): GearBonuses {
  const gear = ofKind(items, "gear");
  return recordFrom(GEAR_BONUSES, (bonus) => sum(gear.map(({ state }) => state[bonus])));
}

export const orkDice = ({ race, powerPoints }: Pick<UnitState, "race" | "powerPoints">): number =>
  race === "ork" ? Math.floor(powerPoints / POINTS_PER_DIE) : 0;

export const dicePerTurn = (state: UnitState, items: Items): number =>
  state.mastery && Math.min(MOST_DICE, state.mastery + gearBonuses(items).bonusDice + orkDice(state));

/** The pool as mastery, gear and power points now size it. Dice already spent stay spent. */
export function dicePool(state: UnitState, items: Items): { value: number; max: number } {
  const max = dicePerTurn(state, items);
  return { value: clamp(state.dice.value + max - state.dice.max, 0, max), max };
}

export const unusedDice = ({ state, allItems }: Unit): number => dicePool(state, allItems).value;

export function resizePool(state: UnitState, items: Items): void {
  Object.assign(state.dice, dicePool(state, items));
}

export function spendDice({ state, allItems }: Unit, dice: number): void {
  resizePool(state, allItems);
  state.dice.value = Math.max(0, state.dice.value - dice);
}

/** The backlash points that destroy a psyker, or null for one who suffers none. */
export function fatalBacklash(
  { race, mastery }: Pick<UnitState, "race" | "mastery">,
  mode: BacklashMode,
): number | null {
  if (mode === "off" || race === "eldar") return null;
  return race === "ork" ? mastery : mastery + 1;
}

/** The backlash points that an activation starts from. */
export const startingBacklash = ({ backlash }: Pick<UnitState, "backlash">, mode: BacklashMode): number =>
  mode === "battle" ? backlash : 0;

/** Keeps the pool and the stands consistent after an edit by hand. */
export function recalculate(state: UnitState, items: Items, before: UnitState): void {
  resizePool(state, items);
  const { stands } = state;
  if (stands.max === before.stands.max) stands.max = Math.max(stands.max, stands.value);
  else if (stands.value === before.stands.value && stands.value === before.stands.max) stands.value = stands.max;
  stands.value = Math.min(stands.value, stands.max);
}

export const rollData = ({ stands, dice, victoryPoints }: UnitState) => ({
  stands: stands.value,
  dice: dice.value,
  vp: victoryPoints,
});
