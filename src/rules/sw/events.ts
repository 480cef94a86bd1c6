import type { Score } from "./charts";

/** What a saving throw is for: to use a power, to keep one up, to resist one, or anything else. */
export type SavePurpose = "use" | "hold" | "resist" | "save";

/** A success is a teleport that arrives, a fatal suggestion that is obeyed, or a spell that works in astral form. */
export type PercentilePurpose = "teleport" | "suggestion" | "astral";

export type SwEvent =
  | { type: "saveRolled"; figure: string; purpose: SavePurpose; success: boolean }
  /** Another's power has taken effect on `figure`. */
  | { type: "affected"; figure: string; power: string }
  | { type: "percentileRolled"; figure: string; purpose: PercentilePurpose; success: boolean }
  | { type: "restored"; figure: string; score: Score; amount: number }
  /** A success is morale that holds. */
  | { type: "moraleChecked"; figure: string; success: boolean }
  | { type: "levelGained"; figure: string; level: number }
  /** The end of the psychic combat that `figure` began. */
  | { type: "duelEnded"; figure: string; target: string; rounds: number };
