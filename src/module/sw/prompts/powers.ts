import { phrase } from "../../../rules/core";
import type { SwRules } from "../../../rules/sw";
import { modifierOf } from "../../../rules/sw/character/d20";
import { isTalentUnrolled } from "../../../rules/sw/character/missing";
import { crowdIn } from "../../../rules/sw/powers/aim";
import { movesSubject } from "../../../rules/sw/powers/moving";
import { canResist } from "../../../rules/sw/powers/resist";
import { canBeShielded } from "../../../rules/sw/powers/shield";
import { effortBonus, mindOf, saveOf } from "../../../rules/sw/stats";
import { t } from "../../i18n";
import type { ActionPrompt, ActionView, Odds, StagePrompt } from "../../windows";
import { currentViewer } from "../../world";
import { adjustmentsContext, EFFORT, rollPhrase, type D20View, type GuessPaths } from "./parts";

type UseView = ActionView<SwRules, "use">;

/** The psychic's own saving throw, and its cost. Null while the talent is still to be rolled, or this user can't read it. */
function effortAdvice({ table, figure, input }: D20View): Odds | null {
  if (!figure || !currentViewer.observes(figure.id) || isTalentUnrolled(figure)) return null;
  const { state } = figure;
  const mind = mindOf(table, figure, modifierOf(state, table.time, input));
  const advice = phrase("sw.odds.effort", {
    roll: rollPhrase(effortBonus(mind), saveOf(state, table.settings)),
    left: mind.fuel - 1,
    consequence: phrase(`sw.consequence.${state.consequence}`),
  });
  return { charts: [], advice };
}

const powerOf = ({ figure, input }: UseView) => figure?.item("power", input.power);

/** The target, if it could save against the power. */
function resisterOf(view: UseView) {
  const { table, figure, input } = view;
  const [target, power] = [table.find(input.target), powerOf(view)];
  return target && power && target.id !== figure?.id && canResist(target, power.state) ? target : undefined;
}

/** Those who might be of a charmed crowd, as far as this user knows. Null unless the map picks one. */
function crowdOf(view: UseView): string[] | null {
  const { figure, input } = view;
  return (figure && crowdIn(view.known(), figure, { ...input, spared: [] })?.map(({ id }) => id)) ?? null;
}

function guessPaths(view: UseView, id: string): GuessPaths {
  const power = powerOf(view)?.state;
  if (!power || id === view.figure?.id) return ["save", ...EFFORT];
  if (crowdOf(view)) return ["level", "save"];
  return [
    ...(resisterOf(view) && !view.input.willing ? (["save"] as const) : []),
    ...(power.dice.count && power.dice.does === "damage" ? (["hitPoints"] as const) : []),
    ...(canBeShielded(power) ? (["mindShield"] as const) : []),
  ];
}

export const use: ActionPrompt<SwRules, "use"> = {
  template: "sw/use",
  title: (view) => powerOf(view)?.name ?? "",
  initial: (view) => ({
    spell: powerOf(view)?.state.spells[0] ?? null,
    target: (view.targeted[0] ?? view.figure)?.id ?? "",
    spared: [],
  }),
  adjust(view) {
    const { input } = view;
    input.spell ??= powerOf(view)?.state.spells[0] ?? null;
    if (!movesSubject(input.spell)) input.at = null;
    if (input.spell !== "charmCrowd") input.spared = [];
  },
  uncompared: ["spared"],
  shortlist(view, path, figures) {
    const crowd = path === "spared" && crowdOf(view);
    return crowd ? view.table.findAll(crowd) : [...figures];
  },
  context(view) {
    const { figure, input } = view;
    const crowd = crowdOf(view);
    const { description = "", spells = [] } = powerOf(view)?.state ?? {};
    return {
      ...adjustmentsContext(view),
      description,
      uuid: `${figure?.id}.Item.${input.power}`,
      spells: spells.length > 1 && spells.map((value) => ({ value, label: t(`sw.spells.${value}`) })),
      resisted: !crowd && Boolean(resisterOf(view)),
      sparing: Boolean(crowd?.length),
      unrolled: figure && currentViewer.observes(figure.id) && isTalentUnrolled(figure),
    };
  },
  guess: { paths: guessPaths, about: ({ input, figure }) => [input.target, figure?.id ?? ""] },
  odds: effortAdvice,
};

export const concentrate: ActionPrompt<SwRules, "concentrate"> & StagePrompt<SwRules, "hold"> = {
  template: "sw/adjustments",
  context: adjustmentsContext,
  odds: effortAdvice,
};
