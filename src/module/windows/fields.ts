import field from "../../../templates/shared/field.hbs";
import fieldset from "../../../templates/shared/fieldset.hbs";
import { equal, isPlain, shapeAt, signed, valueAt, type Fields, type Shape } from "../../rules/core";
import { hasText, labelKey, t } from "../i18n/localize";
import { listIn, type FieldOption, type Form } from "./form";
import { bundled } from "./template-helpers";

interface FieldLayout {
  form?: string;
  label?: string;
  /** The label is for screen readers only. */
  bare?: boolean;
  suffix?: string;
  signed?: boolean;
  placeholder?: string;
  disabled?: boolean;
  options?: readonly FieldOption[];
  /** For a group: the fields to leave out, separated by spaces. */
  except?: string;
}

interface Root {
  id: string;
  forms: Record<string, Form>;
}

const drawField = bundled(field);
const drawFieldset = bundled(fieldset);

function optionsOf(shape: Shape, given?: readonly FieldOption[]): readonly FieldOption[] | undefined {
  if (given || shape.kind !== "choice") return given;
  return shape.values.map((value) => ({ value, label: value ? t(`${shape.labels}.${value}`) : t("form.none") }));
}

function control(outer: Shape, value: unknown, layout: FieldLayout) {
  const shape = outer.kind === "maybe" ? outer.of : outer;
  const options = optionsOf(shape.kind === "list" ? shape.of : shape, layout.options);
  if (shape.kind === "flag" || shape.kind === "group") return { tick: true, checked: Boolean(value) };
  if (options && shape.kind === "list") {
    return {
      ticks: true,
      options: options.map((option) => ({ ...option, chosen: listIn(value).includes(option.value) })),
    };
  }
  if (options) {
    const blank = outer.kind === "maybe" || !options.some((option) => option.value === `${value}`);
    const all = blank
      ? [{ value: "", label: t(outer.kind === "maybe" ? "form.none" : "form.choose") }, ...options]
      : options;
    return { select: true, options: all.map((option) => ({ ...option, chosen: option.value === `${value ?? ""}` })) };
  }
  if (shape.kind === "list") return { text: listIn(value).join(", ") };
  const text = layout.signed && typeof value === "number" ? signed(value) : `${value ?? ""}`;
  return {
    text: text + (value === null ? "" : (layout.suffix ?? "")),
    number: shape.kind === "number",
    long: shape.kind === "text" && shape.long,
  };
}

/** A value as its control would show it. */
function shownAs(shape: Shape, value: unknown, layout: FieldLayout): string {
  const { tick, checked, options, text } = control(shape, value, layout);
  if (tick) return t(checked ? "effects.on" : "effects.off");
  const chosen = options?.filter((option) => option.chosen).map(({ label }) => label);
  return (chosen?.join(", ") ?? text) || t("form.none");
}

/** The markup for whatever lies at a path: one control, or a group or list of them. */
function draw(root: Root, path: string, layout: FieldLayout): string {
  const name = layout.form ?? "main";
  const form = root.forms[name];
  const shape = form && (path ? shapeAt(form.shape, path) : form.shape);
  if (!form || !shape) throw new Error(`No field at ${name}: ${path}`);
  const value = path ? valueAt(form.value, path) : form.value;
  const key = labelKey(form.labels, path);
  const inner = (at: string | number, own: FieldLayout = {}) =>
    draw(root, path ? `${path}.${at}` : `${at}`, { form: name, disabled: layout.disabled, ...own });
  const members = ({ fields }: { fields: Fields }) =>
    Object.entries(fields)
      .filter(([each, { fieldless }]) => each !== "id" && !fieldless && !layout.except?.split(" ").includes(each))
      .map(([each]) => inner(each));
  if (shape.kind === "group" && (!path || layout.bare)) return drawFieldset({ bare: true, members: members(shape) });
  const shared = {
    ...layout,
    form: name,
    path,
    id: `${root.id}-${name}-${path}`,
    label: layout.label ?? t(key),
    hint: !layout.bare && hasText(`${key}.hint`) && t(`${key}.hint`),
    disabled: layout.disabled || !form.editable,
  };
  if (shape.kind === "group") return drawFieldset({ ...shared, members: members(shape) });
  if (shape.kind === "list" && shape.of.kind === "group") {
    return drawFieldset({
      ...shared,
      list: true,
      rows: listIn(value).map((_, at) => inner(at, { bare: true })),
    });
  }
  const full = { options: form.options?.[path], ...layout };
  const now = form.inPlay && !isPlain(value) ? (valueAt(form.inPlay, path) ?? value) : value;
  const inPlay = !equal(now, value) && shownAs(shape, now, full);
  const own = drawField({ ...shared, ...control(shape, value, full), inPlay });
  return shape.kind === "maybe" && shape.of.kind === "group" && value
    ? own + drawFieldset({ bare: true, members: members(shape.of) })
    : own;
}

export function registerFieldHelper(): void {
  Handlebars.registerHelper(
    "psionicsField",
    (path: string, { hash, data }: { hash: FieldLayout; data: { root: Root } }) =>
      new Handlebars.SafeString(draw(data.root, `${path}`, hash)),
  );
}
