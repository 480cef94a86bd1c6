// The target and dice that a power starts with in the declaration window.
import { copyOf } from "../../../rules/core";
import { isAimedOnMap } from "../../../rules/netepic/declaration/aiming";
import { declaredPowerShape, diceDealt, POINT, type DeclaredPower } from "../../../rules/netepic/declaration/input";
import { isAtPoint } from "../../../rules/netepic/declaration/placement";
import type { Unit } from "../../../rules/netepic/game";
import type { PowerProfile } from "../../../rules/netepic/items";
import { isPointed } from "../../../rules/netepic/powers/areas";
import { isFriendly, possibleTargets } from "../../../rules/netepic/targets";
import { mayList, viewerOn } from "../../world";
import { diceToDeal, isOnMap, itemOf, suitedUnits, type DeclarationView } from "./choices";

/** It has no dice, which asks `fillIn` to deal it some. */
export const undealt = (power: string): DeclaredPower => copyOf(declaredPowerShape, { power, dice: 0 });

/** The input that opens the window with one power chosen. */
export const startingWith = (power: string) => ({ powers: [undealt(power)] });

function likelyTarget(view: DeclarationView, power: PowerProfile): string {
  const { table, figure, targeted } = view;
  if (!figure) return "";
  if (isOnMap(view) && !isAimedOnMap(power)) return figure.id;
  const viewer = viewerOn(table.map?.scene);
  const known = (units: Unit[]) => suitedUnits(view, power, units).filter(({ id }) => mayList(viewer, id));
  const [aimedAt] = known(targeted);
  if (aimedAt) return aimedAt.id;
  if (isOnMap(view) && isPointed(power)) return "";
  if (isFriendly(power)) return figure.id;
  const [only, another] = known(possibleTargets(table, figure)).filter((unit) => unit !== figure);
  return only && !another ? only.id : "";
}

/** Gives a new power a target, and dice: spare ones, or else one from the power that has most. */
export function fillIn(view: DeclarationView, declared: DeclaredPower): void {
  const power = itemOf(view, declared)?.state;
  if (isAtPoint(declared)) declared.target = POINT;
  if (power) declared.target ||= likelyTarget(view, power);
  if (declared.dice > 0) return;
  const { powers } = view.input;
  const spare = diceToDeal(view) - diceDealt(view.input);
  const [largest] = powers.toSorted((a, b) => b.dice - a.dice);
  if (spare < 1 && largest && largest.dice > 1) largest.dice--;
  declared.dice = Math.max(1, powers.length === 1 ? Math.min(spare, view.figure?.state.mastery ?? 1) : 1);
}
