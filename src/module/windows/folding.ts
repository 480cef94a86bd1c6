// Whether an encounter shows as its window, as its strip or not at all, in this tab.
import { announceChange } from "../world/changed";
import { encounterOf, roundReached, scenesOf } from "../world/encounters";
import { currentScene } from "../world/identity";
import type { Frame } from "./panel";

type Named = { id: string };

/** By rule set, its encounter window while that is open. */
const windows = new Map<string, Frame | undefined>();
/** By encounter, whether the user has asked for its strip or closed it. */
const wishes = new WeakMap<Combat, boolean>();

export const takesPart = (combat: Combat): boolean =>
  game.user.isGM || combat.combatants.some(({ actor }) => Boolean(actor?.isOwner));

/** Whether the encounter in view has its fighters' tokens on the scene in view. */
export function isOnMap(rules: Named): boolean {
  const [combat, scene] = [encounterOf(rules), currentScene()];
  return Boolean(combat && scene && scenesOf(combat).includes(scene) && combat.combatants.some(({ token }) => !!token));
}

/** On its map an encounter is a strip, unless the user says otherwise. Players see none that is only being set up. */
export function isFolded(rules: Named): boolean {
  const combat = encounterOf(rules);
  if (!combat || windows.get(rules.id)) return false;
  return wishes.get(combat) ?? (isOnMap(rules) && takesPart(combat) && (game.user.isGM || roundReached(combat) > 0));
}

export function setUnfolded(rules: Named, window: Frame | undefined): void {
  windows.set(rules.id, window);
  announceChange();
}

function wish(rules: Named, isWanted: boolean): void {
  const combat = encounterOf(rules);
  if (combat) wishes.set(combat, isWanted);
  announceChange();
}

export async function fold(rules: Named): Promise<void> {
  wish(rules, true);
  await windows.get(rules.id)?.close();
}

export const closeStrip = (rules: Named): void => wish(rules, false);
