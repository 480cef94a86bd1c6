import { registerMenu, setting } from "../platform/settings";

const greeted = setting("greeted", { scope: "world", initial: false });

export const openWelcome = async (): Promise<void> => (await import("./greeting")).openGreeting();

export function registerWelcome(): void {
  greeted.register();
  const labels = {
    name: "PSIONICS.welcome.menu.name",
    label: "PSIONICS.welcome.menu.label",
    hint: "PSIONICS.welcome.menu.hint",
    icon: "fa-solid fa-brain",
  };
  registerMenu("welcome", labels, openWelcome);
}

/** Once, for the first GM in a world that has no actors yet. */
export async function greet(): Promise<void> {
  if (!game.user.isGM || greeted.get() || game.actors.size > 0) return;
  await Promise.all([openWelcome(), greeted.set(true)]);
}
