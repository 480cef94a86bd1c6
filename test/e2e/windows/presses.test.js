import { describe, expect, test } from "vitest";
import { HOUR } from "../../../src/rules/core";
import { button, useTable } from "../support/index.js";
import { builderOf, psychicAt } from "../torg/support.js";
import { centreOf, clickLate, clickTwice, keyTwice, moveUnder } from "./hands.js";

const table = useTable({ seats: ["gm"] });

const ysolde = (data) => table.actor({ from: "sw-actors/Ysolde Marrow", ...data });
const count = (collection) => table.gm.run((name) => game[name].size, collection);
const round = () => table.gm.run(() => game.combats.contents[0].round);
const time = () => table.gm.run(() => game.time.worldTime);
const played = async (action) => (await table.gm.cards()).filter((card) => card.action === action).length;
const posted = (size) => async () => (await expect.poll(() => count("messages")).toBe(size), table.settled());
const showTab = (name) => table.gm.page.locator(`#sidebar-tabs [data-tab=${name}]`).click();
const tracker = (action) => table.gm.page.locator(`#combat [data-action=${action}]`);
const roll = () => table.gm.prompt().locator("[data-action=submit]");
const useButton = async (hero) => button(await table.gm.sheet(hero.uuid), "Use Telekinesis");

async function launch(tool) {
  await showTab("actors");
  await table.gm.page.locator(`#actors [data-tool=${tool}]`).click();
  return table.gm.page.locator(`#psionics-${tool}`);
}

/** Three fighters, so that a round has more than two turns. */
async function fight() {
  for (const [name, side] of [
    ["a", "party"],
    ["b", "foes"],
    ["c", "foes"],
  ])
    await ysolde({ name, system: { side } });
  await table.gm.newRound("sw", [6, 4, 2]);
  return table.gm.encounter("sw");
}

async function linkTo(content, seat = table.gm) {
  const uuid = await table.gm.run(async (content) => {
    const pages = [{ name: "Page", type: "text", text: { content } }];
    return (await JournalEntry.create({ name: "Handout", pages, ownership: { default: 2 } })).uuid;
  }, content);
  await table.settled();
  return (await seat.sheet(uuid)).locator(".psi-roll-link");
}

