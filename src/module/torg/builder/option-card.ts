import {
  DAY,
  HOUR,
  MINUTE,
  NIGHT,
  phrase,
  signed,
  timeSpan,
  WEEK,
  type Localizable,
  type Phrase,
} from "../../../rules/core";
import { changeOption, changeShare, objectionTo } from "../../../rules/torg/builder/editing";
import { entryOf, type Entry, type Psychic } from "../../../rules/torg/builder/ledger";
import type { Assessment } from "../../../rules/torg/builder/legality";
import { isEnhancement, OPTIONS, radiusBought, statName } from "../../../rules/torg/builder/options";
import { ROUND } from "../../../rules/torg/charts";
import { DEPTHS } from "../../../rules/torg/figure";
import { ADJUSTABLE, RANKS, type Build, type Option, type Share } from "../../../rules/torg/items";
import { hasText, localize, t } from "../../i18n/localize";

const WAITS = [MINUTE, 10 * MINUTE, HOUR, NIGHT, DAY, WEEK];

export interface Pick {
  label: Localizable;
  change: Partial<Option>;
}

/** The forms of an option that are picked from a row of buttons. */
export function picksOf({ type }: Option): Pick[] {
  const { table, moves } = OPTIONS[type];
  const rows = Object.keys(table ?? {}).map(Number);
  if (table)
    return rows.map((amount) => ({ label: type === "uncontrollable" ? amount : `${amount}+`, change: { amount } }));
  if (moves?.[0] === "chosen") return ADJUSTABLE.map((stat) => ({ label: statName(stat), change: { stat } }));
  if (type === "recharge") return WAITS.map((amount) => ({ label: timeSpan(amount), change: { amount } }));
  if (type === "trance") return DEPTHS.map((depth) => ({ label: phrase(`torg.depths.${depth}`), change: { depth } }));
  const ranks = type === "shorterRange" ? RANKS.slice(0, -1).reverse() : [];
  return ranks.map((to) => ({ label: phrase(`torg.ranks.${to}`), change: { to } }));
}

/** The next amount up or down, for an option that is stepped. */
export function steppedAmount({ type, amount }: Option, by: number): number {
  const { limits: [min, max] = [amount, amount], selective } = OPTIONS[type];
  const step = selective ? 2 : 1;
  const next = ((by > 0 ? Math.floor(amount / step) : Math.ceil(amount / step)) + by) * step;
  return next < min || next > max ? amount : next;
}

/** What an amount comes to in other terms. */
function asideOf({ type, amount }: Option): Localizable | null {
  if (type === "areaEffect") return phrase("torg.builder.chartValue", { value: radiusBought(amount) });
  if (type === "extraConcentration") return timeSpan(amount * ROUND);
  return type === "recharge" ? timeSpan(amount) : null;
}

export function optionCard(entry: Entry, at: number, build: Build, assessment: Assessment, psychic: Psychic) {
  const { option, points, paid, moved } = entry;
  const { id, type } = option;
  const { settles, limits, noted, selective, moves } = OPTIONS[type];
  const why = (after: Build): Phrase | null => objectionTo(build, after, psychic);
  const path = `options.${at}`;
  const stepper = (field: string, label: string, less: boolean, more: boolean, barred: Phrase | null = null) => ({
    ...{ id, field, label, less, more, barred },
    path: field === "amount" ? `${path}.amount` : `${path}.pay.${field}`,
  });
  const shares = (settles.slice(1) as Share[]).map((stat) => {
    const barred = paid[stat] ? null : why(changeShare(build, option, stat, 1));
    return stepper(stat, t(`torg.stats.${stat}`), paid[stat] > 0, !barred && paid[stat] < Math.abs(points), barred);
  });
  const picks = picksOf(option).map(({ label, change }, pick) => {
    const after = changeOption(build, id, change);
    const chosen = Object.entries(change).every(([key, value]) => option[key as keyof Option] === value);
    const price = moves ? "" : signed(entryOf({ ...option, ...change }, after).points);
    return { pick, label, price, chosen, barred: chosen ? null : why(after) };
  });
  const label = hasText(`torg.amounts.${type}`) ? t(`torg.amounts.${type}`) : t(`torg.options.${type}`);
  const canStep = (by: number) => steppedAmount(option, by) !== option.amount;
  return {
    ...{ id, type, path, noted, selective, picks, shares, label },
    usualPrice: `${Math.floor(option.amount / 2)}`,
    points: signed(points),
    enhancement: isEnhancement(type),
    canSwitch: isEnhancement(type) || option.switchable,
    problem: assessment.problems.find((problem) => problem.option === option)?.reason,
    amount: limits && { ...stepper("amount", label, canStep(-1), canStep(1)), typed: type === "recharge" },
    aside: asideOf(option),
    barred: [...new Set(shares.flatMap(({ barred }) => (barred ? localize(barred) : [])))],
    bar: settles.filter((stat) => paid[stat]).map((stat) => ({ stat, size: paid[stat], move: signed(moved[stat]) })),
  };
}
