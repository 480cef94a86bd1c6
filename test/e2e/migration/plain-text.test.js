import { expect, onTestFinished, test } from "vitest";
import { GENERATIONS, openTable } from "../support/index.js";
import { frozenWorlds } from "./worlds.js";

const TYPED = '  <b>Hush</b> & "co"  <3 &amp;\nnext   line\n\n<img src=x onerror=alert(1)>';
const LONG = "<&>\n".repeat(25_000).trim();

/** What a sheet shows as its notes or description. */
async function shown(seat, uuid) {
  const sheet = await seat.sheet(uuid);
  if (!uuid.includes("Item.")) await sheet.getByRole("tab", { name: "Notes" }).click();
  const text = await sheet.locator(".psi-rich-field .psi-rich").innerText();
  await seat.closeWindows();
  return text.replaceAll("\u00a0", " ");
}

test.each(GENERATIONS)("plain text from format 1 shows as it was typed, in Foundry %i", async (generation) => {
  const frozen = frozenWorlds.find((each) => each.format === 1 && each.generation === generation);
  const { world, exported, waiting } = JSON.parse(JSON.stringify(frozen));
  const [scene, actor, long] = [world.scenes[2], world.actors[4], world.actors[5]];
  const [token, untouched] = [scene.tokens[0], { ...scene.tokens[0], _id: "untouchedToken00", delta: {} }];
  scene.tokens.push(untouched);
  const [packed, loose, file] = [world.packs[0].documents[2], world.items[2], exported[2]];
  for (const each of [actor, token.delta, packed, file]) each.system.notes = TYPED;
  for (const each of [actor.items[0], token.delta.items[0], loose, file.items[0]]) each.system.description = TYPED;
  long.system.notes = LONG;

  // Undoing this card gives the actor an item back.
  const { card } = waiting.find(({ rules }) => rules === actor.type);
  const message = world.messages.find(({ _id }) => _id === card);
  const story = JSON.parse(message.system.story);
  const item = { id: "removedItem00000", name: "Lost", kind: "power", state: actor.items[0].system };
  const change = { id: `Actor.${actor._id}`, name: actor.name, before: {}, after: {}, gained: [], lost: [] };
  story.history[0].figures.push({ ...change, items: [{ how: "remove", id: item.id, item }] });
  message.system.story = JSON.stringify(story);

  world.packs[0].documents = [packed];
  Object.assign(world, { actors: [actor, long], items: [loose], scenes: [scene], messages: [message], combats: [] });
  const table = await openTable({ world, generation, seats: ["gm"] });
  onTestFinished(() => table.close());
  const { gm } = table;
  await gm.reload();
  await gm.undo(card);
  const imported = await gm.run(async (file) => {
    const blank = await Actor.create({ name: "Blank", type: file.type });
    await blank.importFromJSON(JSON.stringify(file));
    return [blank.uuid, blank.items.get(file.items[0]._id).uuid];
  }, file);

  const actorOf = ({ _id }) => `Scene.${scene._id}.Token.${_id}.Actor.${actor._id}`;
  for (const uuid of [
    `Actor.${actor._id}`,
    `Actor.${actor._id}.Item.${actor.items[0]._id}`,
    `Actor.${actor._id}.Item.${item.id}`,
    `Item.${loose._id}`,
    actorOf(token),
    `${actorOf(token)}.Item.${token.delta.items[0]._id}`,
    actorOf(untouched),
    `Compendium.world.cast.Actor.${packed._id}`,
    ...imported,
  ]) {
    expect(await shown(gm, uuid), uuid).toBe(TYPED);
  }
  expect(await gm.state(`Actor.${long._id}`)).toMatchObject({ notes: expect.stringMatching(/^<p>&lt;&amp;&gt;<br/) });
  expect((await gm.state(`Actor.${long._id}`)).notes.split("&lt;&amp;&gt;")).toHaveLength(25_001);
  expect(table.host.problems()).toEqual([]);
});
