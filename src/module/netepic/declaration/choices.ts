import { sum, type Value } from "../../../rules/core";
import type { NetEpicRules } from "../../../rules/netepic";
import { distanceOf, POINT, type declaration, type Order } from "../../../rules/netepic/declaration/checks";
import type { Power, Unit } from "../../../rules/netepic/game";
import { meantFor, needsUnit, worksOn } from "../../../rules/netepic/powers/scaling";
import { diceOf, isDestroyed } from "../../../rules/netepic/stats";
import type { PromptView } from "../../windows";
import { currentViewer } from "../../world";

export type Declaration = Value<typeof declaration>;
export type Declaring = PromptView<NetEpicRules, Declaration>;

export const powerOf = ({ figure }: Declaring, { power }: Order) => figure?.findItem("power", power);
export const dealtOf = ({ input }: Declaring): number => sum(input.powers.map(({ dice }) => dice));

/** The dice that there are to deal, with the power points as they are typed. */
export function diceToDeal({ figure, input }: Declaring): number {
  if (!figure) return 0;
  const { state, allItems } = figure;
  return diceOf({ ...state, powerPoints: input.powerPoints ?? state.powerPoints }, allItems).value;
}

export function rangeTo({ table, figure }: Declaring, order: Order): number | null {
  return figure ? distanceOf(table, figure, table.find(order.target), order) : null;
}

function suits(caster: Unit, power: Power, unit: Unit): boolean {
  if (unit.id === caster.id) return !needsUnit(power) && meantFor(power, caster.state, caster.state);
  // The list must not give away which unobserved units are psykers.
  const known = currentViewer.observes(unit.id) ? unit.state : { ...unit.state, mastery: 1 };
  return power.targets !== "self" && worksOn(power, known) && meantFor(power, caster.state, known);
}

const standing = ({ table }: Declaring) => table.inPlay((state) => !isDestroyed(state));

/** The units that suit a power come first. The others are there for the GM, or if targeted on the map. */
export function targetsFor(view: Declaring, power: Power): Unit[] {
  const { figure, targeted, isGM } = view;
  if (!figure) return [];
  const all = standing(view);
  return [
    ...new Set([...[...all, figure].filter((unit) => suits(figure, power, unit)), ...targeted, ...(isGM ? all : [])]),
  ];
}

function likelyTarget(view: Declaring, power: Power): string {
  const { figure, targeted } = view;
  if (!figure) return "";
  const fitting = (units: Unit[]) => units.filter((unit) => currentViewer.knows(unit.id) && suits(figure, power, unit));
  const [aimed] = fitting(targeted);
  if (aimed) return aimed.id;
  if (power.targets === "self" || power.targets === "friend") return figure.id;
  const [only, another] = fitting(standing(view)).filter((unit) => unit !== figure);
  return only && !another ? only.id : "";
}

/** Gives a new order a target, and dice: spare ones, or else one from the power that has most. */
export function fillIn(view: Declaring, order: Order): void {
  const power = powerOf(view, order)?.state;
  if (order.point && !order.target) order.target = POINT;
  if (power) order.target ||= likelyTarget(view, power);
  if (order.dice > 0) return;
  const { powers } = view.input;
  const spare = diceToDeal(view) - dealtOf(view);
  const [richest] = powers.toSorted((a, b) => b.dice - a.dice);
  if (spare < 1 && richest && richest.dice > 1) richest.dice--;
  order.dice = Math.max(1, powers.length === 1 ? Math.min(spare, view.figure?.state.mastery ?? 1) : 1);
}
