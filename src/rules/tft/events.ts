import type { TftTable } from "./game";
import { modeOf } from "./items";
import type { WillsOutcome } from "./rolls/wills";
import type { Attribute } from "./stats";
import type { Participant } from "./turn/participants";

/** Every player can read these, so none names a card or its target before the card is shown. */
export type TftEvent =
  | { type: "plansLocked"; turn: number }
  /** The ways in which a face-down attack comes to nothing. */
  | { type: "bluffed" | "aborted" | "fizzled" | "forfeited"; figure: string }
  | { type: "defended"; figure: string; power: string }
  /** An opponent with no sheet is no `target`. */
  | { type: "willsFought"; figure: string; target?: string; outcome: WillsOutcome }
  | { type: "attributeRolled"; figure: string; attribute: Attribute; made: boolean };

/** Reports how a figure's shown attack card came out. A lost card was never shown. */
export function reportAttackMode(
  table: TftTable,
  { figure, seat }: Participant,
  result: "worked" | "failed" | "stopped",
): void {
  if (!seat.attackCard) return;
  table.report({ type: "powerUsed", figure: figure.id, power: modeOf(figure, seat.attackCard)?.id ?? "", result });
}
