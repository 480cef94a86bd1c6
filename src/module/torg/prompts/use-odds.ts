import { phrase, refuse } from "../../../rules/core";
import type { TorgRules } from "../../../rules/torg";
import { chanceToTry, chanceWithPossibility, longerConcentration, modified } from "../../../rules/torg/odds";
import { profileAt } from "../../../rules/torg/powers/profile";
import { concentrationSeconds } from "../../../rules/torg/powers/use";
import { ratingOf } from "../../../rules/torg/stats";
import { percent, type ActionView, type Odds } from "../../windows";
import { levelBars, possibilityChart } from "./roll";

export type UseView = ActionView<TorgRules, "use">;

/** The use that a dialog's choices describe. */
export function chosenUse({ table, figure = refuse("refusal.noFigure"), input }: UseView) {
  const power = figure.item("power", input.power);
  return { figure, power, profile: profileAt(table, figure, power, input) };
}

export function useOdds(view: UseView): Odds {
  const { figure, power, profile } = chosenUse(view);
  const { table, input } = view;
  const { state } = figure;
  const time = table.time + concentrationSeconds(profile);
  const rating = modified(state, ratingOf(state, "psionicManipulation"), time, input.modifier);
  const longer = longerConcentration(table, figure, power, input);
  const tried = chanceToTry(state, profile, time);
  const label = tried.equals(1) ? phrase("torg.odds.roll") : phrase("torg.odds.rollIf", { chance: percent(tried) });
  return {
    charts: [
      { label, bars: levelBars(rating, profile.difficulty) },
      ...possibilityChart("torg.odds.activates", chanceWithPossibility(state, profile, time, input.modifier)),
    ],
    advice: longer ? phrase("torg.odds.concentrate", { ...longer, chance: percent(longer.chance) }) : undefined,
  };
}
