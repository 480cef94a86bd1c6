import { differenceOf, type Difference } from "./difference";
import { itemShapeOf, type Figure } from "./figure";
import { isTurnOnly, type TokenMove } from "./map";
import { equal } from "./plain";
import type { Table } from "./table";
import { copyOf } from "./validate";
import type { Game, ItemData } from "./world";

export type ItemChange =
  ({ how: "edit"; id: string; kind: string } & Difference) | { how: "add" | "remove"; id: string; item: ItemData };

export interface FigureChange extends Difference {
  id: string;
  name: string;
  items: ItemChange[];
  gained: string[];
  lost: string[];
}

export interface EncounterChange extends Difference {
  id: string;
  /** Its round before and after, if that has changed. */
  rounds?: [number, number];
}

/** All that one command does to the world. */
export interface Changes {
  figures: FigureChange[];
  encounter: EncounterChange | null;
  clock: { from: number; to: number } | null;
  /** On the card's scene. */
  moves?: TokenMove[];
}

function encounterChange<G extends Game>({ rules, world, encounter }: Table<G>): EncounterChange | null {
  if (!encounter || !world.encounter) return null;
  const { id, round, state } = world.encounter;
  const edit = differenceOf(rules.encounter, state, encounter.state);
  if (round === encounter.round) return edit && { id, ...edit };
  return { id, before: {}, after: {}, ...edit, rounds: [round, encounter.round] };
}

function itemChanges<G extends Game>({ rules }: Table<G>, { itemsIfTouched: items, stored }: Figure<G>): ItemChange[] {
  if (!items) return [];
  const changes: ItemChange[] = [];
  for (const { id, name, img, kind, state } of stored.items) {
    const shape = itemShapeOf(rules, kind);
    const now = items.find((item) => item.id === id);
    const edit = now && now.state !== state && differenceOf(shape, state, now.state);
    if (edit) changes.push({ how: "edit", id, kind, ...edit });
    if (!now) changes.push({ how: "remove", id, item: { id, name, img, kind, state: copyOf(shape, state) } });
  }
  const added = items.filter((item) => !stored.items.some(({ id }) => id === item.id));
  return [...changes, ...added.map((item) => ({ how: "add" as const, id: item.id, item }))];
}

export function changesOf<G extends Game>(table: Table<G>): Changes {
  const { rules, world, time } = table;
  const figures = [...table.touched.values()].flatMap((figure): FigureChange[] => {
    const { id, name, stored, state } = figure;
    const edit = differenceOf(rules.figure, stored.state, state);
    const items = itemChanges(table, figure);
    if (!edit && items.length === 0) return [];
    const had = rules.statusesOf(copyOf(rules.figure, stored.state));
    const has = rules.statusesOf(state);
    const gained = has.filter((status) => !had.includes(status));
    const lost = had.filter((status) => !has.includes(status));
    return [{ id, name, before: {}, after: {}, ...edit, items, gained, lost }];
  });
  const moves = [...table.moves.values()].filter((move) => !equal(move.from, move.to) || isTurnOnly(move));
  return {
    figures,
    encounter: encounterChange(table),
    clock: time === world.time ? null : { from: world.time, to: time },
    ...(moves.length > 0 && { moves }),
  };
}

/** A step's events: those that its rules reported, and then the statuses that came and went. */
export const eventsOf = <G extends Game>(table: Table<G>, { figures }: Changes): Table<G>["events"] => [
  ...table.events,
  ...figures.flatMap(({ id: figure, gained, lost }) => [
    ...lost.map((status) => ({ type: "statusLost" as const, figure, status })),
    ...gained.map((status) => ({ type: "statusGained" as const, figure, status })),
  ]),
];
