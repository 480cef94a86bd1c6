// Which part of the scene the board shows. The stage is the whole scene, padding included, and the board scrolls it.
import { h } from "../dom.js";

/** Pixels on screen for one grid space, at most, when a scene has no picture. */
const CELL = 56;
/** The edges of the board that the scene's name, the tools and the hotbar lie over. */
const COVERED = { left: 56, top: 32, right: 12, bottom: 72 };

export const stage = h("div.stage");
let scale = 1;

/** The scene's picture and the colour behind it, which 14 keeps on a level. */
export function backgroundOf({ _source: scene }) {
  const level = scene.levels?.find(({ _id }) => _id === scene.initialLevel) ?? scene.levels?.[0];
  return level?.background ?? { ...scene.background, color: scene.backgroundColor };
}

/** The style that puts an element at a place on the scene, at any zoom. */
export function placed({ x, y, width, height }) {
  const lengths = Object.entries({ left: x, top: y, width, height }).filter(([, value]) => value !== undefined);
  return lengths.map(([name, value]) => `${name}: calc(${value}px * var(--scale))`).join(";");
}

/** The place on the scene that a pointer is over. */
export function pointAt({ clientX, clientY }) {
  const { left, top } = stage.getBoundingClientRect();
  return { x: (clientX - left) / scale, y: (clientY - top) / scale };
}

/** Shows `point` of the scene at a place on the screen. */
function show(point, { clientX, clientY }, nextScale = scale) {
  stage.style.setProperty("--scale", (scale = nextScale));
  const { left, top } = stage.getBoundingClientRect();
  stage.parentElement.scrollBy(left + point.x * scale - clientX, top + point.y * scale - clientY);
}

export const zoom = (event, factor) => show(pointAt(event), event, Math.clamp(scale * factor, 0.05, 3));

/** Follows a pressed pointer. `move` and `end` are called only once it has gone far enough to be a drag. */
export function follow(start, { move, end, click }) {
  const over = new AbortController();
  let dragging = false;
  const listen = (type, action) => window.addEventListener(type, action, { signal: over.signal });
  listen("pointermove", (event) => {
    dragging ||= Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > 4;
    if (dragging) move(event);
  });
  listen("pointerup", (event) => {
    over.abort();
    void (dragging ? end : click)?.(event);
  });
}

export function pan(start, click) {
  const held = pointAt(start);
  follow(start, { move: (event) => show(held, event), click });
}

function contentsOf(scene) {
  const corners = scene.tokens.filter((token) => token.object.visible).map(({ _source }) => _source);
  for (const { c } of scene.walls) corners.push({ x: c[0], y: c[1] }, { x: c[2], y: c[3] });
  if (!corners.length) corners.push({ x: 0, y: 0 });
  const span = (axis) => {
    const all = corners.map((corner) => corner[axis]);
    const low = Math.max(0, Math.min(...all) - scene.grid.size);
    return [low, Math.max(...all) + 2 * scene.grid.size - low];
  };
  const [[x, width], [y, height]] = [span("x"), span("y")];
  return { x, y, width, height };
}

/** Centres the picture. A scene without one starts at the top left of what it holds. */
export function fit() {
  const board = stage.parentElement.getBoundingClientRect();
  const [clientX, clientY] = [board.left + COVERED.left, board.top + COVERED.top];
  const room = { width: board.right - COVERED.right - clientX, height: board.bottom - COVERED.bottom - clientY };
  const scaleFor = ({ width, height }) => Math.max(0.05, Math.min(room.width / width, room.height / height));
  if (!backgroundOf(canvas.scene).src) {
    const contents = contentsOf(canvas.scene);
    return show(contents, { clientX, clientY }, Math.min(scaleFor(contents), CELL / canvas.grid.size));
  }
  const { sceneX, sceneY, sceneWidth: width, sceneHeight: height } = canvas.dimensions;
  const middle = { clientX: clientX + room.width / 2, clientY: clientY + room.height / 2 };
  return show({ x: sceneX + width / 2, y: sceneY + height / 2 }, middle, scaleFor({ width, height }));
}
