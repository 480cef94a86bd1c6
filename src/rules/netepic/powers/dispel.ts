import { mention, phrase, sum, type Offer } from "../../core";
import type { Casting } from "../declaration/checks";
import { lostTarget, nameOf, type Caster } from "./effects";
import type { Field, Side, Unit } from "../game";
import { successesToReach } from "./scaling";
import { isPsyker, unusedDice } from "../stats";

export const DISPEL_RANGE = 25;

export interface Rolled {
  caster: Caster;
  side: Side;
  casting: Casting;
  successes: number;
}

const distanceTo = (table: Field, unit: Unit, { target }: Casting) =>
  target && table.distance(unit, { id: target.who });

/** Whether losing up to `dice` successes would change what the power does. */
function couldMatter(table: Field, { caster, casting, successes }: Rolled, dice: number): boolean {
  const { power, distance } = casting;
  const needed = successesToReach(power, distance);
  if (successes < needed || lostTarget(table, caster, casting)) return false;
  const weakens =
    power.figures.some(({ step }) => step !== 0) ||
    (power.effect === "stands" && power.stands.step > 0) ||
    (power.range.step > 0 && (distance === null || power.effect === "figures"));
  return weakens || successes - dice < needed;
}

/** The enemy psykers who may try a dispel, of those in `among` if it is given. */
export function dispelOffers(table: Field, rolled: Rolled, among?: readonly Offer[]): Offer[] {
  const { caster, side, casting, successes } = rolled;
  const able = table
    .inPlay((state) => state.side !== side && isPsyker(state))
    .filter((unit) => unit.id !== caster.who && (!among || among.some(({ who }) => who === unit.id)))
    .filter((unit) => unusedDice(unit) > 0 && (distanceTo(table, unit, casting) ?? 0) <= DISPEL_RANGE);
  if (!couldMatter(table, rolled, sum(able.map(unusedDice)))) return [];
  return able.map((unit) => ({
    who: unit.id,
    prompt: phrase(`netepic.card.${distanceTo(table, unit, casting) === null ? "mayDispelIfNear" : "mayDispel"}`, {
      who: mention(unit),
      power: casting.name,
      count: successes,
      range: DISPEL_RANGE,
      target: casting.target ? nameOf(casting.target) : casting.point,
    }),
  }));
}
