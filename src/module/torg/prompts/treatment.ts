import { phrase } from "../../../rules/core";
import type { TorgRules } from "../../../rules/torg";
import { difficultyOf, wouldHelp, type Treatment } from "../../../rules/torg/campaign/treatment";
import type { TorgFigure } from "../../../rules/torg/game";
import { chanceToReach, modified } from "../../../rules/torg/odds";
import { skillRating } from "../../../rules/torg/stats";
import type { ActionPrompt, ActionView } from "../../windows";
import { levelBars, possibilityChart } from "./roll";

/** Of the healer's side, the worst hurt that the user knows to need it. */
function likeliestPatient(view: ActionView<TorgRules, Treatment>, treatment: Treatment): TorgFigure | undefined {
  const known = view.known();
  const need = ({ state }: TorgFigure) => difficultyOf(known.settings, treatment, state);
  return known
    .members((state) => state.side === view.figure?.state.side && wouldHelp(treatment, state, known.time))
    .toSorted((a, b) => need(b) - need(a))[0];
}

export const treatmentPrompt = (treatment: Treatment): ActionPrompt<TorgRules, Treatment> => ({
  template: "torg/treatment",
  initial(view) {
    const patient = view.targeted.length ? undefined : likeliestPatient(view, treatment);
    return patient ? { target: patient.id } : {};
  },
  uncompared: ["target"],
  guess: {
    paths: treatment === "firstAid" ? ["wounds.value", "shock.value"] : ["wounds.value"],
    about: ({ input }) => (input.target ? [input.target] : []),
  },
  odds({ table, figure, input }) {
    const patient = table.find(input.target);
    if (!figure || !patient) return null;
    const rating = modified(figure.state, skillRating(figure.state, treatment), table.time, input.modifier);
    const difficulty = difficultyOf(table.settings, treatment, patient.state);
    const withPossibility = figure.state.possibilities ? chanceToReach(rating, difficulty, true) : null;
    const label = phrase("torg.treatment.odds", { name: rating.label, value: rating.value, difficulty });
    return {
      charts: [
        { label, bars: levelBars(rating, difficulty) },
        ...possibilityChart("torg.odds.succeeds", withPossibility),
      ],
    };
  },
});
