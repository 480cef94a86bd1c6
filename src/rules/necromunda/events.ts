import type { AdvanceKind } from "./campaign/record";
import type { Peril } from "./charts";
import type { Stat } from "./fighters/characteristics";

/** A `power` is given by its name. */
export type NecromundaEvent =
  /** The psyker's own roll, before any Disrupt or Perils. */
  | { type: "manifestRolled"; figure: string; power: string; total: number; success: boolean }
  | { type: "disruptRolled"; figure: string; target: string; disrupted: boolean }
  | { type: "perilSuffered"; figure: string; peril: Peril }
  /** A step has done something to its target other than damage, and not because the target resisted. */
  | { type: "powerLanded"; figure: string; target: string; power: string; helps: boolean }
  | { type: "powerEnded"; figure: string; power: string }
  | { type: "died"; figure: string }
  | { type: "advanced"; figure: string; advance: AdvanceKind }
  | { type: "tested"; figure: string; stat: Stat; passed: boolean }
  /** A friend's fall, or a pet's straying, has forced a Nerve test on it. */
  | { type: "shaken"; figure: string }
  | { type: "rallied"; figure: string }
  /** `figure` is one of the side that has failed its Bottle check. */
  | { type: "bottledOut"; figure: string }
  | { type: "ammoChecked"; figure: string; passed: boolean; reloading: boolean };
