import { torg, type TorgRules } from "../../rules/torg";
import type { RuleSetModule } from "../windows";

export const torgModule: RuleSetModule<TorgRules> = {
  rules: torg,
  screens: () => import("./screens"),
  studies: () => import("../../rules/torg/lab"),
  imports: () => import("../../rules/torg/import"),
};
