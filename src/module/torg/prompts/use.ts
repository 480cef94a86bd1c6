import { phrase, timeSpan } from "../../../rules/core";
import type { TorgRules } from "../../../rules/torg";
import { OPTIONS, optionTerms } from "../../../rules/torg/builder/options";
import type { TorgFigure } from "../../../rules/torg/game";
import { guessPathsAgainst } from "../../../rules/torg/guess";
import type { Option } from "../../../rules/torg/items";
import { profileOf } from "../../../rules/torg/powers/profile";
import { sensesTraces } from "../../../rules/torg/powers/traces";
import { concentrationSeconds } from "../../../rules/torg/powers/use";
import { wholeUse } from "../../../rules/torg/powers/whole-use";
import { psychicOf } from "../../../rules/torg/stats";
import { aiming, canSpare, hasCentre, hitsMany, isSelfOnly, isShareable, sparable } from "../../../rules/torg/targets";
import { localize } from "../../i18n";
import type { ActionPrompt } from "../../windows";
import { summaryOf } from "../parts/power-stats";
import { latestTraces } from "../parts/traces";
import { chosenUse, useOdds, type UseView } from "./use-odds";

const checkboxesFor = (options: readonly Option[]) =>
  options.map((option) => ({ value: option.id, label: localize(optionTerms(option)) }));

const hasTraces = ({ traces }: { traces: readonly unknown[] }) => traces.length > 0;

/** Those of the figures whom this user can see. */
function inView(view: UseView, figures: readonly TorgFigure[]): TorgFigure[] {
  const seen = view.known().map?.figures() ?? [];
  return figures.filter(({ id }) => seen.includes(id));
}

function victimsIn(view: UseView): readonly string[] {
  const { figure, input } = view;
  return (figure && aiming(view.known(), figure, input)[0]?.caught) ?? input.targets;
}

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
    sparing: (isGM || canSpare(profile)) && inView(view, sparable(table, figure, input)).length > 0,
    shareable: isShareable(profile),
    variable: stats.effect === null,
    switches: checkboxesFor(power.state.build.options.filter(({ switchable }) => switchable)),
    selectives: checkboxesFor(profile.build.options.filter(({ type }) => OPTIONS[type].selective)),
    traces: traces.length > 0 && traces,
    wait: input.rounds > 1 && timeSpan(concentrationSeconds(profile)),
    most: psychicOf(figure.state).value,
  };
}

function adjust({ table, figure, input, isGM }: UseView, path: string): void {
  const power = figure?.findItem("power", input.power);
  if (!figure || !power) return;
  const profile = profileOf(figure.state, power, input);
  input.rounds = profile.rounds;
  if (profile.stats.effect === null) input.effect ??= psychicOf(figure.state).value;
  if (!isShareable(profile)) input.shared = "";
  // Ticking a second target for a power with no area moves the tick.
  if (!hitsMany(profile) && path) input.targets = input.targets.slice(-1);
  if (isSelfOnly(profile)) input.targets = [];
  if (!hasCentre(profile)) input.at = null;
  if (!hitsMany(profile) || !(isGM || canSpare(profile))) input.spared = [];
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
  initial: () => ({ shared: "", spared: [] }),
  adjust,
  guess: { paths: guessPaths, about: (view) => (guessPaths(view).length ? victimsIn(view) : []) },
  start: wholeUse,
  uncompared: ["shared", "spared"],
  shortlist: (view, path, figures) => (path === "spared" ? inView(view, figures) : [...figures]),
  context,
  odds: useOdds,
};
