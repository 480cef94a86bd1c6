import { phrase, range } from "../../../rules/core";
import type { TorgRules } from "../../../rules/torg";
import { findOption } from "../../../rules/torg/builder/options";
import { LEVELS } from "../../../rules/torg/checks/die";
import { blowOf, blowText } from "../../../rules/torg/condition/blows";
import type { Depth } from "../../../rules/torg/figure";
import { chanceToReach, levelOdds, modified } from "../../../rules/torg/odds";
import { findRating, type Rating } from "../../../rules/torg/stats";
import type { Bar, PromptScreen } from "../../windows";

export function levelBars(rating: Rating, difficulty: number): Bar[] {
  const odds = levelOdds(rating, difficulty);
  return LEVELS.map((level) => ({
    label: phrase(`torg.levels.${level}`),
    chance: odds[level],
    tone: level === "failure" ? "bad" : "good",
  }));
}

const roll: PromptScreen<TorgRules, { trait: string; difficulty: number | null; modifier: number }> = {
  template: "torg/roll",
  title: ({ figure, input }) => (figure && findRating(figure.state, input.trait)?.label) || phrase("torg.actions.roll"),
  odds({ table, figure, input: { trait, difficulty, modifier } }) {
    const own = figure && findRating(figure.state, trait);
    if (!own) return null;
    const rating = modified(figure.state, own, table.time, modifier);
    if (difficulty === null) {
      const totals = range(-1, 3).map((step) => rating.value + 3 * step);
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

const damage: PromptScreen<TorgRules, { total: number; armour: number }> = {
  template: "torg/damage",
  submit: "torg.actions.damage",
  context: ({ figure, input }) => ({
    blow:
      figure && blowText(blowOf(input.total - input.armour - figure.state.attributes.toughness, figure.state.rated)),
  }),
};

const sink: PromptScreen<TorgRules, { depth: Depth; minutes: number | null }> = {
  template: "torg/sink",
  submit: "torg.sheet.goUnder",
  initial({ figure }) {
    const [needed] =
      figure?.items("power").flatMap(({ state }) => findOption(state.build.options, "trance") ?? []) ?? [];
    return needed ? { depth: needed.depth } : {};
  },
};

export const prompts = {
  roll,
  damage,
  sink,
  heal: { submit: "torg.actions.heal" },
  rest: { submit: "torg.actions.rest" },
};
