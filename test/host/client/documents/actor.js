import { v14 } from "../core/boot.js";
import { Hooks } from "../core/hooks.js";
import { expandObject, getProperty, mergeObject } from "../core/utils.js";
import { ClientDocument } from "./client-document.js";

export class Actor extends ClientDocument {
  static documentName = "Actor";
  static DEFAULT_ICON = "icons/svg/mystery-man.svg";

  static getDefaultArtwork() {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  _initializeSource(data, options) {
    const { img, texture } = this.constructor.getDefaultArtwork(data);
    const source = super._initializeSource(data, options);
    if (!data.img) source.img = img;
    if (!data.prototypeToken?.texture?.src) source.prototypeToken.texture.src = data.img ?? texture.src;
    source.prototypeToken.name ||= source.name;
    return source;
  }

  prepareData() {
    this.overrides = {};
    this.statuses = new Set();
    super.prepareData();
    if (v14) this.applyActiveEffects("final");
  }
  prepareEmbeddedDocuments() {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects(...(v14 ? ["initial"] : []));
  }

  *allApplicableEffects() {
    yield* this.effects;
    if (!v14 && CONFIG.ActiveEffect.legacyTransferral) return;
    for (const item of this.items) yield* item.effects.filter((effect) => effect.transfer);
  }
  applyActiveEffects(phase) {
    const changes = this.appliedEffects.flatMap((effect) => {
      for (const status of effect.statuses) this.statuses.add(status);
      return effect._changesIn(phase);
    });
    for (const change of changes.sort((a, b) => a.priority - b.priority)) {
      mergeObject(this.overrides, expandObject(change.effect._applyTo(this, change)));
    }
  }
  get appliedEffects() {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }
  get temporaryEffects() {
    return this.appliedEffects.filter((effect) => effect.isTemporary);
  }

  /** The effects that the status menu takes for a status. One with several statuses doesn't count. */
  _effectsOfStatus({ id, _id }) {
    return this.effects.filter((effect) =>
      _id ? effect.id === _id : effect.statuses.size === 1 && effect.statuses.has(id),
    );
  }
  async toggleStatusEffect(statusId, { active, overlay = false } = {}) {
    const effect = await CONFIG.ActiveEffect.documentClass.fromStatusEffect(statusId);
    const ids = this._effectsOfStatus({ id: statusId, _id: effect.id }).map(({ id }) => id);
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    if (!ids.length)
      return active === false ? undefined : effect.constructor.create(effect, { parent: this, keepId: true });
    if (!active) await this.deleteEmbeddedDocuments("ActiveEffect", ids);
    return Boolean(active);
  }

  /** Starts from the prepared value, and keeps a bar between 0 and its maximum. */
  async modifyTokenAttribute(attribute, value, isDelta = false, isBar = true) {
    const held = getProperty(this.system, attribute);
    const wanted = value + (isDelta ? (isBar ? held.value : held) : 0);
    const updates = isBar
      ? { [`system.${attribute}.value`]: Math.clamp(wanted, 0, held.max) }
      : { [`system.${attribute}`]: wanted };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return allowed ? this.update(updates) : this;
  }

  get itemTypes() {
    return this.items.documentsByType;
  }
  get isToken() {
    return Boolean(this.parent);
  }
  get token() {
    return this.parent;
  }
  get inCombat() {
    return Boolean(game.combat?.getCombatantsByActor(this).length);
  }
  getRollData() {
    return this.system;
  }
  getActiveTokens(linked = false, asDocuments = false) {
    if (!canvas.ready) return [];
    const mine = (token) =>
      this.isToken ? token === this.token : token.actorId === this.id && (token.actorLink || !linked);
    return canvas.scene.tokens.filter(mine).map((token) => (asDocuments ? token : token.object));
  }
  async getTokenDocument(data = {}, options = {}) {
    const source = { ...this.toObject().prototypeToken, actorId: this.id };
    if (source.appendNumber && !source.actorLink) source.name = numbered(source.name, canvas.scene);
    return new CONFIG.Token.documentClass(mergeObject(source, data), options);
  }
}

function numbered(name, scene) {
  const taken = new Set(scene?.tokens.map((token) => token.name));
  let number = 1;
  while (taken.has(`${name} (${number})`)) number++;
  return `${name} (${number})`;
}

export class Item extends ClientDocument {
  static documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static getDefaultArtwork() {
    return { img: this.DEFAULT_ICON };
  }
  _initializeSource(data, options) {
    const source = super._initializeSource(data, options);
    if (!data.img) source.img = this.constructor.getDefaultArtwork(data).img;
    return source;
  }
  get actor() {
    return this.parent;
  }
  get isOwned() {
    return this.isEmbedded;
  }
  getRollData() {
    return this.system;
  }
}
