import { expect, test } from "vitest";
import { itemType } from "../../../src/rules/core";
import { FULL, useTable } from "../support/index.js";
import { scripts, scriptsOf } from "../support/scripts.js";
import { addEffect, tabOf } from "./support.js";

const table = useTable({ trace: true, seats: ["gm", "one"] });

/** A drag as the browser reports it, which needs neither row to be in view. */
async function drag(from, to) {
  const dataTransfer = await from.page().evaluateHandle(() => new DataTransfer());
  await from.dispatchEvent("dragstart", { dataTransfer });
  await to.dispatchEvent("drop", { dataTransfer });
}

async function drop(seat, uuid, on) {
  const dataTransfer = await seat.page.evaluateHandle(async (uuid) => {
    const transfer = new DataTransfer();
    transfer.setData("text/plain", JSON.stringify((await fromUuid(uuid)).toDragData()));
    return transfer;
  }, uuid);
  await on.locator(".psi-body").dispatchEvent("drop", { dataTransfer });
}

const order = async (rows) => (await rows.allInnerTexts()).map((text) => /Row (\w)/.exec(text)[1]).join("");
const lastSaid = async (seat) => (await seat.notifications()).at(-1);

/** Turns a sheet's tabs until one has the rows. */
async function showRows(sheet, rows) {
  await sheet.getByRole("tab").first().waitFor();
  for (const tab of await sheet.getByRole("tab").all()) {
    if (await rows.count()) return;
    await tab.click();
    await expect.poll(() => tab.getAttribute("aria-selected")).toBe("true");
  }
}

test.for(scriptsOf("necromunda", "torg"))("every kind of $id item is reordered by dragging", async ({ id, rules, hero }) => {
  const kinds = Object.keys(rules.items);
  const items = kinds.flatMap((kind) =>
    [..."ABC"].map((letter) => ({ name: `Row ${letter} ${kind}`, type: itemType(id, kind) })),
  );
  const sheet = await table.one.sheet((await table.actor({ ...hero, items, owner: "one" })).uuid);
  for (const kind of kinds) {
    const rows = sheet.locator("[data-item-id]", { hasText: new RegExp(`Row \\w ${kind}`) });
    await showRows(sheet, rows);
    await expect.poll(() => order(rows), kind).toBe("ABC");
    await drag(rows.nth(2), rows.nth(0));
    await expect.poll(() => order(rows), kind).toBe("CAB");
    await drag(rows.nth(0), rows.nth(1));
    await expect.poll(() => order(rows), kind).toBe("ACB");
  }
});

test("an effect is dragged into order, to another actor and to an item", async () => {
  const { gm } = table;
  const [script] = scripts;
  const [hero, rival] = [await table.actor(script.hero), await table.actor(script.rival)];
  const power = `${hero.uuid}.Item.${hero.items[script.power]}`;
  await addEffect(gm, hero.uuid, "Row A", script.stat, 0);
  await addEffect(gm, power, "Row B", script.stat, 0);
  const rowsOf = (sheet) => sheet.locator("li[data-effect]");
  const rows = rowsOf(await tabOf(gm, hero.uuid, "Effects"));
  await rows.nth(1).dragTo(rows.nth(0));
  await expect.poll(() => order(rows)).toBe("BA");

  const other = await tabOf(gm, rival.uuid, "Effects");
  await drag(rows.nth(0), other.locator(".psi-body"));
  await expect.poll(() => order(rowsOf(other))).toBe("B");
  const item = await gm.sheet(power);
  await drag(rows.nth(1), item.locator(".psi-body"));
  await expect.poll(() => order(rowsOf(item))).toBe("BA");
});

test("a folder of items is added last, and any other drop says why nothing came of it", async () => {
  const { gm, one } = table;
  const script = scripts.at(-1);
  const hero = await table.actor({ ...script.hero, observer: "one" });
  const power = `${hero.uuid}.Item.${hero.items[script.power]}`;
  const [full, people] = await gm.run(async (power) => {
    const folders = await Folder.create(["Item", "Actor"].map((type) => ({ name: `${type}s`, type })));
    await Item.create({ name: "Row A", type: fromUuidSync(power).type, folder: folders[0].id });
    return folders.map(({ uuid }) => uuid);
  }, power);
  const sheet = await gm.sheet(hero.uuid);
  await drop(gm, full, sheet);
  const list = sheet.locator("ul", { hasText: script.power });
  await expect.poll(() => list.locator("li").last().innerText()).toContain("Row A");

  const before = table.host.dump().actors;
  for (const [seat, dropped, on, words] of [
    [gm, people, sheet, /^The folder Actors holds no items/],
    [gm, hero.uuid, sheet, /can't go on a character's sheet/],
    [gm, power, sheet, /drop it on another row of its own list/],
    [gm, hero.uuid, await gm.sheet(power), /can't go on an item's sheet/],
    [one, power, await one.sheet(hero.uuid), /^You can't change/],
  ]) {
    await drop(seat, dropped, on);
    await expect.poll(() => lastSaid(seat)).toMatch(words);
  }
  expect(table.host.dump().actors).toEqual(before);
});

test.runIf(FULL)("more of the same kit raises its quantity, and other kit gets a row of its own", async () => {
  const { gm } = table;
  const torch = (system) => ({ name: "Torch", type: "tftKit", system });
  const hero = await table.actor({ name: "Ada", type: "tft", items: [torch({ quantity: 2 })] });
  const made = (data) => gm.run(async (data) => (await Item.create(data)).uuid, data);
  const sheet = await gm.sheet(hero.uuid);
  for (const system of [{ quantity: 3 }, { usedUp: true }]) await drop(gm, await made(torch(system)), sheet);
  const quantities = () => gm.run((uuid) => fromUuidSync(uuid).items.map(({ system }) => system.quantity), hero.uuid);
  await expect.poll(quantities).toEqual([5, 1]);
});
