import type { Item, Kind } from "./figure";
import type { GroupShape } from "./shapes";
import type { Action, Stage } from "./stages";
import type { StatusSwitch } from "./statuses";
import type { Table } from "./table";
import type { Unit } from "./units";
import type { Game } from "./world";

/** What Foundry's tracker shows: the highest initiative first, ties in a fixed order. */
export interface Order {
  initiatives: ReadonlyMap<string, number | null>;
  current: string | null;
  /** All have acted, so the tracker's button starts the next round. */
  over?: boolean;
}

/** Another figure's state, unless it has been deleted. */
export type StateOf<G extends Game> = (id: string) => Readonly<G["figure"]> | undefined;

export interface RuleSet<G extends Game = Game> {
  /** Also its Actor type, its folders and its language keys. */
  id: string;
  figure: GroupShape<G["figure"]>;
  items: { [K in keyof G["items"]]: GroupShape<G["items"][K]> };
  encounter: GroupShape<G["encounter"]>;
  /** World settings. Flags and choices appear in Foundry's settings window. */
  settings: GroupShape<G["settings"]>;
  unit: Unit;
  /** How far each new round after the first moves the clock. */
  roundSeconds: number;

  /**
   * Some names are started by the system: `newRound` once for each round that an encounter reaches, and `catchUp`, with
   * `{figures}`, for those that are `due`. With an `order`, the tracker's buttons start `nextTurn`, `previousTurn` and a
   * player's `endTurn`. A card that says nothing isn't shown.
   */
  actions: Readonly<Record<string, Action<G>>>;
  stages: readonly Stage<G>[];
  /** The actions whose cards all must see, whatever their sender's message mode. */
  alwaysPublic?: readonly string[];
  /** The actions that touch nobody else, of which players learn nothing when a hidden figure takes them. */
  unnoticed?: readonly string[];
  /** The stages that are part of a figure's own turn. While one waits for it, the tracker's button asks that instead. */
  turnStages?: readonly string[];

  /** Each has an icon at `assets/<id>/status/<status>.svg` and a name at `<id>.status.<status>`. */
  statuses: readonly string[];
  statusesOf(state: G["figure"]): readonly string[];
  /** How statuses are set by hand. Where that can't be done, `<id>.statusHint.<status>` says why. */
  switches: Readonly<Record<string, StatusSwitch<G["figure"]>>>;
  /** The status that Foundry shows as Defeated. */
  defeatedBy: string;
  /** The values that tie a figure to others or to a fight. A copy starts with their defaults. */
  ties: readonly string[];
  /** Clears what else a copy must not keep. */
  untie?(state: G["figure"]): void;
  /** The short names for roll formulas, with the values that they have in play. */
  rollData(state: G["figure"], settings: G["settings"]): Record<string, number>;
  /** Paths of the numbers whose changes a card lists. */
  shown: readonly string[];
  /** Paths that every player may know, whatever their rights to the actor. */
  open: readonly string[];
  /** Paths of the gauges on a token's bars. */
  bars: readonly string[];
  /** Those of them that play can take above their full score. */
  overfilled?: readonly string[];

  /** Brings stored values that follow from others, such as a pool's size, into step after an edit by hand. */
  settle?(state: G["figure"], items: readonly Item<G>[], before: G["figure"]): void;
  /** Names what the clock, an edit or a deletion has made due, if anything. Each name is caught up once at each world time. */
  due?(state: G["figure"], time: number, stateOf: StateOf<G>): string | null;
  /** The figure whose owners may also take this action or answer this stage; with `GM`, the GM alone may. */
  lentTo?(state: G["figure"], step: string): string | null;
  /** For a table with an encounter. */
  order?(table: Table<G>): Order;

  imports: {
    /** For each stat that an import reads, the paths that it fills. The first is also the one exported. */
    stats: Readonly<Record<string, readonly string[]>>;
    /** The kinds of item that count as powers. A power that no compendium has becomes the first. */
    powers: readonly Kind<G>[];
    /** Fills in what follows from the stats that were read. */
    finish?(state: G["figure"], read: Readonly<Record<string, number>>): void;
    /** An imported one's tokens are each a character of their own. */
    isRankAndFile?(state: G["figure"]): boolean;
  };
}

export const isOpen = ({ open }: { open: readonly string[] }, path: string): boolean =>
  open.some((key) => path === key || path.startsWith(`${key}.`));
