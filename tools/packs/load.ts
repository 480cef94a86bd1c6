import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import type * as v from "valibot";
import { isPlain } from "../../src/rules/core/plain";
import { namesIn, project } from "../project";
import { actorForm, itemForm, journalForm, tableForm } from "./forms";
import { describePack, packSources, type Pack } from "./list";
import { fault, readSource } from "./source";
import { systemOf } from "./system";

export interface Entry {
  _id: string;
  name?: string;
  [field: string]: unknown;
}

const SORT_STEP = 100_000;

/** Gives each embedded document an id that depends on its name, so that links outlive a change of order. */
function identify<Child extends { _id?: string; name?: string }>(parent: Entry, children: Child[]): (Child & Entry)[] {
  const seen = new Map<string | undefined, number>();
  return children.map((child) => {
    const nth = (seen.get(child.name) ?? 0) + 1;
    seen.set(child.name, nth);
    const hash = createHash("sha256").update(`${parent._id}/${child.name}/${nth}`).digest("hex");
    return { ...child, _id: child._id ?? hash.slice(0, 16) };
  });
}

const inOrder = <Child>(children: Child[]) => children.map((child, at) => ({ sort: (at + 1) * SORT_STEP, ...child }));

/** Objects merge; lists and plain values are replaced. */
function overlay<Base>(base: Base, changes: unknown): Base {
  if (!isPlain(base) || !isPlain(changes)) return changes as Base;
  const merged = Object.entries(changes).map(([key, value]) => [key, overlay(base[key], value)]);
  return { ...base, ...Object.fromEntries(merged) };
}

type OwnedItem = v.InferOutput<typeof actorForm>["items"][number];

function resolveItem({ from, ...own }: OwnedItem, file: string, field: string, pack: Pack) {
  if (!from) return own;
  const source = join(pack.folder, "..", `${from}.yml`);
  if (!existsSync(source)) throw fault(file, `${field}.from: there is no ${pack.area}/${from}.yml`);
  const { _id, ...base } = readSource(source, itemForm);
  const compendiumSource = `Compendium.${project.name}.${pack.area}-${from.split("/")[0]}.Item.${_id}`;
  return { ...overlay<OwnedItem>(base, own), _stats: { compendiumSource } };
}

const loaders: Record<Pack["type"], (file: string, pack: Pack) => Entry> = {
  Item(file) {
    const item = readSource(file, itemForm);
    return { ...item, system: systemOf("Item", item, file) };
  },
  Actor(file, pack) {
    const actor = readSource(file, actorForm);
    const items = actor.items.map((owned, at) => {
      const item = resolveItem(owned, file, `items.${at}`, pack);
      if (!item.name) throw fault(file, `items.${at}: needs a name, or \`from\``);
      return { ...item, system: systemOf("Item", item, file, `items.${at}.`) };
    });
    const actorLink = actor.prototypeToken?.actorLink ?? true;
    const picture = actor.img && { texture: { src: actor.img } };
    const token = { name: actor.name, actorLink, appendNumber: !actorLink, ...picture };
    return {
      ...actor,
      system: systemOf("Actor", actor, file),
      prototypeToken: overlay(token, actor.prototypeToken ?? {}),
      items: inOrder(identify(actor, items)),
    };
  },
  RollTable(file) {
    const table = readSource(file, tableForm);
    const results = table.results.map((result) => ({ weight: result.range[1] - result.range[0] + 1, ...result }));
    return { ...table, results: identify(table, results) };
  },
  JournalEntry(file) {
    const journal = readSource(file, journalForm);
    const pages = journal.pages.map(({ html, level, ...page }) => ({
      ...page,
      type: "text",
      title: { show: true, level },
      text: { format: 1, content: html },
    }));
    return { ...journal, pages: inOrder(identify(journal, pages)) };
  },
};

/** A pack's documents as plain data, with references resolved and every `system` checked and filled. */
export function loadPack(area: string, pack: string, sources = packSources): Entry[] {
  const described = describePack(area, pack, sources);
  const owners = new Map<string, string>();
  return namesIn(described.folder)
    .filter((name) => !/^[_.]/.test(name))
    .map((name) => {
      const file = join(described.folder, name);
      if (!name.endsWith(".yml")) throw fault(file, "a pack holds only .yml files");
      const entry = loaders[described.type](file, described);
      if (owners.has(entry._id)) throw fault(file, `_id: ${owners.get(entry._id)} has the same one`);
      owners.set(entry._id, name);
      return entry;
    });
}
