// The wall, template or region that the GM has selected, and a form for its fields.
import * as map from "../../../common/map.js";
import { generation } from "../../core/boot.js";
import { inBackground } from "../../documents/operations.js";
import { h } from "../dom.js";

const FIELDS = {
  Wall: {
    move: ["Movement", { NONE: map.SENSES.NONE, NORMAL: map.SENSES.NORMAL }],
    sight: ["Sight", map.SENSES],
    "threshold.sight": ["Threshold"],
    dir: ["Direction", map.DIRECTIONS],
    door: ["Door", map.DOOR_TYPES],
    ds: ["Door state", map.DOOR_STATES],
  },
  MeasuredTemplate: {
    t: ["Shape", map.TEMPLATE_TYPES],
    distance: ["Distance"],
    direction: ["Direction"],
    angle: ["Angle"],
    width: ["Width"],
    fillColor: ["Colour"],
    hidden: ["Hidden"],
  },
  Region: {
    name: ["Name"],
    color: ["Colour"],
    visibility: ["Visibility", map.REGION_VISIBILITY[generation]],
    ...(generation >= 14 && { hidden: ["Hidden"] }),
  },
};

export const editor = h("form", { id: "board-editor", hidden: true, onsubmit: (event) => event.preventDefault() });
export const selection = { document: null };

const inWords = (name) => name.toLowerCase().replace("_", " ").capitalize();

function input([label, choices], value, write) {
  if (choices) {
    const options = Object.entries(choices).map(([name, one]) =>
      h("option", { selected: one === value }, inWords(name)),
    );
    const onchange = ({ target }) => write(Object.values(choices)[target.selectedIndex]);
    return h("label", {}, label, h("select", { onchange }, options));
  }
  const type = { boolean: "checkbox", string: label === "Colour" ? "color" : "text" }[typeof value] ?? "number";
  const onchange = ({ target }) =>
    target.reportValidity() && write(type === "checkbox" ? target.checked : target.value);
  const limits = { step: "any", min: 0, required: type !== "checkbox" && label !== "Threshold" };
  return h("label", {}, label, h("input", { type, value, checked: value === true, ...limits, onchange }));
}

function drawFields(document) {
  const write = (changes) => inBackground("the board's editor", () => document.update(changes));
  const own = Object.entries(FIELDS[document.documentName]).map(([path, field]) =>
    input(field, foundry.utils.getProperty(document._source, path), (value) => write({ [path]: value })),
  );
  const shape = document._source.shapes?.[0] ?? {};
  const reshape = (key, value) =>
    write({ shapes: document._source.shapes.with(0, { ...document._source.shapes[0], [key]: value }) });
  const sizes = Object.keys(shape).filter((key) => typeof shape[key] === "number" && !/^(x|y|anchor.)$/.test(key));
  return [...own, ...sizes.map((key) => input([key.capitalize()], shape[key], (value) => reshape(key, value)))];
}

export function deleteSelected() {
  const { document } = selection;
  if (document) inBackground("the board's editor", () => document.delete());
}

export function select(document) {
  selection.document = document;
  editor.hidden = !document;
  const remove = h("button", { type: "button", onclick: deleteSelected }, "Delete");
  editor.replaceChildren(...(document ? [...drawFields(document), remove] : []));
  editor.dispatchEvent(new Event("selected"));
}
