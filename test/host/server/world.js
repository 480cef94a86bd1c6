// The world in memory, and the checks on each write. Like Foundry's server, it runs none of the system's schemas.
import { DOCUMENTS, hasPermission, OWNERSHIP, ROLES, WORLD_DOCUMENTS } from "../common/constants.js";
import { duplicate, isId, randomID } from "../common/objects.js";
import { isGM } from "../common/ownership.js";
import { applyOperation, lineage, siblings } from "../common/store.js";
import { mayWrite } from "./permissions.js";
import { sanitise } from "./sanitise.js";
import { loadScene } from "./scenes.js";

const DEFAULT_USERS = [
  { name: "Gamemaster", role: ROLES.GAMEMASTER },
  { name: "Assistant", role: ROLES.ASSISTANT },
  "Player One",
  "Player Two",
  "Player Three",
];
const COLOURS = ["#c0563c", "#b08a2e", "#3c7fc0", "#4a9c5d", "#9460b8"];

function makeUser(user, index) {
  const given = typeof user === "string" ? { name: user } : user;
  const _id = `user${String(index).padStart(12, "0")}`;
  return { _id, role: index ? ROLES.PLAYER : ROLES.GAMEMASTER, color: COLOURS[index % COLOURS.length], ...given };
}

function asWorldPack(pack) {
  const defaults = { locked: false, documents: [], folders: [] };
  return Object.assign(pack, { ...defaults, ...pack, id: `world.${pack.name}`, packageType: "world" });
}

export class World {
  constructor({ manifest, packs, data = {}, users, variants, generation }) {
    this.generation = generation;
    this.manifest = manifest;
    this.variants = variants;
    this.data = { id: "stand-in-test", title: "Stand-in test world", settings: [], ...duplicate(data) };
    if (users || !this.data.users) this.data.users = (users ?? DEFAULT_USERS).map(makeUser);
    for (const name of WORLD_DOCUMENTS) this.data[DOCUMENTS[name].collection] ??= [];
    this.packs = [...packs, ...(this.data.packs ?? []).map(asWorldPack)];
    const packed = this.packs.filter(({ type }) => type === "Scene").flatMap(({ documents }) => documents);
    for (const scene of [...this.data.scenes, ...packed]) loadScene(scene, generation);
  }

  pack(id) {
    return this.packs.find((pack) => pack.id === id);
  }

  /** Where a write lands: the world, or an unlocked pack seen as a world that holds its documents. */
  #store(user, id) {
    if (!id) return this.data;
    const pack = this.pack(id);
    if (pack.locked) throw new Error(`You may not change documents in the locked compendium "${id}"`);
    if (!isGM(user)) throw new Error(`User ${user.name} lacks permission to change the compendium "${id}"`);
    return { ...this.data, [DOCUMENTS[pack.type].collection]: pack.documents };
  }

  user(nameOrId) {
    return this.data.users.find(({ _id, name }) => nameOrId === _id || nameOrId === name);
  }

  setting(key) {
    const stored = this.data.settings.find((setting) => setting.key === key && !setting.user);
    return stored && JSON.parse(stored.value);
  }

  can(user, permission) {
    return hasPermission(user, permission, this.setting("core.permissions"));
  }

  /** `value` is JSON text. `user` is null for a world setting. */
  storeSetting({ key, value, user = null }) {
    let stored = this.data.settings.find((setting) => setting.key === key && setting.user === user);
    if (!stored) this.data.settings.push((stored = { _id: randomID(), key, user }));
    return Object.assign(stored, { value });
  }

  /** Checks a request whole, applies it, and returns the operation for every page to repeat. */
  modify(user, { action, type, parentUuid, pack, entries, options }) {
    const store = this.#store(user, pack);
    const path = pack ? parentUuid?.slice(`Compendium.${pack}.`.length) : parentUuid;
    const line = lineage(store, path);
    const list = siblings(store, line, type);
    const result = entries.map((entry) => {
      if (action === "create") entry._id = options.keepId && isId(entry._id) ? entry._id : randomID();
      const id = entry._id ?? entry;
      const stored = list.find(({ _id }) => _id === id);
      if (!stored && action !== "create") throw new Error(`${type} "${id}" does not exist!`);
      // A world document is replaced by a new one with its id (foundryvtt/foundryvtt#9223).
      if (stored && action === "create" && (line.length || this.variants.duplicateId === "reject")) {
        throw new Error(`The _id [${id}] already exists within the ${type} collection`);
      }
      const data = action === "create" ? entry : stored;
      this.#authorise(user, { action, type, line, data, changes: action === "update" ? entry : undefined });
      if (action !== "delete") this.#complete(user, { action, type, line, entry, subtype: entry.type ?? data.type });
      return entry;
    });
    const operation = { action, type, parentUuid, result, options, userId: user._id };
    applyOperation(store, { ...operation, parentUuid: path });
    if (!pack) return operation;
    // Pages keep no copy of a pack, so they get the documents whole.
    const stored = line.length ? [line[0].data] : list.filter(({ _id }) => result.some((entry) => entry._id === _id));
    return { ...operation, pack, stored };
  }

  #authorise(user, write) {
    const { action, type, data } = write;
    const gmOnlyFields = this.manifest.documentTypes[type]?.[data.type]?.gmOnlyFields ?? [];
    const context = {
      world: this.data,
      user,
      granted: this.setting("core.permissions"),
      gmOnlyFields,
      generation: this.generation,
    };
    if (!mayWrite(context, write)) {
      throw new Error(`User ${user.name} lacks permission to ${action} ${type} [${data._id}]`);
    }
  }

  #complete(user, { action, type, line, entry, subtype }) {
    sanitise(this.manifest.documentTypes, type, entry, subtype);
    if (action === "create" && entry.ownership && (!line.length || type === "Region"))
      entry.ownership[user._id] ??= OWNERSHIP.OWNER;
    if (type === "User" || line.at(-1)?.name === "Scene") return;
    const { id: systemId, version: systemVersion } = this.manifest;
    const created = action === "create" ? { createdTime: Date.now(), systemId, systemVersion } : {};
    entry._stats = { ...entry._stats, ...created, modifiedTime: Date.now(), lastModifiedBy: user._id };
  }
}
