import type { Action } from "./actions";
import type { Item, Kind } from "./figure";
import type { DragInput, Measure, Zone } from "./map";
import type { Phrase } from "./phrase";
import type { GroupShape } from "./shapes";
import type { Stage } from "./stages";
import type { StatusSwitch } from "./statuses";
import type { Table } from "./table";
import type { TaskKinds, Wait } from "./tasks";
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

/** The actions that the system starts. Macros and cards know each by its name here, as they do the others. */
export interface Lifecycle<G extends Game> {
  rounds: {
    /** Played once for each round that an encounter reaches. */
    newRound: Action<G>;
    /** What the GM may have overlooked in this round, to be asked before the tracker moves on. */
    reminder?(table: Table<G>): Phrase | null;
  };
  /** For a rule set that decides whose turn it is. The tracker's buttons start these. */
  turns?: {
    order(table: Table<G>): Order;
    nextTurn: Action<G>;
    previousTurn: Action<G>;
    /** A player's, for their own figure. */
    endTurn: Action<G>;
  };
  /** Played for all whom `due` names. */
  catchUp?: Action<G, { figures: string[] }>;
  /** Played when a user has moved a token. See `dragAction`. */
  tokenMoved?: Action<G, DragInput>;
}

export type LifecycleAction = "newRound" | "nextTurn" | "previousTurn" | "endTurn" | "catchUp" | "tokenMoved";

export interface RuleSet<G extends Game = Game> extends Definition<G>, Lifecycle<G> {
  /** Those of the lifecycle too. A card that says nothing isn't shown. */
  actions: Readonly<Record<string, Action<G>>>;
  stages: readonly Stage<G>[];
  tasks: TaskKinds<G>;
}

/** What a rule set's documents and cards need. It is loaded at start-up, and the actions only when they are wanted. */
export interface Definition<G extends Game> {
  /** Also its Actor type, its folders and its language keys. */
  id: string;
  figure: GroupShape<G["figure"]>;
  items: { [K in keyof G["items"]]: GroupShape<G["items"][K]> };
  /** The kinds of item that count as powers. An imported power that no compendium has becomes the first. */
  powerKinds: readonly Kind<G>[];
  encounter: GroupShape<G["encounter"]>;
  /** World settings. Flags and choices appear in Foundry's settings window. */
  settings: GroupShape<G["settings"]>;
  /** The settings that the GM edits in the Charts window. Each has its labels at `<id>.charts.<key>`. */
  charts?: readonly string[];
  unit: Unit;
  measure: Measure;
  /** The lasting areas that a figure keeps up, which are shown on the map. */
  zones?(state: G["figure"]): readonly Zone[];
  /** How far each new round after the first moves the clock. */
  roundSeconds: number;
  /**
   * Names what the clock, an edit or a deletion has made due, if anything. Each name is caught up once at each world
   * time. Something must stay due at any later time, however far off, since that is how the figures to watch are found.
   */
  due?(
    state: G["figure"],
    time: number,
    stateOf: StateOf<G>,
    itemIds: () => readonly string[],
    settings: () => G["settings"],
  ): string | null;
  /** For a rule set with `partyActions`: the path of the number that awards add to. */
  experience?: string;
  /** The names that its offers may give as `standing`. Each is worded at `<id>.standing.<name>`. */
  standingAnswers?: readonly string[];

  /** Each has an icon at `assets/<id>/status/<status>.svg` and a name at `<id>.status.<status>`. */
  statuses: readonly string[];
  statusesOf(state: G["figure"]): readonly string[];
  /** How statuses are set by hand. Where that can't be done, `<id>.statusHint.<status>` says why. */
  statusSwitches: Readonly<Record<string, StatusSwitch<G["figure"]>>>;
  /** The status that Foundry shows as Defeated. */
  defeatedStatus: string;
  /** The values that tie a figure to others or to a fight. A copy starts with their defaults. */
  resetOnCopy: readonly string[];
  /** Clears what else a copy must not keep. */
  clearCopy?(state: G["figure"]): void;
  /** The short names for roll formulas, with the values that they have in play. */
  rollData(state: G["figure"], settings: G["settings"], items: () => readonly Item<G>[]): Record<string, number>;
  /** Paths of the numbers whose changes a card lists. */
  cardPaths: readonly string[];
  /** Paths that every player may know, whatever their rights to the actor. */
  publicPaths: readonly string[];
  /** Paths of the gauges on a token's bars. */
  bars: readonly string[];
  /** Those of them that play can take above their full score. */
  barsAboveMax?: readonly string[];

  /** Brings stored values that follow from others, such as a pool's size, into step after an edit by hand. */
  recalculate?(state: G["figure"], items: readonly Item<G>[], before: G["figure"], settings: G["settings"]): void;
  /** The figure whose owners take this action or answer this stage in place of its own; with `GM`, the GM alone does. */
  controllerOf?(state: G["figure"], actionOrStage: string, stateOf?: StateOf<G>): string | null;
  /** Whether its own owners may act for it beside that figure's. */
  sharesControl?(state: G["figure"], actionOrStage: string): boolean;
  /** Loads the conversions of its waiting cards, by the format that each converts from. They work in place. */
  waitMigrations?(): Promise<{ migrations: Readonly<Record<number, (wait: Wait) => void>> }>;
}

export const isPublicPath = ({ publicPaths }: { publicPaths: readonly string[] }, path: string): boolean =>
  publicPaths.some((key) => path === key || path.startsWith(`${key}.`));
