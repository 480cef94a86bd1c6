// The sheet's tab for the time between fights.
import { HOUR, phrase, pointsText, timeSpan } from "../../../rules/core";
import { LONGEST_REST } from "../../../rules/tft/actions/rest";
import { aidOf, needsAid } from "../../../rules/tft/campaign/aid";
import { attributeTotal, priceOfPoint, scoreOf, scoresOf } from "../../../rules/tft/campaign/attributes";
import { iqPointsUsed, modesToLearn, nextLevelOf } from "../../../rules/tft/campaign/talent";
import { isHealing, timeToHeal, woundsOf } from "../../../rules/tft/harm/healing";
import { isDead } from "../../../rules/tft/stats";
import { t } from "../../i18n";
import type { SheetView } from "../../windows";
import type { TftScreens } from "../plans/drafts";

type View = SheetView<TftScreens>;

function woundsView({ table, figure, button, editable }: View) {
  const { state } = figure;
  const seconds = timeToHeal(table, state);
  const hours = Math.max(1, Math.ceil((seconds ?? 0) / HOUR));
  const minutes = Math.min(LONGEST_REST, hours * 60);
  const outlook = () => {
    if (seconds === null || !state.resting) return t("tft.between.noHealing");
    return t("tft.between.healedIn", { time: timeSpan(hours * HOUR) });
  };
  return {
    text: isHealing(state)
      ? [t("tft.between.hits", { count: woundsOf(state) }), !needsAid(state) && t("tft.between.treated"), outlook()]
          .filter(Boolean)
          .join(" ")
      : t(isDead(state) ? "tft.between.dead" : "tft.between.unhurt"),
    aid: editable && aidOf(figure) && button("aid"),
    rest: editable && seconds !== null && button("rest", { minutes }),
  };
}

function pointsView({ table, figure: { state }, button, why, editable }: View) {
  const total = attributeTotal(state);
  const cost = priceOfPoint(table, state);
  if (cost === null) return { text: t("tft.refusal.noPrice", { total: total + 1 }) };
  const price = pointsText(table.rules, cost);
  return {
    text: t("tft.between.price", { total, price, has: pointsText(table.rules, state.experience) }),
    buttons: scoresOf(state).map((attribute) => ({
      ...button("raise", { attribute }),
      label: t("tft.between.raise", {
        stat: phrase(`tft.scores.${attribute}`),
        score: scoreOf(state, attribute) + 1,
        price,
      }),
      why: why("raise", { attribute }),
      disabled: !editable,
    })),
  };
}

function talentView({ table, figure, button, why, editable }: View) {
  const { talent, iq, psi } = figure.state;
  const transfersOf = (levels: typeof table.settings.talentLevels) =>
    levels.flatMap(({ transfer }) => (transfer === "none" ? [] : phrase(`tft.transferModes.${transfer}`)));
  const transfers = transfersOf(table.settings.talentLevels.slice(0, talent));
  const next = nextLevelOf(table, figure);
  const gains = next ? [phrase("tft.between.largerPool"), ...transfersOf([next]), ...modesToLearn(figure, next)] : [];
  if (next?.psi && !psi) gains.unshift(phrase("tft.between.firstPsi", { psi: next.psi }));
  return {
    iqPoints: t("tft.between.iqPoints", { used: iqPointsUsed(table, figure), iq }),
    level: t("tft.between.level", { level: talent }),
    transfers: transfers.length > 0 && t("tft.between.transfers", { transfers }),
    next: next && t("tft.between.next", { level: talent + 1, iq: next.iq, points: next.iqPoints, gains }),
    learn: next && {
      ...button("learnPsionics"),
      label: t("tft.between.learn", { level: talent + 1 }),
      why: why("learnPsionics"),
      disabled: !editable,
    },
  };
}

/** Each part is worked out only if the open tab draws it. */
export const advanceView = (view: View) => ({
  wounds: () => woundsView(view),
  points: () => pointsView(view),
  talent: () => talentView(view),
  duel: view.isGM && view.button("duelAward", {}, ""),
});
