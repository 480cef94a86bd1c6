import type { PlayedCard } from "./cards";
import type { GameEvent } from "./events";
import type { SceneMap } from "./map/scene-map";
import type { FigureBase, ItemBase } from "./stored";

/** The types of one rule set's stored data, and of the events that it adds to the core's. */
export interface Game {
  figure: FigureBase;
  items: Record<string, ItemBase>;
  encounter: object;
  settings: object;
  event: GameEvent;
}

export interface ItemData {
  id: string;
  name: string;
  img?: string | undefined;
  kind: string;
  state: object;
}

export interface FigureData {
  id: string;
  name: string;
  /** The GM keeps it from the players. No rule plays differently for that, but none may give it away. */
  readonly hidden?: boolean;
  state: object;
  items: readonly ItemData[];
}

export interface EncounterData {
  id: string;
  round: number;
  state: object;
}

/** A question about the state of one of the world's figures. As a method, it may ask for its own rule set's state. */
export type StateTest = { test(state: FigureBase): boolean }["test"];

/** All that a rule may know. It is only read: Foundry's documents in play, plain data elsewhere. */
export interface World {
  figure(id: string): FigureData | undefined;
  /** The encounter's figures or, with no encounter, all of them. */
  inPlay(): readonly string[];
  all(): readonly string[];
  /** In place of `all`, for a world that can find them sooner: at least those who pass the test, and those in `also`. */
  allWhere?(test: StateTest, also: Iterable<string>): readonly string[];
  /** Null with no scene, or on one whose unit is unknown. */
  map: SceneMap | null;
  /** For a world that is told some distances and has no map. */
  statedDistance?(from: string, to: string): number | null;
  encounter: EncounterData | null;
  settings: object;
  time: number;
  /** The rule set's compendium items. */
  catalog: readonly ItemData[];
  /** The rule set's cards that wait for an answer, oldest first. A world made up for odds has none. */
  openCards?(): readonly PlayedCard[];
}
