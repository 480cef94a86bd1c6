import type { Area } from "./map/areas";

/** What a rule reports, as data. Figures are given by id. Every tab gets it, so it never holds an unrevealed plan. */
export interface GameEvent {
  type: string;
}

/** The events that mean the same in every rule set. */
export type CoreEvent =
  /** Reported once it is settled: `failed` by its own roll, or `stopped` by another figure. `power` is its name. */
  | { type: "powerUsed"; figure: string; power: string; result: "worked" | "failed" | "stopped" }
  | { type: "attacked"; figure: string; target: string; hit: boolean }
  /** In the points that the rule set counts, after armour and saves. */
  | { type: "damaged"; figure: string; amount: number }
  /** An ability or a piece of kit, by name. */
  | { type: "itemUsed"; figure: string; item: string }
  /** Gained, or spent if it is negative. */
  | { type: "experience"; figure: string; points: number }
  | { type: "statusGained" | "statusLost"; figure: string; status: string }
  | { type: "passed" | "lapsed"; figure: string; stage: string }
  | { type: "areaPlaced"; figure: string; name: string; area: Area }
  | { type: "roundStarted"; round: number }
  | { type: "refused"; code: string }
  | { type: "undone" };

export const eventsOfType = <Event extends GameEvent, Type extends Event["type"]>(
  events: readonly Event[],
  type: Type,
): (Event & { type: Type })[] => events.filter((event): event is Event & { type: Type } => event.type === type);
