import type { Score } from "./charts";

/** What a saving throw is for: to use a power, to keep one up, to resist one, or anything else. */
export type SavePurpose = "use" | "hold" | "resist" | "save";

export type SwEvent =
  | { type: "saveRolled"; figure: string; purpose: SavePurpose; success: boolean }
  | { type: "restored"; figure: string; score: Score; amount: number }
  /** The end of the psychic combat that `figure` began. */
  | { type: "duelEnded"; figure: string; target: string; rounds: number };
