import { menuEntry } from "../context-menu.js";
import { configureOwnership } from "../document-dialogs.js";
import { button, h, icon } from "../dom.js";
import { dragData, startDrag } from "../drag-drop.js";
import { AbstractSidebarTab, redrawOn } from "./tab.js";

const CREATE = { Actor: "ACTOR_CREATE", Item: "ITEM_CREATE", JournalEntry: "JOURNAL_CREATE", Macro: "MACRO_SCRIPT" };

const byName = (a, b) => a.name.localeCompare(b.name);
const folderId = (folder) => folder?.id ?? folder ?? null;

export const entryRow = (type, { _id, uuid, name, img }) =>
  h(
    "li.directory-item.entry.document",
    { "data-entry-id": _id, draggable: "true", ondragstart: (event) => startDrag(event, { type, uuid }) },
    img && h("img.thumbnail", { src: img, alt: "", loading: "lazy" }),
    h("a.entry-name", { "data-action": "activateEntry" }, name),
  );

/** Rows for some entries, under their folders. Folders are always open. */
export function entryTree(type, entries, folders, parent = null) {
  const known = new Set(folders.map(({ _id }) => _id));
  const inside = ({ folder }) => (known.has(folderId(folder)) ? folderId(folder) : null) === parent;
  const branch = (folder) => {
    const rows = entryTree(type, entries, folders, folder._id);
    const ondragstart = (event) => startDrag(event, folder.toDragData());
    const header = h("header.folder-header", { draggable: "true", ondragstart }, icon("folder-open"), folder.name);
    return rows.length > 0 && h("li.directory-item.folder", {}, header, h("ol.subdirectory.plain", {}, rows));
  };
  const leaves = entries.filter(inside).toSorted(byName);
  return [
    ...folders.filter(inside).toSorted(byName).map(branch).filter(Boolean),
    ...leaves.map((e) => entryRow(type, e)),
  ];
}

export class DocumentDirectory extends AbstractSidebarTab {
  static DEFAULT_OPTIONS = {
    classes: ["directory"],
    actions: {
      createEntry() {
        return this.documentClass.createDialog();
      },
      activateEntry(event, target) {
        return this._onClickEntry(event, target);
      },
    },
  };

  get documentName() {
    return this.options.collection;
  }

  get documentClass() {
    return getDocumentClass(this.documentName);
  }

  get collection() {
    return game.collections.get(this.documentName);
  }

  _entryAt(element) {
    return this.collection.get(element.closest("[data-entry-id]").dataset.entryId);
  }

  _onClickEntry(_event, target) {
    return this._entryAt(target).sheet?.render({ force: true });
  }

  _draw() {
    const type = this.documentName;
    const create =
      (game.user.isGM || (type in CREATE && game.user.can(CREATE[type]))) &&
      button("createEntry", `Create ${type}`, "plus");
    const entries = this.collection.filter((entry) => entry.visible);
    const folders = game.folders.filter((folder) => folder.type === type);
    return [
      h("header.directory-header", {}, h("div.header-actions.action-buttons.flexrow", {}, create)),
      h("ol.directory-list.plain.scrollable", {}, entryTree(type, entries, folders)),
      h("footer.directory-footer.action-buttons.flexcol"),
    ];
  }

  async _onFirstRender() {
    redrawOn(this, [this.documentName, "Folder"], { keys: ["name", "img", "folder", "sort", "ownership"] });
    const hookName = `get${this.documentName}ContextOptions`;
    this._createContextMenu(this._getEntryContextOptions, "[data-entry-id]", { hookName });
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", async (event) => {
      const data = dragData(event);
      if (data.type !== this.documentName) return;
      const dropped = await this.documentClass.fromDropData(data);
      if (dropped.parent) await this.documentClass.create(dropped.toObject());
      else if (dropped.pack) await this.collection.importFromCompendium(dropped.compendium, dropped.id);
    });
  }

  _getEntryContextOptions() {
    const gm = () => game.user.isGM;
    const owner = (row) => this._entryAt(row).isOwner;
    const copy = (entry) =>
      entry.clone({ name: `${entry.name} (Copy)`, active: false }, { save: true, addSource: true });
    return [
      menuEntry("Configure Ownership", "lock", gm, (row) => configureOwnership(this._entryAt(row))),
      menuEntry("Export Data", "file-export", owner, (row) => this._entryAt(row).exportToJSON()),
      menuEntry("Import Data", "file-import", owner, (row) => this._entryAt(row).importFromJSONDialog()),
      menuEntry("Duplicate", "copy", gm, (row) => copy(this._entryAt(row))),
      menuEntry("Delete", "trash", gm, (row) => this._entryAt(row).deleteDialog()),
    ];
  }
}

export class ActorDirectory extends DocumentDirectory {
  static tabName = "actors";
  static DEFAULT_OPTIONS = { collection: "Actor" };
}

export class ItemDirectory extends DocumentDirectory {
  static tabName = "items";
  static DEFAULT_OPTIONS = { collection: "Item" };
}

export class JournalDirectory extends DocumentDirectory {
  static tabName = "journal";
  static DEFAULT_OPTIONS = { collection: "JournalEntry" };
}

export class RollTableDirectory extends DocumentDirectory {
  static tabName = "tables";
  static DEFAULT_OPTIONS = { collection: "RollTable" };
}

export class MacroDirectory extends DocumentDirectory {
  static tabName = "macros";
  static DEFAULT_OPTIONS = { collection: "Macro" };
}

export class SceneDirectory extends DocumentDirectory {
  static tabName = "scenes";
  static DEFAULT_OPTIONS = { collection: "Scene" };

  _getEntryContextOptions() {
    const mayActivate = (row) => game.user.isGM && !this._entryAt(row).active;
    return [
      menuEntry("View Scene", "eye", true, (row) => this._entryAt(row).view()),
      menuEntry("Activate", "bullseye", mayActivate, (row) => this._entryAt(row).activate()),
      ...super._getEntryContextOptions(),
    ];
  }
}
