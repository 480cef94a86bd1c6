import { equal, ofKind, recordFrom, sum, type Item } from "../core";
import { MOST_DICE, type Prize, type UnitState } from "./figure";
import type { BacklashMode, NetEpic, Unit } from "./game";
import { GEAR_BONUSES, type GearBonuses } from "./items";

export const POINTS_PER_DIE = 5;
type Items = readonly Item<NetEpic>[];

export const isDestroyed = ({ stands }: Pick<UnitState, "stands">): boolean => stands.value === 0;
export const isOut = (state: UnitState): boolean => state.defeated || isDestroyed(state);
export const isPsyker = (state: UnitState): boolean => state.mastery > 0 && !isDestroyed(state);
export const isSilenced = ({ effects }: UnitState): boolean => effects.some(({ status }) => status === "silenced");

export const prizeFor = ({ side, victoryPoints }: UnitState): Prize => ({
  side: side === "blue" ? "red" : "blue",
  points: victoryPoints,
});

/** What a unit gives away as it stands: nothing, unless it is destroyed. */
export const lossOf = (state: UnitState): Prize | null => (isDestroyed(state) ? prizeFor(state) : null);

/** Whether a unit has been destroyed, brought back, or edited while destroyed, since it was last counted. */
export const needsRecount = (state: UnitState): boolean =>
  state.scored !== isDestroyed(state) || (state.scored && !equal(state.scoredAs, lossOf(state)));

/** The stands that count in Purge Daemon: none, unless they are Grey Knights. */
export const knightStands = ({ greyKnights, stands }: UnitState): number => (greyKnights ? stands.value : 0);

export function gearBonuses(items: Items): GearBonuses {
  const gear = ofKind(items, "gear");
  return recordFrom(GEAR_BONUSES, (bonus) => sum(gear.map(({ state }) => state[bonus])));
}

/** An Ork psyker's extra mastery dice. */
export const orkDice = ({ race, mastery, powerPoints }: UnitState): number =>
  race === "ork" && mastery ? Math.floor(powerPoints / POINTS_PER_DIE) : 0;

/** A psyker's state with the power points of a declaration, if that has any. */
export const withPowerPoints = (state: UnitState, points: number | null): UnitState => ({
  ...state,
  powerPoints: points ?? state.powerPoints,
});

export const contestantOf = (state: UnitState) => ({ mastery: state.mastery, orkDice: orkDice(state) });

export const dicePerTurn = (state: UnitState, items: Items): number =>
  state.mastery && Math.min(MOST_DICE, state.mastery + gearBonuses(items).bonusDice + orkDice(state));

const diceSpent = ({ dice, overspent }: UnitState): number => Math.max(0, dice.max - dice.value + overspent);

/** The pool as mastery, gear and power points now size it. Dice already spent stay spent. */
export function dicePool(state: UnitState, items: Items): { value: number; max: number } {
  const max = dicePerTurn(state, items);
  return { value: Math.max(0, max - diceSpent(state)), max };
}

export const unusedDice = (unit: Unit): number => dicePool(unit.state, unit.items("gear")).value;

export function resizePool(state: UnitState, items: Items): void {
  const spent = diceSpent(state);
  Object.assign(state.dice, dicePool(state, items));
  state.overspent = Math.max(0, spent - state.dice.max);
}

export function spendDice(unit: Unit, dice: number): void {
  const { state } = unit;
  resizePool(state, unit.items("gear"));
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
  // Whoever types the unused dice has the last word on them.
  if (state.dice.value !== before.dice.value) state.overspent = 0;
  resizePool(state, items);
  const { stands } = state;
  if (stands.max === before.stands.max) stands.max = Math.max(stands.max, stands.value);
  else if (stands.value === before.stands.value && stands.value === before.stands.max) stands.value = stands.max;
  stands.value = Math.min(stands.value, stands.max);
}

export const rollData = (state: UnitState) => ({
  stands: state.stands.value,
  dice: Math.max(0, state.dice.max - diceSpent(state)),
  vp: state.victoryPoints,
});
