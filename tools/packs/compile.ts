import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { ClassicLevel } from "classic-level";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { entriesIn } from "../../src/rules/core/plain";
import { Failure } from "../failure";
import { manifest } from "../manifest/manifest";
import { together } from "../run";
import { listPacks, packSources, type Pack } from "./list";
import { loadPack, type Entry } from "./load";

const layouts: Record<Pack["type"], { collection: string; embedded?: string }> = {
  Item: { collection: "items" },
  Actor: { collection: "actors", embedded: "items" },
  RollTable: { collection: "tables", embedded: "results" },
  JournalEntry: { collection: "journal", embedded: "pages" },
};

const coreVersion = manifest().compatibility.minimum;

/** With no `coreVersion`, Foundry takes a document for an ancient one and migrates it at each install. */
const stamped = (entry: Entry): Entry => ({
  ...entry,
  _stats: { ...entriesIn(entry._stats), coreVersion },
});

function withKeys(entry: Entry, type: Pack["type"]): Entry {
  const { collection, embedded } = layouts[type];
  const keyed: Entry = { ...stamped(entry), _key: `!${collection}!${entry._id}` };
  if (embedded) {
    keyed[embedded] = (entry[embedded] as Entry[]).map((child) => ({
      ...stamped(child),
      _key: `!${collection}.${embedded}!${entry._id}.${child._id}`,
    }));
  }
  return keyed;
}

async function countEntries(database: string, type: Pack["type"]): Promise<number> {
  const level = new ClassicLevel(database);
  const keys = await level.keys().all();
  await level.close();
  return keys.filter((key) => key.startsWith(`!${layouts[type].collection}!`)).length;
}

async function compile({ area, pack, name, type }: Pack, destination: string, sources: string): Promise<void> {
  const entries = loadPack(area, pack, sources);
  const database = join(destination, name);
  const staging = mkdtempSync(join(tmpdir(), "psionics-pack-"));
  try {
    entries.forEach((entry, at) => writeFileSync(join(staging, `${at}.json`), JSON.stringify(withKeys(entry, type))));
    await compilePack(staging, database);
  } finally {
    rmSync(staging, { recursive: true });
  }
  // compilePack silently skips what it can't use.
  const count = await countEntries(database, type);
  if (count !== entries.length) throw new Failure(`The pack ${name} holds ${count} of its ${entries.length} entries.`);
  for (const leftover of ["LOCK", "LOG", "LOG.old"]) rmSync(join(database, leftover), { force: true });
}

/** Builds every pack as the LevelDB folder that Foundry reads. */
export async function compilePacks(destination: string, sources = packSources): Promise<void> {
  await together(...listPacks(sources).map((pack) => compile(pack, destination, sources)));
}
