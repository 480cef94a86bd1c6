import type { RuleSet } from "../../core";
import type { Sw } from "../game";
import { SCORES } from "../charts";

export const imports: RuleSet<Sw>["imports"] = {
  stats: {
    level: ["level"],
    save: ["save"],
    ...Object.fromEntries(SCORES.map((score) => [score, [`${score}.max`, `${score}.value`]])),
  },
  powers: ["power"],
  isRankAndFile: ({ calling }) => calling === "monster",
  finish(state, read) {
    // A stat line gives no class, and only a character's gives attributes.
    if (SCORES.every((score) => score === "hitPoints" || score === "wisdom" || !(score in read))) {
      state.calling = "monster";
    }
  },
};
