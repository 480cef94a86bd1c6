import { phrase, recordFrom, signed, timeSpan, unlessRefused } from "../../rules/core";
import type { TorgRules } from "../../rules/torg";
import { hasDraft } from "../../rules/torg/builder/approval";
import { problemText } from "../../rules/torg/builder/legality";
import { findOption, optionTerms } from "../../rules/torg/builder/options";
import { woundDifficulty } from "../../rules/torg/campaign/charts";
import { healingOf } from "../../rules/torg/condition/counts";
import type { Power } from "../../rules/torg/game";
import { chanceToActivate } from "../../rules/torg/odds";
import { hindranceOf } from "../../rules/torg/powers/hindrances";
import { profileOf } from "../../rules/torg/powers/profile";
import { isPsychic, ratingOf, usageOf } from "../../rules/torg/stats";
import { gaugeView, percent, seesOdds, type SheetScreen, type SheetView } from "../windows";
import { advancesView } from "./parts/advances";
import { fightView } from "./parts/fight";
import { ongoingView } from "./parts/ongoing";
import { statText, summaryOf } from "./parts/power-stats";
import { skillsView, standardSkillForm } from "./parts/skills";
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

/** When the wounded next roll, and against what. */
function recoveryText({ table: { settings, time }, figure: { state } }: SheetView<TorgRules>) {
  const difficulty = woundDifficulty(settings.healing, state.wounds.value);
  if (difficulty === undefined || state.healingSince === null || state.bleedingSince !== null) return null;
  const left = timeSpan(state.healingSince + healingOf(state, settings.healing).wounds.every - time);
  return phrase(state.care ? "torg.healing.nextWithCare" : "torg.healing.next", {
    left,
    difficulty,
    care: signed(state.care ?? 0),
  });
}

function context(view: SheetView<TorgRules>) {
  const { figure, button, isGM } = view;
  const { state } = figure;
  const powers = figure.items("power");
  const canBreakOut = powers.some((power) => findOption(power.state.build.options, "uncontrollable"));
  return {
    shock: gaugeView({ value: state.shock.value, max: state.attributes.toughness }),
    wounds: gaugeView(state.wounds),
    buttons: recordFrom(["damage", "heal", "rest", "sink", "firstAid", "medicine"], (action) => button(action)),
    stress: isGM && canBreakOut && button("stress", { figures: [figure.id] }, ""),
    fight: fightView(view),
    ongoing: ongoingView(view, figure),
    powers: powers.map((power) => powerRow(view, power)),
    unskilled: powers.length > 0 && !ratingOf(state, "psionicManipulation").skilled,
    traces: tracesView(view, [figure]),
    recovery: recoveryText(view),
    ...skillsView(view),
    advances: advancesView(view),
    isPsychic: isPsychic(figure),
  };
}

const POWERS_TAB = { id: "powers", template: "torg/powers", icon: "fa-brain" };
const TABS = [
  { id: "actions", template: "torg/actions", icon: "fa-hand-fist" },
  { id: "character", template: "torg/character", icon: "fa-user" },
  { id: "advances", template: "torg/advances", icon: "fa-arrow-trend-up" },
];

export const sheet: SheetScreen<TorgRules> = {
  width: 700,
  height: 700,
  header: "torg/header",
  tabs: ({ figure }) => (isPsychic(figure) ? [POWERS_TAB, ...TABS] : TABS),
  forms: (view) => ({ standard: standardSkillForm(view) }),
  context,
};
