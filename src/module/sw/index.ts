import { sw, type SwRules } from "../../rules/sw";
import type { RuleSetModule } from "../windows";

export const swModule: RuleSetModule<SwRules> = {
  rules: sw,
  screens: () => import("./screens"),
  studies: () => import("../../rules/sw/lab"),
  imports: () => import("../../rules/sw/import"),
};
