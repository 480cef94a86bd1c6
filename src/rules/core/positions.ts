// The states that the world passes through in the course of an action. Equal ones are one object.
import { End, marksIn, type Following, type Mark } from "./ends";
import { copyItem, type Figure } from "./figure";
import { afterMoves, type TokenMove } from "./map";
import { changedKeys, equal, getOrCreate } from "./plain";
import { SilentTable, type Table } from "./table";
import { copyOf } from "./validate";
import type { EncounterData, FigureData, Game, ItemData, World } from "./world";

/** A figure or the encounter at one point. Equal ones have the same number, and 0 is as it was at the start. */
interface Version<T> {
  number: number;
  data: T;
}

interface Parts {
  /** Those that differ from the start. */
  figures: ReadonlyMap<string, Version<FigureData>>;
  encounter: Version<EncounterData | null>;
  moves: Version<ReadonlyMap<string, TokenMove>>;
  time: number;
  ids: number;
  marks: readonly Mark[];
}

export interface Position extends Parts {
  world: World;
}

const isSameItem = (now: ItemData, stored: ItemData | undefined) =>
  now.id === stored?.id && equal(now.state, stored.state);

const sameItems = (now: readonly ItemData[], stored: readonly ItemData[]) =>
  now.length === stored.length && now.every((item, at) => isSameItem(item, stored[at]));

export class Positions<G extends Game> {
  readonly start: Position;
  private readonly known = new Map<string, Position>();
  private readonly versions = new Map<string, number>();
  private readonly originals = new Map<string, FigureData | undefined>();

  /** What has been changed on the `table` doesn't count: its world is the start. */
  constructor(
    private readonly table: Table<G>,
    private readonly following: Following<G>,
  ) {
    const { rules, world } = table;
    const data = world.encounter && { ...world.encounter, state: copyOf(rules.encounter, world.encounter.state) };
    const moves = { number: 0, data: new Map() };
    const parts = { figures: new Map(), encounter: { number: 0, data }, moves, time: world.time, ids: 0, marks: [] };
    this.start = this.positionOf(parts);
  }

  /** With just what its shape names, so that a working copy that hasn't changed is equal to it. */
  private original(id: string): FigureData | undefined {
    const { rules, world } = this.table;
    const known = this.originals.get(id);
    const stored = known ? undefined : world.figure(id);
    if (!stored) return known;
    let items: ItemData[] | undefined;
    const original = {
      id,
      name: stored.name,
      state: copyOf(rules.figure, stored.state),
      get items() {
        return (items ??= stored.items.map((item) => copyItem(rules, item)));
      },
    };
    this.originals.set(id, original);
    return original;
  }

  private positionOf(parts: Parts): Position {
    const { figures, encounter, moves, time, ids, marks } = parts;
    const numbers = [...figures.values()].map(({ number }) => number).sort((a, b) => a - b);
    const key = `${numbers.join()} ${encounter.number} ${moves.number} ${time} ${ids} ${marks.join()}`;
    return getOrCreate(this.known, key, () => {
      const { world } = this.table;
      return {
        ...parts,
        world: {
          figure: (id) => figures.get(id)?.data ?? this.original(id),
          inPlay: () => world.inPlay(),
          all: () => world.all(),
          map: afterMoves(world.map, moves.data),
          statedDistance: (from, to) => world.statedDistance?.(from, to) ?? null,
          encounter: encounter.data,
          settings: world.settings,
          time,
          catalog: world.catalog,
        },
      };
    });
  }

  private numberOf(content: unknown): number {
    return getOrCreate(this.versions, JSON.stringify(content), () => this.versions.size + 1);
  }

  /** Null if the rule has left it as it was. */
  private versionOf({ id, name, state, itemsIfTouched, stored }: Figure<G>): Version<FigureData> | null {
    const hasNewItems = itemsIfTouched && !sameItems(itemsIfTouched, stored.items);
    if (!hasNewItems && equal(state, stored.state)) return null;
    const kept = (item: ItemData, at: number) => (isSameItem(item, stored.items[at]) && stored.items[at]) || item;
    const items = hasNewItems ? itemsIfTouched.map(kept) : stored.items;
    const original = this.original(id) ?? stored;
    const changedItems =
      items === original.items ? 0 : items.map((item, at) => (item === original.items[at] ? 0 : item));
    return {
      number: this.numberOf([id, changedKeys(original.state, state), changedItems]),
      data: { id, name, state, items },
    };
  }

  tableAt({ world, ids }: Position): Table<G> {
    const table = new SilentTable(this.table.rules, world, this.table);
    table.ids = ids;
    return table;
  }

  /** Where play on a table that was made at `from` has led. */
  after(from: Position, table: Table<G>): Position {
    let { figures, encounter, moves, marks } = from;
    for (const figure of table.touched.values()) {
      const version = this.versionOf(figure);
      if (version) figures = new Map(figures).set(figure.id, version);
    }
    const data = table.encounterIfTouched;
    if (data && !equal(data, encounter.data)) encounter = { number: this.numberOf(data), data };
    if (table.moves.size) {
      const all = new Map([...moves.data, ...table.moves]);
      moves = { number: this.numberOf([...all].map(([token, { to }]) => [token, to]).sort()), data: all };
    }
    for (const mark of marksIn(table.events, this.following)) {
      if (!marks.some((each) => equal(each, mark))) marks = [...marks, mark].sort();
    }
    const { time, ids } = table;
    const isSame = figures === from.figures && encounter === from.encounter && marks === from.marks;
    return isSame && moves === from.moves && time === from.time && ids === from.ids
      ? from
      : this.positionOf({ figures, encounter, moves, time, ids, marks });
  }

  endAt({ world, marks, figures }: Position): End<G> {
    return new End(this.start.world, world, marks, [...figures.keys()]);
  }
}
