// The canvas without its drawing: the scene in view, and which tokens are controlled or targeted.
import { track } from "../core/boot.js";
import { Hooks } from "../core/hooks.js";
import { strict } from "../core/strict.js";
import { sees } from "./walls.js";

const DRAWING_MS = 20;
const placeables = new WeakMap();
const controlled = new Set();
const hovered = new Set();
let shown = new WeakMap();

export const forgetVision = () => void (shown = new WeakMap());

export class Token {
  constructor(document) {
    this.document = document;
  }
  get id() {
    return this.document.id;
  }
  get name() {
    return this.document.name;
  }
  get actor() {
    return this.document.actor;
  }
  get scene() {
    return this.document.parent;
  }
  get x() {
    return this.document.x;
  }
  get y() {
    return this.document.y;
  }
  get center() {
    const { x, y } = this.document.getCenterPoint();
    return { x, y };
  }
  get isOwner() {
    return this.document.isOwner;
  }
  /** Only walls hide a token. Light, and the range and angle of sight, don't count. */
  get isVisible() {
    const { document, scene } = this;
    if (game.user.isGM) return true;
    if (document.hidden) return false;
    if (!scene.tokenVision || !scene.walls.size) return true;
    const viewers = scene.tokens.filter((token) => !token.hidden && token.testUserPermission(game.user, "OBSERVER"));
    return viewers.some((viewer) => sees(viewer, document));
  }
  /** In Foundry this is only read: it is worked out when the world changes. */
  get visible() {
    if (!shown.has(this)) shown.set(this, this.isVisible);
    return shown.get(this);
  }
  get hover() {
    return hovered.has(this);
  }
  get controlled() {
    return controlled.has(this);
  }
  get isTargeted() {
    return game.user.targets.has(this);
  }

  control({ releaseOthers = true } = {}) {
    if (!this.isOwner) return false;
    if (releaseOthers) for (const other of controlled) if (other !== this) other.release();
    if (!this.controlled) Hooks.callAll("controlToken", this, Boolean(controlled.add(this)));
    return true;
  }
  release() {
    if (controlled.delete(this)) Hooks.callAll("controlToken", this, false);
    return true;
  }
  _onHoverIn(_event, { hoverOutOthers = false } = {}) {
    if (hoverOutOthers) for (const other of hovered) if (other !== this) other._onHoverOut();
    if (!this.hover) Hooks.callAll("hoverToken", this, Boolean(hovered.add(this)));
  }
  _onHoverOut() {
    if (hovered.delete(this)) Hooks.callAll("hoverToken", this, false);
  }
  setTarget(targeted = true, { releaseOthers = true } = {}) {
    const { targets } = game.user;
    if (releaseOthers)
      for (const other of targets) if (other !== this) other.setTarget(false, { releaseOthers: false });
    if (targeted === this.isTargeted) return;
    targets[targeted ? "add" : "delete"](this);
    Hooks.callAll("targetToken", game.user, this, targeted);
  }
}

export function placeableOf(document) {
  if (!placeables.has(document)) placeables.set(document, new Token(document));
  return placeables.get(document);
}

export class TokenLayer {
  get placeables() {
    return state.ready ? state.scene.tokens.map(placeableOf) : [];
  }
  get controlled() {
    return [...controlled];
  }
  get(id) {
    return this.placeables.find((token) => token.id === id);
  }
  releaseAll() {
    for (const token of controlled) token.release();
  }
  setTargets(ids, { mode = "replace" } = {}) {
    if (!["replace", "acquire", "release"].includes(mode)) throw new Error(`${mode} is not a way to set targets`);
    for (const token of this.placeables) {
      const named = [...ids].includes(token.id);
      if (named || mode === "replace") token.setTarget(named && mode !== "release", { releaseOthers: false });
    }
  }
}

/** The board fills in `show`. */
export const floatingText = { show() {} };

export class InterfaceCanvasGroup {
  async createScrollingText(origin, content, options = {}) {
    if (!Number.isFinite(origin.x + origin.y)) throw new Error("Floating text needs a point");
    await floatingText.show(origin, content, options);
  }
}

const state = {
  initialized: false,
  ready: false,
  scene: null,
  tokens: undefined,
  interface: undefined,
  hud: undefined,
  get dimensions() {
    return state.scene?.dimensions ?? null;
  },
  get grid() {
    return state.scene?.grid ?? null;
  },
};

export const canvas = strict("canvas", state);

export async function initializeCanvas() {
  if (game.settings.get("core", "noCanvas")) return;
  Hooks.callAll("canvasConfig", {});
  Object.assign(state, { initialized: true, tokens: new TokenLayer(), hud: { token: new CONFIG.Token.hudClass() } });
  state.interface = new InterfaceCanvasGroup();
  await viewScene(game.scenes.active ?? null);
}

let drawing;

/** Drawing takes time: until `canvasReady`, the canvas has its new scene but no tokens. */
export async function viewScene(scene) {
  if (!state.initialized || scene === state.scene) return;
  state.tokens.releaseAll();
  state.tokens.setTargets([]);
  hovered.clear();
  if (state.ready) Hooks.callAll("canvasTearDown", canvas);
  Object.assign(state, { scene, ready: false });
  const mine = (drawing = new Promise((resolve) => setTimeout(resolve, DRAWING_MS)));
  await track(mine);
  if (!scene || drawing !== mine) return;
  state.ready = true;
  Hooks.callAll("canvasReady", canvas);
}
