import { v14 } from "../../core/boot.js";
import { inBackground } from "../../documents/operations.js";
import { h } from "../dom.js";
import { dragToken } from "./moves.js";
import { follow, placed, pointAt, stage } from "./view.js";

const toggleTarget = (token) => token.setTarget(!token.isTargeted, { releaseOthers: false });

function showsIcon({ showIcon, isTemporary }) {
  if (!v14) return isTemporary;
  const { ALWAYS, CONDITIONAL } = CONST.ACTIVE_EFFECT_SHOW_ICON;
  return showIcon === ALWAYS || (showIcon === CONDITIONAL && isTemporary);
}

function drawEffects(actor) {
  const effects = actor?.appliedEffects.filter((effect) => effect.img && showsIcon(effect)) ?? [];
  const overlay = effects.findLast((effect) => effect.flags.core?.overlay);
  const picture = (effect) => h("img", { src: effect.img, alt: effect.name, draggable: "false" });
  return [
    overlay && h("div.overlay", {}, picture(overlay)),
    h("div.statuses", {}, effects.filter((effect) => effect !== overlay).map(picture)),
  ];
}

/** The modes that depend on the pointer count as never. */
function drawBars(token) {
  const { ALWAYS, OWNER } = CONST.TOKEN_DISPLAY_MODES;
  if (token.displayBars !== ALWAYS && !(token.displayBars === OWNER && token.isOwner)) return [];
  return ["bar1", "bar2"].map((name) => {
    const { type, value, max } = token.getBarAttribute(name) ?? {};
    return type === "bar" && h("meter", { class: name, value, max });
  });
}

const dispositionOf = ({ disposition }) =>
  Object.keys(CONST.TOKEN_DISPOSITIONS)
    .find((name) => CONST.TOKEN_DISPOSITIONS[name] === disposition)
    ?.toLowerCase();

/** A copy follows the pointer, with the distance under it. The drop snaps to the grid unless Shift is held. */
function drag(token, start, click) {
  const { document } = token;
  const [held, from, size] = [pointAt(start), document._source, document.getSize()];
  const cornerAt = (event) => {
    const { x, y } = pointAt(event);
    const corner = { x: from.x + x - held.x, y: from.y + y - held.y };
    const snapped = event.shiftKey ? corner : document.getSnappedPosition(corner);
    return { x: snapped.x, y: snapped.y };
  };
  const label = h("span.nameplate");
  const copy = h("div.dragged", {}, h("img", { src: document.texture.src, alt: "" }), label);
  const move = (event) => {
    const centres = [from, cornerAt(event)].map((at) => document.getCenterPoint(at));
    label.textContent = `${Number(canvas.grid.measurePath(centres).distance.toFixed(1))} ${canvas.grid.units}`;
    copy.style = placed({ ...cornerAt(event), ...size });
    stage.append(copy);
  };
  const end = (event) => {
    copy.remove();
    // The token may have been deleted or hidden during the drag.
    if (canvas.tokens.get(token.id)?.visible) inBackground("a drag", () => dragToken(token, [cornerAt(event)]));
  };
  follow(start, token.isOwner ? { move, end, click } : { move() {}, click });
}

export function drawToken(token) {
  const { document } = token;
  const { id, name, hidden, texture, isOwner, lockRotation } = document;
  const { x, y, rotation } = document._source;
  const click = ({ altKey, shiftKey }) =>
    altKey || !isOwner ? toggleTarget(token) : token.control({ releaseOthers: !shiftKey });
  return h(
    "div.token",
    {
      class: [hidden && "concealed", dispositionOf(document)],
      style: placed({ x, y, ...document.getSize() }),
      "data-token-id": id,
      onpointerdown: (event) => event.button === 0 && drag(token, event, click),
      onpointerenter: (event) => token._onHoverIn(event, { hoverOutOthers: true }),
      onpointerleave: (event) => token._onHoverOut(event),
      ondblclick: () => token.actor?.sheet.render({ force: true }),
      oncontextmenu: () => token.control({ releaseOthers: !token.controlled }) && canvas.hud.token.bind(token),
    },
    h("img", { src: texture.src, alt: "", draggable: "false", style: `rotate: ${lockRotation ? 0 : rotation}deg` }),
    h("div.facing", { style: `rotate: ${rotation}deg` }),
    drawEffects(token.actor),
    drawBars(document),
    h("span.nameplate", {}, name),
  );
}

/** Shows which of the drawn tokens are controlled, targeted or hovered. */
export function markTokens() {
  for (const element of stage.querySelectorAll(".token")) {
    const token = canvas.scene?.tokens.get(element.dataset.tokenId)?.object;
    const marks = { controlled: token?.controlled, targeted: token?.isTargeted, hovered: token?.hover };
    for (const [name, on] of Object.entries(marks)) element.classList.toggle(name, Boolean(on));
  }
}
