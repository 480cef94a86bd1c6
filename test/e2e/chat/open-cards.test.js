import { describe, expect, test } from "vitest";
import { inspect } from "../looks/inspect.js";
import { psyker } from "../necromunda/cast.js";
import necromunda from "../necromunda/script.js";
import { button, FULL, shoot, textOf, useTable } from "../support/index.js";
import { screenOf } from "../support/map.js";
import { castOf } from "../support/scripts.js";
import { psychicAt } from "../torg/support.js";
import { clickTwice } from "../windows/hands.js";
import { duellists, openAttack, openTab, question, reply, roundOf, statusOf } from "./support.js";

const table = useTable();

const listOf = async (seat, rules = "sw") => (await seat.encounter(rules)).locator(".psi-open-cards");
const count = (seat, collection) => seat.run((name) => game[name].size, collection);

/** An attack that is open in the first round of an encounter. */
async function inARound() {
  const cast = await duellists(table);
  await table.gm.newRound("sw", [6, 1]);
  return { ...cast, ...(await openAttack(table, cast)) };
}

/** A manifest that waits for the other player's Disrupt. */
async function openManifest() {
  const hero = await table.actor(psyker("Hero", { owner: "one", powers: ["Levitate", "Fly"] }));
  const rival = await table.actor(psyker("Rival", { owner: "two", powers: ["Fly"] }));
  const card = await table.one.act(hero.uuid, "manifest", { power: hero.items.Levitate, count: 2 }, [5, 6]);
  return { hero, rival, card };
}

describe("the encounter window", () => {
  test("says whom each open card waits for, shows one at a click, and lets the GM settle them all", async () => {
    const { gm, one, two } = table;
    const { card, isHurt } = await inARound();
    for (const seat of [gm, one, two]) await textOf(await listOf(seat)).toMatch(/Ysolde[^]*Waiting for Brother Odo/);
    expect(await button(await listOf(two), "Settle all").count()).toBe(0);
    await inspect("open-cards", await gm.encounter("sw"));

    await (await listOf(two)).locator("[data-action=showCard]").click();
    const shown = two.page.locator(`#psionics-card-${card}`);
    await button(shown, "Strike back").waitFor();
    await shoot(two.page, "open-card-shown");

    await gm.press(button(await listOf(gm), "Settle all"));
    expect([await statusOf(one, card), await isHurt(), await question(gm).count()]).toEqual(["done", true, 0]);
    await textOf(shown).toContain("takes the default answers");
    await (await listOf(one)).waitFor({ state: "detached" });
  });

  test("lists cards outside any encounter, and keeps private cards and hidden figures from players", async () => {
    const { gm, one, two } = table;
    const cast = await duellists(table);
    const secret = await duellists(table, {
      hero: { name: "Lurker", owner: undefined },
      rival: { name: "Stalker", owner: undefined },
    });
    await table.scene({ tokens: [{ actor: secret.hero, hidden: true }] });
    const first = await openAttack(table, cast);
    await gm.mode("gm");
    const second = await openAttack(table, secret, gm);

    await openTab(two, "actors");
    await two.page.locator("[data-tool=encounter-sw]:visible").click();
    await expect.poll(() => two.page.locator(".psi-open-cards li").allInnerTexts()).toHaveLength(1);
    expect(await screenOf(two)).not.toMatch(/Lurker|Stalker/);
    await openTab(two, "chat");
    await textOf(await listOf(gm)).toMatch(/Waiting for Brother Odo[^]*Lurker[^]*Waiting for Stalker/);

    await button(await listOf(gm), "Settle all").click();
    for (const { card } of [first, second]) await expect.poll(() => statusOf(one, card)).toBe("done");
  });

  test.runIf(FULL)("settles a card to its end though a player's answer gets there first", async () => {
    const { gm, one, two } = table;
    const { hero, rival } = await castOf(table, necromunda);
    const input = { power: hero.items["Force Blast"], count: 2, targets: [rival.uuid] };
    const card = await one.act(hero.uuid, "manifest", input, [4, 5]);
    const settle = button(await listOf(gm, "necromunda"), "Settle all");
    await settle.waitFor();
    await gm.tab.lag(600);
    await settle.click();
    await two.pass(card, rival.uuid);
    await gm.tab.lag(0);
    await expect.poll(() => statusOf(one, card)).toBe("done");
  });
});

