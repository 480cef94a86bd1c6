import { SilentTable, type Sender, type Table } from "./table";
import type { FigureData, Game, World } from "./world";

/** A table that starts as another now stands, for trying something out. Nothing that is done on it reaches the other. */
export function scratchTable<G extends Game>(table: Table<G>, sender: Sender): Table<G> {
  const { rules, world, touched, map, encounter, settings, time } = table;
  function figure(id: string): FigureData | undefined {
    const copy = touched.get(id);
    if (!copy) return world.figure(id);
    const { name, state, stored, itemsIfTouched } = copy;
    return { id, name, state, hidden: stored.hidden === true, items: itemsIfTouched ?? stored.items };
  }
  const now: World = {
    figure,
    inPlay: () => world.inPlay(),
    all: () => world.all(),
    statedDistance: (from, to) => world.statedDistance?.(from, to) ?? null,
    catalog: world.catalog,
    ...{ map, encounter, settings, time },
  };
  return new SilentTable(rules, now, { sender, settings });
}
