import { entriesIn, initialOf, orRefusal, setAt, shapeAt, validate, valueAt, type Shape } from "../../rules/core";
import { sendTypedOver } from "../commands/edit-notices";
import { labelKey, t } from "../i18n/localize";
import { notify } from "../i18n/notify";

export interface FieldOption {
  value: string;
  label: string;
  /** Shown after the label, such as the chance against a target. */
  note?: string | undefined;
}

/** Shaped data that fields can show and change: a document, a dialog's choices, a draft. */
export interface Form {
  shape: Shape;
  value: object;
  /** The same with Active Effects applied. A field shows it beside its own value where they differ. */
  inPlay?: object;
  /** The language key under which each path has its label. */
  labels: string;
  editable: boolean;
  /** Its actor's name, if it is one that cards change. */
  name?: string;
  /** What a text field, or a list of texts, may hold, by path. */
  options?: Record<string, readonly FieldOption[]>;
  /** Applies a change to the latest value, and stores it. */
  change(edit: (value: object) => void, path: string): unknown;
}

export const listIn = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** What a control held at one moment. */
export interface ControlState {
  type: string;
  value: string;
  checked: boolean;
}

/** What a control says, as its shape has it. Every number that a user types is read here. Throws the refusal. */
export function readControl(form: Form, path: string, control: ControlState): unknown {
  const shape = shapeAt(form.shape, path);
  if (!shape) throw new Error(`No field at ${path}`);
  const { value, checked: ticked } = control;
  if (shape.kind === "flag") return ticked;
  if ((shape.kind === "maybe" ? shape.of : shape).kind === "list" && control.type === "checkbox") {
    const others = listIn(valueAt(form.value, path)).filter((entry) => entry !== value);
    return ticked ? [...others, value] : others;
  }
  if (shape.kind === "list")
    return value.split(/[,;\n]/).flatMap((entry) => (entry.trim() ? [validate(shape.of, entry.trim(), path)] : []));
  if (shape.kind === "maybe" && control.type === "checkbox") return ticked ? initialOf(shape.of) : null;
  if (value.trim() === "" && shape.kind === "maybe") return null;
  // An emptied modifier is 0. Any other emptied number goes back to what it was.
  if (value.trim() === "" && shape.kind === "number") {
    return shape.min < 0 && !shape.amount && shape.initial === 0 ? 0 : valueAt(form.value, path);
  }
  return validate(shape, value, path);
}

/** A field that is being typed in isn't redrawn, so it has `shown` an old number if something has changed that since. */
export function notifyIfTypedOver(form: Form, path: string, shown: string, entry: unknown): void {
  const from = orRefusal(() => readControl(form, path, { type: "text", value: shown, checked: false }));
  const to = valueAt(form.value, path);
  if (!shown || typeof from !== "number" || typeof to !== "number" || to === from || to === entry) return;
  const label = labelKey(form.labels, path);
  notify(t("form.typedOver", { what: t(label), from, to }));
  if (form.name) sendTypedOver({ name: form.name, label, from, to });
}

/** The edits that a form's buttons make, from their `data-` attributes. */
export function editBy(form: Form, { edit, path = "", value = "" }: DOMStringMap): unknown {
  const shape = shapeAt(form.shape, path);
  if (!shape) throw new Error(`No field at ${path}`);
  return form.change((state) => {
    const now = valueAt(state, path);
    const at = Number(value);
    if (edit === "set") setAt(state, path, validate(shape, shape.kind === "flag" ? value === "true" : value, path));
    if (edit === "step") setAt(state, path, validate(shape, Number(now) + at, path));
    if (shape.kind !== "list" || !Array.isArray(now)) return;
    if (edit === "add") {
      const hasId = shape.of.kind === "group" && shape.of.fields.id?.kind === "text";
      now.push(hasId ? { ...entriesIn(initialOf(shape.of)), id: foundry.utils.randomID() } : initialOf(shape.of));
    }
    if (edit === "remove") now.splice(at, 1);
    if (edit === "up" && at > 0) now.splice(at - 1, 0, ...now.splice(at, 1));
  }, path);
}
