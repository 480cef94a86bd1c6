// Foundry's own page, for what has no frame and so can't be detached from it.

// eslint-disable-next-line project/own-window -- nothing here is in a window
const page = () => document.body;

export const findOnPage = (selector: string): HTMLElement | null => page().querySelector<HTMLElement>(selector);

/** Puts an element in the column above the hotbar or, if a module has taken that away, anywhere on the page. */
export function insertAboveHotbar(element: HTMLElement): void {
  const hotbar = findOnPage("#ui-bottom #hotbar");
  if (hotbar) hotbar.before(element);
  else page().append(element);
}
