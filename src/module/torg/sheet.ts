import { unlessRefused } from "../../rules/core";
import type { TorgRules } from "../../rules/torg";
import { problemText } from "../../rules/torg/builder/legality";
import { findOption, optionTerms } from "../../rules/torg/builder/options";
import { ATTRIBUTES, SKILL_ATTRIBUTES, SKILLS } from "../../rules/torg/figure";
import type { Power } from "../../rules/torg/game";
import { chanceToActivate } from "../../rules/torg/odds";
import { hindranceOf, planOf } from "../../rules/torg/powers/profile";
import { findRating, ratingOf } from "../../rules/torg/stats";
import { gaugeView, percent, seesOdds, type SheetScreen, type SheetView } from "../windows";
import { doingsOf } from "./parts/ongoing";
import { summaryOf } from "./parts/power-stats";
import { tracesView } from "./parts/traces";

function powerRow({ figure: { state }, table, button: deed }: SheetView<TorgRules>, power: Power) {
  const plan = planOf(state, power);
  const [problem] = plan.problems;
  const hindrance = hindranceOf(state, power, table.time, !!table.encounter) ?? (problem && problemText(problem));
  const odds = seesOdds() && !hindrance && unlessRefused(() => chanceToActivate(state, plan, table.time));
  const chance = odds ? percent(odds) : "";
  return {
    ...{ id: power.id, name: power.name, img: power.img, hindrance, chance },
    summary: summaryOf({ ...plan.figures, difficulty: plan.difficulty }),
    options: plan.build.options.map((option) => optionTerms({ ...option, note: "" })),
    hasDraft: !!power.state.draft,
    use: deed("use", { power: power.id }),
  };
}

function context(view: SheetView<TorgRules>) {
  const { figure, button: deed, isGM } = view;
  const { state } = figure;
  const powers = figure.items("power");
  const rolled = (trait: string) => ({ ...findRating(state, trait), roll: deed("roll", { trait }) });
  const unruly = powers.some((power) => findOption(power.state.build.options, "uncontrollable"));
  return {
    shock: gaugeView({ value: state.shock.value, max: state.attributes.toughness }),
    wounds: gaugeView(state.wounds),
    deeds: Object.fromEntries(["damage", "heal", "rest", "sink"].map((action) => [action, deed(action)])),
    stress: isGM && unruly && deed("stress", { figures: [figure.id] }, ""),
    doings: doingsOf(view, figure),
    powers: powers.map((power) => powerRow(view, power)),
    unskilled: powers.length > 0 && !ratingOf(state, "psionicManipulation").skilled,
    traces: tracesView(view, [figure]),
    attributes: ATTRIBUTES.map((key) => ({ key, ...rolled(key) })),
    skills: SKILLS.map((key) => ({ key, attribute: SKILL_ATTRIBUTES[key], ...rolled(key) })),
    otherSkills: state.otherSkills.map(({ id }) => ({ id, ...rolled(id) })),
  };
}

export const sheet: SheetScreen<TorgRules> = {
  width: 700,
  height: 700,
  header: "torg/header",
  tabs: [
    { id: "powers", template: "torg/powers", icon: "fa-brain" },
    { id: "character", template: "torg/character", icon: "fa-user" },
  ],
  context,
};
