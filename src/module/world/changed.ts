import { watchRoster } from "./roster";
import { pickedTokens } from "./scene-map";
import { watchWalls } from "./walls";

const listeners = new Set<() => void>();

/** Calls `listener` whenever something that rules read may have changed. Returns the way to stop. */
export function onChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function announceChange(): void {
  for (const listener of listeners) listener();
}

let isDue = false;

/** Foundry calls a hook for each document of a batch, and a round may write hundreds. */
function announceBatch(): void {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    announceChange();
  });
}

export function watchWorld(): void {
  watchRoster();
  watchWalls(announceBatch);
  for (const name of ["Actor", "Item", "ActiveEffect", "Combat", "Combatant", "Token"] as const) {
    for (const event of ["create", "update", "delete"] as const) Hooks.on(`${event}${name}`, announceBatch);
  }
  for (const hook of ["updateScene", "updateWorldTime", "userConnected", "canvasReady"] as const) {
    Hooks.on(hook, announceChange);
  }
  // Foundry works out what a player sees while a token moves, after its update.
  let seen = "";
  Hooks.on("sightRefresh", () => {
    const before = seen;
    seen = game.user.isGM ? "" : (canvas.tokens?.placeables.map(({ visible }) => Number(visible)).join("") ?? "");
    if (seen !== before) announceChange();
  });
  // Only a figure with several tokens is measured from the one that is picked.
  let picked = "";
  Hooks.on("controlToken", () => {
    const before = picked;
    picked = pickedTokens().join();
    if (picked !== before) announceChange();
  });
}
