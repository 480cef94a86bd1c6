import { DOCUMENTS, embeddedIn, existsIn, OWNERSHIP, TO_CREATE } from "../../common/constants.js";
import { applyChanges, getProperty } from "../../common/objects.js";
import { levelIn } from "../../common/ownership.js";
import { boot } from "../core/boot.js";
import { trusted } from "../data/changes.js";
import { DataModel } from "../data/model.js";
import { createDocuments, deleteDocuments, updateDocuments } from "./operations.js";
import { schemaOf } from "./schemas.js";

function checkScope(scope) {
  if (!["core", "world", boot.system.id].includes(scope)) {
    throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
  }
}

/** Identity, ownership, flags and writes. */
export class Document extends DataModel {
  static defineSchema() {
    return schemaOf(this.documentName);
  }
  static get metadata() {
    const { documentName: name } = this;
    const embedded = Object.fromEntries(embeddedIn(name, boot.generation));
    return { name, collection: DOCUMENTS[name].collection, label: `DOCUMENT.${name}`, embedded };
  }
  static get implementation() {
    return CONFIG[this.documentName].documentClass;
  }
  static get hasTypeData() {
    return Boolean(DOCUMENTS[this.documentName].typed);
  }
  static get TYPES() {
    return game.documentTypes[this.documentName];
  }

  _configure({ pack = null }) {
    Object.defineProperty(this, "pack", { value: this.parent?.pack ?? pack });
  }

  _reload(data) {
    this._source = this._initializeSource(data);
    this.validate();
    this._initialize({ unprepared: true });
  }

  /** A list of embedded documents in a change merges by id. */
  _merged(changes) {
    const merged = super._merged(changes);
    for (const [, field] of embeddedIn(this.documentName, boot.generation).filter(([, name]) => changes[name])) {
      merged[field] = this.toObject()[field];
      for (const entry of changes[field]) {
        const known = merged[field].find(({ _id }) => _id === entry._id);
        if (known) applyChanges(known, entry);
        else merged[field].push(entry);
      }
    }
    return merged;
  }

  get id() {
    return this._id;
  }
  get documentName() {
    return this.constructor.documentName;
  }
  get isEmbedded() {
    return Boolean(this.parent);
  }
  get uuid() {
    if (!this.id) return null;
    const above = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return [above, this.documentName, this.id].filter(Boolean).join(".");
  }

  getUserLevel(user = game.user) {
    if (this.parent && this.documentName !== "Actor") return this.parent.getUserLevel(user);
    return this.pack ? OWNERSHIP.OBSERVER : levelIn(this.ownership, user.id);
  }
  testUserPermission(user, permission, { exact = false } = {}) {
    const level = user.isGM ? OWNERSHIP.OWNER : this.getUserLevel(user);
    const needed = OWNERSHIP[permission] ?? permission;
    return exact ? level === needed : level >= needed;
  }
  static canUserCreate(user) {
    const { documentName: name } = this;
    return name in TO_CREATE && existsIn(boot.generation, TO_CREATE[name])
      ? user.can(TO_CREATE[name])
      : user.isGM || ["ChatMessage", "Macro"].includes(name);
  }
  canUserModify(user) {
    return this.testUserPermission(user, "OWNER");
  }

  getFlag(scope, key) {
    checkScope(scope);
    return getProperty(this.flags[scope], key);
  }
  async setFlag(scope, key, value) {
    checkScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }
  async unsetFlag(scope, key) {
    checkScope(scope);
    return this.update(trusted({ [`flags.${scope}.${key.replace(/[^.]+$/, "-=$&")}`]: null }));
  }

  static createDocuments(data = [], operation = {}) {
    return createDocuments(this.implementation, data, operation);
  }
  static updateDocuments(updates = [], operation = {}) {
    return updateDocuments(this.implementation, updates, operation);
  }
  static deleteDocuments(ids = [], operation = {}) {
    return deleteDocuments(this.implementation, ids, operation);
  }
  static async create(data, operation) {
    const created = await this.implementation.createDocuments([data].flat(), operation);
    return Array.isArray(data) ? created : created[0];
  }
  async update(data = {}, operation = {}) {
    if (!this.id) throw new Error(`This ${this.documentName} is not stored, so it can't be updated`);
    const changes = Object.assign(data, { _id: this.id });
    const { parent, pack } = this;
    return (await this.constructor.updateDocuments([changes], { ...operation, parent, pack }))[0];
  }
  async delete(operation = {}) {
    const { parent, pack } = this;
    return (await this.constructor.deleteDocuments([this.id], { ...operation, parent, pack }))[0];
  }

  getEmbeddedCollection(name) {
    const field = embeddedIn(this.documentName, boot.generation).find((pair) => pair.includes(name))?.[1];
    if (!field) throw new Error(`${name} is not a valid embedded Document within the ${this.documentName} Document`);
    return this[field];
  }
  getEmbeddedDocument(name, id, options) {
    return this.getEmbeddedCollection(name).get(id, options);
  }
  async createEmbeddedDocuments(name, data, operation) {
    const { documentClass } = this.getEmbeddedCollection(name);
    return documentClass.createDocuments(data, { ...operation, parent: this, pack: this.pack });
  }
  async updateEmbeddedDocuments(name, updates, operation) {
    const { documentClass } = this.getEmbeddedCollection(name);
    return documentClass.updateDocuments(updates, { ...operation, parent: this, pack: this.pack });
  }
  async deleteEmbeddedDocuments(name, ids, operation) {
    const { documentClass } = this.getEmbeddedCollection(name);
    return documentClass.deleteDocuments(ids, { ...operation, parent: this, pack: this.pack });
  }

  clone(data = {}, { save = false, keepId = false, addSource = false, ...context } = {}) {
    if (addSource) data = { ...data, "_stats.duplicateSource": this.uuid, "_stats.exportSource": null };
    const copy = super.clone(keepId ? data : { ...data, _id: null }, { pack: this.pack, ...context });
    return save ? this.constructor.create(copy, { parent: this.parent, keepId, ...context }) : copy;
  }
}
