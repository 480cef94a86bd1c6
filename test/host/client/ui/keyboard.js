import { instances } from "./application.js";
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

/** Tab cycles tokens and the arrows move them. With no drawn canvas, the host only takes those keys from the page. */
const onCanvas = () => {};

const BINDINGS = {
  Escape: dismiss,
  Space: togglePause,
  Tab: onCanvas,
  ArrowUp: onCanvas,
  ArrowDown: onCanvas,
  ArrowLeft: onCanvas,
  ArrowRight: onCanvas,
};

function bind(view) {
  view.addEventListener("keydown", (event) => {
    const action = BINDINGS[event.code];
    if (!action || keepsKeys(view.document.activeElement)) return;
    event.preventDefault();
    if (!event.repeat) action();
  });
}

/** Foundry's own keys, in the page and in each detached window. */
export function listenToKeys() {
  bind(window);
  Hooks.on("openDetachedWindow", (_id, view) => bind(view));
}
