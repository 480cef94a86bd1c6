import type { RuleSet } from "../../core";
import type { NetEpic } from "../game";

export const imports: RuleSet<NetEpic>["imports"] = {
  stats: { mastery: ["mastery"], stands: ["stands.max", "stands.value"] },
  powers: ["power"],
};
