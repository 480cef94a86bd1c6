// What a card stores of a power, from its declaration until it takes effect.
import { aimedPoint, areaShape, flag, group, list, localizableShape, maybe, mention, mentionShape } from "../../core";
import { number, text, type Value } from "../../core";
import { sideShape } from "../figure";
import type { Unit } from "../game";
import { powerProfileShape } from "../items";
import { contestantOf, knightStands } from "../stats";

/** One declared power, locked: nothing that happens to the sheet afterwards changes it. */
export const castingShape = group({
  name: text(),
  power: powerProfileShape,
  dice: number(),
  target: maybe(mentionShape),
  /** What it is aimed at if it has no target. */
  point: localizableShape,
  at: aimedPoint(),
  distance: maybe(number()),
  /** Where its area lies at one success. Null leaves any area to the tabletop. */
  area: maybe(areaShape),
  /** Those whom the GM says are in it, whatever the map shows. */
  caught: maybe(list(text())),
  anyDispel: flag(),
});
export type Casting = Value<typeof castingShape>;

/** The psyker as they stood when the power was rolled, since it happens even if they fall meanwhile. */
export const casterShape = group({
  who: text(),
  name: text(),
  mastery: number(),
  orkDice: number(),
  /** Stands, if they are Grey Knights. */
  knights: number(),
});
export type Caster = Value<typeof casterShape>;

export const casterOf = (unit: Unit): Caster => ({
  ...mention(unit),
  ...contestantOf(unit.state),
  knights: knightStands(unit.state),
});

/** A power that has been rolled and may yet be dispelled. */
export const rolledPowerShape = group({
  caster: casterShape,
  side: sideShape,
  casting: castingShape,
  /** Those that dispels have left it. */
  successes: number(),
  cancelled: number(),
  /** How many powers were declared after it. */
  powersLeft: number(),
});
export type RolledPower = Value<typeof rolledPowerShape>;
