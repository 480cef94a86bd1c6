import { v14 } from "../core/boot.js";
import { getProperty, setProperty } from "../core/utils.js";
import { MODES } from "../documents/effect.js";
import { DocumentSheetV2 } from "./document-sheet.js";
import { button, h, iconButton } from "./dom.js";
import { DrawnMixin } from "./drawn-application.js";
import { createCheckboxInput, createFormGroup, createSelectInput, createTextInput } from "./form-fields.js";

const CHANGES = v14 ? "system.changes" : "changes";
const KINDS = v14
  ? [...MODES, "subtract"].map((type) => ({ value: type, label: type }))
  : MODES.map((label, value) => ({ value, label }));

function drawChange(change, index) {
  const field = (key, label) => ({ name: `${CHANGES}.${index}.${key}`, value: change[key], aria: { label } });
  return h(
    "li.flexrow",
    { dataset: { index } },
    createTextInput(field("key", "Attribute Key")),
    createSelectInput({ ...field(v14 ? "type" : "mode", "Change Mode"), options: KINDS }),
    createTextInput(field("value", "Value")),
    iconButton("deleteChange", "Delete Change", "trash"),
  );
}

/** Nothing is saved until the form is submitted, which adding or deleting a change also does. */
export class ActiveEffectConfig extends DrawnMixin(DocumentSheetV2) {
  static DEFAULT_OPTIONS = {
    classes: ["active-effect-config"],
    position: { width: 560 },
    window: { contentClasses: ["standard-form"] },
    form: { closeOnSubmit: true },
    actions: {
      addChange() {
        return this.#submitChanges((changes) => [...changes, {}]);
      },
      deleteChange(_event, target) {
        return this.#submitChanges((changes) => changes.toSpliced(Number(target.closest("li").dataset.index), 1));
      },
    },
  };

  #submitChanges(edit) {
    const typed = this._processFormData(null, this.form, new foundry.applications.ux.FormDataExtended(this.form));
    return this.submit({ updateData: { [CHANGES]: edit(getProperty(typed, CHANGES)) } });
  }

  _processFormData(...given) {
    const data = super._processFormData(...given);
    const stored = getProperty(this.document._source, CHANGES);
    const rows = Object.values(getProperty(data, CHANGES) ?? {}).map((row, index) => ({ ...stored[index], ...row }));
    setProperty(data, CHANGES, rows);
    return data;
  }

  _draw({ source, rootId }) {
    const group = (label, create, name) =>
      createFormGroup({ label, rootId, input: create({ name, value: source[name] }) });
    return [
      group("Name", createTextInput, "name"),
      group("Effect Suspended", createCheckboxInput, "disabled"),
      h("ol.changes.plain", {}, getProperty(source, CHANGES)?.map(drawChange)),
      button("addChange", "Add Change", "plus"),
      h("footer.form-footer", {}, h("button", { type: "submit" }, "Submit Changes")),
    ];
  }
}
