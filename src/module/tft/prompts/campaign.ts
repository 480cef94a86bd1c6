// The dialogs for the time between fights.
import { mention, MINUTE, pointsText, timeSpan } from "../../../rules/core";
import { patientsOf } from "../../../rules/tft/campaign/aid";
import { duelAwards, likelySides } from "../../../rules/tft/campaign/duels";
import { t } from "../../i18n";
import type { ActionPrompt } from "../../windows";
import type { TftScreens } from "../plans/drafts";

export const aid: ActionPrompt<TftScreens, "aid"> = {
  submit: "tft.actions.aid",
  start: () => null,
  uncompared: ["patients"],
  initial: ({ table, figure }) => ({ patients: figure ? patientsOf(table, figure).map(({ id }) => id) : [] }),
};

export const rest: ActionPrompt<TftScreens, "rest"> = {
  template: "tft/rest",
  submit: "tft.actions.rest",
  context: ({ input }) => ({ span: t("tft.rest.passes", { time: timeSpan(input.minutes * MINUTE) }) }),
};

export const duelAward: ActionPrompt<TftScreens, "duelAward"> = {
  template: "tft/duel-award",
  submit: "party.award",
  start: () => null,
  uncompared: ["winners", "losers"],
  initial: ({ table }) => likelySides(table),
  adjust({ input }, path) {
    if (path === "winners") input.losers = input.losers.filter((id) => !input.winners.includes(id));
    if (path === "losers") input.winners = input.winners.filter((id) => !input.losers.includes(id));
  },
  context: ({ table, input }) => ({
    awards: duelAwards(table, input).map(({ figures, points }) =>
      t("party.card.awarded", { who: figures.map(mention), points: pointsText(table.rules, points) }),
    ),
  }),
};