describe("a new round", () => {
  test("asks once from the window and from the tracker, and then settles what is open", async () => {
    const { gm, one } = table;
    const { card, isHurt } = await inARound();
    await openTab(gm, "combat");
    await gm.page.locator("#combat [data-action=nextRound]").click();
    await question(gm).waitFor();
    await shoot(gm.page, "round-question");
    expect(await reply(gm, "no")).toMatch(/Ysolde Marrow[^]*new round/);
    expect([await roundOf(one), await statusOf(one, card)]).toEqual([[1, 1], "waiting"]);
    await openTab(gm, "chat");

    await clickTwice(gm, button(await gm.encounter("sw"), "New round"));
    await reply(gm, "yes");
    expect([await roundOf(one), await isHurt()]).toEqual([[2, 2], true]);
    await textOf(one.card(card)).toContain("A new round began");
  });

  test("reminds the GM of what the rule set says is left, and a macro of nothing", async () => {
    const { gm, one } = table;
    const { card } = await openManifest();
    await gm.newRound("necromunda", [6, 1]);
    expect([await roundOf(one), await statusOf(one, card)]).toEqual([[1, 1], "done"]);
    await button(await gm.encounter("necromunda"), "New round").click();
    expect(await reply(gm, "no")).toContain("2 fighters still have actions");
    await gm.newRound("necromunda", [6, 1]);
    expect(await roundOf(one)).toEqual([2, 2]);
  });

  test("doesn't name a player's self roll to the GM", async () => {
    const { gm, one } = table;
    const loner = await table.actor(psyker("Loner", { owner: "one", powers: ["Fly"] }));
    await gm.newRound("necromunda", [6, 1]);
    await one.mode("self");
    await one.act(loner.uuid, "manifest", { power: loner.items.Fly, count: 2 }, [1, 1, 5, 5]);
    const start = (uuid) => void game.psionics.act(uuid, "act", { deed: "move" }, { dialog: true, skipDialog: true });
    for (const ask of [() => void game.combat.nextRound(), start]) {
      await gm.run(ask, loner.uuid);
      expect(await reply(gm, "no")).toContain(": A private roll.");
    }
  });

  test("isn't started by a player's End Turn while that would cost anyone anything", async () => {
    const { gm, one } = table;
    const hero = await table.actor({ from: "netepic-actors/Librarian", owner: "one" });
    await table.actor({ from: "netepic-actors/Weirdboy", owner: "two" });
    await gm.newRound("netepic");
    const powers = [{ power: hero.items.Quickening, dice: 2, target: hero.uuid }];
    const card = await one.act(hero.uuid, "activate", { powers }, [5, 6]);
    await one.run(async () => void (await game.combat.nextRound()));
    await table.settled();
    expect([await roundOf(gm), await statusOf(gm, card)]).toEqual([[1, 1], "waiting"]);
    expect(await one.notifications()).toEqual([expect.stringContaining("the GM starts the next")]);
  });
});

