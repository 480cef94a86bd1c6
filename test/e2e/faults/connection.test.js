import { describe, expect, test } from "vitest";
import { FULL, GENERATIONS, shoot, useTable } from "../support/index.js";
import script from "../sw/script.js";
import { call, hitPointsOf, hurt, monkOf, untilStatus, whileStalled, writeOf } from "./races.js";

describe.each(GENERATIONS)("a GM who is online but can't play cards (Foundry %d)", (generation) => {
  const table = useTable({ seats: ["gm", "one"], generation });
  const untilSays = (card, words) => expect.poll(() => table.one.card(card).innerText()).toContain(words);

  test.runIf(FULL)(
    "has lost their connection: the card says so, the GM is reminded, and a reload goes on",
    async () => {
      const { gm, one } = table;
      const [monk, foe] = [await monkOf(table), await table.actor({ ...script.hero, known: true })];
      await gm.tab.drop();
      await gm.tab.reconnect();
      await gm.confirm("no");
      await one.dice([20, 3]);
      const card = await call(one, "act", monk.uuid, "strike", { target: foe.uuid });
      await untilSays(card, "whose tab lost its connection");
      await shoot(one.page, "gm-cut-off");
      await expect.poll(() => gm.notifications()).toContainEqual(expect.stringContaining("A card is waiting"));

      // What is the player's own needs no GM.
      await untilStatus(one, await hurt(one, monk, 2), "done");
      const before = await hitPointsOf(one, foe);
      await gm.reload();
      await untilStatus(one, card, "done");
      expect(await one.card(card).innerText()).not.toContain("connection");
      expect(await hitPointsOf(gm, foe)).toBeLessThan(before);
      expect(await hitPointsOf(gm, monk)).toBe(10);
    },
  );

  test("doesn't answer: the card says so until they do", async () => {
    const monk = await monkOf(table);
    const card = await whileStalled(
      table.gm,
      writeOf("ChatMessage"),
      () => hurt(table.one, monk, 1),
      async (card) => untilSays(await card, "isn't answering"),
    );
    expect(await table.one.card(card).innerText()).not.toContain("answering");
    expect(await hitPointsOf(table.one, monk)).toBe(11);
  });

  test("a player whose own tab has lost its connection is told on their card", async () => {
    const monk = await monkOf(table);
    const stall = table.gm.tab.stall(writeOf("ChatMessage"));
    const card = await hurt(table.one, monk, 1);
    await table.one.tab.drop();
    stall.end();
    await untilSays(card, "This tab lost its connection");
    await table.one.reload();
    expect(await hitPointsOf(table.one, monk)).toBe(11);
  });

  test("has their writes refused: they are told, nothing is spent, and a reload plays the card", async () => {
    const monk = await monkOf(table);
    await table.gm.run(() => void Hooks.on("preUpdateChatMessage", () => false));
    const card = await table.one.act(monk.uuid, "damage", { points: 1 });
    expect(await table.gm.notifications()).toEqual([expect.stringContaining("would not store")]);
    expect(table.host.problems()).toEqual([expect.stringContaining("refused or lost")]);
    expect(await hitPointsOf(table.one, monk)).toBe(12);
    await table.gm.reload();
    expect([(await table.one.story(card)).status, await hitPointsOf(table.one, monk)]).toEqual(["done", 11]);
  });

  test("joins while a player's write is on its way: later harm isn't lost", async () => {
    const monk = await monkOf(table);
    await table.leave(table.gm);
    await table.settled();
    await whileStalled(
      table.one,
      writeOf("Actor"),
      () => hurt(table.one, monk, 1),
      async () => {
        table.gm = await table.join("gm");
        await untilStatus(table.gm, await hurt(table.gm, monk, 2), "done");
      },
    );
    for (const seat of table.seats) expect(await hitPointsOf(seat, monk)).toBe(9);
  });
});
