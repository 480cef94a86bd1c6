import { equal, phrase, Refusal, signed, type Phrase } from "../../rules/core";
import type { TorgRules } from "../../rules/torg";
import {
  balanced,
  changeOption,
  changeShare,
  objectionTo,
  startingOption,
  withOption,
  withoutOption,
} from "../../rules/torg/builder/editing";
import { ledgerOf } from "../../rules/torg/builder/ledger";
import { assess, cautionsOf, problemText, type Assessment } from "../../rules/torg/builder/legality";
import { optionTerms, statName } from "../../rules/torg/builder/options";
import { ENHANCEMENTS, LIMITATIONS, STATS, type Build, type OptionType, type Share } from "../../rules/torg/items";
import { ratingOf } from "../../rules/torg/stats";
import { gaugeView, percent, type ItemScreen } from "../windows";
import { scrollCatalogTo } from "./builder/catalog";
import {
  characterOf,
  designForms,
  designOf,
  proposalsOf,
  propose,
  psychicIn,
  redesign,
  type BuilderView,
} from "./builder/draft";
import { optionCard, picksOf, steppedAmount } from "./builder/option-card";
import { acceptAll, adviceView, applySuggestion, firstUse, wishForm } from "./builder/suggest";
import { copyWriteUp, postWriteUp, writeUpOf, writeUpText } from "./builder/write-up";
import { readingsOf } from "./parts/power-stats";

const TABS = { options: "fa-sliders", suggest: "fa-wand-magic-sparkles", base: "fa-cube", writeUp: "fa-scroll" };

function catalogView(view: BuilderView, build: Build) {
  const entry = (type: OptionType) => ({
    type,
    taken: build.options.some((option) => option.type === type),
    barred: startingOption(build, type, "", psychicIn(view)).objection,
  });
  return [
    { id: "enhancements", entries: ENHANCEMENTS.map(entry) },
    { id: "limitations", entries: LIMITATIONS.map(entry) },
  ];
}

function ledgerView(view: BuilderView, build: Build, assessment: Assessment) {
  const psychic = psychicIn(view);
  const before = readingsOf(ledgerOf({ ...build, options: [] }, psychic).figures);
  const { shift, difficulty, chance } = firstUse(view, build);
  const plain = firstUse(view, { ...build, options: [] }).chance;
  return {
    rows: readingsOf(assessment.figures).map((final, at) => ({
      base: before[at],
      final,
      changed: !equal(before[at], final),
    })),
    entries: assessment.entries.map(({ option, points, moved }) => ({
      terms: optionTerms(option),
      points: signed(points),
      moves: STATS.filter((stat) => moved[stat]).map((stat) =>
        phrase("torg.figures.stat", { label: statName(stat), value: signed(moved[stat]) }),
      ),
    })),
    problems: assessment.problems.map(problemText),
    cautions: cautionsOf(assessment),
    unskilled: psychic.adds === 0,
    plainChance: chance && plain && !plain.equals(chance) && percent(plain),
    chance: chance && {
      percent: percent(chance),
      exact: chance.toFraction(),
      ...gaugeView({ value: chance.valueOf(), max: 1 }),
    },
    against: phrase(shift ? "torg.builder.againstAxioms" : "torg.builder.against", {
      skill: ratingOf(characterOf(view), "psionicManipulation").value,
      difficulty,
      shift: signed(shift),
    }),
  };
}

function approvalView(view: BuilderView, build: Build) {
  const played = view.item.state.build;
  if (equal(build, played)) return { state: "played" };
  const sent = proposalsOf(view).some(({ isFor }) => isFor(build));
  const needsGM = view.figure && view.table.settings.approval && !view.isGM;
  return {
    state: sent ? "sent" : "draft",
    played: ledgerOf(played, null).figures,
    verb: needsGM ? (sent ? null : "send") : sent || proposalsOf(view).length ? "approve" : "save",
  };
}

function context(view: BuilderView) {
  const build = designOf(view);
  const psychic = psychicIn(view);
  const assessment = assess(build, psychic);
  // A power with nothing in it yet starts at its base figures.
  const { key, description } = view.item.state;
  const tab = (view.memo.tab ??= key || description || build.options.length ? "options" : "base") as string;
  const page = {
    options: () => ({
      catalog: view.editable && catalogView(view, build),
      // Newest first, so that what was just added is in view.
      cards: assessment.entries.map((entry, at) => optionCard(entry, at, build, assessment, psychic)).reverse(),
    }),
    suggest: () => adviceView(view, assessment.problems.length === 0),
    writeUp: () => ({ text: writeUpText(view), preview: writeUpOf(view) }),
  }[tab];
  return {
    tab,
    ...page?.(),
    pages: Object.entries(TABS).map(([id, icon]) => ({ id, icon, active: id === tab })),
    owned: !!view.figure,
    ledger: ledgerView(view, build, assessment),
    approval: approvalView(view, build),
  };
}

function refuseIf(objection: Phrase | null): void {
  if (objection) throw new Refusal(objection);
}

/** Makes a change that a button asks for, unless it would break a rule. */
function attempt(view: BuilderView, after: Build): void {
  refuseIf(objectionTo(designOf(view), after, psychicIn(view)));
  redesign(view, after);
}

const optionIn = (view: BuilderView, id = "") => designOf(view).options.find((option) => option.id === id);

export const builder: ItemScreen<TorgRules, "power"> = {
  template: "torg/builder",
  width: 1040,
  height: 700,
  context,
  forms: (view) => ({ ...designForms(view), wish: wishForm(view) }),
  use: ({ id }) => ({ action: "use", input: { power: id } }),
  handlers: {
    page: ({ memo }, { page }) => (memo.tab = page),
    jump: (_, { to = "" }) => scrollCatalogTo(to),
    add(view, { type }) {
      const build = designOf(view);
      const { option, objection } = startingOption(
        build,
        type as OptionType,
        foundry.utils.randomID(),
        psychicIn(view),
      );
      refuseIf(objection);
      redesign(view, balanced(withOption(build, option)));
    },
    remove: (view, { option = "" }) => redesign(view, withoutOption(designOf(view), option)),
    pick(view, data) {
      const option = optionIn(view, data.option);
      const change = option && picksOf(option)[Number(data.pick)]?.change;
      if (option && change) attempt(view, changeOption(designOf(view), option.id, change));
    },
    step(view, { option: id, stepped, by }) {
      const [build, option, stat] = [designOf(view), optionIn(view, id), stepped as Share | "amount"];
      if (!option) return;
      if (stat === "amount")
        attempt(view, changeOption(build, option.id, { amount: steppedAmount(option, Number(by)) }));
      else attempt(view, changeShare(build, option, stat, option.pay[stat] + Number(by)));
    },
    propose,
    discard: (view) => redesign(view, view.item.state.build),
    accept: (view, { all }) => acceptAll(view, all === "true"),
    apply(view, { at }) {
      applySuggestion(view, Number(at));
      view.memo.tab = "options";
    },
    copy: (view, { box = "" }) => copyWriteUp(view, box),
    post: postWriteUp,
  },
};
