import type { StandingAnswer } from "../core";

export const STANDING_ANSWERS = [
  "noPossibilityAfterGood",
  "noPossibilityAfterSuccess",
  "noPossibility",
  "neverCounter",
  "takeLightBlows",
  "buyOffGraveBlows",
  "alwaysBuyOff",
  "neverBuyOff",
  "alwaysResist",
  "alwaysRegain",
  "alwaysMaintain",
  "neverMaintain",
] as const;

/** With a `choice` it presses that button of the offer, and otherwise it passes. */
export const standing = (name: (typeof STANDING_ANSWERS)[number], choice: number | null = null): StandingAnswer =>
  choice === null ? { name } : { name, input: { choice } };
