import type { NecromundaRules } from "../../rules/necromunda";
import { definition } from "../../rules/necromunda/definition";
import type { RuleSetModule } from "../windows";

export const necromundaModule: RuleSetModule<NecromundaRules> = {
  rules: definition,
  actions: () => import("../../rules/necromunda"),
  screens: () => import("./screens"),
  studies: () => import("../../rules/necromunda/lab"),
  imports: () => import("../../rules/necromunda/import"),
};
