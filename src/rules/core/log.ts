import type { Localizable, Phrase } from "./phrase";

/** Stands for the GM wherever a figure's id would say who. */
export const GM = "gm";

export type Tone = "good" | "bad" | "warn" | "quiet";

export interface LineOptions {
  tone?: Tone;
  /** Only this figure's owners and the GM see the line, or with `GM` the GM alone. */
  only?: string;
  /** A heading that folds hides the lines after it, all but their results, up to the next line that says either way. */
  folds?: boolean;
}

export interface PlayingCard {
  /** Without a title it lies face down. */
  title?: Localizable;
  note?: Localizable;
  img?: string;
  /** For a rule set's styles to colour it by. */
  suit?: string;
}

/** One part of a card, stored as data and worded for each viewer. */
export type Line = LineOptions &
  (
    | { kind: "text" | "heading" | "verdict"; text: Phrase }
    | { kind: "dice"; label: Phrase | null; sides: number; faces: readonly number[] }
    | { kind: "facts"; facts: readonly { label: Localizable; value: Localizable }[] }
    | { kind: "cards"; cards: readonly PlayingCard[] }
  );
