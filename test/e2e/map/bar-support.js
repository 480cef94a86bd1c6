import { newScene, place, select, target } from "../support/map.js";
import { castOf } from "../support/scripts.js";

export const barOf = (seat) => seat.page.locator(".psi-token-bar");
export const stripOf = (seat) => seat.page.locator(".psi-strip");

/** A script's two psychics on a new scene. Each has its `token`. */
export async function castOnMap(table, script, options) {
  const cast = await castOf(table, script, { prepare: false, ...options });
  await newScene(table);
  for (const [at, figure] of Object.values(cast).entries())
    figure.token = await place(table, figure, { x: 3 + 2 * at, y: 200, actorLink: true });
  return cast;
}

/** Starts the first round, and has the hero's player select the hero and target the rival. */
export async function startOnMap(table, script) {
  const cast = await castOnMap(table, script);
  await table.gm.newRound(script.id);
  await select(table.one, cast.hero.token);
  await target(table.one, cast.rival.token);
  await barOf(table.one).waitFor();
  return cast;
}

/** The share of the screen beside Foundry's sidebar that none of our windows covers. */
export const uncovered = (seat) =>
  seat.run(() => {
    const STEP = 2;
    const edge = document.querySelector("#sidebar").getBoundingClientRect().left;
    const boxes = [...document.querySelectorAll(".psi-window, .psi-docked")].map((each) =>
      each.getBoundingClientRect(),
    );
    let [free, all] = [0, 0];
    for (let x = 0; x < edge; x += STEP) {
      for (let y = 0; y < innerHeight; y += STEP, all++)
        if (!boxes.some(({ left, right, top, bottom }) => x >= left && x < right && y >= top && y < bottom)) free++;
    }
    return free / all;
  });
