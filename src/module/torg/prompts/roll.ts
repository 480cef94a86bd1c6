import { phrase } from "../../../rules/core";
import type { TorgRules } from "../../../rules/torg";
import { LEVELS } from "../../../rules/torg/checks/die";
import { levelName } from "../../../rules/torg/lines";
import { chanceToReach, levelOdds, modified } from "../../../rules/torg/odds";
import { findRating, type Rating } from "../../../rules/torg/stats";
import type { ActionPrompt, Bar } from "../../windows";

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

export const rollPrompt: ActionPrompt<TorgRules, "roll"> = {
  template: "torg/roll",
  title: ({ figure, input }) => (figure && findRating(figure.state, input.trait)?.label) || phrase("torg.actions.roll"),
  odds({ table, figure, input: { trait, difficulty, modifier } }) {
    const own = figure && findRating(figure.state, trait);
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
    const bars: Bar[] = [
      { label: phrase("torg.odds.succeeds"), chance: chanceToReach(rating, difficulty), tone: "good" },
    ];
    if (figure.state.possibilities) {
      bars.push({ label: phrase("torg.odds.possibility"), chance: chanceToReach(rating, difficulty, true) });
    }
    const levels = levelBars(rating, difficulty);
    return {
      charts: [
        { label: phrase("torg.odds.try"), bars },
        { label: phrase("torg.odds.roll"), bars: levels },
      ],
    };
  },
};