describe("what is open is settled, after one question,", () => {
  const deletions = {
    "before its card is deleted": (gm, card) =>
      gm.page.locator(`#chat [data-message-id="${card}"] [data-action=deleteMessage]`).click(),
    async "before the chat is cleared"(gm) {
      await gm.page.locator("#chat [data-action=flush]").click();
      await gm.page.locator(".dialog:not(.psionics-confirm) [data-action=yes]").click();
    },
  };

  test.each(Object.keys(deletions))("%s", async (way) => {
    const { gm, two } = table;
    const { card, isHurt } = await openAttack(table, await duellists(table));
    await deletions[way](gm, card);
    expect(await reply(gm, "no")).toContain("Ysolde Marrow");
    expect([await statusOf(two, card), await isHurt()]).toEqual(["waiting", false]);
    await expect.poll(() => gm.page.locator(".dialog").count()).toBe(0);
    await deletions[way](gm, card);
    await reply(gm, "yes");
    await expect.poll(() => two.story(card)).toBeNull();
    expect(await isHurt()).toBe(true);
    if (way.includes("cleared")) expect(await count(two, "messages")).toBe(0);
  });

  const endings = {
    async "before the window ends its encounter"(gm) {
      const window = await gm.encounter("sw");
      await window.locator("details:has([data-action=endEncounter]) > summary").click();
      await button(window, "End encounter").click();
    },
    async "before the tracker ends it"(gm) {
      await openTab(gm, "combat");
      await gm.page.locator("#combat [data-action=endCombat]").click();
    },
    async "before the tracker deletes it"(gm) {
      await openTab(gm, "combat");
      await gm.page.locator("#combat .encounter-context-menu").click();
      await gm.page.locator("#context-menu").getByText("Delete Encounter").click();
    },
  };

  test.each(Object.keys(endings))("%s", async (way) => {
    const { gm, two } = table;
    const { card, isHurt } = await inARound();
    await endings[way](gm);
    expect(await reply(gm, "yes")).toContain("Ysolde Marrow");
    await expect.poll(() => count(two, "combats")).toBe(0);
    expect([await statusOf(two, card), await isHurt()]).toEqual(["done", true]);
    await openTab(gm, "chat");
  });
});

describe("harm isn't escaped", () => {
  test.each(["ChatMessage", "Combat"])("when a macro deletes every %s by id, and nobody is asked", async (type) => {
    const { isHurt } = await inARound();
    await table.gm.run(async (type) => {
      await globalThis[type].deleteDocuments([...game.collections.get(type).keys()]);
    }, type);
    await table.settled();
    expect(await isHurt()).toBe(true);
  });

  test("when the chat is cleared while wounds may still be bought off", async () => {
    const { gm, one } = table;
    const { uuid } = await psychicAt(table, [], {}, { possibilities: 3 });
    const card = await one.act(uuid, "damage", { total: 22 });
    expect([(await one.story(card)).wait.stage, (await one.state(uuid)).wounds.value]).toEqual(["buyOff", 0]);
    await gm.run(() => void ChatMessage.implementation.deleteDocuments([], { deleteAll: true }));
    await reply(gm, "yes");
    await expect.poll(() => count(one, "messages")).toBe(0);
    const { wounds, possibilities } = await one.state(uuid);
    expect([wounds.value > 0, possibilities]).toEqual([true, 3]);
  });

  test("by a player who deletes their open card or their unplayed answer", async () => {
    const { one, two } = table;
    const { hero, rival } = await duellists(table);
    const loner = await table.actor(psyker("Loner", { owner: "one", powers: ["Fly"] }));
    const attack = await openAttack(table, { hero, rival });
    await table.leave(table.gm);
    const perils = await one.act(loner.uuid, "manifest", { power: loner.items.Fly, count: 2 }, [1, 1, 5, 5]);
    const answer = await two.pass(attack.card, rival.uuid, [19]);
    const isKept = async (seat, id) => {
      await seat.run(async (id) => {
        await game.messages.get(id).delete();
        await ChatMessage.deleteDocuments([id]);
      }, id);
      return seat.run((id) => game.messages.has(id), id);
    };
    expect([await statusOf(one, perils), await isKept(one, perils)]).toEqual(["waiting", true]);
    expect(await isKept(two, answer)).toBe(true);
    expect(await two.notifications()).toContainEqual(expect.stringContaining("can't be deleted"));

    table.gm = await table.join("gm");
    await table.settled();
    expect([await attack.isHurt(), await isKept(one, perils)]).toEqual([true, true]);
  });
});

