// Which guesses the ending of a declaration depends on.
import { mention } from "../../../rules/core";
import type { Unit } from "../../../rules/netepic/game";
import { guessedAtTarget, hasShownMastery } from "../../../rules/netepic/guess";
import { isOut, unusedDice } from "../../../rules/netepic/stats";
import { isInDispelRange } from "../../../rules/netepic/targets";
import { currentViewer, sightingsOf } from "../../world";
import { itemOf, type DeclarationView } from "./choices";

/** Whether it is an enemy who may be near enough to a target to dispel. */
function isPlacedToDispel({ table, figure, input }: DeclarationView, unit: Unit): boolean {
  if (unit.state.side === figure?.state.side || isOut(unit.state)) return false;
  return input.powers.some(({ target: id }) => {
    const target = table.find(id);
    return isInDispelRange(table, unit, { target: target ? mention(target) : null }) !== false;
  });
}

/** A unit stays listed when its guess is typed down to no dice, so that it can be typed up again. */
const isThoughtPsyker = (unit: Unit): boolean =>
  unusedDice(unit) > 0 || hasShownMastery(unit.id, (action) => sightingsOf(unit.id, action));

export function guessedUnits(view: DeclarationView): string[] {
  const known = view.known();
  const unread = known.findAll(known.world.inPlay().filter((id) => !currentViewer.observes(id)));
  const dispellers = unread.filter((unit) => isPlacedToDispel(view, unit) && isThoughtPsyker(unit));
  return [...view.input.powers.map(({ target }) => target), ...dispellers.map(({ id }) => id)];
}

export function guessedPaths(view: DeclarationView, id: string): string[] {
  const paths = view.input.powers.flatMap((declared) => {
    const power = declared.target === id && itemOf(view, declared);
    return power ? guessedAtTarget(power.state) : [];
  });
  return [...new Set(paths), ...(isPlacedToDispel(view, view.table.figure(id)) ? ["dispelDice"] : [])];
}
