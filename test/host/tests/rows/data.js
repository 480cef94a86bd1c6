/* global seen */
import { expect, test } from "vitest";

const update = (tab, id, changes) =>
  tab.run(([id, changes]) => game.actors.get(id).update(changes).then(Boolean), [id, changes]);

export function dataRows(t) {
  test("6. values are cast, clamped, rounded and trimmed, and unknown keys dropped, in silence", async () => {
    const id = await t.hero({ health: "3.6", motto: "  on  ", luck: 7 });
    expect(t.stored(id).system).toMatchObject({ health: 4, motto: "on" });
    await update(t.gm, id, { "system.health": 99, "system.luck": 7 });
    expect(t.stored(id).system.health).toBe(10);
    expect(t.stored(id).system).not.toHaveProperty("luck");
    await update(t.gm, id, { "system.health": 2, "system.mood": "cross" });
    await update(t.gm, id, { "system.health": null, "system.mood": null, "system.might": null });
    expect(t.stored(id).system).toMatchObject({ health: 10, mood: "calm", might: null });
  });

  test("7. an invalid write changes nothing, whether it resolves or rejects", async () => {
    const id = await t.hero();
    const changes = { "system.mood": "smug", "system.health": 1 };
    expect(await update(t.gm, id, changes)).toBe(false);
    expect(t.stored(id).system).toMatchObject({ mood: "calm", health: 10 });
    await t.caught(/Invalid write.*smug is not a valid choice/s);
    await t.apart({ world: t.host.dump(), variants: { invalidWrite: "reject" } }, async (host) => {
      await expect(update(await host.join("Gamemaster"), id, changes)).rejects.toThrow("smug is not a valid choice");
      expect(host.roundTrips).toEqual([]);
    });
  });

  test("8. a write is an asynchronous round trip as JSON", async () => {
    const id = await t.hero();
    const readings = await t.gm.run(async (id) => {
      const actor = game.actors.get(id);
      const writing = actor.update({ "system.health": 2, "system.purse.gems": new Set(["ruby"]) });
      const before = actor.system.health;
      await writing;
      return [before, actor.system.health, actor.system.purse.gems];
    }, id);
    expect(readings).toEqual([10, 2, {}]);
  });

  test("9. objects merge, arrays are replaced, and deleting takes the generation's operator", async () => {
    const id = await t.hero({ purse: { gold: 1, tin: 2, lead: 3 }, scars: ["arm", "leg"] });
    await update(t.gm, id, { "system.purse": { gold: 5 }, "system.scars.0": "eye" });
    expect(t.stored(id).system).toMatchObject({ purse: { gold: 5, tin: 2, lead: 3 }, scars: ["eye"] });
    await update(t.gm, id, { "system.purse.-=tin": null });
    await t.caught(...(t.v14 ? [/Deprecated API: -= and == keys/] : []));
    if (t.v14) await t.gm.run((id) => game.actors.get(id).update({ "system.purse.lead": _del }).then(Boolean), id);
    expect(t.stored(id).system.purse).toEqual(t.v14 ? { gold: 5 } : { gold: 5, lead: 3 });
  });

  test("10. of two writers who read the same value, the last wins", async () => {
    const id = await t.hero();
    const spend = (id) => {
      const actor = game.actors.get(id);
      actor.update({ "system.health": actor.system.health - (game.user.isGM ? 1 : 3) });
    };
    await t.one.drop();
    await t.one.run(spend, id);
    await t.gm.run(spend, id);
    await t.host.settled();
    await t.one.reconnect();
    expect(await t.everyone((id) => game.actors.get(id).system.health, id)).toEqual([7, 7, 7]);
  });

  test("11. prepared data is rebuilt from source, and migrateData gets partial data", async () => {
    const id = await t.hero({ motto: "strong" });
    await t.gm.run(() => (seen.migrated = []));
    await update(t.gm, id, { "system.health": 5 });
    expect(await t.gm.run(() => seen.migrated[0])).toEqual(["health"]);
    await t.two.reload();
    expect(await t.everyone((id) => game.actors.get(id).system.might, id)).toEqual([3, 3, 3]);
    expect(t.stored(id).system.might).toBe(1);
  });

  test("12. steps before a write run on the requester, and steps after it everywhere", async () => {
    const id = await t.hero();
    await t.everyone(() => (seen.steps = []));
    await update(t.one, id, { "system.health": 5 });
    await t.one.run(
      (id) =>
        game.actors
          .get(id)
          .createEmbeddedDocuments("Item", [{ name: "A", type: "tool" }])
          .then(Boolean),
      id,
    );
    expect(await t.everyone(() => seen.steps)).toEqual([["_onUpdate"], ["_preUpdate", "_onUpdate"], ["_onUpdate"]]);
  });

  test("13. ownership is checked on every write, embedded documents included", async () => {
    const id = await t.hero({}, { items: [{ name: "Rope", type: "tool" }] });
    const rename = (id) => game.actors.get(id).items.contents[0].update({ name: game.user.name }).then(Boolean);
    await t.one.run(rename, id);
    await expect(t.two.run(rename, id)).rejects.toThrow("lacks permission");
    await expect(update(t.two, id, { name: "Mine" })).rejects.toThrow("lacks permission");
    await expect(t.one.run(() => game.settings.set("tiny", "world", "x"))).rejects.toThrow("lacks permission");
    expect(t.stored(id)).toMatchObject({ name: "Ann", items: [{ name: "Player One" }] });
  });

  test("14. unlinked tokens have separate actors that share an id", async () => {
    const id = await t.hero({}, { items: [{ name: "Rope", type: "tool" }] });
    await t.gm.run(async (actorId) => {
      const scene = await Scene.create({ name: "Yard", tokens: [{ actorId }, { actorId, x: 300, y: 100 }] });
      const { actor } = scene.tokens.contents[0];
      await actor.update({ "system.health": 1 });
      await actor.items.contents[0].delete();
      await game.actors.get(actorId).update({ "system.might": 4 });
    }, id);
    const expected = [
      [id, 1, 4, 0],
      [id, 10, 4, 1],
    ];
    const actors = () =>
      game.scenes.active.tokens.map(({ actor: { id, system, items } }) => [
        id,
        system.health,
        system.might,
        items.size,
      ]);
    expect(await t.everyone(actors)).toEqual([expected, expected, expected]);
    expect(t.stored(id).system.health).toBe(10);
    expect(
      await t.gm.run(() => canvas.grid.measurePath(canvas.tokens.placeables.map((token) => token.center)).distance),
    ).toBe(6);
  });

  test("15. an effect's shape and expiry follow the generation", async () => {
    const change = { key: "system.might", value: "2" };
    const old = { name: "Old", changes: [{ ...change, mode: 2 }], duration: { seconds: 6 } };
    const modern = { name: "New", system: { changes: [{ ...change, type: "add" }] }, duration: { value: 6 } };
    const id = await t.hero({}, { effects: t.v14 ? [] : [modern] });
    const might = async () => (await t.everyone((id) => game.actors.get(id).system.might, id))[0];
    const add = (effect) =>
      t.gm.run(
        ([id, effect]) => ActiveEffect.create(effect, { parent: game.actors.get(id) }).then(Boolean),
        [id, effect],
      );
    expect(await might()).toBe(1);
    await add(t.v14 ? modern : old);
    expect(await might()).toBe(3);
    await t.gm.run(() => game.time.advance(6));
    expect(await might()).toBe(t.v14 ? 1 : 3);
    await add(old);
    await t.caught(...(t.v14 ? [/Deprecated API: ActiveEffect#(changes|duration)/] : []));
  });
}