describe("a double click counts once", () => {
  test("on New round, and on the tracker's buttons", async () => {
    const { gm } = table;
    const window = await fight();
    await gm.dice([6, 4, 2]);
    await clickTwice(gm, button(window, "New round"));
    expect(await round()).toBe(2);
    await showTab("combat");
    await clickTwice(gm, tracker("nextTurn"));
    expect(await gm.run(() => game.combat.turn)).toBe(1);
    await clickTwice(gm, tracker("nextRound"));
    expect(await round()).toBe(3);
    await clickTwice(gm, tracker("previousRound"));
    expect(await round()).toBe(2);
  });

  test("on a slow connection, however far apart the clicks", async () => {
    const { gm } = table;
    const window = await fight();
    await showTab("combat");
    const sheet = await gm.sheet(await gm.run(() => game.actors.getName("a").uuid));
    const items = () => gm.run(() => game.actors.getName("a").items.size);
    const before = await items();
    await gm.tab.lag(50);
    // The test's pace dates these clicks a second apart. The second comes while the first is on its way.
    const impatiently = async (control) => {
      await control.evaluate((element) => {
        element.click();
        return new Promise((resolve) => setTimeout(() => resolve(element.click()), 20));
      });
      await table.settled();
    };
    await impatiently(sheet.locator("[data-action=addItem]").first());
    expect(await items()).toBe(before + 1);
    await impatiently(tracker("nextTurn"));
    expect(await played("nextTurn")).toBe(1);
    await button(window, "New round").evaluate(async (element) => {
      element.click();
      await new Promise((resolve) => Hooks.once("updateCombat", () => setTimeout(resolve)));
      // The tracker has moved on, but the round's card is still on its way.
      element.click();
    });
    await table.settled();
    expect(await round()).toBe(2);
  });

  test("on a link whose code has yet to arrive", async () => {
    const one = await table.join("one");
    await ysolde({ owner: "one" });
    const link = await linkTo("[[/act sw save]]", one);
    let arrive;
    const arrived = new Promise((resolve) => (arrive = resolve));
    await one.page.route(/chunks\/follow-/, (route) => arrived.then(() => route.continue()));
    await link.click({ modifiers: ["Shift"] });
    await link.click({ modifiers: ["Shift"] });
    arrive();
    await posted(1)();
    expect(await count("messages")).toBe(1);
    await table.leave(one);
  });

  test("but a later press isn't held up by code that something else is loading", async () => {
    const { gm } = table;
    await fight();
    await showTab("combat");
    await gm.press(tracker("nextRound"));
    let arrive;
    const arrived = new Promise((resolve) => (arrive = resolve));
    await gm.page.route(/chunks\//, (route) => arrived.then(() => route.continue()));
    await gm.run(() => void game.psionics.openEncounter("netepic"));
    await tracker("nextRound").click();
    await expect.poll(round).toBe(3);
    arrive();
    await gm.page.locator("#psionics-encounter-netepic").waitFor();
    await gm.page.unrouteAll();
  });

  test("on Send to the GM, while a stepper counts each click", async () => {
    const one = await table.join("one");
    const ilse = await psychicAt(table, [{ type: "areaEffect", amount: 4 }], { difficulty: 10 });
    const builder = await builderOf(one, ilse.power);
    await button(builder.option("areaEffect"), "Less: Radius in metres").dblclick();
    await expect.poll(async () => (await one.state(ilse.power)).draft?.options[0].amount).toBe(2);
    await one.tab.lag(80);
    // With no wait between, since the button goes once the card is there.
    await clickTwice(one, button(builder.sheet, "Send to the GM"), { between: async () => {} });
    await posted(1)();
    expect(await count("messages")).toBe(1);
    await table.leave(one);
  });

  test("when the second click lands on the dialog's Roll, or on Yes", async () => {
    const { gm } = table;
    const hero = await ysolde();
    await clickTwice(gm, await useButton(hero), { between: (spot) => moveUnder(roll(), spot) });
    expect([await roll().isEnabled(), await count("messages")]).toEqual([true, 0]);
    await gm.closeWindows();

    const row = (await gm.sheet(hero.uuid)).locator(`[data-item-id="${hero.items.Telekinesis}"]`);
    const yes = gm.page.locator("dialog [data-action=yes]");
    await clickTwice(gm, row.locator("[data-action=deleteItem]"), { between: (spot) => moveUnder(yes, spot) });
    expect([await yes.count(), await row.count()]).toEqual([1, 1]);
  });

  test("nor does a click that was on its way land on a window that has just opened by itself", async () => {
    const { gm } = table;
    const start = await time();
    const hour = (await launch("clock")).locator("[data-step=hour]");
    const spot = await centreOf(hour);
    await gm.closeWindows();
    await clickLate(gm, spot, async () => {
      await gm.page.locator("#actors [data-tool=clock]").dispatchEvent("click");
      await moveUnder(hour, spot);
    });
    expect(await time()).toBe(start);
    await hour.click();
    await expect.poll(time).toBe(start + HOUR);
  });

  test("on New item, a tick box's label, the clock, Import and Add a demo", async () => {
    const { gm } = table;
    const hero = await ysolde();
    const sheet = await gm.sheet(hero.uuid);
    const closeItem = async () => {
      await gm.page.locator("[id*=ItemSheet].application").waitFor();
      await gm.run(
        (uuid) => Promise.all(fromUuidSync(uuid).items.map((item) => item.sheet.close())).then(Boolean),
        hero.uuid,
      );
    };
    await clickTwice(gm, sheet.locator("[data-action=addItem]").first(), { between: closeItem });
    expect(await gm.run((uuid) => fromUuidSync(uuid).items.size, hero.uuid)).toBe(Object.keys(hero.items).length + 1);
    await sheet.locator("[data-act=attack]").first().click();
    const label = gm.prompt().locator("label:has(+ input[type=checkbox])").first();
    await clickTwice(gm, label);
    expect(await label.evaluate(({ control }) => control.checked)).toBe(true);
    await gm.closeWindows();

    const start = await time();
    await clickTwice(gm, (await launch("clock")).locator("[data-step=hour]"));
    expect((await time()) - start).toBe(HOUR);

    const importer = await launch("import");
    await importer.locator("[data-action=example][data-rules=sw]").click();
    const run = button(importer, "Import");
    await clickTwice(gm, run, { between: () => importer.getByText("Created").waitFor() });
    const names = await gm.run(() => game.actors.map(({ name }) => name));
    expect([names.length > 1, new Set(names).size]).toEqual([true, names.length]);
    await gm.closeWindows();

    const greeting = await launch("welcome");
    await greeting.locator("[data-action=only][data-rules=sw]").click();
    await table.settled();
    const tour = gm.page.locator("#psionics-tour");
    const tryIt = async (spot) => (
      await greeting.waitFor({ state: "detached" }),
      moveUnder(button(tour, /^Try /), spot)
    );
    await clickTwice(gm, button(greeting, "Add a demo"), { between: tryIt });
    expect(await gm.prompt().count()).toBe(0);
    await gm.run(() => game.settings.set("psionics", "rulesOff", []).then(Boolean));
  });

  test("on a link or a hotbar macro, while a macro may itself act twice", async () => {
    const { gm } = table;
    const hero = await ysolde();
    await gm.dice([15, 15, 15, 15]);
    const link = await linkTo("[[/act sw save]]");
    await clickTwice(gm, link, { shift: true, between: posted(1) });
    expect(await count("messages")).toBe(1);

    await gm.run(async (uuid) => {
      const command = `await game.psionics.act("${uuid}", "save");`.repeat(2);
      await game.user.assignHotbarMacro(await Macro.create({ name: "Two saves", type: "script", command }), 1);
    }, hero.uuid);
    await gm.closeWindows();
    await clickTwice(gm, gm.page.locator('#hotbar .full[data-slot="1"]'), { between: posted(3) });
    expect(await count("messages")).toBe(3);
  });
});

describe("keys", () => {
  test("a held or doubled key counts once, even if the focus has moved to Roll", async () => {
    const { gm } = table;
    const hero = await ysolde();
    const focused = () => gm.page.locator(".psi-prompt [data-action=submit]:focus").waitFor();
    for (const [key, held] of [
      ["Enter", true],
      ["Enter", false],
      ["Space", false],
    ]) {
      await keyTwice(gm, await useButton(hero), key, { held, between: focused });
      expect([await roll().isEnabled(), await count("messages")]).toEqual([true, 0]);
      await gm.closeWindows();
    }
  });

  test("Space and Tab are ours in dialogs, sheets, cards, launchers and links", async () => {
    const { gm } = table;
    const { keyboard } = gm.page;
    const hero = await ysolde();
    const sheet = await gm.sheet(hero.uuid);
    const tabsOn = async (control) => {
      await control.press("Tab");
      expect(await control.evaluate((element) => element.matches(":focus"))).toBe(false);
    };
    await tabsOn(sheet.getByRole("tab").first());
    await tabsOn(sheet.locator(".psi-body"));

    await (await useButton(hero)).press("Space");
    await tabsOn(gm.prompt().locator(".psi-body"));
    await gm.dice([15]);
    await roll().press("Space");
    await expect.poll(() => played("use")).toBe(1);
    await table.settled();
    await sheet.getByRole("tab", { name: "Notes" }).press("Space");
    await sheet.getByRole("tab", { name: "Notes", selected: true }).waitFor();

    await showTab("chat");
    await button(gm.card(), "Undo").press("Space");
    await expect.poll(async () => (await gm.cards())[0].status).toBe("undone");
    await (await linkTo("[[/act sw save]]")).press("Space");
    await roll().waitFor();
    await showTab("actors");
    await gm.page.locator("#actors [data-tool=clock]").press("Space");
    await gm.page.locator("#psionics-clock").waitFor();
    expect(await gm.run(() => game.paused)).toBe(false);

    await roll().press("Escape");
    await gm.prompt().waitFor({ state: "detached" });
    // Foundry's other keys still work from a launcher.
    await gm.page.locator("#actors [data-tool=clock]").focus();
    await keyboard.press("Escape");
    await sheet.waitFor({ state: "detached" });
  });
});
