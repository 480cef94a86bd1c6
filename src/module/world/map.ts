// What the windows show and set of the map.
import { update } from "../platform/stored";
import { SYSTEM } from "../platform/system";
import { scaleOf, type Measured } from "./scale";
import { currentScene } from "./identity";

/** The figures that this user has targeted on the map. */
export const targeted = (): string[] => [...game.user.targets].flatMap(({ actor }) => (actor ? [actor.uuid] : []));

/** Null goes back to the scene's own scale. */
export const setScale = (rules: Measured, scene: Scene, square: number | null): Promise<unknown> =>
  update(scene, { flags: { [SYSTEM]: { scale: { [rules.id]: square } } } });

/** The scene's unit, if it gives this rule set no scale. */
export function unknownUnit(rules: Measured): string | null {
  const scene = currentScene();
  return scene && scaleOf(rules, scene) === null ? scene.grid.units : null;
}
