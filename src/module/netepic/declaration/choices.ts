// What follows from the choices made so far in the declaration window.
import type { NetEpicRules } from "../../../rules/netepic";
import type { DeclaredPower } from "../../../rules/netepic/declaration/input";
import type { Unit } from "../../../rules/netepic/game";
import type { PowerProfile } from "../../../rules/netepic/items";
import { dicePool } from "../../../rules/netepic/stats";
import { suits } from "../../../rules/netepic/targets";
import type { ActionView } from "../../windows";
import { currentViewer } from "../../world";

export type DeclarationView = ActionView<NetEpicRules, "activate">;

export const itemOf = ({ figure }: DeclarationView, { power }: DeclaredPower) => figure?.findItem("power", power);

/** The dice that there are to deal, with the power points as they are typed. */
export function diceToDeal({ figure, input }: DeclarationView): number {
  if (!figure) return 0;
  const { state, allItems } = figure;
  return dicePool({ ...state, powerPoints: input.powerPoints ?? state.powerPoints }, allItems).value;
}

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
