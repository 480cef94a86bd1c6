import type { ImportRules } from "../../import";
import { SCORES } from "../charts";
import type { Sw } from "../game";
import { vocabulary } from "./vocabulary";

export const imports: ImportRules<Sw> = {
  vocabulary,
  paths: {
    level: ["level"],
    save: ["save"],
    ...Object.fromEntries(SCORES.map((score) => [score, [`${score}.max`, `${score}.value`]])),
  },
  isRankAndFile: ({ calling }) => calling === "monster",
  finish(state, read) {
    // A stat line gives no class, and only a character's gives attributes.
    if (SCORES.every((score) => score === "hitPoints" || score === "wisdom" || !(score in read))) {
      state.calling = "monster";
    }
  },
};
