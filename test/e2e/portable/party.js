import { expect } from "vitest";
import { button, submit, textOf } from "../support/index.js";

const DAY = 86_400;
const potion = {
  name: "Potion",
  type: "tftKit",
  system: { quantity: 2, usedUp: true, does: "heal", dice: { plus: 1 } },
};

/** One of the GM's buttons below the Actors tab. */
export async function openTool({ page }, tool) {
  await page.locator("#sidebar-tabs [data-tab=actors]").click();
  await page.locator(`[data-tool=${tool}]:visible`).click();
  await page.locator("#sidebar-tabs [data-tab=chat]").click();
}

async function enter(table, field, value) {
  await field.fill(value);
  await field.press("Tab");
  await table.settled();
}

async function award(table, { uuid }, look) {
  const { gm, one } = table;
  await openTool(gm, "award");
  await gm.prompt().getByLabel("For", { exact: true }).fill("<i>The crypt</i>");
  await enter(table, gm.prompt().locator("[data-field=points]"), "1,200");
  await look("award", gm.prompt());
  await submit(gm);
  expect(await one.state(uuid)).toMatchObject({ experience: 1200, ledger: [{ note: "<i>The crypt</i>" }] });
}

async function drink(table, hero, look) {
  const { one, two } = table;
  const sheet = await one.sheet(hero.uuid);
  await enter(table, sheet.getByLabel("Quantity of Potion"), "5");
  await button(sheet, "Use Potion").click();
  await look("use-kit", one.prompt());
  await submit(one);
  const { quantity } = await two.state(`${hero.uuid}.Item.${hero.items.Potion}`);
  expect([quantity, (await two.state(hero.uuid)).st.value]).toEqual([4, 5]);
  await one.closeWindows();
}

async function healByChart(table, { uuid }) {
  const { gm, one } = table;
  await openTool(gm, "charts");
  const charts = gm.page.locator("#psionics-charts");
  await charts.locator("[data-chart=healing]").click();
  await enter(table, charts.locator('[data-field="healing.days"]'), "1");
  await gm.advance(3 * DAY);
  expect((await one.state(uuid)).st.value).toBe(8);
  await button(charts, "Reset").click();
  await gm.confirm();
  await expect.poll(() => charts.locator('[data-field="healing.days"]').inputValue()).toBe("2");
  await gm.closeWindows();
}

async function mobAttack(table, hero, look) {
  const { gm, one } = table;
  const goblin = (number) => ({ name: `Goblin (${number})`, type: "tft", known: true, system: { side: "Goblins" } });
  const [first] = [await table.actor(goblin(1)), await table.actor(goblin(2))];
  await button(await gm.sheet(first.uuid), "Mob attack").click();
  await look("mob", gm.prompt());
  await gm.dice([...[3, 3, 3], 4, ...[5, 5, 5]]);
  await submit(gm);
  expect((await one.state(hero.uuid)).st.value).toBe(6);
  const parts = one.card().locator(".psi-part");
  await textOf(parts.nth(1)).toContain("Goblin (2) attacks Ada");
  expect(await parts.locator("[data-face]:visible").count()).toBe(0);
  await parts.first().locator("summary").click();
  expect(await parts.locator("[data-face]:visible").count()).toBe(4);
  await look("mob-card", one.card());
  await gm.closeWindows();
}

async function answerForGood(table, look) {
  const { one } = table;
  const { uuid } = await table.actor({ name: "Quin", type: "torg", owner: "one", system: { possibilities: 3 } });
  const isAsked = async () => (await one.story(await one.act(uuid, "roll", { trait: "mind" }, [9]))).wait !== null;
  const never = "Never offer me a Possibility on a roll";
  expect(await isAsked()).toBe(true);
  await one.card().getByText("Don't ask again").click();
  await look("standing-card", one.card());
  await one.press(button(one.card(), never));
  expect(await isAsked()).toBe(false);

  const sheet = await one.sheet(uuid);
  await look("standing-sheet", sheet);
  await sheet.getByRole("button", { name: never }).click();
  await table.settled();
  expect(await isAsked()).toBe(true);
}

/** An award, kit, an edited chart, healing on the clock, a mob and a standing answer. `look` is shown each screen. */
export async function playParty(table, look = async () => {}) {
  const system = { st: { value: 4, max: 12 }, side: "Party" };
  const hero = await table.actor({ name: "Ada", type: "tft", owner: "one", system, items: [potion] });
  await award(table, hero, look);
  await drink(table, hero, look);
  await healByChart(table, hero);
  await mobAttack(table, hero, look);
  await answerForGood(table, look);
}
