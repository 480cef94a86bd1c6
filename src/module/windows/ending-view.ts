import type { Chance, Side, Table } from "../../rules/core";
import { asFraction, asNumber, mention, roundShares, summaryOf } from "../../rules/core";
import { localize, numeral, shortened, t } from "../i18n/localize";
import { currentViewer } from "../world/rights";
import { percent, READABLE } from "./odds-view";

/** What a dialog keeps of a forecast. */
export interface Foreseen {
  sides: Side[];
  plays: number;
  error: number;
  isCut: boolean;
}

const wholePercent = (share: number) => numeral(share, { style: "percent", maximumFractionDigits: 0 });

const percentOf = ({ plays }: Foreseen, chance: Chance, share = asNumber(chance)) =>
  plays ? t("endings.about", { percent: wholePercent(share) }) : percent(chance, share);

function chanceView(foreseen: Foreseen, chance: Chance, share?: number) {
  const exact = foreseen.plays || foreseen.isCut ? "" : asFraction(chance);
  return { percent: percentOf(foreseen, chance, share), exact, tooltip: exact.length <= READABLE && exact };
}

function sideView(table: Table, foreseen: Foreseen, { figure, endings, marks }: Side) {
  const words = `${table.rules.id}.endings`;
  const exact = endings.map(({ chance }) => asNumber(chance));
  const shares = roundShares(exact, foreseen.plays ? 100 : 1000);
  return {
    figure: currentViewer.knows(figure) && figure,
    name: shortened(localize(mention(table.figure(figure)), currentViewer)),
    endings: endings.map(({ name: id, grade, chance }, at) => ({
      id,
      grade,
      label: t(`${words}.names.${id}`),
      width: Math.round(1000 * (exact[at] ?? 0)),
      ...chanceView(foreseen, chance, shares[at]),
    })),
    marks: marks.map(({ name: id, chance }) => ({
      id,
      label: t(`${words}.marks.${id}`),
      ...chanceView(foreseen, chance),
    })),
  };
}

/** For `{{> psionics.ending}}`. `count` is the number of dice that it is for, in a dialog that picks one. */
export function endingView(table: Table, foreseen: Foreseen, { count, isFinal }: { count?: number; isFinal: boolean }) {
  const { plays, isCut } = foreseen;
  const sides = foreseen.sides.filter(({ figure }) => table.find(figure));
  const error = wholePercent(Math.ceil(foreseen.error * 100) / 100);
  const kind = plays ? (isFinal ? "estimate" : "working") : isCut ? "cut" : "exact";
  return {
    title: count === undefined ? t("endings.title") : t("endings.titleWith", { count }),
    kind: t(`endings.${kind}`, { error }),
    hint: kind === "estimate" || kind === "cut" ? t(`endings.${kind}Hint`, { error }) : "",
    policy: t(`${table.rules.id}.endings.policy`),
    isEstimate: plays > 0,
    sides: sides.map((side) => sideView(table, foreseen, side)),
  };
}

/** The few words beside a target in a list. */
export function noteOn({ rules }: Table, foreseen: Foreseen, target: string): string {
  const side = foreseen.sides.find(({ figure }) => figure === target);
  const summary = side && summaryOf(side);
  const [mark] = side?.marks ?? [];
  if (!summary && mark) {
    return t("endings.least", {
      percent: percentOf(foreseen, mark.chance),
      name: t(`${rules.id}.endings.marks.${mark.name}`),
    });
  }
  if (!summary) return t("endings.nothing");
  const least = t(summary.orWorse ? "endings.orWorse" : "endings.least", {
    percent: percentOf(foreseen, summary.chance),
    name: t(`${rules.id}.endings.names.${summary.name}`),
  });
  return summary.down ? t("endings.andDown", { least, percent: percentOf(foreseen, summary.down) }) : least;
}
