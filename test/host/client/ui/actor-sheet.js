import { DocumentSheetV2 } from "./document-sheet.js";
import { DragDrop, dragData, startDrag } from "./drag-drop.js";

export class ActorSheetV2 extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = { position: { width: 600 } };

  get actor() {
    return this.document;
  }

  get token() {
    return this.document.token ?? null;
  }

  get title() {
    return this.actor.isToken ? `[Token] ${super.title}` : super.title;
  }

  async _onRender(context, options) {
    await super._onRender(context, options);
    new DragDrop({
      dragSelector: ".draggable",
      permissions: { dragstart: (where) => this._canDragStart(where), drop: (where) => this._canDragDrop(where) },
      callbacks: {
        dragstart: (event) => this._onDragStart(event),
        dragover: (event) => this._onDragOver(event),
        drop: (event) => this._onDrop(event),
      },
    }).bind(this.element);
  }

  _canDragStart() {
    return this.isEditable;
  }

  _canDragDrop() {
    return this.isEditable;
  }

  _onDragStart(event) {
    if ("link" in event.target.dataset) return;
    const { itemId, effectId } = event.currentTarget.dataset;
    const dragged = this.actor.effects.get(effectId) ?? this.actor.items.get(itemId);
    if (dragged) startDrag(event, dragged.toDragData());
  }

  _onDragOver() {}

  async _onDrop(event) {
    const data = dragData(event);
    if (Hooks.call("dropActorSheetData", this.actor, this, data) === false) return null;
    if (!["Item", "ActiveEffect", "Actor", "Folder"].includes(data.type)) return null;
    return this._onDropDocument(event, await getDocumentClass(data.type).fromDropData(data));
  }

  async _onDropDocument(event, document) {
    return (await this[`_onDrop${document.documentName}`]?.(event, document)) ?? null;
  }

  async _onDropItem(event, item) {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return (await this._onSortItem(event, item))?.length ? item : null;
    const keepId = !this.actor.items.has(item.id);
    return getDocumentClass("Item").create(item.toObject(), { parent: this.actor, keepId });
  }

  async _onDropActiveEffect(_event, effect) {
    if (!this.actor.isOwner || effect.parent === this.actor) return null;
    return getDocumentClass("ActiveEffect").create(effect.toObject(), { parent: this.actor });
  }

  async _onDropActor() {
    return null;
  }

  async _onDropFolder() {
    return null;
  }

  _onSortItem(event, item) {
    const row = event.target.closest("[data-item-id]");
    if (!row || row.dataset.itemId === item.id) return undefined;
    const others = [...row.parentElement.children].flatMap(({ dataset }) => this.actor.items.get(dataset.itemId) ?? []);
    const siblings = others.filter(({ id }) => id !== item.id);
    const sorted = foundry.utils.performIntegerSort(item, {
      target: this.actor.items.get(row.dataset.itemId),
      siblings,
    });
    const updates = sorted.map(({ target, update }) => ({ ...update, _id: target.id }));
    return this.actor.updateEmbeddedDocuments("Item", updates);
  }
}
