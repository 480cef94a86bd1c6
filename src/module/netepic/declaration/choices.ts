// What follows from the choices made so far in the declaration window.
import { baseOf } from "../../../rules/core";
import type { NetEpicRules } from "../../../rules/netepic";
import type { DeclaredPower } from "../../../rules/netepic/declaration/input";
import { isAtPoint } from "../../../rules/netepic/declaration/placement";
import type { Unit } from "../../../rules/netepic/game";
import type { PowerProfile } from "../../../rules/netepic/items";
import { isPointed } from "../../../rules/netepic/powers/areas";
import { dicePool, withPowerPoints } from "../../../rules/netepic/stats";
import { suits } from "../../../rules/netepic/targets";
import type { ActionView } from "../../windows";
import { currentViewer } from "../../world";

export type DeclarationView = ActionView<NetEpicRules, "activate">;

export const itemOf = ({ figure }: DeclarationView, { power }: DeclaredPower) => figure?.findItem("power", power);

export const diceToDeal = ({ figure, input }: DeclarationView): number =>
  figure ? dicePool(withPowerPoints(figure.state, input.powerPoints), figure.items("gear")).value : 0;

export function measuredDistance({ table, figure }: DeclarationView, declared: DeclaredPower): number | null {
  const aim = isAtPoint(declared) ? declared.at : table.find(declared.target);
  return figure && aim ? table.distance(figure, aim) : null;
}

export const isOnMap = ({ table, figure }: DeclarationView): boolean => Boolean(figure && baseOf(table, figure));

/** Those of the units that a power suits. Any that the user can't observe counts as a psyker, to give nothing away. */
export function suitedUnits(view: DeclarationView, power: PowerProfile, units: readonly Unit[]): Unit[] {
  const { figure } = view;
  // Any other unit gives a direction.
  if (isPointed(power) && isOnMap(view)) return units.filter(({ id }) => id !== figure?.id);
  const asKnown = ({ id, state }: Unit) => ({
    id,
    state: currentViewer.observes(id) ? state : { ...state, mastery: 1 },
  });
  return figure ? units.filter((unit) => suits(power, figure, asKnown(unit))) : [];
}
