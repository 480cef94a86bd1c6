import { expect, test } from "vitest";
import { scenarios } from "../faults/matrix.js";
import { inspect } from "../looks/inspect.js";
import { scripts } from "../support/scripts.js";
import { editorOf, richTextOf, tabOf } from "./support.js";

const SECRET = '<section class="secret" id="secret-one"><p>A Spy</p></section>';

scenarios({ trace: true }, (table, scenario) => {
  const heroOf = (script, more) => table.actor({ ...script.hero, owner: "one", observer: "two", ...more });
  const notesOf = async ({ uuid }) => (await table.gm.state(uuid)).notes;

  scenario("links and rolls in notes work, with the actor's own figures", "tft", async (script) => {
    const { one, gm } = table;
    const hero = await heroOf(script);
    const power = `${hero.uuid}.Item.${hero.items[script.power]}`;
    const links = `[[/r 1d6 + @${script.stat}]]{Luck} @UUID[${power}]{Gift} [[/power ${script.power}]]{Try}`;
    await gm.update(hero.uuid, { "system.notes": `<h2>Past</h2><ul><li>${links}</li></ul>` });
    const text = richTextOf(await tabOf(one, hero.uuid, "Notes"));

    await one.dice([4]);
    await one.press(text.getByText("Luck"));
    const stat = await one.run(
      ([uuid, path]) => foundry.utils.getProperty(fromUuidSync(uuid).system, path),
      [hero.uuid, script.stat],
    );
    expect(await gm.run(() => game.messages.contents.at(-1).rolls[0].total)).toBe(4 + stat);
    // The GM has no character and selects no token, so the link means the actor whose notes it is in.
    await richTextOf(await tabOf(gm, hero.uuid, "Notes"))
      .getByText("Try")
      .click({ modifiers: ["Shift"] });
    await expect.poll(async () => (await gm.cards()).map(({ actor }) => actor)).toContain(hero.uuid);
    await text.getByText("Gift").click();
    await expect.poll(() => one.run((uuid) => fromUuidSync(uuid).sheet.rendered, power)).toBe(true);
  });

  scenario("a secret shows only to owners, until one reveals it", "sw", async (script) => {
    const hero = await heroOf(script);
    const power = `${hero.uuid}.Item.${hero.items[script.power]}`;
    await table.gm.update(hero.uuid, { "system.notes": `<p>A Monk</p>${SECRET}` });
    await table.gm.update(power, { "system.description": `<p>Lifts [[/r 1d6]]</p>${SECRET}` });
    for (const uuid of [power, hero.uuid]) {
      const sheet = await table.two.sheet(uuid);
      expect(await sheet.innerHTML()).not.toMatch(/A Spy|&lt;p&gt;/);
    }
    const observed = await tabOf(table.two, hero.uuid, "Notes");
    expect(await richTextOf(observed).innerText()).toBe("A Monk");
    expect(await observed.getByRole("button", { name: "Edit Notes" }).count()).toBe(0);

    const own = await tabOf(table.one, hero.uuid, "Notes");
    await richTextOf(own).getByRole("button", { name: "Reveal" }).click();
    await richTextOf(observed).getByText("A Spy").waitFor();
  });

  scenario("what is typed in the editor is stored however the editor is left", "necromunda", async (script) => {
    const { one } = table;
    const hero = await heroOf(script);
    const sheet = await tabOf(one, hero.uuid, "Notes");
    const ways = {
      Done: () => sheet.getByRole("button", { name: "Done" }).click(),
      Saved: () => one.page.keyboard.press("Control+s"),
      Tab: () => sheet.getByRole("tab").first().click(),
    };
    for (const [word, leave] of Object.entries(ways)) {
      await (await editorOf(sheet)).fill(`${word} <3`);
      await leave();
      await sheet.locator("prose-mirror").waitFor({ state: "detached" });
      await expect.poll(() => notesOf(hero)).toBe(`<p>${word} &lt;3</p>`);
    }
    await inspect("notes", await tabOf(one, hero.uuid, "Notes"));
  });

  scenario("an editor that isn't typed in follows the text, and writes nothing", "netepic", async (script) => {
    const hero = await heroOf(script);
    const power = `${hero.uuid}.Item.${hero.items[script.power]}`;
    const sheet = await table.one.sheet(power);
    if (script.id === "torg") await sheet.locator("[data-page=base]").click();
    const editor = await editorOf(sheet);
    await editor.click();
    await table.gm.update(power, { "system.description": "From a macro:\n1 < 2  & so on" });
    await expect.poll(() => editor.innerText()).toBe("From a macro:\n1 < 2\u00a0 & so on");
    const writes = table.host.roundTrips.length;
    await editor.click();
    await sheet.getByRole("button", { name: "Done" }).click();
    expect(await richTextOf(sheet).innerText()).toBe("From a macro:\n1 < 2\u00a0 & so on");
    expect(table.host.roundTrips.slice(writes)).toEqual([]);
  });

  test("the editor works in a detached window", async ({ skip }) => {
    skip(table.generation < 14, "Only Foundry 14 detaches windows");
    const [script] = scripts;
    const { one } = table;
    const hero = await heroOf(script);
    const id = await (await tabOf(one, hero.uuid, "Notes")).getAttribute("id");
    const [popup] = await Promise.all([
      one.page.waitForEvent("popup"),
      one.run((id) => foundry.applications.instances.get(id).detachWindow().then(Boolean), id),
    ]);
    await (await editorOf(popup)).fill("Elsewhere");
    await popup.getByRole("button", { name: "Done" }).click();
    await expect.poll(() => notesOf(hero)).toBe("<p>Elsewhere</p>");
  });

  test("dialogs, tooltips and Torg's write-up show a description, less its secrets where it is public", async () => {
    const { one, two } = table;
    const described = async (id) => {
      const script = scripts.find((each) => each.id === id);
      const hero = await heroOf(script);
      const power = `${hero.uuid}.Item.${hero.items[script.power]}`;
      const html = `<p>Cuts <b>deep</b> &amp; [[/r 1d6 + @${script.stat}]]{hard}</p>${SECRET}`;
      await one.update(power, { "system.description": html });
      return { hero, power, script };
    };
    for (const id of ["sw", "necromunda"]) {
      const { hero, power, script } = await described(id);
      if (id === "necromunda") {
        const row = (await one.sheet(hero.uuid)).getByRole("button", { name: script.power, exact: true });
        expect(await row.getAttribute("data-tooltip-text")).toBe("Cuts deep & hard");
      }
      await one.run((uuid) => void game.psionics.use(uuid), power);
      expect(await one.prompt().locator(".psi-rich").innerText()).toMatch(/^Cuts deep & ?\s+hard\s+A Spy$/);
      await one.closeWindows();
    }
    const builder = await one.sheet((await described("torg")).power);
    await builder.getByRole("tab", { name: "Write-up" }).click();
    expect(await builder.locator("textarea").inputValue()).toMatch(/\n\nCuts deep & hard$/);
    await one.press(builder.locator("[data-run=post]"));
    const posted = await two.run(() => game.messages.contents.at(-1).content);
    expect(posted).toContain("<p>Cuts <b>deep</b> &amp; [[/r 1d6 + 2]]{hard}</p>");
    expect(posted).not.toContain("A Spy");
  });

  scenario("markup in notes can't press the sheet's buttons", "torg", async (script) => {
    const hero = await heroOf(script);
    await table.one.update(hero.uuid, { "system.notes": '<p><a data-action="addEffect">Read on</a></p>' });
    await richTextOf(await tabOf(table.gm, hero.uuid, "Notes"))
      .getByText("Read on")
      .click();
    await table.settled();
    expect(
      await table.gm.run(
        (uuid) => fromUuidSync(uuid).effects.filter(({ statuses }) => !statuses.size).length,
        hero.uuid,
      ),
    ).toBe(0);
  });
});
