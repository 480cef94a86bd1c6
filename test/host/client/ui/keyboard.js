import { instances } from "./application.js";
import { deleteSelected } from "./board/editor.js";
import { arrow } from "./board/moves.js";
import { closeContextMenu } from "./context-menu.js";
import { Tour } from "./tour.js";

/** Whether the focused element keeps the keys for itself. */
function keepsKeys(element) {
  if (["", "true"].includes(element?.dataset?.keyboardFocus)) return true;
  if (element?.matches("input, select, textarea") || element?.isContentEditable) return true;
  return element?.localName === "button" && Boolean(element.form);
}

function dismiss() {
  if (document.getElementById("context-menu")) closeContextMenu();
  else if (Tour.activeTour) Tour.activeTour.exit();
  else for (const app of instances.values()) if (app.hasFrame) app.close();
}

function togglePause() {
  if (game.user.isGM) game.paused = !game.paused;
}

const BINDINGS = {
  Escape: dismiss,
  Space: togglePause,
  // In Foundry it cycles through tokens. The host only takes it from the page.
  Tab() {},
  ArrowUp: (event) => arrow(0, -1, event),
  ArrowDown: (event) => arrow(0, 1, event),
  ArrowLeft: (event) => arrow(-1, 0, event),
  ArrowRight: (event) => arrow(1, 0, event),
  Delete: deleteSelected,
};

function bind(view) {
  const handle = (event) => {
    if (keepsKeys(view.document.activeElement)) return;
    if (game.keybindings._handle(event)) return event.preventDefault();
    const action = event.type === "keydown" && BINDINGS[event.code];
    if (!action) return;
    event.preventDefault();
    if (!event.repeat) action(event);
  };
  for (const type of ["keydown", "keyup"]) view.addEventListener(type, handle);
}

/** Foundry's own keys, in the page and in each detached window. */
export function listenToKeys() {
  bind(window);
  Hooks.on("openDetachedWindow", (_id, view) => bind(view));
}
