import { expect, test } from "vitest";
import { useTable } from "../support/index.js";
import { castOf, scripts } from "../support/scripts.js";

const table = useTable({ trace: true });
const script = scripts.at(-1);

test("a hook can stop a command, and hears on every tab of those played", async () => {
  const cast = await castOf(table, script);
  const { action, input, dice } = script.solo(cast);
  await table.one.run(() => Hooks.once("psionics.preCommand", () => false));
  await table.two.run(() =>
    Hooks.once("psionics.cardPlayed", (card, message) => (globalThis.heard = [card.status, message.id])),
  );
  expect(await table.one.act(cast.hero.uuid, action, input, dice)).toBeNull();
  const card = await table.one.act(cast.hero.uuid, action, input, dice);
  expect(await table.two.run(() => globalThis.heard)).toEqual(["done", card]);
});

test("a macro hears each step's events once, and the card has them all", async () => {
  const contested = scripts.find(({ id }) => id === "torg") ?? script;
  const cast = await castOf(table, contested);
  const { action, input, dice, answer } = contested.contest(cast);
  const hook = await table.two.run(() => {
    globalThis.steps = [];
    return Hooks.on("psionics.cardPlayed", ({ status }, _, events) => globalThis.steps.push({ status, events }));
  });
  const card = await table.one.act(cast.hero.uuid, action, input, dice);
  await table.two.answer(card, cast.rival.uuid, answer.input, answer.dice);
  const played = await table.two.run((id) => game.psionics.card(id).events, card);
  await table.gm.run((id) => game.psionics.undo(id).then(() => {}), card);
  await table.settled();
  await table.two.run((hook) => Hooks.off("psionics.cardPlayed", hook), hook);

  const steps = await table.two.run(() => globalThis.steps);
  const heard = (some) => some.flatMap(({ events }) => events);
  expect(steps.map(({ status }) => status)).toEqual(["waiting", "done", "undone"]);
  expect(heard(steps).filter(({ type }) => type === "powerUsed")).toEqual([
    expect.objectContaining({ figure: cast.hero.uuid, power: contested.power }),
  ]);
  expect(heard(steps.slice(0, 2))).toEqual(played);
  expect(await table.one.run((id) => game.psionics.card(id).events, card)).toEqual(heard(steps));
});

test("a call that makes no sense says why", async () => {
  const { hero } = await castOf(table, script, { prepare: false });
  await table.one.act(hero.uuid, "dance");
  await table.one.act("Actor.gone000000000000", "use");
  await table.one.run(() => game.psionics.newRound("chess"));
  await table.one.run((id) => game.psionics.newRound(id), script.id);
  const causes = ["no action called “dance”", "missing or was deleted", "no rule set called “chess”", "Only the GM"];
  expect(await table.one.notifications()).toEqual(causes.map((cause) => expect.stringContaining(cause)));
});

test("a power is dragged from a compendium and between actors, but not to another rule set", async () => {
  const { hero, rival } = await castOf(table, script, { prepare: false, rival: { owner: "one" } });
  const stranger = await table.actor({ name: "Stranger", type: script.id === "sw" ? "torg" : "sw", owner: "one" });
  const count = (uuid) => table.two.run((uuid) => fromUuidSync(uuid).items.size, uuid);
  const drop = async (uuid, on) => {
    const sheet = await table.one.sheet(on.uuid);
    await sheet.locator(".psi-body").evaluate((body, uuid) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
      body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, uuid);
  };
  const row = (await table.one.sheet(hero.uuid)).locator(`[data-item-id="${hero.items[script.power]}"]`).first();
  const dragged = await row.evaluate((row) => {
    const dataTransfer = new DataTransfer();
    row.dispatchEvent(new DragEvent("dragstart", { dataTransfer, bubbles: true }));
    return JSON.parse(dataTransfer.getData("text/plain")).uuid;
  });
  const listed = await table.one.run(async (id) => {
    const pack = game.packs.find(
      ({ collection, documentName }) => documentName === "Item" && collection.includes(`.${id}-`),
    );
    return (await pack.getDocuments())[0].uuid;
  }, script.id);
  const before = await count(rival.uuid);
  for (const [at, uuid] of [dragged, listed].entries()) {
    await drop(uuid, rival);
    await expect.poll(() => count(rival.uuid)).toBe(before + at + 1);
  }
  await drop(dragged, stranger);
  await expect.poll(() => table.one.notifications()).toEqual([expect.stringContaining("own rule set")]);
  expect(await count(stranger.uuid)).toBe(0);
});

test("a new actor has its rule set's portrait and token bars, and its sheet links to the rules", async () => {
  const { uuid } = await table.actor({ name: "New", type: script.id, owner: "one" });
  const { img, prototypeToken } = await table.one.run((uuid) => fromUuidSync(uuid).toObject(), uuid);
  expect([img, prototypeToken.bar1.attribute]).toEqual([
    `systems/psionics/assets/${script.id}/icon.svg`,
    script.rules.bars[0],
  ]);
  await (await table.one.sheet(uuid)).locator("[data-action=openRules]").first().click();
  const opened = () => [...foundry.applications.instances.values()].map(({ document }) => document?.documentName);
  await expect.poll(() => table.one.run(opened)).toContain("JournalEntry");
});

test("an empty sheet leads to the compendium of weapons", async () => {
  const { uuid } = await table.actor({ name: "New", type: "sw", owner: "one" });
  await (await table.one.sheet(uuid)).locator("[data-action=browse]").first().click();
  await table.one.page.locator(".application").getByText("Battle axe").waitFor();
  expect(await table.one.notifications()).toEqual([]);
});

test("a macro can put back an actor's saved data after later cards", async () => {
  const { gm } = table;
  const { uuid } = await table.actor({ name: "Ada", type: "sw", system: { hitPoints: { value: 9, max: 9 } } });
  await gm.act(uuid, "damage", { points: 1 });
  const system = await gm.state(uuid);
  await gm.act(uuid, "damage", { points: 2 });
  await gm.update(uuid, { system });
  expect((await table.one.state(uuid)).hitPoints.value).toBe(8);
});
