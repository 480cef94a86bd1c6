import type { WillsOutcome } from "./rolls/wills";
import type { Attribute } from "./stats";

/** Every player can read these, so none names a card or its target before the card is shown. */
export type TftEvent =
  | { type: "plansLocked"; turn: number }
  /** The ways in which a face-down attack comes to nothing. */
  | { type: "bluffed" | "aborted" | "fizzled" | "forfeited"; figure: string }
  | { type: "defended"; figure: string; power: string }
  /** An opponent with no sheet is no `target`. */
  | { type: "willsFought"; figure: string; target?: string; outcome: WillsOutcome }
  | { type: "brainDamaged"; figure: string; amount: number }
  | { type: "fumbled"; figure: string; weapon: "dropped" | "broken" }
  | { type: "attributeRolled"; figure: string; attribute: Attribute; made: boolean };
