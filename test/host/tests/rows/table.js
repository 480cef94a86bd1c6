/* global seen */
import { expect, test } from "vitest";

export function tableRows(t) {
  test("25. sockets need the flag, carry JSON, never echo or replay, and name the true sender", async () => {
    await t.one.run((gm) => {
      game.socket.emit("system.tiny", { at: new Date(0) });
      game.socket.emit("system.tiny", "private", { recipients: [gm] });
    }, t.gm.userId);
    await t.host.settled();
    await t.two.drop();
    await t.one.run(() => game.socket.emit("system.tiny", "missed"));
    await t.host.settled();
    await t.two.reconnect();
    const sent = [{ at: "1970-01-01T00:00:00.000Z" }, "private", "missed"].map((data) => [data, t.one.userId]);
    expect(await t.everyone(() => seen.socket)).toEqual([sent, [], [sent[0]]]);

    await t.apart({ manifest: { socket: false } }, async (host) => {
      const [gm, player] = await Promise.all([host.join("Gamemaster"), host.join("Player One")]);
      await player.run(() => game.socket.emit("system.tiny", "lost"));
      await host.settled();
      expect(await gm.run(() => seen.socket)).toEqual([]);
    });
  });

  test("26. a query names no sender, and can time out or be forbidden", async () => {
    const ask = (user, name, options) =>
      t.one.run(([user, name, options]) => game.users.getName(user).query(name, "hi", options), [user, name, options]);
    expect(await ask("Gamemaster", "tiny.echo")).toEqual(["hi", {}]);
    await expect(ask("Gamemaster", "tiny.silent", { timeout: 1 })).rejects.toThrow("timed out");
    await expect(ask("Player Three", "tiny.echo")).rejects.toThrow("not active");
    await t.gm.run(() => game.settings.set("core", "permissions", { QUERY_USER: [3, 4] }));
    await expect(ask("Gamemaster", "tiny.echo")).rejects.toThrow("lacks permission");
  });

  test("27. there can be two GMs, one GM in two tabs, or none, and a reload forgets work in hand", async () => {
    const activeGM = async () => (await t.everyone(() => game.users.activeGM?.name))[1];
    const [assistant, twin] = await Promise.all([
      t.host.join("Assistant"),
      t.host.join("Gamemaster", { beside: t.gm }),
    ]);
    const acts = (tab) => tab.run(() => game.user.isActiveGM);
    expect(await Promise.all([t.gm, twin, assistant].map(acts))).toEqual([true, true, false]);
    await twin.run(() => Hooks.once("createItem", (item) => item.update({ name: "Finished" })));
    await twin.reload();
    const id = await t.gm.run(async () => (await Item.create({ name: "Waiting", type: "tool" })).id);
    await t.host.settled();
    expect(t.stored(id, "items").name).toBe("Waiting");
    await twin.close();
    await t.gm.drop();
    expect(await activeGM()).toBe("Assistant");
    await assistant.close();
    expect(await activeGM()).toBeUndefined();
    await t.gm.reload();
    expect(await activeGM()).toBe("Gamemaster");
  });

  test("28. players lack the secure-context APIs, and the canvas may be off", async () => {
    const has = () => [crypto.subtle, crypto.randomUUID, crypto.getRandomValues, canvas.tokens].map(Boolean);
    expect(await t.everyone(has)).toEqual([
      [true, true, true, true],
      [false, false, true, true],
      [false, false, true, false],
    ]);
  });

  test("29. turn events run on the active GM, for skipped turns too, and never going back", async () => {
    const actorId = await t.hero();
    await t.gm.run(async (actorId) => {
      const combatants = ["Ann", "Bob", "Cy"].map((name, index) => ({ name, initiative: 3 - index }));
      combatants[0].actorId = actorId;
      await (await Combat.create({ active: true, combatants })).startCombat();
    }, actorId);
    const act = async (tab, action) => {
      await t.host.settled();
      await tab.run(action);
    };
    await act(t.one, () => game.combat.nextTurn().then(Boolean));
    await act(t.gm, () => game.combat.nextRound().then(Boolean));
    await act(t.gm, () => game.combat.previousRound().then(Boolean));
    await act(t.gm, () => game.combat.nextTurn().then(Boolean));
    const events = ["round 1", "Ann", "Bob", "Cy skipped", "round 2", "Ann", "round 2", "Ann"];
    expect(await t.everyone(() => seen.turns)).toEqual([events, [], []]);

    await act(t.one, () => game.combat.turns[0].update({ initiative: 9 }).then(Boolean));
    await expect(act(t.one, () => game.combat.turns[1].update({ initiative: 1 }))).rejects.toThrow("lacks permission");
    await expect(act(t.one, () => game.combat.turns[0].update({ defeated: true }))).rejects.toThrow("lacks permission");
    await expect(act(t.one, () => game.combat.update({ turn: 1, "flags.tiny.x": 1 }))).rejects.toThrow(
      "lacks permission",
    );
  });
}
