import { onHook } from "./hooks";

export interface MenuEntry {
  /** A language key. */
  label: string;
  icon: string;
  isShown(row: HTMLElement): boolean;
  run(row: HTMLElement): unknown;
}

function inThisGeneration({ label, icon, isShown, run }: MenuEntry): object {
  const shared = { icon: `<i class="fa-solid ${icon}"></i>` };
  return game.release.generation < 14
    ? { ...shared, name: label, condition: isShown, callback: run }
    : { ...shared, label, visible: isShown, onClick: (_: Event, row: HTMLElement) => run(row) };
}

/** Adds entries to the menu that a right click opens on an actor in the sidebar, or on a chat message. */
export function addToMenu(
  hook: "getActorContextOptions" | "getChatMessageContextOptions",
  ...entries: MenuEntry[]
): void {
  onHook(hook, (owner: object, menu: object[]) => {
    // A compendium's window calls the same hook, for entries that may share their ids with the world's.
    if (owner instanceof foundry.applications.sidebar.apps.Compendium) return;
    menu.push(...entries.map(inThisGeneration));
  });
}
