import { not, phrase, type Chance, type Localizable } from "../../rules/core";
import type { SwRules } from "../../rules/sw";
import type { SwFigure } from "../../rules/sw/game";
import { isDead, penaltyOf } from "../../rules/sw/standing";
import type { Odds, PromptView, View } from "../windows";

export type Chart = Odds["charts"][number];

/** A roll with two ends. `key` has the chart's `label`, and its `made` and `failed` bars. */
export const eitherWay = (key: string, made: Chance, words: Record<string, Localizable> = {}): Chart => ({
  label: phrase(`sw.odds.${key}.label`, words),
  bars: [
    { label: phrase(`sw.odds.${key}.made`, words), chance: made, tone: "good" },
    { label: phrase(`sw.odds.${key}.failed`, words), chance: not(made), tone: "bad" },
  ],
});

export const others = ({ table, figure }: View<SwRules> & { figure: SwFigure | undefined }): SwFigure[] =>
  table.inPlay((state) => !isDead(state)).filter(({ id }) => id !== figure?.id);

/** For `{{> sw.adjustments}}`. */
export const adjustmentsView = ({ table, figure }: PromptView<SwRules, unknown>) => ({
  penalty: figure ? penaltyOf(figure.state, table.time) : 0,
});
