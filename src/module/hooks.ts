import type { GameEvent } from "../rules/core";
import type { Card } from "./world/card";
import type { Command } from "./world/command";

/** The hooks that macros and modules may listen to. */
export interface ApiHooks {
  /** On the sender's tab, before any roll. Returning `false` stops the command. */
  "psionics.preCommand": (command: Readonly<Command>) => boolean | undefined;
  /** On every tab, once a step's changes are all written. `events` are that step's. */
  "psionics.cardPlayed": (card: Readonly<Card>, message: ChatMessage, events: readonly GameEvent[]) => void;
}
