import { findOnPage } from "../platform/page";
import { SYSTEM } from "../platform/system";

/** Puts the keyboard's focus in the token bar or, with none, in a strip. False if there is neither. */
export function focusBar(): boolean {
  const first = findOnPage(".psi-docked :is(button, select):enabled");
  first?.focus();
  return first !== null;
}

/** On the map Foundry takes Tab for going from token to token, so the keyboard needs its own way into the bar. */
export function registerBarKey(): void {
  game.keybindings.register(SYSTEM, "tokenBar", {
    name: "PSIONICS.bar.key",
    editable: [{ key: "KeyB" }],
    onDown: focusBar,
  });
}
