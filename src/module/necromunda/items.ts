import type { NecromundaRules } from "../../rules/necromunda";
import { fieldsOf } from "../../rules/necromunda/powers/step-fields";
import { stepProblems } from "../../rules/necromunda/powers/step-problems";
import { t } from "../i18n";
import type { Screens } from "../windows";
import { profileSections } from "./weapon-sheet";

const isTrait = (path: string) => path.includes(".traits.");

export const items: Screens<NecromundaRules>["items"] = {
  power: {
    width: 600,
    height: 680,
    template: "necromunda/power",
    use: ({ id }) => ({ action: "manifest", input: { power: id } }),
    context({ item: { state } }) {
      const problems = stepProblems(state);
      const steps = state.steps.map((step, at) => {
        const paths = fieldsOf(step).map((field) => `steps.${at}.${field}`);
        return {
          at,
          number: at + 1,
          hint: t(`necromunda.stepHint.${step.kind}`),
          problem: problems[at] && t(`necromunda.stepProblem.${problems[at]}`),
          paths: paths.filter((path) => !isTrait(path)),
          traits: paths.filter(isTrait),
        };
      });
      return { steps };
    },
  },
  weapon: {
    template: "necromunda/weapon",
    context: ({ item }) => ({ profiles: profileSections(item.state) }),
    use: ({ id, state }) => ({ action: state.profile.traits.melee ? "fight" : "shoot", input: { weapon: id } }),
  },
  skill: { height: 400 },
};
