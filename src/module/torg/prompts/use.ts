import { phrase, timeSpan } from "../../../rules/core";
import type { TorgRules } from "../../../rules/torg";
import { OPTIONS, optionTerms } from "../../../rules/torg/builder/options";
import { guessPathsAgainst } from "../../../rules/torg/guess";
import type { Option } from "../../../rules/torg/items";
import { profileOf } from "../../../rules/torg/powers/profile";
import { sensesTraces } from "../../../rules/torg/powers/traces";
import { concentrationSeconds } from "../../../rules/torg/powers/use";
import { wholeUse } from "../../../rules/torg/powers/whole-use";
import { psychicOf } from "../../../rules/torg/stats";
import { hitsMany, isSelfOnly, isShareable } from "../../../rules/torg/targets";
import { localize } from "../../i18n";
import type { ActionPrompt } from "../../windows";
import { summaryOf } from "../parts/power-stats";
import { latestTraces } from "../parts/traces";
import { chosenUse, useOdds, type UseView } from "./use-odds";

const checkboxesFor = (options: readonly Option[]) =>
  options.map((option) => ({ value: option.id, label: localize(optionTerms(option)) }));

const hasTraces = ({ traces }: { traces: readonly unknown[] }) => traces.length > 0;

function context(view: UseView) {
  const { figure, power, profile } = chosenUse(view);
  const { stats, difficulty, effect, strain, terms } = profile;
  const { input, table, isGM } = view;
  const traced = isGM && sensesTraces(power) ? table.all(hasTraces) : [];
  const traces = latestTraces(table, traced).map(({ trace, text }) => ({ value: trace, label: localize(text) }));
  return {
    summary: summaryOf({ ...stats, difficulty, effect, strain, strainAddsEffect: false }),
    terms: terms.length > 1 && phrase("torg.sum.all", { difficulty, terms }),
    aimed: !isSelfOnly(profile),
    shareable: isShareable(profile),
    variable: stats.effect === null,
    switches: checkboxesFor(power.state.build.options.filter(({ switchable }) => switchable)),
    selectives: checkboxesFor(profile.build.options.filter(({ type }) => OPTIONS[type].selective)),
    traces: traces.length > 0 && traces,
    wait: input.rounds > 1 && timeSpan(concentrationSeconds(profile)),
    most: psychicOf(figure.state).value,
  };
}

function adjust({ table, figure, input }: UseView, path: string): void {
  const power = figure?.findItem("power", input.power);
  if (!figure || !power) return;
  const profile = profileOf(figure.state, power, input);
  input.rounds = profile.rounds;
  if (profile.stats.effect === null) input.effect ??= psychicOf(figure.state).value;
  if (!isShareable(profile)) input.shared = "";
  // Ticking a second target for a power with no area moves the tick.
  if (!hitsMany(profile) && path) input.targets = input.targets.slice(-1);
  if (isSelfOnly(profile)) input.targets = [];
  if (path === "trace") {
    input.traced =
      table.all(hasTraces).find(({ state }) => state.traces.some(({ id }) => id === input.trace))?.id ?? "";
  }
}

function guessPaths({ figure, input }: UseView): string[] {
  const power = figure?.findItem("power", input.power);
  return power ? guessPathsAgainst(power.state) : [];
}

export const usePrompt: ActionPrompt<TorgRules, "use"> = {
  template: "torg/use",
  width: 620,
  title: ({ figure, input }) => figure?.findItem("power", input.power)?.name ?? phrase("torg.actions.use"),
  initial: () => ({ shared: "" }),
  adjust,
  guess: { paths: guessPaths, about: (view) => (guessPaths(view).length ? view.input.targets : []) },
  start: wholeUse,
  uncompared: ["shared"],
  context,
  odds: useOdds,
};
