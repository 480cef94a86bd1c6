// Scenes and tokens as Foundry makes them, with nothing set that a new GM wouldn't set.

/** Makes a scene with the system's defaults and any `data`, brings everyone to it, and gives its id. */
export async function newScene(table, name = "Yard", data = {}) {
  const id = await table.gm.run(async (data) => (await (await Scene.create(data)).activate()).id, { name, ...data });
  await table.settled();
  return id;
}

/** Places an actor's prototype token on the GM's scene, `x` squares along. `uuid` is that of the token's actor. */
export async function place(table, { id }, { x = 0, ...data } = {}) {
  const placed = await table.gm.run(
    async ([id, data]) => {
      const token = await game.actors.get(id).getTokenDocument(data);
      const [made] = await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
      return { id: made.id, token: made.uuid, uuid: made.actor.uuid };
    },
    [id, { x: x * 100, y: 0, ...data }],
  );
  await table.settled();
  return placed;
}

/** With no token, it lets go of those selected. */
export const select = (seat, token) =>
  seat.run((id) => void (id ? canvas.tokens.get(id).control() : canvas.tokens.releaseAll()), token?.id);

/**
 * Adds walls to the GM's scene, and gives their ids. Each is `[x0, y0, x1, y1]` in pixels, or a Wall's data such as
 * `{ c, door: 1 }`.
 */
export async function addWalls(table, walls) {
  const ids = await table.gm.run(
    async (data) => (await canvas.scene.createEmbeddedDocuments("Wall", data)).map(({ id }) => id),
    walls.map((wall) => (Array.isArray(wall) ? { c: wall } : wall)),
  );
  await table.settled();
  return ids;
}

/** Drags a token so that its top left corner is at `x`, `y` in pixels, by way of any earlier points. */
export async function drag(seat, { id }, ...points) {
  await seat.run(([id, points]) => standIn.drag(id, points), [id, points]);
  await seat.table.settled();
}

/** Makes these tokens the user's only targets. */
export const target = (seat, ...tokens) =>
  seat.run(
    (ids) => canvas.tokens.setTargets(ids),
    tokens.map(({ id }) => id),
  );

/** Turns a token to face `rotation` degrees clockwise from south. */
export async function turn(seat, { id }, rotation) {
  await seat.run(
    async ([id, rotation]) => void (await canvas.scene.tokens.get(id).update({ rotation })),
    [id, rotation],
  );
  await seat.table.settled();
}

export async function view(seat, scene) {
  await seat.run(async (id) => void (await game.scenes.get(id).view()), scene);
  await seat.table.settled();
}

/** All the text and markup on a user's screen, less the board, where Foundry draws what it likes. */
export const screenOf = (seat) =>
  seat.run(() => [...document.querySelectorAll(".psionics, [data-message-id]")].map((each) => each.outerHTML).join());
