// Reads a system's folder as Foundry would: the manifest, the files that it names, and the compiled packs.
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { ClassicLevel } from "classic-level";
import { DOCUMENTS, embeddedIn } from "../common/constants.js";
import { isNewerVersion } from "../common/objects.js";

export const BUILDS = { 13: 351, 14: 370 };

/** The file or folder under `root`, only if every name matches in exact case. */
export function exactPath(root, relative) {
  let at = root;
  for (const name of relative.split("/").filter((part) => part && part !== ".")) {
    if (!existsSync(at) || !statSync(at).isDirectory() || !readdirSync(at).includes(name)) return null;
    at = path.join(at, name);
  }
  return at;
}

function checkCompatibility({ id, compatibility: { minimum, maximum } = {} }, generation) {
  const version = `${generation}.${BUILDS[generation]}`;
  if (minimum && isNewerVersion(minimum, version)) throw new Error(`${id} needs Foundry ${minimum} or later`);
  if (maximum && isNewerVersion(String(maximum).includes(".") ? version : generation, maximum)) {
    throw new Error(`${id} runs on Foundry ${maximum} at most`);
  }
}

async function readEntries(folder) {
  // LevelDB locks its folder, and several hosts may run at once.
  const copy = mkdtempSync(path.join(tmpdir(), "pack-"));
  try {
    cpSync(folder, copy, { recursive: true });
    const database = new ClassicLevel(copy, { valueEncoding: "json", createIfMissing: false });
    const entries = new Map(await database.iterator().all());
    await database.close();
    return entries;
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}

function assemble(entries, name, level, id) {
  const data = entries.get(`!${level}!${id}`);
  if (!data) throw new Error(`A pack lacks the entry !${level}!${id}`);
  for (const [kind, field] of embeddedIn(name)) {
    data[field] = (data[field] ?? []).map((child) => assemble(entries, kind, `${level}.${field}`, `${id}.${child}`));
  }
  return data;
}

async function readPack(folder, type) {
  const entries = folder ? await readEntries(folder) : new Map();
  const all = (name, level = DOCUMENTS[name].collection) =>
    [...entries.keys()]
      .filter((key) => key.startsWith(`!${level}!`))
      .map((key) => assemble(entries, name, level, key.split("!")[2]));
  return { documents: all(type), folders: all("Folder") };
}

/** Types in template.json join those of the manifest, and replace what it says of them. */
function mergeTemplate(documentTypes, template) {
  for (const [name, { types = [], ...details }] of Object.entries(template)) {
    for (const type of types) (documentTypes[name] ??= {})[type] = { htmlFields: details[type]?.htmlFields };
  }
}

export async function loadSystem(folder, generation, complain) {
  if (!BUILDS[generation]) throw new Error(`The host stands in for Foundry 13 or 14, not ${generation}`);
  const root = path.resolve(folder);
  if (!exactPath(root, "system.json")) throw new Error(`${root} has no system.json`);
  const readJson = (name) => JSON.parse(readFileSync(path.join(root, name), "utf8"));
  const manifest = { esmodules: [], scripts: [], styles: [], languages: [], packs: [], ...readJson("system.json") };
  if (!/^[a-z0-9_-]+$/.test(manifest.id ?? "")) throw new Error("system.json needs an id in lower case");
  checkCompatibility(manifest, generation);

  manifest.styles = manifest.styles.map((style) => ({ layer: "system", ...(style.src ? style : { src: style }) }));
  const { esmodules, scripts, styles, languages } = manifest;
  for (const file of [...esmodules, ...scripts, ...styles.map((s) => s.src), ...languages.map((l) => l.path)]) {
    if (!exactPath(root, file)) throw new Error(`system.json names ${file}, which is missing`);
  }

  manifest.documentTypes ??= {};
  if (exactPath(root, "template.json")) {
    if (generation >= 14) complain("Deprecated API: template.json; use documentTypes");
    mergeTemplate(manifest.documentTypes, readJson("template.json"));
  }

  const packs = [];
  for (const pack of manifest.packs) {
    const id = `${manifest.id}.${pack.name}`;
    if (pack.type === "ActiveEffect" && generation < 14) throw new Error(`The pack ${id} needs Foundry 14`);
    const place = pack.path ?? `packs/${pack.name}`;
    const compiled = exactPath(root, `${place}/CURRENT`);
    if (!compiled) complain(`The pack ${id} is not compiled at ${place}`);
    const metadata = { ...pack, id, packageType: "system", packageName: manifest.id };
    packs.push({ ...metadata, locked: true, ...(await readPack(compiled && path.dirname(compiled), pack.type)) });
  }
  return { root, manifest, packs };
}
