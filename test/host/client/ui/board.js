import { standIn, v14 } from "../core/boot.js";
import { h } from "./dom.js";
import { dragData, startDrag } from "./drag-drop.js";

/** Pixels on screen for one grid space, whatever the scene's own size. */
const CELL = 56;
const REDRAW_ON = ["Token", "Scene", "Actor", "ActiveEffect"].flatMap((name) => [
  `create${name}`,
  `update${name}`,
  `delete${name}`,
]);

const tokenAt = (element) => canvas.tokens.get(element.closest("[data-token-id]").dataset.tokenId);
const toggleTarget = (token) => token.setTarget(!game.user.targets.has(token), { releaseOthers: false });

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

function drawToken(token) {
  const { id, name, width, height, hidden, texture, isOwner } = token.document;
  const { x, y } = token.document._source;
  const scale = CELL / canvas.scene.grid.size;
  return h(
    "div.token",
    {
      class: hidden && "concealed",
      style: `left: ${x * scale}px; top: ${y * scale}px; width: ${width * CELL}px; height: ${height * CELL}px`,
      draggable: String(isOwner),
      "data-token-id": id,
      onclick: (event) =>
        event.altKey || !isOwner ? toggleTarget(token) : token.control({ releaseOthers: !event.shiftKey }),
      ondblclick: () => token.actor?.sheet.render({ force: true }),
      oncontextmenu: (event) => {
        event.preventDefault();
        if (token.control({ releaseOthers: !token.controlled })) void canvas.hud.token.bind(token);
      },
      ondragstart: (event) => startDrag(event, { type: "Token", id }),
    },
    h("img", { src: texture.src, alt: "", draggable: "false" }),
    drawEffects(token.actor),
    drawBars(token.document),
    h("span.nameplate", {}, name),
  );
}

/** Each drop from a compendium imports another actor. */
async function dropActor(data, at) {
  if (!game.user.can("TOKEN_CREATE")) return void ui.notifications.warn("You may not create tokens.");
  const dropped = await getDocumentClass("Actor").fromDropData(data);
  const actor = dropped.pack ? await game.actors.importFromCompendium(dropped.compendium, dropped.id) : dropped;
  const token = await actor.getTokenDocument(at, { parent: canvas.scene });
  await token.constructor.create(token, { parent: canvas.scene });
}

async function drop(event) {
  event.preventDefault();
  if (!canvas.scene) return;
  const data = dragData(event);
  const board = event.currentTarget;
  const { left, top } = board.getBoundingClientRect();
  const snap = (pixels) => Math.floor(pixels / CELL) * canvas.scene.grid.size;
  const at = { x: snap(event.x - left + board.scrollLeft), y: snap(event.y - top + board.scrollTop) };
  if (data.type === "Token") await canvas.tokens.get(data.id).document.update(at);
  if (data.type === "Actor") await dropActor(data, at);
}

/** The scene as a grid of tokens. It stands in for the canvas, and only shows what `canvas` holds. */
export function createBoard() {
  standIn.drag = async (id, points) => void (await canvas.tokens.get(id).document.update(points.at(-1)));
  const release = ({ target }) => target === board && canvas.scene && canvas.tokens.releaseAll();
  const board = h("div", {
    id: "board",
    ondragover: (event) => event.preventDefault(),
    ondrop: drop,
    onclick: release,
  });
  const mark = () => {
    for (const element of board.querySelectorAll(".token")) {
      element.classList.toggle("controlled", Boolean(tokenAt(element)?.controlled));
      element.classList.toggle("targeted", game.user.targets.has(tokenAt(element)));
    }
  };
  const draw = () => {
    const tokens = canvas.scene ? canvas.tokens.placeables : [];
    const help = "Click to select, Alt-click to target, drag to move, right-click for its controls.";
    board.classList.toggle("gridded", Boolean(canvas.scene));
    board.style.setProperty("--cell", `${CELL}px`);
    board.replaceChildren(
      h("p.scene-name", {}, canvas.scene ? `${canvas.scene.name}. ${help}` : "No scene"),
      ...tokens.filter((token) => game.user.isGM || !token.document.hidden).map(drawToken),
    );
    mark();
  };
  // One drawing serves a batch of documents.
  let due = false;
  const drawSoon = () => {
    if (!due) queueMicrotask(() => ((due = false), draw()));
    due = true;
  };
  for (const hook of ["canvasReady", ...REDRAW_ON]) Hooks.on(hook, drawSoon);
  for (const hook of ["controlToken", "targetToken"]) Hooks.on(hook, mark);
  draw();
  return board;
}
