import { asFraction, asNumber, boundedPercent, type Chance } from "../../rules/core";
import { localize, numeral } from "../i18n/localize";
import { currentViewer } from "../world/rights";
import { playersSeeOdds } from "../world/settings";
import type { Bar, Odds } from "./screens";

export const seesOdds = (): boolean => game.user.isGM || playersSeeOdds.get();

export function percent(odds: Chance, share = asNumber(odds)): string {
  const { percent, bound } = boundedPercent(odds, share);
  return bound + numeral(percent / 100, { style: "percent", maximumFractionDigits: 1 });
}

/** Longer than this, a fraction is unreadable. */
export const READABLE = 24;

export function barView({ label, chance, tone }: Bar) {
  const exact = asFraction(chance);
  const width = Math.round(asNumber(chance) * 1000) / 10;
  return {
    label: localize(label, currentViewer),
    percent: percent(chance),
    width,
    tone,
    exact: exact.length <= READABLE ? exact : "",
  };
}

/** For `{{> psionics.odds odds}}`. Null when this user is not to see odds. */
export function oddsView(odds: Odds | null | undefined) {
  if (!odds || !seesOdds()) return null;
  const charts = odds.charts.map(({ label, bars }) => ({
    label: localize(label, currentViewer),
    bars: bars.map(barView),
  }));
  return { charts, advice: odds.advice ? localize(odds.advice, currentViewer) : "" };
}
