import { startingOption } from "../../../rules/torg/builder/editing";
import { ENHANCEMENTS, LIMITATIONS, type Build, type OptionType } from "../../../rules/torg/items";
import { elementInWindows } from "../../windows";
import type { BuilderView } from "./draft";
import { psychicIn } from "./psychic";

export function catalogView(view: BuilderView, build: Build) {
  const entry = (type: OptionType) => ({
    type,
    taken: build.options.some((option) => option.type === type),
    barred: startingOption(build, type, "", psychicIn(view)).objection,
  });
  return [
    { id: "enhancements", entries: ENHANCEMENTS.map(entry) },
    { id: "limitations", entries: LIMITATIONS.map(entry) },
  ];
}

/** Scrolls the catalog alone: `scrollIntoView` would move the options beside it too. */
export function scrollCatalogTo(id: string): void {
  const mark = elementInWindows(id);
  const catalog = mark?.parentElement;
  if (!mark || !catalog) return;
  const pinned = mark.previousElementSibling ? (mark.nextElementSibling?.clientHeight ?? 0) : 0;
  catalog.scrollTop += mark.getBoundingClientRect().top - catalog.getBoundingClientRect().top - pinned;
}
