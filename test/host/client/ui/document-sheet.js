import { ApplicationV2 } from "./application.js";
import { FilePicker } from "./file-picker.js";
import { configureOwnership, configureSheet } from "./document-dialogs.js";
import { applyTheme, sheetTheme } from "./themes.js";

export class DocumentSheetV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    document: null,
    viewPermission: 1,
    editPermission: 3,
    canCreate: false,
    sheetConfig: true,
    actions: {
      configureSheet() {
        return configureSheet(this.document);
      },
      configureOwnership() {
        return configureOwnership(this.document);
      },
      editImage(_event, image) {
        const callback = (path) => {
          image.setAttribute("src", path);
          if (this.options.form.submitOnChange) this.form.dispatchEvent(new Event("submit", { cancelable: true }));
        };
        return this.isEditable && new FilePicker({ current: image.getAttribute("src"), callback }).browse();
      },
    },
    form: {
      async handler(event, form, formData, { updateData, ...options } = {}) {
        if (!this.isEditable) return;
        await this._processSubmitData(event, form, this._prepareSubmitData(event, form, formData, updateData), options);
      },
    },
  };

  _initializeApplicationOptions(given) {
    const options = super._initializeApplicationOptions(given);
    if (!options.document) throw new Error(`${this.constructor.name} needs a document`);
    options.uniqueId = `${this.constructor.name}-${options.document.uuid?.replaceAll(".", "-") ?? options.uniqueId}`;
    return options;
  }

  get document() {
    return this.options.document;
  }

  get title() {
    const { documentName, type, name, id } = this.document;
    const typeLabel = type && `TYPES.${documentName}.${type}`;
    return `${typeLabel && game.i18n.has(typeLabel) ? game.i18n.localize(typeLabel) : documentName}: ${name ?? id}`;
  }

  get isVisible() {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }

  get isEditable() {
    if (this.document.pack && game.packs.get(this.document.pack).locked) return false;
    return this.document.testUserPermission(game.user, this.options.editPermission);
  }

  _canRender() {
    if (!this.isVisible) throw new Error(`You may not view this ${this.document.documentName}.`);
  }

  _configureRenderOptions(options) {
    super._configureRenderOptions(options);
    if (this.hasFrame) options.window = { title: this.title, ...options.window };
  }

  _getHeaderControls() {
    const { sheetConfig } = this.options;
    return [
      { action: "configureSheet", label: "Configure Sheet", icon: "fa-solid fa-gear", visible: sheetConfig },
      ...super._getHeaderControls(),
    ];
  }

  async _prepareContext(options) {
    const { document } = this;
    return Object.assign(await super._prepareContext(options), {
      document,
      source: document._source,
      fields: document.schema.fields,
      editable: this.isEditable,
      user: game.user,
      rootId: this.id,
    });
  }

  async _onFirstRender(context, options) {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
    applyTheme(this.element, sheetTheme(this.document));
  }

  async _onRender(context, options) {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  /** Buttons too, so a button that only shows something is dead for an observer. */
  _toggleDisabled(disabled) {
    for (const field of this.form?.elements ?? [])
      if (!this.hasFrame || field.closest(".window-content")) field.disabled = disabled;
  }

  _onClose(options) {
    super._onClose(options);
    delete this.document.apps[this.id];
  }

  _onChangeForm(formConfig, event) {
    if (event.target.localName === "secret-block") this._onRevealSecret(event);
    else super._onChangeForm(formConfig, event);
  }

  /** Only a secret inside an editor says which field it belongs to. */
  _onRevealSecret({ target }) {
    const path = target.closest("prose-mirror")?.name;
    const stored = foundry.utils.getProperty(this.document._source, path);
    return path && this.document.update({ [path]: target.toggleRevealed(stored) });
  }

  _processFormData(_event, _form, formData) {
    return foundry.utils.expandObject(formData.object);
  }

  _prepareSubmitData(event, form, formData, updateData = {}) {
    const data = foundry.utils.mergeObject(this._processFormData(event, form, formData), updateData);
    for (const embedded of ["items", "effects"]) delete data[embedded];
    this.document.updateSource(foundry.utils.deepClone(data), { dryRun: true });
    return data;
  }

  async _processSubmitData(_event, _form, submitData, options = {}) {
    await this.document.update(submitData, options);
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = { position: { width: 480 } };

  get item() {
    return this.document;
  }

  get actor() {
    return this.document.actor;
  }
}
