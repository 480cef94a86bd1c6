import { clamp, flag, forObservers, number, optional, signed } from "../../core";
import { rollChain, type Totals } from "../checks/chains";
import { bonusOf, dieFor } from "../checks/die";
import type { Character } from "../figure";
import { figureTask } from "../game";
import { isDead, ratingOf } from "../stats";
import { blowOf, isGrave, SURE_DEATH } from "./blows";
import { strike, suffer } from "./hits";

/** `excess` is a strain's rating over the psychic's resistance. Each kind is the result points of its blow. */
export const strainTotals = (excess: number): Totals => ({
  kindOf: (total) => clamp(excess - bonusOf(total), -1, SURE_DEATH),
  last: dieFor(excess + 1),
});

export function* rollStrain(state: Character, rating: number) {
  const resistance = ratingOf(state, "psionicResistance");
  const excess = rating - resistance.value;
  const bonus = bonusOf(yield* rollChain(resistance, "torg.dice.strain", () => strainTotals(excess)));
  return { value: resistance.value, bonus, points: excess - bonus, blow: blowOf(excess - bonus, state.rated) };
}

/** `brisk` is for a run of strains, where only a grave one stops to offer a Possibility. */
export const strain = figureTask(
  "strain",
  { rating: number(), brisk: optional(flag()) },
  function* (table, figure, { who, rating, brisk }) {
    const { state } = figure;
    if (!rating || isDead(state)) return;
    const { value, bonus, points, blow } = yield* rollStrain(state, rating);
    table.say("torg.harm.strain", {
      rating: forObservers(figure, rating),
      value: forObservers(figure, value),
      bonus: signed(bonus),
      points: forObservers(figure, points),
    });
    return [brisk && !isGrave(state, blow) ? suffer({ who, blow }) : strike(figure, { who, blow })];
  },
);
