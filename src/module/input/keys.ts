import { targetOf } from "../platform/dom";

const FOR_CONTROLS = /^( |Tab)$/;
const FOR_WINDOWS = /^( |Tab|Arrow\w+|Page\w+|Home|End)$/;

/**
 * Foundry takes Space, Tab and the arrows unless the focused element is marked. We mark it for one key at a time,
 * so that Foundry's other keys still work after a click on a card or a sheet.
 */
export function claimKey(event: KeyboardEvent): void {
  const target = targetOf(event);
  if (!target?.closest(".psionics") || target.closest("input, select, textarea, [contenteditable]")) return;
  const ours = target.closest(".psi-window") ? FOR_WINDOWS : FOR_CONTROLS;
  if (ours.test(event.key)) target.setAttribute("data-keyboard-focus", "true");
  else target.removeAttribute("data-keyboard-focus");
}
