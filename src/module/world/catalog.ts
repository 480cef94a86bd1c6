import { getOrCreate, type ItemData } from "../../rules/core";
import { SYSTEM } from "../platform/system";
import { itemData } from "./figures";
import { kindOf } from "./registry";

const loading = new Map<string, Promise<void>>();
const loaded = new Map<string, ItemData[]>();

export const packsOf = (rules: { id: string }, type: "Item" | "Actor" | "JournalEntry") =>
  game.packs.filter((pack) => pack.documentName === type && pack.collection.startsWith(`${SYSTEM}.${rules.id}-`));

async function entriesOf(rules: { id: string }, type: "Item" | "Actor"): Promise<unknown[]> {
  return (await Promise.all(packsOf(rules, type).map((pack) => pack.getDocuments()))).flat();
}

/** The actors in a rule set's compendiums. */
export const sampleActors = async (rules: { id: string }): Promise<Actor[]> =>
  (await entriesOf(rules, "Actor")).filter((entry) => entry instanceof Actor);

async function load(rules: { id: string }): Promise<void> {
  const items = (await entriesOf(rules, "Item")).filter((entry) => entry instanceof Item);
  const entries = items.map((item) => itemData(item, kindOf(item)?.kind ?? ""));
  // Every tab must see one order, or the same dice would pick different entries.
  loaded.set(
    rules.id,
    entries.toSorted((a, b) => (a.id < b.id ? -1 : 1)),
  );
}

/** Reads a rule set's compendium items, once. */
export function loadCatalog(rules: { id: string }): Promise<void> {
  const pending = getOrCreate(loading, rules.id, () => load(rules));
  pending.catch(() => loading.delete(rules.id));
  return pending;
}

export const catalogOf = (rules: { id: string }): readonly ItemData[] => loaded.get(rules.id) ?? [];
