import { describe, expect, test } from "vitest";
import { valueAt } from "../../../src/rules/core";
import { button, GENERATIONS, shoot, textOf, useTable } from "../support/index.js";
import { scriptsOf } from "../support/scripts.js";
import { firstWorlds } from "./first-world.js";

const openTab = (seat, name) => seat.page.locator(`#sidebar-tabs [data-tab=${name}]`).click();
const sheetOf = (seat) => seat.page.locator(".psi-sheet");
const entryOf = (seat, name) => seat.page.locator("#sidebar [data-entry-id]", { hasText: name });

async function create(gm, kind, name, type) {
  await openTab(gm, `${kind.toLowerCase()}s`);
  await button(gm.page.locator("#sidebar"), `Create ${kind}`).click();
  const dialog = gm.page.locator("dialog[open]");
  await dialog.locator("[name=name]").fill(name);
  if (type) await dialog.locator("[name=type]").selectOption(type);
  await button(dialog, `Create ${kind}`).click();
}

const ROUTES = {
  async sidebar(seat, name) {
    await openTab(seat, "actors");
    await entryOf(seat, name).getByText(name).click();
    await openTab(seat, "chat");
  },
  token: (seat, name) => seat.page.locator("#board .token", { hasText: name }).dblclick(),
};

describe.each(GENERATIONS)("Foundry %d", (generation) => {
  const table = useTable({ generation, seats: ["gm", "one"] });

  async function open(seat, route, name) {
    await seat.closeWindows();
    await ROUTES[route](seat, name);
    await sheetOf(seat).locator(".psi-body").waitFor();
    return sheetOf(seat);
  }

  test.each(scriptsOf("tft", "sw", "necromunda").map(({ id }) => id))(
    "a first %s world plays from the sidebar and the token alike",
    async (rules) => {
      const { gm, one } = table;
      const { make, round, begin, dialog, near, path, act } = firstWorlds[rules];
      const names = ["Ada", "Bram"];
      for (const [at, name] of names.entries()) {
        await create(gm, "Actor", name, rules);
        await make(gm, sheetOf(gm), at);
        await gm.closeWindows();
      }
      await gm.run(
        (id) => Promise.all(game.actors.map((each) => each.update({ ownership: { [id]: 3 } }))).then(() => {}),
        one.userId,
      );
      await create(gm, "Scene", "Yard");
      await button(gm.page, "Save Changes").click();
      await gm.closeWindows();
      await openTab(gm, "actors");
      for (const [at, name] of names.entries()) {
        await entryOf(gm, name).dragTo(gm.page.locator("#board"), { targetPosition: { x: 140 + at * 56, y: 140 } });
        await one.page.locator("#board .token", { hasText: name }).waitFor();
      }

      await gm.page.locator(`[data-tool=encounter-${rules}]:visible`).click();
      const window = gm.page.locator(`#psionics-encounter-${rules}`);
      await expect.poll(() => window.locator(".psi-ticks input").count()).toBe(2);
      await gm.dice(round ?? []);
      await gm.press(button(window, "New round"));
      if (begin) await gm.press(button(gm.page.locator(".psi-strip"), begin));
      for (const { id, wait } of await gm.cards()) if (wait) await gm.pass(id, wait.offers[0].who);
      await one.page.locator(".psi-strip").waitFor();
      const uuids = await gm.run(() => game.actors.map(({ uuid }) => uuid));
      const order = await gm.run(() => game.combat.turns.map(({ name }) => name));

      await button(await open(one, "token", "Ada"), dialog).click();
      await expect.poll(() => one.prompt().innerHTML()).toContain(`Bram (${near}`);

      for (const [name, route, other] of [
        [order[0], "sidebar", "token"],
        [order[1], "token", "sidebar"],
      ]) {
        const values = () => Promise.all(uuids.map(async (uuid) => valueAt(await gm.state(uuid), path)));
        const before = await values();
        await act(one, await open(one, route, name));
        expect(await values()).not.toEqual(before);
        const shown = await sheetOf(one).innerText();
        await textOf(await open(one, other, name)).toBe(shown);
      }
      await shoot(one.page, `first-world-${rules}`);

      const played = (await gm.cards()).filter(({ sender }) => sender === one.userId);
      const encounter = await gm.run(() => game.combat.id);
      expect(new Set(played.map(({ actor }) => actor))).toEqual(new Set(uuids));
      for (const card of played) expect(card).toMatchObject({ status: "done", encounter });
      const states = (of) => gm.run((of) => canvas.scene.tokens.map((token) => token[of].toObject().system), of);
      expect(await states("actor")).toEqual(await states("baseActor"));
    },
  );
});
