// What several dialogs share.
import { phrase, signed, type Phrase } from "../../../rules/core";
import type { SwRules } from "../../../rules/sw";
import type { Adjustments } from "../../../rules/sw/character/d20";
import type { Guess } from "../../../rules/sw/guess";
import { sightPenalty } from "../../../rules/sw/stats";
import type { PromptView } from "../../windows";

/** The view of any dialog that rolls a d20. */
export type D20View = PromptView<SwRules, Adjustments>;
export type GuessPaths = readonly (keyof Guess)[];

/** What a psychic's own d20 depends on, for the master of a psychic robot to guess. */
export const EFFORT: GuessPaths = ["focus", "fuel", "enhancer"];

export const rollPhrase = (bonus: number, need: number): Phrase =>
  phrase("sw.odds.roll", { bonus: signed(bonus), need });

/** For `{{> sw.adjustments}}`. */
export const adjustmentsContext = ({ table, figure }: D20View) => ({
  penalty: figure ? sightPenalty(figure.state, table.time) : 0,
});
