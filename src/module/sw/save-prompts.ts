import { chance, not, phrase, signed } from "../../rules/core";
import type { SwRules } from "../../rules/sw";
import type { Adjustments } from "../../rules/sw/game";
import { isIncomplete } from "../../rules/sw/generator";
import { d20Odds } from "../../rules/sw/odds";
import { effortBonus } from "../../rules/sw/saves";
import { astralRisk, FATAL_SUGGESTION } from "../../rules/sw/spells";
import { adjustmentOf, mindOf, saveOf } from "../../rules/sw/standing";
import { who } from "../../rules/sw/telling";
import { spellOf, type SpellName } from "../../rules/sw/white-box";
import { t } from "../i18n/localize";
import type { PromptScreen, PromptView } from "../windows";
import { guessForms, guessView, opponentOf } from "./guess";
import { adjustmentsView, eitherWay, others } from "./prompt-parts";

type Use = Adjustments & { power: string; spell: SpellName | null; target: string; willing: boolean };

/** Null while the psychic's focus is still to be rolled. */
function effort({ table, figure, input }: PromptView<SwRules, Adjustments>) {
  if (!figure || isIncomplete(figure)) return null;
  const { state } = figure;
  const mind = mindOf(table, figure, adjustmentOf(state, table.time, input));
  const [bonus, need] = [effortBonus(mind), saveOf(state)];
  const consequence = phrase(`sw.consequence.${state.consequence}`);
  return {
    made: d20Odds(bonus, need),
    words: { bonus: signed(bonus), need, consequence },
    advice: phrase("sw.odds.cost", { left: mind.fuel - 1 }),
  };
}

const powerOf = ({ figure, input }: PromptView<SwRules, Use>) => figure?.item("power", input.power);

/** The target, if it could save against the power. */
function resister(view: PromptView<SwRules, Use>) {
  const { table, figure, input } = view;
  return input.target !== figure?.id && powerOf(view)?.state.resisted ? table.find(input.target) : undefined;
}

export const use: PromptScreen<SwRules, Use> = {
  template: "sw/use",
  title: (view) => powerOf(view)?.name ?? "",
  initial: (view) => ({
    spell: powerOf(view)?.state.spells[0] ?? null,
    target: (view.targeted[0] ?? view.figure)?.id ?? "",
  }),
  adjust(view) {
    view.input.spell ??= powerOf(view)?.state.spells[0] ?? null;
  },
  candidates: (view) => ({ target: [...(view.figure ? [view.figure] : []), ...others(view)] }),
  forms: ({ input }) => guessForms(input.target),
  context(view) {
    const { description = "", spells = [] } = powerOf(view)?.state ?? {};
    const target = resister(view);
    return {
      ...adjustmentsView(view),
      description,
      uuid: `${view.figure?.id}.Item.${view.input.power}`,
      spells: spells.length > 1 && spells.map((value) => ({ value, label: t(`sw.spells.${value}`) })),
      resisted: Boolean(target),
      guess: !view.input.willing && guessView(target, ["save"]),
      incomplete: !effort(view),
    };
  },
  odds(view) {
    const { table, input } = view;
    const own = effort(view);
    if (!own) return null;
    const charts = [eitherWay("use", own.made, own.words)];
    const target = !input.willing && resister(view);
    if (target) charts.push(eitherWay("overcome", not(d20Odds(0, opponentOf(table, target).save)), who(target)));
    const { risk } = spellOf(input.spell);
    if (risk) charts.push(eitherWay("teleport", chance(100 - risk, 100)));
    if (input.spell === "fatalSuggestion") charts.push(eitherWay("obey", chance(FATAL_SUGGESTION, 100)));
    return { charts, advice: own.advice };
  },
};

export const concentrate: PromptScreen<SwRules, Adjustments> = {
  template: "sw/adjustments",
  context: adjustmentsView,
  odds(view) {
    const own = effort(view);
    return own && { charts: [eitherWay("hold", own.made, own.words)], advice: own.advice };
  },
};

export const save: PromptScreen<SwRules, Adjustments> = {
  template: "sw/adjustments",
  context: adjustmentsView,
  odds({ table, figure, input }) {
    if (!figure) return null;
    const [bonus, need] = [adjustmentOf(figure.state, table.time, input), saveOf(figure.state)];
    return { charts: [eitherWay("save", d20Odds(bonus, need), { bonus: signed(bonus), need })] };
  },
};

export const astralSpell: PromptScreen<SwRules, { level: number }> = {
  odds: ({ input }) => ({ charts: [eitherWay("astral", chance(100 - astralRisk(input.level), 100))] }),
};
