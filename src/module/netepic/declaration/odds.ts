import { anyOf, phrase, type Localizable, type Table } from "../../../rules/core";
import { bestDeal, plannedPower, planningPsyker } from "../../../rules/netepic/declaration/advice";
import type { NetEpic } from "../../../rules/netepic/game";
import { contestOdds } from "../../../rules/netepic/odds";
import {
  activationOdds,
  type PlannedPower,
  type PlanningPsyker,
  type PowerOdds,
} from "../../../rules/netepic/declaration/activation-odds";
import { gearOf } from "../../../rules/netepic/stats";
import type { Bar, Odds } from "../../windows";
import { dealtOf, diceToDeal, powerOf, rangeTo, type Declaring } from "./choices";

function contestBars(psyker: PlanningPsyker, contest: NonNullable<PlannedPower["contest"]>): Bar[] {
  const stands = contest.purge ? psyker.knights : 0;
  const { first, draw, second, standsLost } = contestOdds({ mastery: psyker.mastery, stands }, contest);
  const losses = standsLost.map((chance, count): Bar => ({
    label: phrase("netepic.odds.loseStands", { count }),
    chance,
    tone: "bad",
  }));
  return [
    { label: phrase("netepic.odds.win"), chance: first, tone: "good" },
    { label: phrase("netepic.odds.draw"), chance: draw },
    ...(stands && contest.lethal
      ? losses.slice(1)
      : [{ label: phrase("netepic.odds.lose"), chance: second, tone: "bad" as const }]),
  ];
}

function chartsOf(psyker: PlanningPsyker, { toReach, contest }: PlannedPower, odds: PowerOdds): Odds {
  const successes = odds.successes.map((chance, count): Bar => ({
    label: count && count < toReach ? phrase("netepic.odds.short", { count }) : count,
    chance,
    tone: count >= toReach ? "good" : "bad",
  }));
  const risks: Bar[] = [
    { label: phrase("netepic.odds.fizzles"), chance: odds.fizzles, tone: "warn" },
    { label: phrase("netepic.odds.kills"), chance: odds.kills, tone: "bad" },
  ];
  const outcome: Bar[] = [
    { label: phrase("netepic.odds.reaches"), chance: odds.reaches, tone: "good" },
    ...risks.filter(({ chance }) => chance.n > 0n),
  ];
  const charts: { label: Localizable; bars: Bar[] }[] = [
    { label: phrase("netepic.odds.successes"), bars: successes },
    { label: phrase("netepic.odds.outcome"), bars: outcome },
  ];
  if (contest) charts.push({ label: phrase("netepic.odds.contest"), bars: contestBars(psyker, contest) });
  return { charts };
}

/** The odds and advice for a declaration as it stands. Null while it is one that can't be rolled. */
export function forecast(view: Declaring, guessed: Table<NetEpic>) {
  const { figure, input } = view;
  const dealt = dealtOf(view);
  if (!figure?.state.mastery || dealt === 0 || dealt > diceToDeal(view)) return null;
  const gear = gearOf(figure.allItems);
  const plan = input.powers.flatMap((order) => {
    const power = powerOf(view, order)?.state;
    const mastery = guessed.find(order.target)?.state.mastery;
    if (!power || order.dice < 1) return [];
    const planned = plannedPower(power, gear, {
      dice: order.dice,
      distance: rangeTo(view, order),
      mastery: mastery ?? 0,
    });
    return [mastery === undefined ? { ...planned, contest: undefined } : planned];
  });
  if (plan.length < input.powers.length) return null;
  const psyker = planningPsyker(figure.state, view.table.settings.backlash);
  const { powers, destroyed } = activationOdds(psyker, plan);
  const deal = bestDeal(psyker, plan, dealt);
  const expected = (each: readonly PowerOdds[]) => anyOf(each.map(({ reaches }) => reaches));
  const redealt =
    deal &&
    activationOdds(
      psyker,
      plan.map((each, at) => ({ ...each, dice: deal[at] ?? 0 })),
    );
  return {
    destroyed,
    powers: powers.map((odds, at) => chartsOf(psyker, plan[at] as PlannedPower, odds)),
    better: redealt && expected(redealt.powers).gt(expected(powers)) ? deal : null,
  };
}
