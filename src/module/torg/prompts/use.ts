import { ALWAYS, mention, not, phrase, refuse, timeSpan, type Phrase } from "../../../rules/core";
import type { TorgRules } from "../../../rules/torg";
import { concentrationPoints, findOption, OPTIONS, optionTerms } from "../../../rules/torg/builder/options";
import { ROUND } from "../../../rules/torg/charts";
import { isSkill, SKILL_ATTRIBUTES, type Use } from "../../../rules/torg/figure";
import {
  chanceToActivate,
  chanceToOvercome,
  chanceToReach,
  chanceToTry,
  modified,
  strainOdds,
} from "../../../rules/torg/odds";
import { planOf, resistanceOf } from "../../../rules/torg/powers/profile";
import { psychicOf, ratingOf } from "../../../rules/torg/stats";
import { hitsMany, planAt } from "../../../rules/torg/targets";
import { localize } from "../../i18n/localize";
import { percent, type Bar, type Odds, type PromptScreen, type PromptView } from "../../windows";
import { summaryOf } from "../parts/power-stats";
import { sensesTraces, tracesOf } from "../parts/traces";
import { levelBars } from "./character";

type UseView = PromptView<TorgRules, Use, never>;

/** Concentrating longer than this is no advice worth giving. */
const PATIENCE = [2, 4, 6];

function useIn({ table, figure = refuse("refusal.noFigure"), input }: UseView) {
  const power = figure.item("power", input.power);
  return { figure, power, plan: planAt(table, figure, power, input) };
}

function adviceOn(view: UseView): Phrase | undefined {
  const { figure, power, plan } = useIn(view);
  const { input, table } = view;
  const now = chanceToActivate(figure.state, plan, table.time, input.modifier);
  const rounds = PATIENCE.find((count) => concentrationPoints(count) > concentrationPoints(plan.rounds));
  const patient = rounds && planAt(table, figure, power, { ...input, rounds });
  const later = patient && chanceToActivate(figure.state, patient, table.time, input.modifier);
  return rounds && later && later.gt(now)
    ? phrase("torg.odds.concentrate", { rounds, chance: percent(later) })
    : undefined;
}

function odds(view: UseView): Odds {
  const { figure, power, plan } = useIn(view);
  const { state } = figure;
  const { input, table } = view;
  const rating = modified(state, ratingOf(state, "psionicManipulation"), table.time, input.modifier);
  const tried = chanceToTry(state, plan, table.time);
  const bar = (key: string, chance: Bar["chance"], tone?: Bar["tone"], data = {}): Bar => ({
    label: phrase(`torg.odds.${key}`, data),
    chance,
    tone,
  });
  const outcome = [bar("activates", chanceToActivate(state, plan, table.time, input.modifier), "good")];
  if (state.possibilities) outcome.push(bar("possibility", tried.mul(chanceToReach(rating, plan.difficulty, true))));
  if (!tried.equals(ALWAYS)) outcome.push(bar("balks", not(tried), "warn"));
  for (const target of input.targets.flatMap((id) => table.find(id) ?? []).slice(0, 3)) {
    const resistance = target !== figure && resistanceOf(target.state, power.state);
    if (!resistance || plan.useless) continue;
    const against = modified(target.state, resistance, table.time);
    const holds = chanceToOvercome(rating, plan, against, power.state.bonusTo === "effect");
    outcome.push(bar("holds", tried.mul(holds), "good", { who: mention(target) }));
  }
  const { harmed, out, wounded } = strainOdds(state, plan.strain);
  const risks = [bar("harmed", harmed, "warn"), bar("out", out, "bad"), bar("wounded", wounded, "bad")];
  return {
    charts: [
      { label: phrase("torg.odds.try"), bars: outcome },
      { label: phrase("torg.odds.roll"), bars: levelBars(rating, plan.difficulty) },
      {
        label: phrase("torg.odds.strain", { strain: plan.strain }),
        bars: risks.filter(({ chance }, at) => !at || chance.gt(0)),
      },
    ],
    advice: adviceOn(view),
  };
}

function context(view: UseView) {
  const { figure, power, plan } = useIn(view);
  const { input, table, isGM } = view;
  const { options } = power.state.build;
  const labelled = (list: typeof options) =>
    list.map((option) => ({ value: option.id, label: localize(optionTerms(option)) }));
  const traced = isGM && sensesTraces(power) ? table.all(({ traces }) => traces.length > 0) : [];
  const traces = tracesOf(table, traced).map(({ trace, text }) => ({ value: trace, label: localize(text) }));
  return {
    summary: summaryOf({
      ...plan.figures,
      difficulty: plan.difficulty,
      effect: plan.effect,
      strain: plan.strain,
      strainAddsEffect: false,
    }),
    terms: plan.terms.length > 1 && phrase("torg.sum.all", { difficulty: plan.difficulty, terms: plan.terms }),
    aimed: plan.figures.rank !== "self" || hitsMany(plan),
    shares: !!findOption(plan.build.options, "share"),
    variable: plan.figures.effect === null,
    switches: labelled(options.filter(({ switchable }) => switchable)),
    selectives: labelled(plan.build.options.filter(({ type }) => OPTIONS[type].selective)),
    traces: traces.length > 0 && traces,
    wait: input.rounds > 1 && timeSpan((plan.rounds - 1) * ROUND),
    most: psychicOf(figure.state).value,
  };
}

export const usePrompt: PromptScreen<TorgRules, Use> = {
  template: "torg/use",
  width: 620,
  title: ({ figure, input }) => figure?.findItem("power", input.power)?.name ?? phrase("torg.actions.use"),
  candidates({ table, figure }) {
    const others = table.inPlay().filter(({ id }) => id !== figure?.id);
    return { targets: others, shared: others };
  },
  initial: () => ({ shared: "" }),
  adjust({ table, figure, input }, path) {
    const power = figure?.findItem("power", input.power);
    if (!figure || !power) return;
    const plan = planOf(figure.state, power, input);
    input.rounds = plan.rounds;
    if (plan.figures.effect === null) input.effect ??= psychicOf(figure.state).value;
    if (!findOption(plan.build.options, "share")) input.shared = "";
    // Ticking a second target for a power with no area moves the tick.
    if (!hitsMany(plan) && path) input.targets = input.targets.slice(-1);
    if (!hitsMany(plan) && plan.figures.rank === "self") input.targets = [];
    if (path === "trace")
      input.traced = table.all(({ traces }) => traces.some(({ id }) => id === input.trace))[0]?.id ?? "";
  },
  guess: {
    paths(view) {
      const trait = view.figure?.findItem("power", view.input.power)?.state.resistedBy ?? "none";
      if (trait === "none") return [];
      const own = isSkill(trait)
        ? [`attributes.${SKILL_ATTRIBUTES[trait]}`, `skills.${trait}.adds`]
        : [`attributes.${trait}`];
      return [...own, "rated"];
    },
    about: (view) => (useIn(view).power.state.resistedBy === "none" ? [] : view.input.targets.slice(0, 3)),
  },
  context,
  odds,
};
