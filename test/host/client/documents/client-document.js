import { embeddedIn, OWNERSHIP } from "../../common/constants.js";
import { boot } from "../core/boot.js";
import { swallow } from "../core/faults.js";
import { saveDataToFile } from "../core/utils.js";
import { TypeDataModel } from "../data/model.js";
import { Document } from "./document.js";
import { fromUuid } from "./uuid.js";

const typeModel = (document) => (document.system instanceof TypeDataModel ? document.system : null);

/** Preparation, the steps around each write, and what the interface needs. */
export class ClientDocument extends Document {
  _configure(options) {
    super._configure(options);
    Object.defineProperty(this, "apps", { value: {} });
  }

  _initialize(options) {
    super._initialize(options);
    if (!options.unprepared && game._documentsReady) this._safePrepareData();
  }

  _safePrepareData() {
    swallow(`preparing ${this.uuid ?? this.documentName}`, () => this.prepareData());
  }
  prepareData() {
    typeModel(this)?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    typeModel(this)?.prepareDerivedData();
    this.prepareDerivedData();
  }
  prepareBaseData() {}
  prepareEmbeddedDocuments() {
    for (const [, field] of embeddedIn(this.documentName, boot.generation))
      for (const child of this[field]) child._safePrepareData();
  }
  prepareDerivedData() {}

  async _preCreate(data, options, user) {
    return typeModel(this)?._preCreate(data, options, user);
  }
  async _preUpdate(changes, options, user) {
    return typeModel(this)?._preUpdate(changes, options, user);
  }
  async _preDelete(options, user) {
    return typeModel(this)?._preDelete(options, user);
  }
  _onCreate(data, options, userId) {
    if (options.renderSheet && userId === game.userId) this.sheet?.render({ force: true });
    typeModel(this)?._onCreate(data, options, userId);
  }
  _onUpdate(changed, options, userId) {
    typeModel(this)?._onUpdate(changed, options, userId);
  }
  _onDelete(options, userId) {
    typeModel(this)?._onDelete(options, userId);
  }
  _onCreateDescendantDocuments() {}
  _onUpdateDescendantDocuments() {}
  _onDeleteDescendantDocuments() {}

  get collection() {
    if (this.parent) return this.parent[this.constructor.metadata.collection];
    return this.compendium ?? game.collections.get(this.documentName);
  }
  get compendium() {
    return game.packs.get(this.pack);
  }
  get inCompendium() {
    return Boolean(this.pack);
  }
  get permission() {
    return game.user.isGM ? OWNERSHIP.OWNER : this.getUserLevel(game.user);
  }
  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }
  get hasPlayerOwner() {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }
  get limited() {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }
  get visible() {
    return this.testUserPermission(game.user, "LIMITED");
  }
  get link() {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  static defaultName({ type } = {}) {
    const label = this.hasTypeData && CONFIG[this.documentName].typeLabels[type];
    return label && game.i18n.has(label) ? game.i18n.localize(label) : this.documentName;
  }

  toDragData() {
    return { type: this.documentName, ...(this.id ? { uuid: this.uuid } : { data: this.toObject() }) };
  }
  static async fromDropData({ data, uuid }) {
    const found = data ? new this.implementation(data) : await fromUuid(uuid);
    if (found?.documentName !== this.documentName) throw new Error(`What was dropped is not a ${this.documentName}`);
    return found;
  }

  exportToJSON() {
    const data = this.toObject();
    for (const key of ["_id", "ownership", "folder", "sort"]) delete data[key];
    data._stats.exportSource = { worldId: boot.world.id, uuid: this.uuid, systemId: boot.system.id };
    const filename = `fvtt-${this.documentName}-${this.name.toLowerCase().replace(/\W+/g, "-")}-${this.id}.json`;
    saveDataToFile(JSON.stringify(data, null, 2), "text/json", filename);
  }
  async importFromJSON(json) {
    const data = new this.constructor(JSON.parse(json), { parent: this.parent }).toObject();
    for (const key of ["_id", "ownership", "folder", "sort"]) delete data[key];
    await this.update(data, { diff: false, recursive: false, noHook: true });
    return this;
  }
}
