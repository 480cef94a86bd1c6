import { elementInWindows } from "../../windows/frame";

/** Scrolls the catalog alone: `scrollIntoView` would move the options beside it too. */
export function scrollCatalogTo(id: string): void {
  const mark = elementInWindows(id);
  const catalog = mark?.parentElement;
  if (!mark || !catalog) return;
  const pinned = mark.previousElementSibling ? (mark.nextElementSibling?.clientHeight ?? 0) : 0;
  catalog.scrollTop += mark.getBoundingClientRect().top - catalog.getBoundingClientRect().top - pinned;
}
