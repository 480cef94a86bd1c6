// Spending experience on characteristics, by choice or by a Ganger's roll.
import type { Localizable, Rolling, Tasks } from "../../core";
import { checkExperience, group, list, mention, nothing, pointsText, range, refuse, rollTotal } from "../../core";
import { forObservers, spendExperience, sum } from "../../core";
import { suffixOf } from "../fighters/characteristics";
import { action, figureStage, type Fighter, type NecromundaTable } from "../game";
import { forbid, groundAbout, phraseAbout, phraseOf, say, verdict } from "../lines";
import { rankRowOf, rowAt } from "./charts";
import { characteristic, CHARACTERISTICS, PROFILE, type AdvanceKind, type Characteristic } from "./record";
import { canImprove, canStore, changeScore, scoreAfter, timesAdvanced } from "./statline";

export const advanceName = (advance: AdvanceKind): Localizable => phraseOf(`advance.${advance}`);

const rowOf = ({ settings }: NecromundaTable, advance: AdvanceKind) =>
  settings.advances.find((row) => row.advance === advance);

/** In XP, or null if the chart doesn't have it. */
export function priceOf(table: NecromundaTable, { state }: Fighter, advance: AdvanceKind): number | null {
  const which = CHARACTERISTICS.find((each) => each === advance);
  const repeats = which ? timesAdvanced(state, which) : 0;
  const row = rowOf(table, advance);
  return row ? row.experience + repeats * rankRowOf(table.settings, state.rank).repeatAdds : null;
}

/** In XP, or null for a fighter who chooses. */
export const rollPriceOf = ({ settings }: NecromundaTable, { state }: Fighter): number | null =>
  rankRowOf(settings, state.rank).rollsFor;

/** The hire cost, advances and gear, in credits. */
export function valueOf(who: Fighter): number {
  const gear = [...who.items("weapon"), ...who.items("armour"), ...who.items("kit")];
  const { hireCost, advances } = who.state;
  return (
    hireCost + sum(advances.map(({ credits }) => credits)) + sum(gear.map(({ state }) => state.price * state.quantity))
  );
}

export function checkMayAdvance(table: NecromundaTable, who: Fighter): void {
  if (who.state.fitness === "dead") refuse("necromunda.no.dead", { who: mention(who) });
  if (who.state.game.begun) forbid(table, "midGame", who);
}

export function checkChooses(table: NecromundaTable, who: Fighter): void {
  if (rollPriceOf(table, who) !== null) forbid(table, "mustRoll", who, { rank: phraseOf(`rank.${who.state.rank}`) });
}

/** Refuses an advance that the fighter can't pay for. */
export function checkedPrice(table: NecromundaTable, who: Fighter, advance: AdvanceKind): number {
  const price = priceOf(table, who, advance) ?? refuse("necromunda.no.price", { advance: advanceName(advance) });
  checkExperience(table, who, price);
  return price;
}

function record(table: NecromundaTable, who: Fighter, advance: AdvanceKind, name = ""): void {
  who.state.advances.push({ id: table.newId(), advance, name, credits: rowOf(table, advance)?.credits ?? 0 });
  table.report({ type: "advanced", figure: who.id, advance });
}

function pay(table: NecromundaTable, who: Fighter, price: number, reason: string, note = ""): void {
  spendExperience(table, who, price, { reason: `necromunda.${reason}`, note });
  if (price) say(table, "spends", who, { points: pointsText(table.rules, price) }, "quiet");
}

/** Pays for an advance, and enters it on the sheet. `name` is that of a skill or a power. */
export function buy(table: NecromundaTable, who: Fighter, advance: AdvanceKind, name = ""): void {
  pay(table, who, checkedPrice(table, who, advance), name ? "ledger.learned" : `advance.${advance}`, name);
  record(table, who, advance, name);
}

