import { standIn, v14 } from "../../core/boot.js";
import { floatingText } from "../../documents/canvas.js";
import { h, present } from "../dom.js";
import { dragData } from "../drag-drop.js";
import { drawRegion, drawTemplate } from "./areas.js";
import { DRAWN, preview, useTool } from "./drawing.js";
import { editor, select, selection } from "./editor.js";
import { drawGround } from "./ground.js";
import { dragToken, turnBy } from "./moves.js";
import { drawToken, markTokens } from "./tokens.js";
import { tool } from "./tools.js";
import { fit, pan, placed, pointAt, stage, zoom } from "./view.js";
import { drawDoor, drawWall } from "./walls.js";

const FLOAT_MS = 2000;
const HELP = "Click to select, Alt-click to target, drag to move, right-click for its controls.";

/** From the bottom up: each layer's element, the documents whose changes it follows, and what it draws. */
const LAYERS = {
  ground: { element: h("div"), follows: ["Level"], draw: drawGround },
  areas: {
    element: h("g"),
    follows: ["MeasuredTemplate", "Region"],
    draw: (scene) => [
      scene.regions.map((region) => drawRegion(region, tool.name === "Region")),
      !v14 && scene.templates.map(drawTemplate),
    ],
  },
  walls: { element: h("g"), follows: ["Wall"], draw: (scene) => scene.walls.map(drawWall) },
  tokens: {
    element: h("div"),
    follows: ["Token", "Actor", "ActiveEffect", "Wall"],
    draw: () => canvas.tokens.placeables.filter((token) => token.visible).map(drawToken),
  },
  doors: { element: h("div"), follows: ["Wall"], draw: (scene) => scene.walls.map(drawDoor) },
};
const lines = h("svg.lines", {}, LAYERS.areas.element, LAYERS.walls.element, preview);
const caption = h("p.scene-name");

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
  const data = dragData(event);
  if (canvas.ready && data.type === "Actor") await dropActor(data, canvas.grid.getTopLeftPoint(pointAt(event)));
}

/** Off a token or a door, a drag with the token tool or the right button pans, and a click lets go of tokens. */
function press(event) {
  if (!canvas.ready || event.target.closest(".token, .door-control")) return;
  if (event.button !== 0) pan(event);
  else if (tool.name === "Token") pan(event, () => canvas.tokens.releaseAll());
  else useTool(event, tool);
}

function wheel(event) {
  event.preventDefault();
  // With Shift held, browsers report the wheel as going sideways.
  const way = Math.sign(event.deltaY || event.deltaX);
  if (!canvas.ready) return;
  if (event.shiftKey) turnBy(way * (canvas.grid.isHexagonal ? 60 : 45));
  else if (event.ctrlKey) turnBy(way * 15);
  else zoom(event, 1.1 ** -way);
}

function float(origin, content, { fill = 0xffffff, duration = FLOAT_MS }) {
  const colour = typeof fill === "string" ? fill : `#${Number(fill).toString(16).padStart(6, "0")}`;
  const text = h("div.floating-text", { style: `${placed(origin)}; color: ${colour}` }, content);
  text.style.animationDuration = `${duration}ms`;
  stage.append(text);
  return new Promise((resolve) => setTimeout(() => resolve(text.remove()), duration));
}

function markSelection() {
  const { document } = selection;
  if (document && !(document.parent.isView && document.collection.has(document.id))) return select(null);
  for (const element of lines.querySelectorAll(".wall, .area")) {
    const isSelected = document && element.dataset[DRAWN[document.documentName].marker] === document.id;
    element.classList.toggle("selected", Boolean(isSelected));
  }
}

const due = new Set();

function draw() {
  const scene = canvas.ready ? canvas.scene : null;
  caption.textContent = canvas.scene ? `${canvas.scene.name}. ${HELP}` : "No scene";
  stage.hidden = !scene;
  if (scene) {
    const { width, height } = scene.dimensions;
    stage.style.setProperty("--width", `${width}px`);
    stage.style.setProperty("--height", `${height}px`);
    lines.setAttribute("viewBox", `0 0 ${width} ${height}`);
  }
  for (const layer of due) layer.element.replaceChildren(...present(scene && layer.draw(scene)));
  const lookedAgain = scene && due.has(LAYERS.tokens);
  due.clear();
  markTokens();
  markSelection();
  if (lookedAgain) Hooks.callAll("sightRefresh", {});
}

/** One drawing serves a batch of documents. */
function drawSoon(layers) {
  if (!due.size) queueMicrotask(draw);
  for (const layer of layers) due.add(layer);
}

/** Stands in for the canvas, and only shows what `canvas` holds. */
export function createBoard() {
  const all = Object.values(LAYERS);
  for (const layer of all) {
    for (const name of ["Scene", ...layer.follows]) {
      for (const action of ["create", "update", "delete"]) Hooks.on(`${action}${name}`, () => drawSoon([layer]));
    }
  }
  Hooks.on("canvasReady", () => {
    drawSoon(all);
    queueMicrotask(fit);
  });
  for (const hook of ["controlToken", "targetToken", "hoverToken"]) Hooks.on(hook, markTokens);
  editor.addEventListener("selected", () => drawSoon([LAYERS.areas]));
  floatingText.show = float;
  standIn.drag = (id, points) => dragToken(canvas.tokens.get(id), points);

  stage.append(LAYERS.ground.element, lines, LAYERS.tokens.element, LAYERS.doors.element);
  draw();
  const prevent = (event) => event.preventDefault();
  const gestures = { ondragover: prevent, oncontextmenu: prevent, ondrop: drop, onpointerdown: press, onwheel: wheel };
  return h("div", { id: "board", ...gestures }, h("div.scroller", {}, stage), caption);
}
