// What several dialogs share.
import { not, phrase, type Chance, type PhraseData } from "../../../rules/core";
import type { SwRules } from "../../../rules/sw";
import type { Adjustments } from "../../../rules/sw/character/d20";
import type { Guess } from "../../../rules/sw/guess";
import { sightPenalty } from "../../../rules/sw/stats";
import type { Odds, PromptView } from "../../windows";
import { currentViewer } from "../../world";

export type OddsChart = Odds["charts"][number];
/** The view of any dialog that rolls a d20. */
export type D20View = PromptView<SwRules, Adjustments>;
export type GuessPaths = readonly (keyof Guess)[];

/** A roll that is made or failed. `sw.odds.<key>` has the texts `label`, `made` and `failed`. */
export const successChart = (key: string, made: Chance, slots: PhraseData = {}): OddsChart => ({
  label: phrase(`sw.odds.${key}.label`, slots),
  bars: [
    { label: phrase(`sw.odds.${key}.made`, slots), chance: made, tone: "good" },
    { label: phrase(`sw.odds.${key}.failed`, slots), chance: not(made), tone: "bad" },
  ],
});

/** For `{{> sw.adjustments}}`. */
export const adjustmentsContext = ({ table, figure }: D20View) => ({
  penalty: figure ? sightPenalty(figure.state, table.time) : 0,
});

/** Whom to guess at for a saving throw or armour class. A sheet gives those even before its mind is rolled. */
export const unobserved = (id: string | undefined): string[] => (id && !currentViewer.observes(id) ? [id] : []);
