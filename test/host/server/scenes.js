import { embeddedIn } from "../common/constants.js";
import { DEFAULT_LEVEL } from "../common/map.js";
import { randomID } from "../common/objects.js";

/** Completes a scene from a seed or a pack. As Foundry 14 does with older data, it moves the picture to a level. */
export function loadScene(scene, generation) {
  if (generation >= 14 && !scene.levels?.length) {
    const background = { src: scene.background?.src, color: scene.backgroundColor };
    scene.levels = [{ _id: DEFAULT_LEVEL, name: scene.name, background }];
    scene.initialLevel = DEFAULT_LEVEL;
  }
  for (const [, field] of embeddedIn("Scene", generation)) {
    for (const entry of scene[field] ?? []) entry._id ??= randomID();
  }
}
