import { expect, test } from "vitest";
import { valueAt } from "../../../src/rules/core";
import { inspect } from "../looks/inspect.js";
import { openTool, playParty } from "../portable/party.js";
import { addEffect } from "../sheets/support.js";
import { button, FULL, textOf, useTable } from "../support/index.js";

const table = useTable({ trace: true });

test("an award, kit, a chart, healing, a mob and a standing answer work from their screens", () =>
  playParty(table, FULL ? (name, locator) => inspect(`party-${name}`, locator) : undefined));

test.runIf(FULL)("every chart is readable, and takes rows and refuses a bad figure", { timeout: 300_000 }, async () => {
  const { gm } = table;
  await openTool(gm, "charts");
  const window = gm.page.locator("#psionics-charts");
  await window.getByRole("tab").first().waitFor();
  expect(await window.getByRole("tab").count()).toBe(4);
  for (const tab of await window.getByRole("tab").all()) {
    await tab.click();
    await table.settled();
    for (const chart of await window.locator("[data-action=showChart]").all()) {
      await chart.click();
      await table.settled();
      await inspect(`chart-${await tab.getAttribute("data-tab")}-${await chart.getAttribute("data-chart")}`, window);
    }
  }

  const prices = () =>
    table.one.run(() => game.settings.get("psionics", "tft-attributePrices").map(({ price }) => price));
  await window.locator("[data-tab=tft]").click();
  await window.locator("[data-chart=attributePrices]").click();
  await button(window, "Add").click();
  await window.locator("[data-edit=remove]").first().click();
  await window.locator('[data-field="attributePrices.0.price"]').fill("lots");
  await gm.page.keyboard.press("Tab");
  await table.settled();
  expect(await prices()).toEqual([250, 1000, 3000, 0]);
  expect((await gm.notifications()).length).toBe(1);
  await button(window, "Reset").click();
  await gm.confirm();
  await expect.poll(prices).toEqual([125, 250, 1000, 3000]);
});

test.runIf(FULL).for([
  ["tft", "dx", { dx: 10, experience: 500 }, "raise", { attribute: "dx" }],
  ["torg", "attributes.mind", { attributes: { mind: 10 }, possibilities: 50 }, "raise", { trait: "mind" }],
])("an advance in %s stores its own point and not an Active Effect's", async ([type, path, system, action, input]) => {
  const { gm, one } = table;
  const { uuid } = await table.actor({ name: "Ada", type, owner: "one", system });
  await addEffect(gm, uuid, "Ring", path, 1);
  const card = await one.act(uuid, action, input);
  expect(valueAt(await one.state(uuid), path)).toBe(11);
  await gm.undo(card);
  expect(valueAt(await one.state(uuid), path)).toBe(10);
});

test.runIf(FULL)("an ability shows its text without its secret, and counts its uses", async () => {
  const { one, two } = table;
  const description = '<p>A <b>bright</b> light.</p><section class="secret"><p>Cursed</p></section>';
  const light = { name: "Light", type: "tftAbility", system: { usesADay: 1, description } };
  const hero = await table.actor({ name: "Ada", type: "tft", owner: "one", items: [light] });
  const sheet = await one.sheet(hero.uuid);
  await one.press(button(sheet, "Use Light"), { modifiers: ["Shift"] });
  await textOf(two.card()).toContain("A bright light.");
  expect(await two.card().innerHTML()).not.toContain("Cursed");
  await textOf(sheet.locator("[data-uses]")).toBe("0 of 1 left today");
  await button(sheet, "Give back a use of Light").click();
  await textOf(sheet.locator("[data-uses]")).toBe("1 of 1 left today");
  // The inspection would take its user's text for untranslated English.
  const item = `${hero.uuid}.Item.${hero.items.Light}`;
  await one.update(item, { "system.description": "" });
  await inspect("party-ability", await one.sheet(item));
});
