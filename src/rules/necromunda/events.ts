import type { Peril } from "./charts";
import type { Stat } from "./fighters/characteristics";

/** A `power` is given by its name. */
export type NecromundaEvent =
  /** The psyker's own roll, before any Disrupt or Perils. */
  | { type: "manifestRolled"; figure: string; power: string; total: number; success: boolean }
  | { type: "disruptRolled"; figure: string; target: string; disrupted: boolean }
  | { type: "perilSuffered"; figure: string; peril: Peril }
  | { type: "powerEnded"; figure: string; power: string }
  | { type: "tested"; figure: string; stat: Stat; passed: boolean };
