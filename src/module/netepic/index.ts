import { netepic, type NetEpicRules } from "../../rules/netepic";
import type { RuleSetModule } from "../windows";

export const netepicModule: RuleSetModule<NetEpicRules> = {
  rules: netepic,
  screens: () => import("./screens"),
  studies: () => import("../../rules/netepic/lab"),
  imports: () => import("../../rules/netepic/import"),
};
