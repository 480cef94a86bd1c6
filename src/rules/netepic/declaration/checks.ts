import {
  forObservers,
  group,
  list,
  maybe,
  mention,
  phrase,
  refuse,
  sum,
  text,
  whole,
  type Localizable,
  type Mention,
  type Value,
} from "../../core";
import { centimetres, powerPoints, type Field, type Unit } from "../game";
import { meantFor, needsUnit, successesToReach, worksOn, type Workings } from "../powers/scaling";
import { isDestroyed, isSilenced, unusedDice } from "../stats";

/** As a `target`, stands for a place on the table, which `point` may name. */
export const POINT = "point";

/** `target` is a unit's id. A power for the psyker or a friend may leave it out, and falls on the psyker. */
export const order = group({
  power: text(),
  dice: whole(0, 999, 1),
  target: text(),
  point: text(),
  distance: maybe(centimetres),
});
export const declaration = group({ powers: list(order), powerPoints: maybe(powerPoints) });
export type Order = Value<typeof order>;

/** One declared power, locked: nothing that happens to the sheet afterwards changes it. */
export interface Casting {
  name: string;
  power: Workings;
  dice: number;
  target: Mention | null;
  point: Localizable;
  distance: number | null;
}

export function checkPsyker(table: Field, caster: Unit): void {
  const who = mention(caster);
  if (!caster.state.mastery) refuse("netepic.refusal.noMastery", { who });
  if (isDestroyed(caster.state)) refuse("netepic.refusal.destroyed", { who });
  if (caster.state.declared) table.forbid("netepic.refusal.locked", { who });
  if (isSilenced(caster.state)) table.forbid("netepic.refusal.silenced", { who });
}

function checkTarget(table: Field, caster: Unit, target: Unit, { name, power }: Casting): void {
  const words = { power: name, who: mention(target) };
  if (isDestroyed(target.state)) refuse("netepic.refusal.deadTarget", words);
  if (!worksOn(power, target.state)) table.forbid(`netepic.refusal.only.${power.targets}`, words);
  if (!meantFor(power, caster.state, target.state)) table.warn("netepic.refusal.wrongSide", words);
}

/** What the map measures, or else what the player typed. */
export const distanceOf = (table: Field, caster: Unit, target: Unit | null | undefined, order: Order): number | null =>
  (target && table.distance(caster, target)) ?? order.distance;

function aim(table: Field, caster: Unit, order: Order, name: string, { targets }: Workings): Unit | null {
  if (order.target === POINT || (!order.target && order.point.trim())) return null;
  if (order.target) return table.figure(order.target);
  return targets === "self" || targets === "friend" ? caster : refuse("netepic.refusal.noTarget", { power: name });
}

function lock(table: Field, caster: Unit, order: Order): Casting {
  const { name, state } = caster.item("power", order.power);
  const { key: _key, aliases: _aliases, description: _description, ...power } = state;
  if (order.dice < 1) refuse("netepic.refusal.noDie", { power: name });
  const target = aim(table, caster, order, name, power);
  const point = order.point.trim() || phrase("netepic.card.point");
  if (needsUnit(power) && (!target || target === caster)) refuse("netepic.refusal.noOpponent", { power: name });
  if (power.targets === "self" && target !== caster) table.forbid("netepic.refusal.only.self", { power: name });
  const distance = distanceOf(table, caster, target, order);
  const casting = { name, power, dice: order.dice, target: target && mention(target), point, distance };
  if (target) checkTarget(table, caster, target, casting);
  if (distance !== null && successesToReach(power, distance) > order.dice) {
    table.warn("netepic.refusal.tooFar", { power: name, distance, count: order.dice });
  }
  return casting;
}

/** Checks a whole declaration, and copies all that resolving it needs. */
export function declare(table: Field, caster: Unit, input: Value<typeof declaration>): Casting[] {
  checkPsyker(table, caster);
  if (input.powers.length === 0) refuse("netepic.refusal.noPowers");
  if (input.powerPoints !== null && caster.state.race === "ork") caster.state.powerPoints = input.powerPoints;
  const twice = input.powers.find(({ power }, at) => input.powers.findIndex((each) => each.power === power) < at);
  if (twice) refuse("netepic.refusal.twice", { power: caster.item("power", twice.power).name });
  const dealt = sum(input.powers.map(({ dice }) => dice));
  const has = unusedDice(caster);
  if (dealt > has)
    refuse("netepic.refusal.tooManyDice", { who: mention(caster), count: dealt, has: forObservers(caster, has) });
  return input.powers.map((each) => lock(table, caster, each));
}
