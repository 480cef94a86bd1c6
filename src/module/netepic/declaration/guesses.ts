// Which guesses the ending of a declaration depends on.
import { atItsBest } from "../../../rules/netepic/declaration/placement";
import type { Unit } from "../../../rules/netepic/game";
import { guessesFor, hasShownMastery } from "../../../rules/netepic/guess";
import { isInDispelRange, type AimedPower } from "../../../rules/netepic/powers/dispel-range";
import { isOut, unusedDice } from "../../../rules/netepic/stats";
import { currentViewer, sightingsOf } from "../../world";
import { itemOf, type DeclarationView } from "./choices";

function aimedPowers(view: DeclarationView): AimedPower[] {
  const { table, figure, input } = view;
  return input.powers.flatMap((declared) => {
    const power = itemOf(view, declared)?.state;
    return figure && power ? atItsBest(table, figure, declared, power) : [];
  });
}

/** Whether it is an enemy who may be near enough to a power to dispel. */
function isPlacedToDispel({ table, figure, input }: DeclarationView, aimed: AimedPower[], unit: Unit): boolean {
  if (unit.state.side === figure?.state.side || isOut(unit.state)) return false;
  return aimed.some((power) => input.anyDispel || isInDispelRange(table, unit, power) !== false);
}

/** A unit stays listed when its guess is typed down to no dice, so that it can be typed up again. */
const isThoughtPsyker = (unit: Unit): boolean =>
  unusedDice(unit) > 0 || hasShownMastery(unit.id, (action) => sightingsOf(unit.id, action));

export function guessedUnits(view: DeclarationView): string[] {
  const [known, aimed] = [view.known(), aimedPowers(view)];
  const unread = known.findAll(known.world.inPlay().filter((id) => !currentViewer.observes(id)));
  const dispellers = unread.filter((unit) => isPlacedToDispel(view, aimed, unit) && isThoughtPsyker(unit));
  return [...aimed.flatMap((power) => guessesFor(known, power).units), ...dispellers.map(({ id }) => id)];
}

export function guessedPaths(view: DeclarationView, id: string): string[] {
  const [known, aimed] = [view.known(), aimedPowers(view)];
  const paths = aimed
    .map((power) => guessesFor(known, power))
    .flatMap(({ units, paths }) => (units.includes(id) ? paths : []));
  return [...new Set(paths), ...(isPlacedToDispel(view, aimed, view.table.figure(id)) ? ["dispelDice"] : [])];
}
