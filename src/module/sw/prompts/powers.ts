import { chance, not, phrase, signed } from "../../../rules/core";
import type { SwRules } from "../../../rules/sw";
import { modifierOf } from "../../../rules/sw/character/d20";
import { isTalentUnrolled } from "../../../rules/sw/character/missing";
import { spellOf } from "../../../rules/sw/charts";
import { who } from "../../../rules/sw/lines";
import { d20Odds } from "../../../rules/sw/odds";
import { astralRisk, FATAL_SUGGESTION } from "../../../rules/sw/powers/spells";
import { canResist } from "../../../rules/sw/powers/use";
import { effortBonus, mindOf, saveOf } from "../../../rules/sw/stats";
import { t } from "../../i18n";
import type { ActionPrompt, ActionView, Odds, StagePrompt } from "../../windows";
import { currentViewer } from "../../world";
import { adjustmentsContext, successChart, unobserved, type D20View, type GuessPaths } from "./parts";

type UseView = ActionView<SwRules, "use">;

/** The psychic's own saving throw. Null while the talent is still to be rolled, or this user can't read it. */
function effortOdds({ table, figure, input }: D20View, purpose: "use" | "hold"): Odds | null {
  if (!figure || !currentViewer.observes(figure.id) || isTalentUnrolled(figure)) return null;
  const { state } = figure;
  const mind = mindOf(table, figure, modifierOf(state, table.time, input));
  const [bonus, need] = [effortBonus(mind), saveOf(state)];
  const slots = { bonus: signed(bonus), need, consequence: phrase(`sw.consequence.${state.consequence}`) };
  return {
    charts: [successChart(purpose, d20Odds(bonus, need), slots)],
    advice: phrase("sw.odds.cost", { left: mind.fuel - 1 }),
  };
}

const powerOf = ({ figure, input }: UseView) => figure?.item("power", input.power);

/** The target, if it could save against the power. */
function resisterOf(view: UseView) {
  const { table, figure, input } = view;
  const [target, power] = [table.find(input.target), powerOf(view)];
  return target && power && target.id !== figure?.id && canResist(target, power.state) ? target : undefined;
}

const unwillingTarget = (view: UseView) => (view.input.willing ? undefined : resisterOf(view));

export const use: ActionPrompt<SwRules, "use"> = {
  template: "sw/use",
  title: (view) => powerOf(view)?.name ?? "",
  initial: (view) => ({
    spell: powerOf(view)?.state.spells[0] ?? null,
    target: (view.targeted[0] ?? view.figure)?.id ?? "",
  }),
  adjust(view) {
    view.input.spell ??= powerOf(view)?.state.spells[0] ?? null;
  },
  context(view) {
    const { figure, input } = view;
    const { description = "", spells = [] } = powerOf(view)?.state ?? {};
    return {
      ...adjustmentsContext(view),
      description,
      uuid: `${figure?.id}.Item.${input.power}`,
      spells: spells.length > 1 && spells.map((value) => ({ value, label: t(`sw.spells.${value}`) })),
      resisted: Boolean(resisterOf(view)),
      unrolled: figure && isTalentUnrolled(figure),
    };
  },
  guess: { paths: ["save"] satisfies GuessPaths, about: (view) => unobserved(unwillingTarget(view)?.id) },
  odds(view) {
    const effort = effortOdds(view, "use");
    if (!effort) return null;
    const { spell } = view.input;
    const charts = [...effort.charts];
    const target = unwillingTarget(view);
    if (target) charts.push(successChart("overcome", not(d20Odds(0, saveOf(target.state))), who(target)));
    const { risk } = spellOf(spell);
    if (risk) charts.push(successChart("teleport", chance(100 - risk, 100)));
    if (spell === "fatalSuggestion") charts.push(successChart("obey", chance(FATAL_SUGGESTION, 100)));
    return { ...effort, charts };
  },
};

export const concentrate: ActionPrompt<SwRules, "concentrate"> & StagePrompt<SwRules, "hold"> = {
  template: "sw/adjustments",
  context: adjustmentsContext,
  odds: (view: D20View) => effortOdds(view, "hold"),
};

export const astralSpell: ActionPrompt<SwRules, "astralSpell"> = {
  odds: ({ input }) => ({ charts: [successChart("astral", chance(100 - astralRisk(input.level), 100))] }),
};
