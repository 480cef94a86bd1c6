// The canvas without its drawing: the scene in view, and which tokens are controlled or targeted.
import { track } from "../core/boot.js";
import { Hooks } from "../core/hooks.js";
import { strict } from "../core/strict.js";

const DRAWING_MS = 20;
const placeables = new WeakMap();
const controlled = new Set();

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
  get visible() {
    return !this.document.hidden || game.user.isGM;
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
  setTargets(ids) {
    for (const token of this.placeables) token.setTarget([...ids].includes(token.id), { releaseOthers: false });
  }
}

const state = {
  initialized: false,
  ready: false,
  scene: null,
  tokens: undefined,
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
  await viewScene(game.scenes.active ?? null);
}

let drawing;

/** Drawing takes time: until `canvasReady`, the canvas has its new scene but no tokens. */
export async function viewScene(scene) {
  if (!state.initialized || scene === state.scene) return;
  state.tokens.releaseAll();
  state.tokens.setTargets([]);
  if (state.ready) Hooks.callAll("canvasTearDown", canvas);
  Object.assign(state, { scene, ready: false });
  const mine = (drawing = new Promise((resolve) => setTimeout(resolve, DRAWING_MS)));
  await track(mine);
  if (!scene || drawing !== mine) return;
  state.ready = true;
  Hooks.callAll("canvasReady", canvas);
}
