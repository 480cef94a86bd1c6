import { existsIn } from "../../../common/constants.js";
import { generation } from "../../core/boot.js";
import { h, icon } from "../dom.js";
import { DRAWN } from "./drawing.js";
import { editor, select } from "./editor.js";
import { movementControls } from "./moves.js";
import { fit, stage } from "./view.js";

const TOOLS = {
  Token: ["Token tool", "user"],
  Wall: ["Wall tool", "trowel-bricks"],
  MeasuredTemplate: ["Template tool", "ruler-combined"],
  Region: ["Region tool", "draw-polygon"],
};

/** The kind of document that the pointer works on, and the variety of it that a drag draws. */
export const tool = { name: "Token", kind: null };

const control = (label, glyph, attributes) =>
  h("button.icon", { type: "button", "aria-label": label, "data-tooltip-text": label, ...attributes }, icon(glyph));

function toggleUnconstrained({ currentTarget }) {
  currentTarget.ariaPressed = movementControls.unconstrained = !movementControls.unconstrained;
}

/** The strip at the left of the board. A player gets only the button that fits the scene. */
export function createTools() {
  const kinds = h("select", { "aria-label": "What to draw", onchange: () => (tool.kind = kinds.value) });
  const pick = (name) => {
    const names = Object.keys(DRAWN[name]?.kinds ?? {});
    Object.assign(tool, { name, kind: names[0] });
    kinds.replaceChildren(...names.map((kind) => h("option", {}, kind)));
    kinds.hidden = !names.length;
    for (const button of buttons) button.ariaPressed = button.dataset.tool === name;
    stage.dataset.tool = name;
    select(null);
  };
  const buttons = Object.entries(TOOLS)
    .filter(([name]) => game.user.isGM && existsIn(generation, name))
    .map(([name, [label, glyph]]) => control(label, glyph, { "data-tool": name, onclick: () => pick(name) }));
  pick("Token");
  const free = control("Unconstrained Movement", "ghost", { "aria-pressed": "false", onclick: toggleUnconstrained });
  const whole = control("Fit the scene", "expand", { onclick: () => canvas.ready && fit() });
  return h(
    "div",
    { id: "scene-controls", hidden: game.settings.get("core", "noCanvas") },
    h("div.strip", {}, buttons, game.user.isGM && free, whole),
    game.user.isGM && h("div.options", {}, kinds, editor),
  );
}
