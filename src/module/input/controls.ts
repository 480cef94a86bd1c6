import { macroInSlot } from "../platform/hotbar";

const CONTROL =
  "button, a, summary, [role=button], [role=tab], [data-action], [data-slot], input[type=checkbox], input[type=radio]";

export const controlAt = (target: Element): HTMLElement | null => target.closest<HTMLElement>(CONTROL);

function runsOurMacro(element: Element): boolean {
  const slot = element.closest<HTMLElement>("#hotbar [data-slot]")?.dataset.slot;
  return Boolean(slot && macroInSlot(slot)?.command.includes("game.psionics"));
}

/** Our own markup, and those of Foundry's controls that make our rules act. */
export function isOurs(element: Element): boolean {
  const around = element.closest(".psionics, .psionics-confirm, .combat-controls, prose-mirror");
  // The buttons of a text editor are Foundry's, even on our sheets.
  return around ? !around.matches("prose-mirror") : runsOurMacro(element);
}

/** People press these quickly on purpose, and each press counts. */
export const isStepper = (control: Element | null): boolean => Boolean(control?.matches("[data-edit=step], [data-by]"));

/** The same for a control and for the one that takes its place when it is drawn again. */
export function keyOf(control: HTMLElement): string {
  const around = (name: string) => control.closest(`[${name}]`)?.getAttribute(name);
  const owners = ["id", "data-card", "data-offer", "data-item-id", "data-effect-id"].map(around);
  // Whether it keeps Foundry's keys changes as it is used.
  return JSON.stringify([owners, control.textContent, { ...control.dataset, keyboardFocus: undefined }]);
}
