import { phrase, recordFrom, timeSpan, unlessRefused } from "../../rules/core";
import type { TorgRules } from "../../rules/torg";
import { hasDraft } from "../../rules/torg/builder/approval";
import { problemText } from "../../rules/torg/builder/legality";
import { findOption, optionTerms } from "../../rules/torg/builder/options";
import { ATTRIBUTES, SKILL_ATTRIBUTES, SKILLS } from "../../rules/torg/figure";
import type { Power } from "../../rules/torg/game";
import { chanceToActivate } from "../../rules/torg/odds";
import { hindranceOf } from "../../rules/torg/powers/hindrances";
import { profileOf } from "../../rules/torg/powers/profile";
import { findRating, ratingOf, usageOf } from "../../rules/torg/stats";
import { gaugeView, percent, seesOdds, type SheetScreen, type SheetView } from "../windows";
import { ongoingView } from "./parts/ongoing";
import { statText, summaryOf } from "./parts/power-stats";
import { tracesView } from "./parts/traces";

export function powerRow({ figure: { state }, table, button, isGM }: SheetView<TorgRules>, power: Power) {
  const profile = profileOf(state, power);
  const [problem] = profile.problems;
  const hindrance = hindranceOf(state, power, table.time, !!table.encounter) ?? (problem && problemText(problem));
  const lockout = (usageOf(state, power.id).lockedUntil ?? table.time) - table.time;
  const odds = seesOdds() && !hindrance && unlessRefused(() => chanceToActivate(state, profile, table.time));
  return {
    id: power.id,
    name: power.name,
    img: power.img,
    hindrance,
    chance: odds ? percent(odds) : "",
    summary: summaryOf({ ...profile.stats, difficulty: profile.difficulty }).map((data) => statText("stat", data)),
    options: profile.build.options.map((option) => optionTerms({ ...option, note: "" })),
    lockout: isGM && lockout > 0 && phrase("torg.use.lockout", { left: timeSpan(lockout) }),
    hasDraft: hasDraft(power),
    use: button("use", { power: power.id }),
  };
}

function context(view: SheetView<TorgRules>) {
  const { figure, button, isGM } = view;
  const { state } = figure;
  const powers = figure.items("power");
  const rollable = (trait: string) => ({ ...findRating(state, trait), roll: button("roll", { trait }) });
  const canBreakOut = powers.some((power) => findOption(power.state.build.options, "uncontrollable"));
  return {
    shock: gaugeView({ value: state.shock.value, max: state.attributes.toughness }),
    wounds: gaugeView(state.wounds),
    buttons: recordFrom(["damage", "heal", "rest", "sink"], (action) => button(action)),
    stress: isGM && canBreakOut && button("stress", { figures: [figure.id] }, ""),
    ongoing: ongoingView(view, figure),
    powers: powers.map((power) => powerRow(view, power)),
    unskilled: powers.length > 0 && !ratingOf(state, "psionicManipulation").skilled,
    traces: tracesView(view, [figure]),
    attributes: ATTRIBUTES.map((key) => ({ key, ...rollable(key) })),
    skills: SKILLS.map((key) => ({ key, attribute: SKILL_ATTRIBUTES[key], ...rollable(key) })),
    otherSkills: state.otherSkills.map(({ id }) => ({ id, ...rollable(id) })),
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