export function checkImproves(table: NecromundaTable, who: Fighter, which: Characteristic): void {
  const data = { who: mention(who), stat: advanceName(which) };
  if (!canStore(which, scoreAfter(who.state, which, 1))) refuse("necromunda.no.capped", data);
  if (!canImprove(table, who.state, which)) table.forbid("necromunda.no.capped", data);
}

export function improve(table: NecromundaTable, who: Fighter, which: Characteristic): void {
  const suffix = which === "wounds" || which === "mastery" ? "" : suffixOf(which);
  const score = forObservers(who, `${scoreAfter(who.state, which, 1)}${suffix}`);
  changeScore(who.state, which, 1);
  verdict(table, "improves", who, { stat: advanceName(which), score }, "good");
}

export const advance = action(
  group({ characteristic }),
  (table, who, { characteristic: which }) => {
    checkMayAdvance(table, who);
    checkChooses(table, who);
    checkImproves(table, who, which);
    buy(table, who, which);
    improve(table, who, which);
  },
  { unnoticed: true, variants: () => PROFILE.map((each) => ({ characteristic: each })) },
);

function takeRolled(table: NecromundaTable, who: Fighter, which: Characteristic): void {
  record(table, who, which);
  improve(table, who, which);
}

function promote(table: NecromundaTable, who: Fighter): void {
  who.state.rank = "specialist";
  verdict(table, "promoted", who, {}, "good");
}

const improvable = <C extends Characteristic>(table: NecromundaTable, { state }: Fighter, options: readonly C[]) =>
  options.filter((each) => canImprove(table, state, each));

/** A roll that can improve nothing makes a Specialist, so that it isn't wasted. */
export const pickAdvance = figureStage(
  "pickAdvance",
  { options: list(characteristic) },
  {
    input: group({ characteristic }),
    lasts: "action",
    asksDefeated: true,
    offers(table, who, { options }) {
      const [first, ...others] = improvable(table, who, options);
      if (!first || others.length === 0) return [];
      const choices = others.map((each) => ({ label: phraseOf(`stat.${each}`), input: { characteristic: each } }));
      return [{ who: who.id, prompt: phraseAbout("ask.pickAdvance", who), choices, pass: phraseOf(`stat.${first}`) }];
    },
    restsOn: (table, who, { options }) => [groundAbout(improvable(table, who, options).length > 1, "oneAdvance", who)],
    answer: (table, who, _, input) => takeRolled(table, who, input.characteristic),
    otherwise(table, who, { options }) {
      const [first] = improvable(table, who, options);
      return first ? takeRolled(table, who, first) : promote(table, who);
    },
  },
);

const rolledRowAt = ({ settings }: NecromundaTable, roll: number) =>
  rowAt(settings.rolledAdvances, roll) ??
  refuse("necromunda.no.row", { chart: phraseOf("charts.rolledAdvances"), roll });

export const rollAdvance = action(
  nothing,
  function* (table, who): Rolling<Tasks> {
    checkMayAdvance(table, who);
    const price = rollPriceOf(table, who) ?? refuse("necromunda.no.chooses", { who: mention(who) });
    for (const total of range(2, 12)) rolledRowAt(table, total);
    pay(table, who, price, "ledger.rolled");
    const { either, or } = rolledRowAt(table, yield* rollTotal(2, 6, phraseAbout("roll.advance", who)));
    return [pickAdvance({ who: who.id, options: [...new Set([either, or])].filter((each) => each !== null) })];
  },
  { unnoticed: true },
);

/** Tells a fighter's owners when it has the XP for the cheapest advance that it could take. */
export function sayIfAffordable(table: NecromundaTable, who: Fighter): void {
  const prices = PROFILE.flatMap((each) =>
    canImprove(table, who.state, each) ? (priceOf(table, who, each) ?? []) : [],
  );
  if (who.state.fitness === "dead" || who.state.experience < (rollPriceOf(table, who) ?? Math.min(...prices))) return;
  table.say("necromunda.say.affords", { who: mention(who) }, { only: who.id });
}
