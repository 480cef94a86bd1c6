import { ROLES, OWNERSHIP } from "../../common/constants.js";
import { expandObject } from "../../common/objects.js";
import { Collection } from "../core/collection.js";
import { handlers, request } from "../core/connection.js";
import { getProperty, mergeObject, saveDataToFile } from "../core/utils.js";
import { DocumentCollection } from "./embedded.js";

export class WorldCollection extends DocumentCollection {
  get folders() {
    return new Collection(game.folders.filter(({ type }) => type === this.documentName).map((one) => [one.id, one]));
  }
  fromCompendium(document, { keepId = false } = {}) {
    const data = document.toObject?.() ?? structuredClone(document);
    if (document.pack) data._stats.compendiumSource = document.uuid;
    for (const key of ["folder", "sort", "ownership", ...(keepId ? [] : ["_id"])]) delete data[key];
    return data;
  }
  async importFromCompendium(pack, id, changes = {}, options = {}) {
    const data = this.fromCompendium(await pack.getDocument(id), options);
    return this.documentClass.create(mergeObject(data, changes), options);
  }
}

export class Users extends WorldCollection {
  get current() {
    return this.get(game.userId);
  }
  get players() {
    return this.filter((user) => !user.isGM);
  }
  get activeGM() {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }
  getDesignatedUser(test) {
    return this.filter(test).sort((a, b) => b.role - a.role || (a.id > b.id ? 1 : -1))[0] ?? null;
  }
}

export class Scenes extends WorldCollection {
  get active() {
    return this.find((scene) => scene.active);
  }
  get viewed() {
    return canvas.scene ?? undefined;
  }
  get current() {
    return this.viewed ?? this.active;
  }
}

export class CombatEncounters extends WorldCollection {
  get combats() {
    return this.filter(({ scene }) => !scene || scene === game.scenes.current);
  }
  get active() {
    return this.combats.find((combat) => combat.active);
  }
  get viewed() {
    return ui.combat?.viewed ?? this.active ?? this.combats[0] ?? null;
  }
}

export class ChatMessages extends WorldCollection {
  /** Whether Foundry leaves out messages that aren't visible is unconfirmed, so none is left out. */
  export() {
    saveDataToFile(this.map((message) => message.export()).join("\n-----\n"), "text/plain", "chat-log.txt");
  }
}

export class Actors extends WorldCollection {
  static documentName = "Actor";
}

export class Items extends WorldCollection {
  static documentName = "Item";
}

handlers.lock = ({ pack, locked }) => (game.packs.get(pack).locked = locked);

/** A pack: a thin index at once, and documents on request. */
export class CompendiumCollection extends DocumentCollection {
  index = new Collection();

  constructor({ metadata, locked, index, folders }) {
    super(metadata.type);
    Object.assign(this, { metadata, locked });
    this.collection = metadata.id;
    const folder = (data) => [data._id, new CONFIG.Folder.documentClass(data, { pack: metadata.id })];
    this.folders = new Collection(folders.map(folder));
    this.#extendIndex(index);
  }

  #extendIndex(entries) {
    for (const entry of entries) {
      const known = this.index.get(entry._id) ?? { uuid: this.getUuid(entry._id), pack: this.collection };
      this.index.set(entry._id, mergeObject(known, expandObject(entry)));
    }
  }

  async #fetch(ids) {
    const list = await request("pack", { pack: this.collection, ids });
    return list.flatMap((data) => this.get(data._id) ?? this.#build(data) ?? []);
  }

  #build(data) {
    const built = this._load(data);
    built?._safePrepareData();
    return built;
  }

  /** Takes in a write: the documents as they are now stored, and the ids of those deleted. */
  _receive(stored, deleted) {
    for (const data of stored) this.#build(data);
    this.#extendIndex(stored.map(({ _id, name, img, type, sort, folder }) => ({ _id, name, img, type, sort, folder })));
    for (const id of deleted) for (const map of [this, this.index]) map.delete(id);
  }

  async configure({ locked = this.locked }) {
    await request("lock", { pack: this.collection, locked });
  }

  get title() {
    return game.i18n.localize(this.metadata.label);
  }
  get visible() {
    const levels = Object.entries(this.metadata.ownership ?? { PLAYER: "OBSERVER" });
    const sees = ([role, level]) => game.user.role >= ROLES[role] && OWNERSHIP[level] >= OWNERSHIP.OBSERVER;
    return game.user.isGM || levels.some(sees);
  }
  getUuid(id) {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }
  async getIndex({ fields = [] } = {}) {
    this.#extendIndex(await request("pack", { pack: this.collection, fields }));
    return this.index;
  }
  async getDocument(id) {
    return (await this.#fetch([id]))[0] ?? null;
  }
  async getDocuments(query = {}) {
    const matches = (source, [key, wanted]) =>
      (key.endsWith("__in") ? wanted : [wanted]).includes(getProperty(source, key.replace(/__in$/, "")));
    return (await this.#fetch()).filter(({ _source }) => Object.entries(query).every((term) => matches(_source, term)));
  }
}
