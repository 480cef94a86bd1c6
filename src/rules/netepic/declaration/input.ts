import { aimedPoint, decimal, flag, group, itemId, list, maybe, sum, text, whole, type Value } from "../../core";
import { powerPointsShape } from "../figure";

/** As a `target`, stands for a place on the tabletop, which `point` may name. */
export const POINT = "point";

export const declaredPowerShape = group({
  power: itemId("power"),
  dice: whole(0, 999, 1),
  /** A unit's id. A power for the psyker or a friend may leave it out, and falls on the psyker. */
  target: text(),
  point: text(),
  /** Where that point is on the map. */
  at: aimedPoint(),
  /** In centimetres, for where it can't be measured. */
  distance: maybe(decimal(0, 10_000)),
  /** For the GM: the units that its area catches, in place of those that the map shows. */
  caught: maybe(list(text())),
});
export type DeclaredPower = Value<typeof declaredPowerShape>;

export const declarationShape = group({
  powers: list(declaredPowerShape),
  powerPoints: maybe(powerPointsShape),
  /** Every enemy psyker may dispel, however far away the map has it. */
  anyDispel: flag(),
});
export type Declaration = Value<typeof declarationShape>;

export const diceDealt = ({ powers }: Declaration): number => sum(powers.map(({ dice }) => dice));
