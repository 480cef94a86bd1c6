// The dialogs of the time between games. None of them has odds.
import type { NecromundaRules } from "../../../rules/necromunda";
import { priceOf } from "../../../rules/necromunda/campaign/advances";
import { powersToLearn, setsOpenTo, skillAdvance, skillsToLearn } from "../../../rules/necromunda/campaign/learning";
import { isCasualty } from "../../../rules/necromunda/campaign/post-battle";
import type { SkillSet } from "../../../rules/necromunda/campaign/record";
import { t } from "../../i18n";
import type { ActionPrompt, ActionView, FieldOption, StagePrompt } from "../../windows";
import { actorOf as documentOf } from "../../world";
import { withPrice } from "../campaign";
import { actorOf } from "./view";

const start = () => null;

export const postBattle: StagePrompt<NecromundaRules, "postBattle"> = {
  template: "necromunda/post-battle",
  submit: "necromunda.sheet.playPostBattle",
  start,
  uncompared: ["spared", "winners"],
  initial: ({ memory }) => ({
    spared: [],
    winners: memory.reports.map(({ id }) => id).filter((id) => documentOf(id)?.hasPlayerOwner),
  }),
  context: ({ memory }) => ({ hasCasualties: memory.reports.some(isCasualty) }),
};

interface Lesson {
  name: string;
  state: { key: string };
}

const optionsOf = (lessons: readonly Lesson[], label = (name: string) => name): FieldOption[] =>
  lessons
    .toSorted((a, b) => a.name.localeCompare(b.name))
    .map(({ name, state }) => ({ value: state.key, label: label(name) }));

function skillOptions(view: ActionView<NecromundaRules, "learnSkill">, set: SkillSet): FieldOption[] {
  const who = actorOf(view);
  const [random, chosen] = [false, true].map((isChosen) => skillAdvance(who, set, isChosen));
  const priced = (name: string, advance = random) =>
    withPrice(view, name, advance ? priceOf(view.table, who, advance) : null);
  const named = chosen ? optionsOf(skillsToLearn(view.table, who, set), (name) => priced(name, chosen)) : [];
  return [{ value: "", label: priced(t("necromunda.sheet.randomSkill")) }, ...named];
}

export const learnSkill: ActionPrompt<NecromundaRules, "learnSkill"> = {
  template: "necromunda/learn-skill",
  submit: "necromunda.sheet.learn",
  start,
  initial(view) {
    const who = actorOf(view);
    const sets = setsOpenTo(who).filter((set) => skillsToLearn(view.table, who, set).length);
    return { set: sets.find((set) => who.state.skillSets[set] === "primary") ?? sets[0] ?? "shooting" };
  },
  adjust({ input }, path) {
    if (path === "set") input.skill = "";
  },
  context(view) {
    const [who, { set, skill }] = [actorOf(view), view.input];
    const skills = skillsToLearn(view.table, who, set);
    return {
      sets: setsOpenTo(who).map((value) => ({
        value,
        label: t("necromunda.sheet.set", {
          set: t(`necromunda.skillSet.${value}`),
          access: t(`necromunda.access.${who.state.skillSets[value]}`),
        }),
      })),
      skills: skillOptions(view, set),
      shown: skills.filter(({ state }) => !skill || state.key === skill),
    };
  },
};

type PowerView = ActionView<NecromundaRules, "learnPower">;

function powerContext(view: PowerView, blank: string) {
  const powers = powersToLearn(view.table, actorOf(view));
  return {
    powers: [{ value: "", label: t(`necromunda.sheet.${blank}`) }, ...optionsOf(powers)],
    description: powers.find(({ state }) => state.key === view.input.power)?.state.description,
  };
}

export const learnPower: ActionPrompt<NecromundaRules, "learnPower"> = {
  template: "necromunda/learn-power",
  submit: "necromunda.sheet.learn",
  start,
  context: (view) => powerContext(view, "pickPower"),
};

export const raiseMastery: ActionPrompt<NecromundaRules, "raiseMastery"> = {
  template: "necromunda/learn-power",
  submit: "necromunda.actions.raiseMastery",
  start,
  context(view) {
    const who = actorOf(view);
    const level = t("necromunda.sheet.level", { level: who.state.mastery + 1 });
    return { ...powerContext(view, "powerLater"), lead: withPrice(view, level, priceOf(view.table, who, "mastery")) };
  },
};
