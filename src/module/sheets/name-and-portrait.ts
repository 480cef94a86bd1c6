import { group, text } from "../../rules/core";
import { update } from "../platform/stored";
import type { Form } from "../windows/form";

const shape = group({ name: text() });

export function pickPortrait(document: { img: string | null }): Promise<unknown> {
  const callback = (img: string) => void update(document, { img });
  return new foundry.applications.apps.FilePicker.implementation({
    type: "image",
    current: document.img ?? "",
    callback,
  }).browse();
}

/** A document's name as a form. An emptied name goes back to what it was. */
export function nameForm(document: { name: string }, editable: boolean): Form {
  const value = { name: document.name };
  const change: Form["change"] = (edit) => {
    edit(value);
    return value.name.trim() && update(document, value);
  };
  return { shape, value, labels: "sheet", editable, change };
}
