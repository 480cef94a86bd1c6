import { describe, expect, test } from "vitest";
import { MINUTE } from "../../../src/rules/core";
import { FULL, GENERATIONS, useTable } from "../support/index.js";
import script from "../sw/script.js";
import { call, hitPointsOf, hurt, monkOf, untilStatus, whileStalled, writeOf } from "./races.js";

/** Each test here waits seconds for another GM to take over, so `npm test` plays only some. */
const inFull = test.runIf(FULL);

describe.each(GENERATIONS)("a write by an executor that has been replaced (Foundry %d)", (generation) => {
  const table = useTable({ seats: ["gm", "assistant", "one"], generation });

  /** The executor's seat, and then the other GM's. */
  async function gms() {
    const named = await table.one.run(() => game.settings.get("psionics", "executor"));
    return named.startsWith(table.gm.userId) ? [table.gm, table.assistant] : [table.assistant, table.gm];
  }

  async function expectEverywhere(read, expected) {
    for (const seat of table.seats) expect(await read(seat)).toEqual(expected);
  }

  const statuses = async (seat) => (await seat.cards()).map(({ status }) => status);

  const writes = [
    ["the actor", writeOf("Actor")],
    ["the card's step", writeOf("ChatMessage", "update", '"status":"writing"')],
    ["the card's end", writeOf("ChatMessage", "update", '"status":"done"')],
  ];

  test.for(FULL ? writes : writes.slice(0, 1))("loses no later harm when it is of %s", async ([, write]) => {
    const [[slow, other], monk] = [await gms(), await monkOf(table)];
    await whileStalled(
      slow,
      write,
      () => hurt(table.one, monk, 1),
      async () => {
        await hurt(table.one, monk, 2);
        await untilStatus(other, await hurt(table.one, monk, 3), "done");
      },
    );
    await expectEverywhere((seat) => hitPointsOf(seat, monk), 6);
    await expectEverywhere(statuses, ["done", "done", "done"]);
    await other.undo((await other.cards()).at(-1).id);
    await expectEverywhere((seat) => hitPointsOf(seat, monk), 9);
  });

  inFull("loses nothing under a steady lag of 2.5 seconds", async () => {
    const [[slow, other], monk] = [await gms(), await monkOf(table)];
    await slow.tab.lag(2500);
    for (const points of [1, 2]) await hurt(table.one, monk, points);
    await untilStatus(other, await hurt(table.one, monk, 3), "done");
    await slow.tab.lag(0);
    await table.settled();
    await expectEverywhere((seat) => hitPointsOf(seat, monk), 6);
    await expectEverywhere(statuses, ["done", "done", "done"]);
  });

  test("doesn't ask again a question that has been answered", async () => {
    const [[slow, other], monk] = [await gms(), await monkOf(table)];
    const hero = await table.actor({ ...script.hero, owner: "one" });
    const { action, input, answer } = script.contest({ rival: monk });
    const before = (await other.state(monk.uuid)).strength.value;
    await whileStalled(
      slow,
      writeOf("ChatMessage"),
      () => call(table.one, "act", hero.uuid, action, input),
      async (card) => {
        await untilStatus(table.one, await card, "waiting");
        await table.one.dice(answer.dice);
        await call(table.one, "answer", await card, monk.uuid, answer.input);
        await untilStatus(other, await card, "done");
      },
    );
    await expectEverywhere(async (seat) => (await seat.cards()).map(({ wait }) => wait), [null]);
    await expectEverywhere(statuses, ["done"]);
    await expectEverywhere(async (seat) => (await seat.state(monk.uuid)).strength.value, before - 1);
  });

  inFull("doesn't bring back an item that Undo has taken", async () => {
    const [[slow, other], monk] = [await gms(), await monkOf(table)];
    const items = (seat) => seat.run((uuid) => [...fromUuidSync(uuid).items.keys()], monk.uuid);
    const before = await items(other);
    await whileStalled(
      slow,
      writeOf("Item", "create"),
      () => call(other, "act", monk.uuid, "furtherPower", {}),
      async (card) => {
        await untilStatus(other, await card, "done");
        expect(await items(other)).toHaveLength(before.length + 1);
        await call(other, "undo", await card);
        await untilStatus(other, await card, "undone");
      },
    );
    await expectEverywhere(items, before);
  });

  test("leaves no icon of a status that has ended", async () => {
    const [[slow, other], monk] = [await gms(), await monkOf(table)];
    await whileStalled(
      slow,
      writeOf("ActiveEffect", "create"),
      () => hurt(table.one, monk, 50),
      async (card) => {
        await untilStatus(other, await card, "done");
        await call(other, "undo", await card);
        await untilStatus(other, await card, "undone");
      },
    );
    await expectEverywhere((seat) => seat.statuses(monk.uuid), []);
  });

  inFull("doesn't refill what unlinked tokens have had changed since the round began", async () => {
    const [slow, other] = await gms();
    const psyker = await table.actor({ from: "necromunda-actors/Mother Silt", system: { pool: { value: 0 } } });
    const uuids = await table.scene({ tokens: [0, 2].map((x) => ({ actor: psyker, x, linked: false })) });
    const pools = (seat) => Promise.all(uuids.map(async (uuid) => (await seat.state(uuid)).pool.value));
    const { max } = (await other.state(psyker.uuid)).pool;
    await whileStalled(
      slow,
      writeOf("Token"),
      () => call(other, "newRound", "necromunda"),
      async () => {
        await expect.poll(() => pools(other)).toEqual([max, max]);
        await other.run(async (uuid) => void (await fromUuidSync(uuid).update({ "system.pool.value": 1 })), uuids[0]);
      },
    );
    await expectEverywhere(pools, [1, max]);
  });

  const standing = (seat) =>
    seat.run(() => ({ time: game.time.worldTime, record: game.combats.contents[0].flags.psionics }));
  const rounds = async (seat) =>
    (await seat.cards()).filter(({ action, status }) => action === "newRound" && status === "done");

  /** Round 2 stalls at a write, and the other GM plays it and round 3. Gives how things stood then. */
  async function overtakeRound(write, [slow, other], monk) {
    await table.scene({ tokens: [{ actor: monk }] });
    await other.newRound("sw");
    let reached;
    await whileStalled(
      slow,
      write,
      () => call(other, "newRound", "sw"),
      async () => {
        await expect.poll(() => rounds(other)).toHaveLength(2);
        await call(other, "newRound", "sw");
        await expect.poll(() => rounds(other)).toHaveLength(3);
        reached = await standing(other);
      },
    );
    expect(await rounds(other)).toHaveLength(3);
    return reached;
  }

  inFull.for([
    ["the encounter", writeOf("Combat", "update", '"applied"')],
    ["the clock's record", ({ key }) => key === "psionics.clock"],
  ])("neither takes back nor repeats a round when it is of %s", async ([, write]) => {
    await expectEverywhere(standing, await overtakeRound(write, await gms(), await monkOf(table)));
  });

  inFull("that sets the date back says so, and the rules' time runs on", async () => {
    const [[slow, other], monk] = [await gms(), await monkOf(table)];
    const ahead = () => other.run(() => game.time.worldTime + game.settings.get("psionics", "clock").shift);
    const start = await ahead();
    const reached = await overtakeRound(({ key }) => key === "core.time", [slow, other], monk);
    expect(await standing(other)).toEqual({ ...reached, time: reached.time - MINUTE });
    expect(await ahead()).toBe(start + 2 * MINUTE);
    expect(await slow.notifications()).toEqual([expect.stringContaining("has set the date back")]);
  });

  inFull("is made once, by the other GM, if its card is deleted", async () => {
    const [[slow, other], monk] = [await gms(), await monkOf(table)];
    const stall = slow.tab.stall(writeOf("Actor"));
    const card = await hurt(table.one, monk, 1);
    await expect.poll(stall.hasStarted).toBe(true);
    await untilStatus(other, card, "writing");
    // The option deletes at once, as a GM does who hasn't yet seen that the card is being played.
    await other.run(
      (id) =>
        game.messages
          .get(id)
          .delete({ psionicsRule: true })
          .then(() => {}),
      card,
    );
    try {
      await expect.poll(() => hitPointsOf(other, monk)).toBe(11);
    } finally {
      stall.end();
    }
    await table.settled();
    await expectEverywhere((seat) => hitPointsOf(seat, monk), 11);
  });

  inFull("is not invited by a catch-up that the GM has undone: both tabs leave it so, and come to rest", async () => {
    const monk = await monkOf(table);
    const { fuel, [fuel]: score } = await table.gm.state(monk.uuid);
    await table.gm.update(monk.uuid, { [`system.${fuel}.value`]: score.max - 3 });
    await table.gm.undo((await table.gm.cards()).at(-1).id);
    await expectEverywhere(statuses, ["undone"]);
  });
});
