import type { SwRules } from "../../../rules/sw";
import { modifierOf } from "../../../rules/sw/character/d20";
import { saveOf } from "../../../rules/sw/stats";
import type { ActionPrompt, StagePrompt } from "../../windows";
import { adjustmentsContext, rollPhrase, type D20View, type GuessPaths } from "./parts";

export const save: ActionPrompt<SwRules, "save"> &
  StagePrompt<SwRules, "resist"> &
  StagePrompt<SwRules, "resistCrowd"> = {
  template: "sw/adjustments",
  context: adjustmentsContext,
  // A robot's master may not see its sheet.
  guess: { paths: ["save"] satisfies GuessPaths, about: ({ figure }: D20View) => (figure ? [figure.id] : []) },
  odds({ table, figure, input }: D20View) {
    if (!figure) return null;
    return {
      charts: [],
      advice: rollPhrase(modifierOf(figure.state, table.time, input), saveOf(figure.state, table.settings)),
    };
  },
};
