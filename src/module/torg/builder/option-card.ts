import {
  DAY,
  equal,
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
import { entryOf, type Entry } from "../../../rules/torg/builder/ledger";
import type { Assessment } from "../../../rules/torg/builder/legality";
import { isEnhancement, OPTIONS, radiusBought } from "../../../rules/torg/builder/options";
import { ROUND } from "../../../rules/torg/charts";
import { DEPTHS } from "../../../rules/torg/figure";
import { ADJUSTABLE, RANKS, SHARES, type Build, type Option } from "../../../rules/torg/items";
import { depthName, rankName, statName } from "../../../rules/torg/lines";
import type { Psychic } from "../../../rules/torg/stats";
import { hasText, localize, t } from "../../i18n";

const RECHARGE_TIMES = [MINUTE, 10 * MINUTE, HOUR, NIGHT, DAY, WEEK];

interface OptionPick {
  label: Localizable;
  change: Partial<Option>;
}

/** The forms of an option that are picked from a row of buttons. */
export function picksOf({ type }: Option): OptionPick[] {
  const { chart, moves } = OPTIONS[type];
  const rows = Object.keys(chart ?? {}).map(Number);
  if (chart)
    return rows.map((amount) => ({ label: type === "uncontrollable" ? amount : `${amount}+`, change: { amount } }));
  if (moves?.[0] === "chosen") return ADJUSTABLE.map((stat) => ({ label: statName(stat), change: { stat } }));
  if (type === "recharge") return RECHARGE_TIMES.map((amount) => ({ label: timeSpan(amount), change: { amount } }));
  if (type === "trance") return DEPTHS.map((depth) => ({ label: depthName(depth), change: { depth } }));
  const ranks = type === "shorterRange" ? RANKS.slice(0, -1).reverse() : [];
  return ranks.map((to) => ({ label: rankName(to), change: { to } }));
}

/** The next amount up or down. At a limit, it is the same. */
export function nextAmount({ type, amount }: Option, by: number): number {
  const { limits: [min, max] = [amount, amount], selective } = OPTIONS[type];
  const interval = selective ? 2 : 1;
  const next = ((by > 0 ? Math.floor(amount / interval) : Math.ceil(amount / interval)) + by) * interval;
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
  const shares = SHARES.filter((stat) => settles.includes(stat)).map((stat) => {
    const barred = paid[stat] ? null : why(changeShare(build, option, stat, 1));
    return stepper(stat, t(`torg.stats.${stat}`), paid[stat] > 0, !barred && paid[stat] < Math.abs(points), barred);
  });
  const picks = picksOf(option).map(({ label, change }, pick) => {
    const after = changeOption(build, id, change);
    const chosen = equal({ ...option, ...change }, option);
    const price = moves ? "" : signed(entryOf({ ...option, ...change }, after).points);
    return { pick, label, price, chosen, barred: chosen ? null : why(after) };
  });
  const label = hasText(`torg.amounts.${type}`) ? t(`torg.amounts.${type}`) : t(`torg.options.${type}`);
  const canMove = (by: number) => nextAmount(option, by) !== option.amount;
  return {
    ...{ id, type, path, noted, selective, picks, shares, label },
    usualPrice: `${Math.floor(option.amount / 2)}`,
    points: signed(points),
    enhancement: isEnhancement(type),
    canSwitch: isEnhancement(type) || option.switchable,
    problem: assessment.problems.find((problem) => problem.option === option)?.reason,
    amount: limits && { ...stepper("amount", label, canMove(-1), canMove(1)), typed: type === "recharge" },
    aside: asideOf(option),
    barred: [...new Set(shares.flatMap(({ barred }) => (barred ? localize(barred) : [])))],
    bar: settles.filter((stat) => paid[stat]).map((stat) => ({ stat, size: paid[stat], move: signed(moved[stat]) })),
  };
}
