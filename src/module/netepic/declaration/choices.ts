// What follows from the choices made so far in the declaration window.
import type { NetEpicRules } from "../../../rules/netepic";
import type { DeclaredPower } from "../../../rules/netepic/declaration/input";
import type { Unit } from "../../../rules/netepic/game";
import type { PowerProfile } from "../../../rules/netepic/items";
import { dicePool, withPowerPoints } from "../../../rules/netepic/stats";
import { suits } from "../../../rules/netepic/targets";
import type { ActionView } from "../../windows";
import { currentViewer } from "../../world";

export type DeclarationView = ActionView<NetEpicRules, "activate">;

export const itemOf = ({ figure }: DeclarationView, { power }: DeclaredPower) => figure?.findItem("power", power);

export const diceToDeal = ({ figure, input }: DeclarationView): number =>
  figure ? dicePool(withPowerPoints(figure.state, input.powerPoints), figure.items("gear")).value : 0;

export function measuredDistance({ table, figure }: DeclarationView, declared: DeclaredPower): number | null {
  const target = table.find(declared.target);
  return figure && target ? table.distance(figure, target) : null;
}

/** Those of the units that a power suits. Any that the user can't observe counts as a psyker, to give nothing away. */
export function suitedUnits({ figure }: DeclarationView, power: PowerProfile, units: readonly Unit[]): Unit[] {
  const asKnown = ({ id, state }: Unit) => ({
    id,
    state: currentViewer.observes(id) ? state : { ...state, mastery: 1 },
  });
  return figure ? units.filter((unit) => suits(power, figure, asKnown(unit))) : [];
}
