// Scenes and tokens as Foundry makes them, with nothing set that a new GM wouldn't set.

/** Makes a scene with the system's defaults, brings everyone to it, and gives its id. */
export async function newScene(table, name = "Yard") {
  const id = await table.gm.run(async (name) => (await (await Scene.create({ name })).activate()).id, name);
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

export async function view(seat, scene) {
  await seat.run(async (id) => void (await game.scenes.get(id).view()), scene);
  await seat.table.settled();
}

/** All the text and markup on a user's screen, less the board, where Foundry draws what it likes. */
export const screenOf = (seat) =>
  seat.run(() => [...document.querySelectorAll(".psionics, [data-message-id]")].map((each) => each.outerHTML).join());
