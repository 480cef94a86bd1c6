import { expect, test } from "vitest";
import { failRequests } from "../../host/harness/outage.js";
import { button, GENERATIONS, openTable, submit, textOf, useTable } from "../support/index.js";
import { psychicAt } from "../torg/support.js";

const table = useTable({ seats: ["gm"], generation: 14, trace: true });
const ysolde = (at = table) => at.actor({ from: "sw-actors/Ysolde Marrow" });

async function detach(window) {
  const id = await window.getAttribute("id");
  const [popup] = await Promise.all([
    table.gm.page.waitForEvent("popup"),
    table.gm.run((id) => foundry.applications.instances.get(id).detachWindow().then(Boolean), id),
  ]);
  return popup;
}

test("a dialog opened again while it closes can be rolled, and each caller hears when it is dismissed", async () => {
  const { gm } = table;
  const hero = await ysolde();
  await gm.dice([15, 15]);
  await gm.run((uuid) => {
    const save = () => game.psionics.act(uuid, "save", {}, { dialog: true });
    globalThis.save = save;
    // The first resolves just before its dialog starts to close.
    void save().then(save);
  }, hero.uuid);
  await submit(gm);
  await expect.poll(() => gm.page.locator(".psi-prompt [data-action=submit]:enabled").count()).toBe(1);
  await submit(gm);
  expect(await gm.cards()).toHaveLength(2);

  const answers = gm.run(() => Promise.all([globalThis.save(), globalThis.save()]));
  await gm.page.locator(".application:has(.psi-prompt) [data-action=close]").click();
  expect(await answers).toEqual([null, null]);
});

test("the builder and the importer work in a detached window", async () => {
  const { gm } = table;
  const ilse = await psychicAt(table, [{ type: "areaEffect", amount: 4 }]);
  const builder = await detach(await gm.sheet(ilse.power));
  await builder.getByLabel("Radius in metres", { exact: true }).press("ArrowUp");
  await expect.poll(async () => (await gm.state(ilse.power)).draft?.options[0].amount).toBe(5);
  await builder.locator("[data-run=jump]").last().click();
  await expect.poll(() => builder.locator(".torg-catalog").evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);
  await builder.getByRole("tab", { name: "Write-up" }).press("Space");
  await builder.evaluate(() => delete Navigator.prototype.clipboard);
  await button(builder, "Copy").click();
  await expect
    .poll(() => builder.locator("textarea[readonly]").evaluate((box) => box.selectionEnd - box.selectionStart))
    .toBeGreaterThan(0);
  await button(builder, "Post to chat").dblclick();
  await expect.poll(() => gm.run(() => game.messages.size)).toBeGreaterThan(0);
  await table.settled();
  expect(await gm.run(() => [game.messages.size, game.paused])).toEqual([1, false]);

  await gm.page.locator("#sidebar-tabs [data-tab=actors]").click();
  await gm.page.locator("#actors [data-tool=import]").click();
  const importer = await detach(gm.page.locator("#psionics-import"));
  // Elements that are drawn after the move belong to the other window's classes.
  await importer.locator("textarea").evaluate((box) => box.replaceWith(box.cloneNode()));
  await importer.getByRole("textbox").fill("Goblin: HD 1; AC 6[13]; Atk 1 weapon (1d6); Move 9; Save 17");
  await textOf(importer.getByRole("status")).toContain("1 to create");
});

test("a part that fails to load is tried again, reported, and loaded once it can be", async () => {
  const { gm } = table;
  const hero = await ysolde();
  await gm.reload();
  const open = () => gm.run((uuid) => fromUuidSync(uuid).sheet.render({ force: true }).then(Boolean), hero.uuid);
  // A file that the sheet's own chunk imports.
  const outage = await failRequests(gm.page, /chunks\/templates-/);
  await expect(open()).rejects.toThrow();
  expect(await gm.notifications()).toEqual([expect.stringContaining("reload the page")]);
  await outage.end();

  const hiccup = await failRequests(gm.page, /chunks\/screens-/, 1);
  await open();
  await button(await gm.sheet(hero.uuid), "Use Telekinesis").waitFor();
  await hiccup.end();
  expect([outage.failed.length, hiccup.failed.length]).toEqual([3, 1]);
  expect(table.host.problems().filter((problem) => !problem.includes("Failed to load resource"))).toEqual([]);
});

test.each(GENERATIONS)("the system starts once if its script has a query string, in %i", async (generation) => {
  const other = await openTable({ seats: ["gm"], generation, variants: { entry: "query" } });
  try {
    await button(await other.gm.sheet((await ysolde(other)).uuid), "Use Telekinesis").waitFor();
    expect(other.host.problems()).toEqual([]);
  } finally {
    await other.close();
  }
});
