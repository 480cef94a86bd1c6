import { onHook } from "../platform/hooks";
import { noteCommand } from "../platform/work";
import { claimKey } from "./keys";
import { dropRepeatedClick, dropRepeatedKey, dropRepeatedSpace, forgetKey, notePointer } from "./repeats";

/** Listens to one browser window, ahead of every control in it and of Foundry's keys. Doing so again adds nothing. */
export function watchWindow(view: Pick<Window, "addEventListener">): void {
  view.addEventListener("pointermove", notePointer, true);
  view.addEventListener("click", dropRepeatedClick, true);
  view.addEventListener("keydown", claimKey, true);
  view.addEventListener("keydown", dropRepeatedKey, true);
  view.addEventListener("keyup", dropRepeatedSpace, true);
  view.addEventListener("beforeinput", forgetKey, true);
}

/** Gives our controls their keys, and makes a double click on any of them count once. */
export function watchInput(): void {
  watchWindow(globalThis);
  onHook("openDetachedWindow", (_: string, view: Window) => watchWindow(view));
  Hooks.on("psionics.preCommand", noteCommand);
}
