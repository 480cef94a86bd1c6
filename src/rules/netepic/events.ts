import type { Side } from "./figure";
import type { Winner } from "./powers/contest";

export type NetEpicEvent =
  /** Before any dispel. */
  | { type: "powerRolled"; figure: string; power: string; successes: number }
  /** It was declared, but its psyker fell before it was rolled. */
  | { type: "powerFizzled"; figure: string; power: string }
  | { type: "backlashSuffered"; figure: string; points: number }
  /** A power's status or printed figures fall on `target`. A `friendly` power is one meant for the psyker or a friend. */
  | { type: "powerLanded"; figure: string; target: string; power: string; friendly: boolean }
  /** `target` is the power's caster. */
  | { type: "dispelRolled"; figure: string; target: string; cancelled: number }
  /** `figure` is the caster, and the `first` side. */
  | { type: "contestRolled"; figure: string; target: string; winner: Winner }
  /** `side` has gained the victory points for `figure`. */
  | { type: "lossScored"; figure: string; side: Side; points: number }
  /** `side` has lost them again, because `figure` was edited. */
  | { type: "lossTakenBack"; figure: string; side: Side; points: number };
