// What a figure can attack with, and what it adds to the dice.
import { initialOf, isInUse, type Item } from "../../core";
import type { State } from "../figure";
import type { Settings, Sw, SwFigure } from "../game";
import { weapon as weaponShape } from "../items";
import { rowOf } from "../levels";
import type { Terms } from "../lines";
import { drainModifier, fullBonus } from "../stats";

/** A weapon, or with an empty `id` the figure's own attack. */
export type Arm = Pick<Item<Sw, "weapon">, "id" | "name" | "state">;

/** What a `strike` is made with. */
export interface Choice {
  weapon: string;
  routine: boolean;
}

export const ownBonus = (state: State, settings: Settings): number =>
  state.weapon.bonus ?? (state.classBonus || state.calling === "monster" ? rowOf(state, settings).attack : 0);

function ownAttack({ weapon: { name, missile, count, sides, plus } }: State): Arm {
  return { id: "", name, state: { ...initialOf(weaponShape), count, sides, plus, melee: !missile } };
}

const atHand = (figure: SwFigure): Arm[] => figure.items("weapon").filter(isInUse);

/** Empty unless two or more weapons make one. */
export function routineOf(figure: SwFigure): Arm[] {
  const parts = atHand(figure).filter(({ state }) => state.routine);
  return parts.length > 1 ? parts : [];
}

/** Its own attack counts if that has a name, or it has nothing else at hand. */
export function armsOf(figure: SwFigure): Arm[] {
  const weapons = atHand(figure);
  return figure.state.weapon.name || weapons.length === 0 ? [ownAttack(figure.state), ...weapons] : weapons;
}

/** Its routine, and then each of its arms. */
export const choicesOf = (figure: SwFigure): Choice[] => [
  ...(routineOf(figure).length ? [{ weapon: "", routine: true }] : []),
  ...armsOf(figure).map(({ id }) => ({ weapon: id, routine: false })),
];

/** With nothing named, it is the figure's own attack if that counts, then its routine, and then its first weapon. */
export function armsIn(figure: SwFigure, { weapon, routine }: Choice): Arm[] {
  if (weapon && !routine) return [figure.item("weapon", weapon)];
  const [parts, first] = [routineOf(figure), armsOf(figure).slice(0, 1)];
  return routine || (parts.length && first[0]?.id) ? parts : first;
}

/** Each as often as it is rolled for. */
export const rollsOf = (arms: Arm[]): Arm[] => arms.flatMap((arm) => Array<Arm>(arm.state.attacks).fill(arm));

/** What a figure adds to hit. Its own attack is typed with its attribute's bonus in it. */
export function hitTerms(state: State, arm: Arm, isMissile: boolean, settings: Settings): Terms {
  const { bonusTable, fighting } = settings;
  const score = isMissile ? "dexterity" : "strength";
  const drained = drainModifier(state, score, bonusTable);
  if (!arm.id) return { bonus: ownBonus(state, settings), drained };
  const attribute = fighting.toHit ? fullBonus(state, score, bonusTable) : 0;
  return { bonus: rowOf(state, settings).attack, weapon: arm.state.bonus, [score]: attribute, drained };
}

export function damageOf(state: State, arm: Arm, isMissile: boolean, { bonusTable, fighting }: Settings) {
  const { count, sides, plus } = arm.state;
  const isHelped = fighting.damage && arm.id && !isMissile && state.calling !== "monster";
  const strength = fullBonus(state, "strength", bonusTable) + drainModifier(state, "strength", bonusTable);
  return { count, sides, plus: plus + (isHelped ? strength : 0) };
}