describe("a dialog", () => {
  test("for a figure with an unfinished card says so, asks once, and settles that card first", async () => {
    const { one, two } = table;
    const { hero, rival, card } = await openManifest();
    await two.run(
      (given) => void game.psionics.act(...given, { dialog: true }),
      [rival.uuid, "manifest", { power: rival.items.Fly, count: 1 }],
    );
    await two.dice([2]);
    await textOf(two.prompt().locator(".psi-problem")).toMatch(/Rival has an unfinished card.*Levitate.*default/);
    await shoot(two.prompt(), "unfinished-dialog");

    // The question isn't the first player's to answer.
    expect(await one.act(hero.uuid, "manifest", { power: hero.items.Fly, count: 1 })).toBeNull();
    expect(await one.notifications()).toEqual([expect.stringContaining("waits for someone else")]);

    await two.prompt().locator("[data-action=submit]").click();
    await reply(two, "yes");
    await two.prompt().waitFor({ state: "detached" });
    await table.settled();
    expect((await one.cards()).map(({ action, status }) => `${action} ${status}`)).toEqual([
      "manifest done",
      "manifest done",
    ]);
    await textOf(one.card(card)).toContain("The next action began");
  });

  test("doesn't name a private card that is in the way", async () => {
    const { gm, one } = table;
    const cast = await duellists(table);
    await gm.mode("gm");
    await openAttack(table, cast, gm);
    await one.run(
      (given) => void game.psionics.act(...given, { dialog: true }),
      [cast.hero.uuid, "use", { power: cast.hero.items.Telekinesis }],
    );
    await textOf(one.prompt().locator(".psi-problem")).toMatch(/unfinished card, which is private\. The GM/);
  });

  const closings = {
    lapses: [/out of play.*lapsed/, ({ rival }) => table.gm.update(rival.uuid, { "system.status": "outOfAction" })],
    "is undone": [/has been undone/, ({ card }) => table.gm.undo(card)],
    "is settled": [/A new round began/, () => table.gm.newRound("necromunda", [6, 1])],
  };

  test.each(Object.keys(closings))("closes and says why when its offer %s", async (way) => {
    const { one, two } = table;
    const [why, close] = closings[way];
    const open = await openManifest();
    await button(two.card(open.card), "Disrupt").click();
    await two.prompt().waitFor();
    await close(open);
    await two.prompt().waitFor({ state: "detached" });
    expect(await two.notifications()).toEqual([expect.stringMatching(why)]);
    if (way !== "lapses") return;
    await textOf(one.card(open.card)).toMatch(/Rival is out of play[^]*lapsed[^]*Hero has Movement/);
    await shoot(one.card(open.card), "card-lapsed");
  });
});

test("Pass this round is offered only where there is a round", async () => {
  const { gm, two } = table;
  const cast = await duellists(table);
  const outside = await openAttack(table, cast);
  await button(two.card(outside.card), "Pass").waitFor();
  expect(await button(two.card(outside.card), "Pass this round").count()).toBe(0);
  await gm.undo(outside.card);
  await gm.newRound("sw", [6, 1]);
  await two.press(button(two.card((await openAttack(table, cast)).card), "Pass this round"));
});

test("a macro's answer settles the card that is in its way, with no question", async () => {
  const { gm, one } = table;
  const { uuid, items } = await psychicAt(table, [], { difficulty: 5, strain: 1 }, { possibilities: 0 });
  await one.act(uuid, "use", { power: items.Probe }, [15, 15]);
  await gm.advance(90);
  const maintain = (await one.cards()).find(({ wait }) => wait?.stage === "maintain");
  await gm.update(uuid, { "system.possibilities": 1 });
  const blow = await one.act(uuid, "damage", { total: 11 });
  expect(await statusOf(one, blow)).toBe("waiting");
  await one.answer(maintain.id, uuid, { choice: 0 }, [15]);
  expect([await statusOf(one, blow), (await one.state(uuid)).running.length]).toEqual(["done", 1]);
});
