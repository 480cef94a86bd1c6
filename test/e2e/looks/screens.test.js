import { statSync } from "node:fs";
import { expect, test } from "vitest";
import { barOf, startOnMap, stripOf } from "../map/bar-support.js";
import { FULL, useTable } from "../support/index.js";
import { select } from "../support/map.js";
import { castOf, scripts, scriptsOf } from "../support/scripts.js";
import { inspect, underPseudoLocale } from "./inspect.js";

const table = useTable({ trace: true });

test.for(scriptsOf("necromunda", "netepic"))(
  "B24 every screen of $id is readable, reachable and translated",
  async (script) => {
    const cast = await castOf(table, script, { prepare: false });
    await script.screens(table, cast, (name, locator) => inspect(`${script.id}-${name}`, locator));
    const cards = await table.gm.page.locator(".chat-log .psi-card:visible").all();
    expect(cards.length).toBeGreaterThan(0);
    for (const [at, card] of cards.slice(-2).entries()) await inspect(`${script.id}-card-${at}`, card);
  },
);

test.for(FULL ? scripts : scripts.slice(0, 1))("the token bar and the strip of $id pass it too", async (script) => {
  const { rival } = await startOnMap(table, script);
  await select(table.gm, rival.token);
  await inspect(`${script.id}-bar`, barOf(table.gm));
  await inspect(`${script.id}-strip`, stripOf(table.gm));
});

test("the GM's clock moves world time, and passes the same inspection", async () => {
  const { page } = table.gm;
  const before = await table.one.run(() => game.time.worldTime);
  await page.locator("#sidebar-tabs [data-tab=actors]").click();
  await page.locator("[data-tool=clock]:visible").click();
  const clock = page.locator("#psionics-clock");
  await clock.getByRole("button", { name: "Night", exact: true }).click();
  await expect.poll(() => table.one.run(() => game.time.worldTime)).toBe(before + 8 * 3600);
  await inspect("clock", clock);

  const planted = '<div class="psi-panel"><p style="width: 9px; white-space: nowrap">Roll now</p></div>';
  await page.evaluate(
    (planted) => Handlebars.registerPartial("systems/psionics/templates/shared/clock.hbs", Handlebars.compile(planted)),
    planted,
  );
  expect(await clock.evaluate(underPseudoLocale)).toEqual({ english: ["Roll now"], clipped: [expect.any(String)] });
});

test("the stylesheet is under 50 kB", () => expect(statSync("dist/psionics/psionics.css").size).toBeLessThan(50_000));
