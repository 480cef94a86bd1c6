import { refuse } from "./refusal";
import type { RuleSet } from "./rule-set";
import type { GroupShape } from "./shapes";
import type { ItemBase } from "./stored";
import { copyOf } from "./validate";
import type { FigureData, Game, ItemData } from "./world";

export type Kind<G extends Game> = keyof G["items"] & string;

export interface Item<G extends Game = Game, K extends Kind<G> = Kind<G>> {
  readonly id: string;
  readonly name: string;
  readonly img?: string | undefined;
  readonly kind: K;
  state: G["items"][K];
}

/** A figure's state as it is stored, for reading with no copy. A world holds only its own rule set's figures. */
export const stateIn = <G extends Game>({ state }: { state: object }) => state as G["figure"];

export function itemShapeOf<G extends Game>({ id, items }: RuleSet<G>, kind: string): GroupShape<ItemBase> {
  const shape: GroupShape<ItemBase> | undefined = items[kind];
  if (!shape) throw new Error(`${id} has no items of the kind ${kind}`);
  return shape;
}

export const ofKind = <G extends Game, K extends Kind<G>>(items: readonly Item<G>[], kind: K): Item<G, K>[] =>
  items.filter((item): item is Item<G, K> => item.kind === kind);

export function copyItem<G extends Game>(rules: RuleSet<G>, { id, name, img, kind, state }: ItemData): Item<G> {
  return { id, name, img, kind, state: copyOf(itemShapeOf(rules, kind), state) } as Item<G>;
}

/** Without `settings`, what follows from an edit goes by the default ones. */
export type EditedFigure = Pick<FigureData, "state" | "items"> & { settings?: object };

/** A figure's state before an edit by hand, and after it with the values that follow from it. */
export function editByHand(
  rules: RuleSet,
  { state, items, settings }: EditedFigure,
  edit: (state: Game["figure"]) => void,
) {
  const before = copyOf(rules.figure, state);
  const after = copyOf(rules.figure, before);
  edit(after);
  rules.recalculate?.(
    after,
    items.map((item) => copyItem(rules, item)),
    before,
    copyOf(rules.settings, settings),
  );
  return { before, after };
}

/** A working copy of an actor. A rule changes `state` and items in place, and the table notices what differs. */
export class Figure<G extends Game = Game> {
  readonly id: string;
  readonly name: string;
  state: G["figure"];
  /** Null until a rule looks at the items. Each is the stored one itself until the rule is given it. */
  private held: ItemData[] | null = null;
  private readonly copies: Item<G>[] = [];

  constructor(
    private readonly rules: RuleSet<G>,
    readonly stored: FigureData,
  ) {
    this.id = stored.id;
    this.name = stored.name;
    this.state = copyOf(rules.figure, stored.state);
  }

  /** The items as they now are, for reading alone. Null if they can't have changed. */
  get itemsIfTouched(): readonly ItemData[] | null {
    return this.held;
  }

  private itemsWhere(test: (item: ItemData) => boolean): Item<G>[] {
    const held = (this.held ??= [...this.stored.items]);
    const found: Item<G>[] = [];
    held.forEach((item, at) => {
      if (test(item)) found.push((held[at] = this.copies.find((copy) => copy === item) ?? this.copy(item)));
    });
    return found;
  }

  private copy(item: ItemData): Item<G> {
    const copy = copyItem(this.rules, item);
    this.copies.push(copy);
    return copy;
  }

  get allItems(): Item<G>[] {
    return this.itemsWhere(() => true);
  }

  items<K extends Kind<G>>(kind: K): Item<G, K>[] {
    return this.itemsWhere((item) => item.kind === kind) as Item<G, K>[];
  }

  findItem<K extends Kind<G>>(kind: K, id: string): Item<G, K> | undefined {
    return this.itemsWhere((item) => item.id === id && item.kind === kind)[0] as Item<G, K> | undefined;
  }

  item<K extends Kind<G>>(kind: K, id: string): Item<G, K> {
    return this.findItem(kind, id) ?? refuse("refusal.noItem");
  }

  /** Take the id from `table.newId()`. */
  addItem(item: ItemData): void {
    this.held = [...(this.held ?? this.stored.items), this.copy(item)];
  }

  removeItem(id: string): void {
    this.held = (this.held ?? this.stored.items).filter((item) => item.id !== id);
  }
}
