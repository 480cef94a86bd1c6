import { expect, test } from "vitest";
import { stateOf } from "../faults/matrix.js";
import necromunda from "../necromunda/script.js";
import { button, shoot, textOf, useTable } from "../support/index.js";
import { castOf, scripts, scriptsOf } from "../support/scripts.js";
import { duellists, question, reply, roundOf, statusOf } from "./support.js";

const table = useTable();

/** Three cards, each of which builds on the one before, and one that has nothing to do with them. */
async function threeWounds() {
  const { hero, rival } = await duellists(table);
  const start = await stateOf(table.gm, hero);
  const cards = [];
  for (const action of ["damage", "heal", "damage"]) cards.push(await table.one.act(hero.uuid, action, { points: 2 }));
  const apart = await table.two.act(rival.uuid, "damage", { points: 1 });
  const statuses = (seat) => Promise.all([...cards, apart].map((card) => statusOf(seat, card)));
  return { hero, start, cards, statuses };
}

const ALL_BUT_THE_LAST = ["undone", "undone", "undone", "done"];

test("Undo names the later cards that built on one, asks once, and takes them back too", async () => {
  const { gm, one } = table;
  const { hero, start, cards, statuses } = await threeWounds();
  await button(gm.card(cards[0]), "Undo").click();
  await question(gm).waitFor();
  await shoot(gm.page, "undo-question");
  expect(await reply(gm, "no")).toMatch(/2 later cards.*Ysolde Marrow.*Ysolde Marrow/);
  expect(await statuses(one)).not.toContain("undone");
  await button(gm.card(cards[0]), "Undo").click();
  expect(await reply(gm, "yes")).not.toContain("Odo");
  expect([await statuses(one), await stateOf(one, hero)]).toEqual([ALL_BUT_THE_LAST, start]);
  await textOf(one.card(cards[2])).toContain("It went with");
});

test("a macro's confirmed Undo asks nothing, and a card that goes with a private one doesn't name it", async () => {
  const { gm, one, two } = table;
  const { hero } = await duellists(table);
  await gm.mode("gm");
  const secret = await gm.act(hero.uuid, "use", { power: hero.items.Telekinesis }, [15]);
  const later = await one.act(hero.uuid, "damage", { points: 1 });
  await gm.undo(secret, { confirmed: true });
  await textOf(two.card(later)).toContain("It went with an earlier card");
});

test("an Undo of several cards whose executor is closed half way is finished once by the next GM", async () => {
  const { gm, one } = table;
  const { hero, start, cards, statuses } = await threeWounds();
  await gm.run((cards) => {
    // The middle card's step is stored and written, and then nothing more leaves this tab.
    Hooks.on("preUpdateChatMessage", ({ id }, { system }) => {
      globalThis.cut ||= id === cards[1] && system?.status === "undone";
      return !globalThis.cut;
    });
    void game.psionics.undo(cards[0], { confirmed: true });
  }, cards);
  await gm.page.waitForFunction(() => globalThis.cut);
  await table.leave(gm);
  expect(await statuses(one)).toEqual(["done", "writing", "undone", "done"]);

  table.gm = await table.join("gm");
  await table.settled();
  expect([await statuses(one), await stateOf(one, hero)]).toEqual([ALL_BUT_THE_LAST, start]);
});

/** All that a step of the tracker can change. */
async function snapshot(cast) {
  const tracker = await table.one.run(() => {
    const { round, combatant, flags } = game.combat;
    return { round, current: combatant?.id, state: flags.psionics.state, time: game.time.worldTime };
  });
  return { ...tracker, hero: await stateOf(table.one, cast.hero), rival: await stateOf(table.one, cast.rival) };
}

test.each(scriptsOf("torg", "necromunda"))(
  "an undone round puts the tracker and the clock back, and can be begun again ($id)",
  async (script) => {
    const { gm, one } = table;
    const cast = await castOf(table, script);
    await gm.newRound(script.id, [4, 1]);
    const before = await snapshot(cast);
    const card = await gm.newRound(script.id, [1, 4]);
    const after = await snapshot(cast);
    await gm.closeWindows();
    await gm.press(button(gm.card(card), "Undo"));
    expect(await snapshot(cast)).toEqual(before);

    expect(await gm.newRound(script.id, [1, 4])).not.toBe(card);
    expect([await roundOf(one), await snapshot(cast)]).toEqual([[2, 2], after]);
  },
);

test("a round that is undone, stepped back from and begun again fills the pools, and so does the first", async () => {
  const { gm, one } = table;
  const { hero } = await castOf(table, necromunda);
  const isFresh = async () => {
    const { pool, ready } = await one.state(hero.uuid);
    return pool.value > 0 && ready;
  };
  await gm.update(hero.uuid, { "system.pool.value": 0 });
  await gm.undo(await gm.newRound("necromunda", [6, 1]));
  expect([await roundOf(one), await isFresh()]).toEqual([[0, 0], false]);
  await gm.track("startCombat", [6, 1]);
  expect([await roundOf(one), await isFresh()]).toEqual([[1, 1], true]);

  await gm.newRound("necromunda", [6, 1]);
  await gm.update(hero.uuid, { "system.pool.value": 0, "system.ready": false });
  await gm.undo(await gm.newRound("necromunda", [6, 1]));
  await gm.track("previousRound");
  await gm.track("nextRound");
  expect([await roundOf(one), await isFresh()]).toEqual([[2, 2], false]);
  await gm.track("nextRound", [6, 1]);
  expect([await roundOf(one), await isFresh()]).toEqual([[3, 3], true]);
});

test.each(scripts.filter(({ rules }) => rules.turns))(
  "undoing each step of the tracker returns to the one before ($id)",
  async (script) => {
    const { gm } = table;
    const cast = await castOf(table, script);
    await gm.newRound(script.id, [4, 1]);
    await gm.closeWindows();
    const steps = [];
    for (const step of ["nextTurn", "nextTurn", "nextTurn", "previousTurn"]) {
      const [before, known] = [await snapshot(cast), (await gm.cards()).length];
      await gm.track(step);
      const cards = (await gm.cards()).slice(known).filter(({ status }) => status !== "refused");
      if (cards.length) steps.unshift({ before, cards: cards.reverse() });
    }
    expect(steps.length).toBeGreaterThan(2);
    for (const { before, cards } of steps) {
      for (const { id } of cards) await gm.undo(id);
      expect(await snapshot(cast)).toEqual(before);
    }
  },
);

test("an edit that is made, typed back and made again is followed up each time", async () => {
  const { gm } = table;
  const { hero } = await duellists(table);
  const { max } = (await gm.state(hero.uuid)).constitution;
  const countedFrom = [];
  for (const value of [max - 3, max, max - 3]) {
    await gm.update(hero.uuid, { "system.constitution.value": value });
    countedFrom.push((await gm.state(hero.uuid)).fuelSince);
  }
  const now = await gm.run(() => game.time.worldTime);
  expect(countedFrom).toEqual([now, null, now]);
});
