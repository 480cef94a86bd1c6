import { expect } from "vitest";
import { range, valueAt } from "../../../src/rules/core";
import { htmlOf } from "../../../src/rules/core/html";
import { addEffect, editorOf, richTextOf } from "../sheets/support.js";
import { anotherStat, castOf } from "../support/scripts.js";
import { perform, scenarios, watchCost } from "./matrix.js";

const NAME = `Orla "Nine-Eyes" O'Dunn & Co <i>x</i>`;
const POWER = "<b>Hush</b> <3";

scenarios({ join: { two: { canvas: false } } }, (table, scenario) => {
  async function open(script, extra = {}) {
    const hero = await table.actor({ ...script.hero, owner: "one", ...extra });
    const sheet = await table.one.sheet(hero.uuid);
    const stored = async (path = script.stat) => valueAt(await table.two.state(hero.uuid), path);
    return { hero, sheet, stored, stat: sheet.locator(`[data-field="${script.stat}"]`).first() };
  }

  async function type(field, text) {
    await field.fill(text);
    await field.press("Tab");
  }

  scenario("B05 a value under an effect is never saved", "necromunda", async (script) => {
    const { hero, sheet, stored } = await open(script);
    const before = await stored();
    await addEffect(table.gm, hero.uuid, "Strong", script.stat);
    await type(sheet.locator("[data-field=name]"), "Renamed");
    await sheet.getByRole("tab", { name: "Notes" }).click();
    await type(await editorOf(sheet), "A note");
    await expect.poll(() => stored("notes")).toBe("<p>A note</p>");
    const prepared = ([uuid, path]) => foundry.utils.getProperty(fromUuidSync(uuid).system, path);
    expect(await table.one.run(prepared, [hero.uuid, script.stat])).toBe(before + 2);
    await perform(table.one, hero, script.solo({ hero }));
    if (script.solo({ hero }).spends?.path !== script.stat) expect(await stored()).toBe(before);
  });

  scenario("B13 half-typed text outlives the GM's update", "torg", async (script) => {
    const { hero, sheet, stored } = await open(script);
    const changed = anotherStat(script, await table.two.state(hero.uuid));
    await sheet.getByRole("tab", { name: "Notes" }).click();
    const notes = await editorOf(sheet);
    await notes.fill("She owes a debt");
    await notes.evaluate(() => getSelection().collapse(getSelection().focusNode, 9));
    await table.gm.update(hero.uuid, { name: "Changed", [`system.${script.stat}`]: changed });
    await expect.poll(() => sheet.locator("[data-field=name]").inputValue()).toBe("Changed");
    await table.one.page.keyboard.type("him ");
    await table.one.closeWindows();
    await expect.poll(() => stored("notes")).toBe("<p>She owes him a debt</p>");
    expect(await stored()).toBe(changed);
  });

  scenario("B14 scroll and focus stay put while a change is stored", "torg", async (script) => {
    const { hero, sheet, stat, stored } = await open(script);
    await table.one.run(
      async ([uuid, id, copies]) => {
        const actor = fromUuidSync(uuid);
        await actor.createEmbeddedDocuments(
          "Item",
          copies.map((n) => ({ ...actor.items.get(id).toObject(), name: `Power ${n}` })),
        );
      },
      [hero.uuid, hero.items[script.power], range(1, 25)],
    );
    await table.settled();
    const changed = anotherStat(script, await table.two.state(hero.uuid));
    await table.one.tab.lag(300);
    await type(stat, `${changed}`);
    const scrolled = await sheet.locator(".psi-body").evaluate((body) => {
      globalThis.focused = document.activeElement;
      body.scrollTop = body.scrollHeight;
      return body.scrollTop;
    });
    await expect.poll(stored).toBe(changed);
    await table.settled();
    expect(await sheet.locator(".psi-body").evaluate((body) => body.scrollTop)).toBe(scrolled);
    expect(
      await table.one.run(
        () => globalThis.focused === document.activeElement && globalThis.focused.closest(".psi-panel") !== null,
      ),
    ).toBe(true);
  });

  scenario(
    "B17 and B18 ordinary spellings are read, and a bad or empty entry loses nothing",
    "necromunda",
    async (script) => {
      const { hero, stat, stored } = await open(script);
      const changed = anotherStat(script, await table.two.state(hero.uuid));
      await type(stat, ` ${changed}+ `);
      await expect.poll(stored).toBe(changed);
      for (const entry of ["", "high", "1,5", "99999"]) {
        await type(stat, entry);
        await expect.poll(async () => parseInt(await stat.inputValue())).toBe(changed);
      }
      expect(await stored()).toBe(changed);
      expect(await table.one.notifications()).toEqual(
        ["not a number", "not a whole number", "out of range"].map((words) => expect.stringContaining(words)),
      );
    },
  );

  scenario("B20 names are shown as typed", "necromunda", async (script) => {
    const cast = await castOf(table, script, { hero: { name: NAME } });
    const { hero } = cast;
    const power = `${hero.uuid}.Item.${hero.items[script.power]}`;
    await table.one.update(power, { name: POWER, "system.description": htmlOf(POWER) });
    await table.one.update(hero.uuid, { "system.notes": htmlOf(POWER) });
    const sheet = await table.one.sheet(hero.uuid);
    expect(await sheet.locator("[data-field=name]").inputValue()).toBe(NAME);
    expect(await (await table.one.sheet(power)).locator("[data-field=name]").first().inputValue()).toBe(POWER);
    const card = await perform(table.one, hero, script.contest(cast));
    expect(await table.two.card(card).innerText()).toContain(NAME);
    await table.two.act(hero.uuid, script.solo(cast).action, script.solo(cast).input);
    expect(await table.two.notifications()).toEqual([expect.stringContaining(NAME)]);
    await table.one.run((uuid) => void game.psionics.use(uuid), power);
    await table.gm.newRound(script.id);
    for (const seat of table.seats) {
      await seat.encounter(script.id);
      const page = await seat.run(() => ({
        marked: [...document.querySelectorAll("b, i")].filter(({ textContent }) => ["Hush", "x"].includes(textContent))
          .length,
        escaped: /&(amp|quot|lt|#x?\d+);/.test(document.body.innerText),
      }));
      expect(page).toEqual({ marked: 0, escaped: false });
    }
  });

  scenario("B22 a contest needs no canvas and no scene", "necromunda", async (script) => {
    const cast = await castOf(table, script, { hero: { owner: "two" }, rival: { owner: "one" } });
    const contest = script.contest(cast);
    const spent = await watchCost(table, cast.hero, contest.spends);
    await (await table.two.sheet(cast.hero.uuid)).locator(".psi-body").waitFor();
    await table.two.dice(contest.dice);
    const asked = table.two.run(
      async ([who, { action, input }]) => (await game.psionics.act(who, action, input, { dialog: true })).id,
      [cast.hero.uuid, { action: contest.action, input: contest.input }],
    );
    await table.two.prompt().locator("[data-action=submit]").last().click();
    const card = await asked;
    await table.settled();
    await table.one.answer(card, cast.rival.uuid, contest.answer.input, contest.answer.dice);
    expect((await table.two.story(card)).status).toBe("done");
    await spent(1);
  });

  scenario(
    "an observer reads a sheet without changing it, and a limited user sees only who it is",
    "tft",
    async (script) => {
      const hero = await table.actor({ ...script.hero, observer: "one" });
      await table.gm.update(hero.uuid, { [`ownership.${table.two.userId}`]: 1, "system.notes": "A secret" });
      const observed = await table.one.sheet(hero.uuid);
      expect(await observed.locator(`[data-field="${script.stat}"]`).first().isDisabled()).toBe(true);
      await observed.getByRole("tab", { name: "Notes" }).press("Enter");
      expect(await richTextOf(observed).innerText()).toBe("A secret");
      const glimpsed = await table.two.sheet(hero.uuid);
      expect(
        await glimpsed.locator("[data-field]").evaluateAll((all) => all.map(({ dataset }) => dataset.field)),
      ).toEqual(["name"]);
    },
  );
});
