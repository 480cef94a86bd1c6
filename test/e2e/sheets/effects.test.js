import { expect } from "vitest";
import { valueAt } from "../../../src/rules/core";
import { scenarios } from "../faults/matrix.js";
import { inspect } from "../looks/inspect.js";
import { addEffect, tabOf } from "./support.js";

scenarios({ trace: true, seats: ["gm", "one"] }, (table, scenario) => {
  const inPlay = ({ uuid }, { stat }) =>
    table.gm.run(([uuid, path]) => foundry.utils.getProperty(fromUuidSync(uuid).system, path), [uuid, stat]);
  const rowsOf = (sheet) => sheet.locator(".psi-effects li");

  scenario("an effect is added, edited, switched off and deleted on the sheet", "torg", async (script) => {
    const { one } = table;
    const hero = await table.actor({ ...script.hero, owner: "one" });
    const stored = valueAt(await one.state(hero.uuid), script.stat);
    const sheet = await tabOf(one, hero.uuid, "Effects");
    expect(await rowsOf(sheet).count()).toBe(0);

    await sheet.getByRole("button", { name: "New effect" }).click();
    const config = one.page.locator(".active-effect-config");
    await config.getByLabel("Name", { exact: true }).fill("<b>Hex</b>");
    await config.getByRole("button", { name: "Add Change" }).click();
    await config.getByLabel("Attribute Key").waitFor();
    await config.getByRole("button", { name: "Submit Changes" }).click();
    await config.waitFor({ state: "detached" });
    await sheet.getByRole("button", { name: "Open <b>Hex</b>" }).click();
    await config.getByLabel("Attribute Key").fill(`system.${script.stat}`);
    await config.getByLabel("Value").fill("1");
    await config.getByRole("button", { name: "Submit Changes" }).click();
    await expect.poll(() => inPlay(hero, script)).toBe(stored + 1);
    await expect
      .poll(() => rowsOf(sheet).locator(".psi-tag").allInnerTexts())
      .toEqual([expect.stringMatching(/^[A-Z].* \+1$/)]);
    await config.waitFor({ state: "detached" });
    await inspect(`${script.id}-effects`, sheet);

    await sheet.getByRole("tab").first().click();
    const field = sheet.locator(`.psi-field:has([data-field="${script.stat}"])`).first();
    await field.getByRole("img", { name: `With effects: ${stored + 1}` }).waitFor();
    expect(await field.locator("input").inputValue()).toBe(`${stored}`);

    await sheet.getByRole("tab", { name: "Effects" }).click();
    await sheet.getByRole("switch", { checked: true }).click();
    await expect.poll(() => inPlay(hero, script)).toBe(stored);
    await sheet.getByRole("switch", { checked: false }).click();
    await expect.poll(() => inPlay(hero, script)).toBe(stored + 1);
    await sheet.getByRole("button", { name: "Delete <b>Hex</b>" }).click();
    await one.confirm();
    await rowsOf(sheet).waitFor({ state: "detached" });
    expect(await inPlay(hero, script)).toBe(stored);
  });

  scenario("an item's effect applies once, and shows on both sheets", "sw", async (script) => {
    const hero = await table.actor({ ...script.hero, observer: "one" });
    const stored = await inPlay(hero, script);
    const power = `${hero.uuid}.Item.${hero.items[script.power]}`;
    await addEffect(table.gm, power, "Ward", script.stat, 1);
    await addEffect(table.gm, hero.uuid, "Typo", "armor");
    await table.settled();
    expect(await inPlay(hero, script)).toBe(stored + 1);
    expect(
      await rowsOf(await table.gm.sheet(power))
        .locator("strong")
        .allTextContents(),
    ).toEqual(["Ward"]);

    const observed = await tabOf(table.one, hero.uuid, "Effects");
    expect(await rowsOf(observed).filter({ hasText: "Ward" }).innerText()).toContain(`From ${script.power}`);
    expect(await rowsOf(observed).filter({ hasText: "Typo" }).innerText()).toContain("No such field: system.armor");
    expect(await observed.locator(".psi-effects button:enabled").count()).toBe(0);
  });

  scenario("the GM makes an actor rank and file, and a token's sheet says whose it is", "netepic", async (script) => {
    const { gm } = table;
    const hero = await table.actor({ ...script.hero, owner: "one" });
    await table.scene({ tokens: [{ actor: hero }] });
    const links = () =>
      gm.run((id) => {
        const { actorLink, appendNumber } = game.actors.get(id).prototypeToken;
        return { actorLink, appendNumber, placed: game.scenes.contents[0].tokens.contents[0].actorLink };
      }, hero.id);
    const box = (sheet) => sheet.getByRole("checkbox", { name: "Rank and file" });
    const sheet = await tabOf(gm, hero.uuid, "Notes");
    await box(sheet).check();
    await expect.poll(links).toEqual({ actorLink: false, appendNumber: true, placed: true });
    await box(sheet).uncheck();
    await expect.poll(links).toEqual({ actorLink: true, appendNumber: false, placed: true });
    expect(await box(await tabOf(table.one, hero.uuid, "Notes")).count()).toBe(0);

    await gm.closeWindows();
    const [uuid] = await table.scene({ tokens: [{ actor: hero, linked: false, name: "Double (2)" }] });
    await (await gm.sheet(hero.uuid)).getByRole("button", { name: "Double (2)" }).click();
    await expect.poll(() => gm.run((uuid) => fromUuidSync(uuid).sheet.rendered, uuid)).toBe(true);
    const own = await tabOf(gm, uuid, "Notes");
    await own.getByText("This sheet is one token's: Double (2)").waitFor();
    expect(await box(own).count()).toBe(0);
  });
});
