import { actionStart, phrase, type Chance } from "../../../rules/core";
import type { TorgRules } from "../../../rules/torg";
import { LEVELS } from "../../../rules/torg/checks/die";
import { levelName } from "../../../rules/torg/lines";
import { chanceToReach, levelOdds, modified } from "../../../rules/torg/odds";
import { ratingToRoll } from "../../../rules/torg/specialisations";
import type { Rating } from "../../../rules/torg/stats";
import type { ActionPrompt, Bar, Odds } from "../../windows";

/** For a roll with no difficulty. */
const SHOWN_BONUSES = [-3, 0, 3, 6, 9];

export function levelBars(rating: Rating, difficulty: number): Bar[] {
  const odds = levelOdds(rating, difficulty);
  return LEVELS.map((level) => ({
    label: levelName(level),
    chance: odds[level],
    tone: level === "failure" ? "bad" : "good",
  }));
}

/** The ending has nobody spend one, so this shows what it would buy. */
export const possibilityChart = (key: string, chance: Chance | null): Odds["charts"] =>
  chance ? [{ label: phrase("torg.odds.possibility"), bars: [{ label: phrase(key), chance, tone: "good" }] }] : [];

export const rollPrompt: ActionPrompt<TorgRules, "roll"> = {
  template: "torg/roll",
  title: ({ table, figure, input }) =>
    (figure && ratingToRoll(table.settings, figure.state, input.trait)?.label) || phrase("torg.actions.roll"),
  // An open roll neither succeeds nor fails.
  start: (input, actor) => (input.difficulty === null ? null : actionStart({ action: "roll", actor, input })),
  odds({ table, figure, input: { trait, difficulty, modifier } }) {
    const own = figure && ratingToRoll(table.settings, figure.state, trait);
    if (!own) return null;
    const rating = modified(figure.state, own, table.time, modifier);
    if (difficulty === null) {
      const totals = SHOWN_BONUSES.map((bonus) => rating.value + bonus);
      const bars = totals.map((total) => ({
        label: phrase("torg.odds.atLeast", { total }),
        chance: chanceToReach(rating, total),
      }));
      return { charts: [{ label: phrase("torg.odds.total"), bars }] };
    }
    const withPossibility = figure.state.possibilities ? chanceToReach(rating, difficulty, true) : null;
    return {
      charts: [
        { label: phrase("torg.odds.roll"), bars: levelBars(rating, difficulty) },
        ...possibilityChart("torg.odds.succeeds", withPossibility),
      ],
    };
  },
};
