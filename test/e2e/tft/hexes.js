import { addWalls, drag, newScene, place } from "../support/map.js";

export const [EAST, WEST] = [270, 90];

/** The corner of a token that is `q` hexes east and `r` south-east of the first. */
export const hex = (table, q, r) =>
  table.gm.run((point) => canvas.scene.tokens.contents[0].getSnappedPosition(point), {
    x: 100 * (q + r / 2),
    y: 50 * Math.sqrt(3) * r,
  });

/** Puts each `[figure, q, r, rotation]` on a scene of hexes in rows, with a wall between (5, 2) and (6, 2). */
export async function setOut(table, ...placings) {
  await newScene(table, "Cloister", { grid: { type: 2, size: 100, distance: 1, units: "hex" }, padding: 0 });
  for (const [figure, q, r, rotation] of placings) {
    figure.token = await place(table, figure, { actorLink: true, rotation });
    const move = [figure.token.id, { ...(await hex(table, q, r)), action: "displace" }];
    await table.gm.run(async ([id, to]) => void (await canvas.scene.tokens.get(id).move(to)), move);
  }
  const { x, y } = await hex(table, 6, 2);
  await addWalls(table, [[x, y - 60, x, y + 170]]);
}

export const dragTo = async (table, seat, { token }, ...hexes) =>
  drag(seat, token, ...(await Promise.all(hexes.map((to) => hex(table, ...to)))));
