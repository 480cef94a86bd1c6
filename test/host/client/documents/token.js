import { OWNERSHIP } from "../../common/constants.js";
import { syntheticActor } from "../../common/store.js";
import { standIn } from "../core/boot.js";
import { getProperty } from "../core/utils.js";
import { NumberField } from "../data/fields.js";
import { placeableOf } from "./canvas.js";
import { ClientDocument } from "./client-document.js";
import { sizeOn, snapOn } from "./grid.js";
import { move } from "./movement.js";
import { deleteLater, mirror } from "./operations.js";

const ownActors = new WeakMap();
/** Where each token was shown before the latest write, and where those that are moving still are. */
const lastShown = new WeakMap();
const moving = new WeakMap();
const positionOf = ({ x, y, elevation }) => ({ x, y, elevation });

export class TokenDocument extends ClientDocument {
  static documentName = "Token";

  _reload(data) {
    lastShown.set(this, positionOf(this));
    super._reload(data);
  }
  prepareBaseData() {
    Object.assign(this, moving.get(this));
    this._rebuildActor();
  }

  /** An unlinked token's actor keeps its identity, and shares the base actor's id. */
  _rebuildActor() {
    const base = this.baseActor && mirror.world.actors.find(({ _id }) => _id === this.actorId);
    if (this.actorLink || !base) return void ownActors.delete(this);
    const data = syntheticActor(base, this._source.delta);
    if (ownActors.has(this)) ownActors.get(this)._reload(data);
    else ownActors.set(this, new CONFIG.Actor.documentClass(data, { parent: this, unprepared: true, stored: true }));
    return ownActors.get(this)._safePrepareData();
  }

  get baseActor() {
    return game.actors.get(this.actorId) ?? null;
  }
  get actor() {
    return this.actorLink ? this.baseActor : (ownActors.get(this) ?? null);
  }
  get isLinked() {
    return this.actorLink;
  }
  get isSecret() {
    return this.disposition === CONST.TOKEN_DISPOSITIONS.SECRET && !this.testUserPermission(game.user, "OBSERVER");
  }
  get object() {
    return canvas.ready && this.parent?.isView ? placeableOf(this) : null;
  }
  get combatant() {
    return game.combat?.getCombatantsByToken(this)[0] ?? null;
  }
  get inCombat() {
    return Boolean(this.combatant);
  }
  getUserLevel(user) {
    return this.actor?.getUserLevel(user) ?? OWNERSHIP.NONE;
  }
  getSize({ width = this.width, height = this.height } = {}) {
    return sizeOn(this.parent.grid, width, height);
  }
  getCenterPoint({ x = this.x, y = this.y, elevation = this.elevation, ...spaces } = {}) {
    const { width, height } = this.getSize(spaces);
    return { x: x + width / 2, y: y + height / 2, elevation };
  }
  getSnappedPosition({ x = this.x, y = this.y, elevation = this.elevation } = {}) {
    return { ...snapOn(this.parent.grid, { x, y }), elevation };
  }
  getBarAttribute(barName, { alternative } = {}) {
    const attribute = alternative ?? this[barName].attribute;
    const held = getProperty(this.actor?.system, attribute);
    const { schema } = this.actor?.system ?? {};
    const isStored = (path) => !schema || schema.getField(path) instanceof NumberField;
    if (typeof held === "number") return { type: "value", attribute, value: held, editable: isStored(attribute) };
    if (held?.value === undefined || held.max === undefined) return null;
    return { type: "bar", attribute, value: held.value, max: held.max, editable: isStored(`${attribute}.value`) };
  }
  hasStatusEffect(statusId) {
    return Boolean(this.actor?.statuses.has(statusId));
  }

  async toggleCombatant({ active = !this.inCombat } = {}) {
    if (active === this.inCombat) return active;
    if (!active) await this.combatant.delete();
    else {
      const combat = game.combat ?? (await CONFIG.Combat.documentClass.create({ active: true }));
      const { id: tokenId, actorId, hidden } = this;
      await combat.createEmbeddedDocuments("Combatant", [{ tokenId, sceneId: this.parent.id, actorId, hidden }]);
    }
    return active;
  }

  async move(waypoints, options = {}) {
    return move(this, [waypoints].flat(), options);
  }
  async _preUpdateMovement() {}
  _onUpdateMovement() {}

  _onUpdate(changed, options, userId) {
    if (["x", "y", "elevation"].some((key) => key in changed)) this._animate(options);
    super._onUpdate(changed, options, userId);
  }
  /** On a page that shows the token, its prepared position stays behind until the move ends. */
  _animate({ animate = true }) {
    const arrive = () => {
      moving.delete(this);
      Object.assign(this, positionOf(this._source));
    };
    if (!animate || !this.object) return arrive();
    const from = lastShown.get(this);
    moving.set(this, from);
    Object.assign(this, from);
    return setTimeout(() => moving.get(this) === from && arrive(), standIn.durations.move);
  }
  _onDelete(options, userId) {
    super._onDelete(options, userId);
    const combatants = game.combats.contents.flatMap((combat) => combat.getCombatantsByToken(this));
    if (userId === game.userId) deleteLater(combatants.filter(({ sceneId }) => sceneId === this.parent.id));
    this.object?.release();
    this.object?.setTarget(false, { releaseOthers: false });
  }
}
