// How an attack with a weapon stands against its target, and which of a figure's attacks suits best.
import { figureId, flag, group, isInUse, itemId, maybe, oneOf, sum, whole, type Value } from "../../core";
import type { Arc, Manner } from "../attack-chart";
import type { TftFigure, TftTable } from "../game";
import { chargeByMap, CHARGES, type Charge } from "../map/charges";
import { arcOf } from "../map/facing";
import { isProne } from "../stats";
import { isWithinHexes } from "../targets";
import { countInHand, meanDamage, readyWeapons, whyUnusable, type Weapon } from "./weapons";

export const strikeInput = group({
  target: figureId(),
  weapon: itemId("weapon"),
  modifier: whole(-30, 30),
  dodging: flag(),
  /** The target's arc that it comes from. Where the `map` can't tell, that is the front. */
  from: oneOf(["map", "front", "side", "rear"], "tft.arcs"),
  thrown: flag(),
  /** The distance of a throw or a shot, where the map can't tell. */
  hexes: maybe(whole(1, 999)),
  charge: oneOf(["map", ...CHARGES], "tft.charges"),
});
export type StrikeInput = Value<typeof strikeInput>;
type Choice = Pick<StrikeInput, "weapon" | "thrown">;

/** With no weapon it is the figure's own damage. */
export function armsOf(figure: TftFigure, choice: Choice) {
  const weapon = choice.weapon ? figure.item("weapon", choice.weapon) : null;
  const damage = weapon?.state ?? figure.state.damage;
  const shot = weapon?.state.anyRange ? "anyRange" : "missile";
  const manner: Manner = damage.missile ? shot : choice.thrown ? "thrown" : "melee";
  const isPole = manner === "melee" && weapon?.state.pole === true;
  return { weapon, damage, manner, isPole, reach: weapon?.state.reach ?? 1 };
}

export function attackOn(table: TftTable, figure: TftFigure, target: TftFigure, input: StrikeInput) {
  const arms = armsOf(figure, input);
  const arc: Arc = input.from === "map" ? (arcOf(table, target, figure) ?? "front") : input.from;
  const named = arms.isPole ? input.charge : "none";
  const charge: Charge = named === "map" ? chargeByMap(table, figure, target) : named;
  return { ...arms, arc, charge, hexes: table.distance(figure, target) ?? input.hexes };
}
export type Attack = ReturnType<typeof attackOn>;

/** The fallen are all rear, with no map too. */
export const usualArc = (table: TftTable, figure: TftFigure, target: TftFigure): StrikeInput["from"] =>
  isProne(target.state) && arcOf(table, target, figure) === null ? "rear" : "map";

/** Whether a weapon gets to its target only by being thrown. */
export const needsThrow = (table: TftTable, figure: TftFigure, target: TftFigure, { state }: Weapon): boolean =>
  state.thrown && !state.missile && isWithinHexes(table, figure, target, state.reach) === false;

/** A figure's attacks on a target, best first: a blow that reaches, a shot, a throw and its own damage. Then the rest. */
export function attacksBySuit(table: TftTable, figure: TftFigure, target: TftFigure | null): Choice[] {
  const isNear = (reach: number) => target && isWithinHexes(table, figure, target, reach);
  const isThrown = (weapon: Weapon) => target !== null && needsThrow(table, figure, target, weapon);
  function rankOf(weapon: Weapon): number {
    const { missile, reach } = weapon.state;
    if (whyUnusable(table, figure, weapon)) return 5;
    if (missile) return isNear(1) ? 1 : 0;
    if (isNear(reach) !== false) return 0;
    return isThrown(weapon) ? 2 : 4;
  }
  const own = figure.state.damage;
  const ranked = figure.items("weapon").map((weapon) => ({
    choice: { weapon: weapon.id, thrown: isThrown(weapon) },
    rank: rankOf(weapon),
    mean: meanDamage(weapon.state),
  }));
  ranked.push({ choice: { weapon: "", thrown: false }, rank: own.missile || isNear(1) !== false ? 3 : 4, mean: -99 });
  return ranked.toSorted((a, b) => a.rank - b.rank || b.mean - a.mean).map(({ choice }) => choice);
}

/** Those that one of a mob makes unasked. It keeps its last weapon, and uses its fists only on someone who is known to be near. */
export function mobAttacks(table: TftTable, figure: TftFigure, target: TftFigure): Partial<StrikeInput>[] {
  const hasSpare = sum(readyWeapons(figure).map(countInHand)) > 1;
  const hasWeapon = figure.items("weapon").some((each) => isInUse(each) && each.state.quantity > each.state.broken);
  const usesOwn = !hasWeapon || figure.state.damage.missile || isWithinHexes(table, figure, target, 1);
  const from = usualArc(table, figure, target);
  return attacksBySuit(table, figure, target)
    .filter(({ weapon }) => weapon || usesOwn)
    .map(({ weapon, thrown }) => ({ target: target.id, weapon, thrown: thrown && hasSpare, from }));
}
