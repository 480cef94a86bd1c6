import { necromunda, type NecromundaRules } from "../../rules/necromunda";
import type { RuleSetModule } from "../windows";

export const necromundaModule: RuleSetModule<NecromundaRules> = {
  rules: necromunda,
  screens: () => import("./screens"),
  studies: () => import("../../rules/necromunda/lab"),
  imports: () => import("../../rules/necromunda/import"),
};
