import { expect, test } from "vitest";
import { inspect } from "../looks/inspect.js";
import { barOf } from "../map/bar-support.js";
import { button, FULL, shoot, submit, textOf, useTable } from "../support/index.js";
import { select } from "../support/map.js";
import { dragTo, EAST, setOut, WEST } from "./hexes.js";
import { nextTurn, row } from "./moves.js";

const table = FULL && useTable({ seats: ["gm", "one"] });

const gear = (...names) => names.map((name) => `tft-gear/${name}`);
const figure = (name, system, items, owner) =>
  table.actor({ name, type: "tft", system: { st: { value: 14, max: 14 }, ...system }, items: gear(...items), owner });
const xOf = (seat, { token }) => seat.run((id) => canvas.scene.tokens.get(id)._source.x, token.id);

test.runIf(FULL)("a spearman in armour charges, strikes first and forces a retreat, which is undone", async () => {
  const { gm, one } = table;
  const items = ["Spear", "Dagger", "Leather", "Large Shield"];
  const bran = await figure("Bran", { dx: 13, adjDx: 13, side: "Company" }, items, "one");
  const orc = await figure("Orc", { dx: 13, adjDx: 13 }, ["Broadsword", "Cloth"]);
  const sheet = await one.sheet(bran.uuid);
  const protection = sheet.locator("[data-protection]");
  await textOf(protection).toBe("Hits stopped: 4 in front, 2 at the sides, 2 behind · adjDX 10 · MA 8");
  await inspect("tft-fight-sheet", sheet);
  await sheet.locator(`[data-item-id="${bran.items.Leather}"]`).getByLabel("Worn").uncheck();
  await textOf(protection).toContain("adjDX 12 · MA 10");
  await sheet.locator(`[data-item-id="${bran.items.Leather}"]`).getByLabel("Worn").check();
  await one.closeWindows();
  for (const name of ["Spear", "Large Shield"]) {
    await inspect(`tft-${name.at(0)}-item`, await one.sheet(`${bran.uuid}.Item.${bran.items[name]}`));
    await one.closeWindows();
  }

  await setOut(table, [bran, 0, 5, EAST], [orc, 4, 5, WEST]);
  await gm.newRound("tft");
  await select(one, bran.token);
  await dragTo(table, one, bran, [3, 5]);
  await nextTurn(gm);
  await textOf(one.card()).toContain("Bran has a pole weapon in or against a charge, and strikes first.");
  await shoot(one.page, "tft-charge-bar");
  await button(barOf(one), "Spear").click();
  await textOf(one.prompt().locator("[data-field=charge] option:checked")).toContain("Charging straight");
  await inspect("tft-charge", one.prompt());
  await one.dice([3, 3, 3, 2, 2]);
  await submit(one);
  await textOf(one.card()).toMatch(/slings Large Shield[^]*5 damage, less armour 1/);

  await gm.act(orc.uuid, "strike", { target: bran.uuid, weapon: orc.items.Broadsword }, [6, 6, 5]);
  await textOf(one.card()).toContain("Bran has hurt Orc");
  await shoot(one.page, "tft-retreat");
  const before = [await xOf(one, bran), await xOf(one, orc)];
  await one.press(button(one.card(), "Force back and follow"));
  await expect.poll(async () => [await xOf(one, bran), await xOf(one, orc)]).toEqual(before.map((x) => x + 100));
  await gm.undo((await gm.cards()).at(-1).id);
  await expect.poll(async () => [await xOf(one, bran), await xOf(one, orc)]).toEqual(before);
  await one.press(button(barOf(one), "Force back"));
  await expect.poll(() => xOf(one, orc)).toBe(before[1] + 100);

  await gm.newRound("tft");
  await nextTurn(gm);
  const orcSheet = await gm.sheet(orc.uuid);
  await textOf(orcSheet).toContain("On the ground");
  await shoot(orcSheet, "tft-dropped");
  await gm.press(button(orcSheet, "Pick up Broadsword"));
  await textOf(one.card()).toContain("picks up Broadsword");
});

test.runIf(FULL)("with no map, a bow's range is picked from a list, and a mob attacks in two clicks", async () => {
  const { gm, one } = table;
  const wren = await figure(
    "Wren",
    { dx: 14, adjDx: 14, side: "Company", st: { value: 60, max: 60 } },
    ["Longbow"],
    "one",
  );
  const goblins = [];
  for (const n of [1, 2, 3, 4, 5, 6]) goblins.push(await figure(`Goblin (${n})`, { side: "Goblins" }, ["Club"]));
  await gm.newRound("tft");
  await nextTurn(gm);
  await button(row(await one.encounter("tft"), wren), "Attack").click();
  await one.prompt().getByLabel("Distance").selectOption("18");
  await inspect("tft-range", one.prompt());
  await one.dice([4, 4, 5]);
  await submit(one);
  await textOf(one.card()).toMatch(/At 18 hexes: −2 adjDX[^]*Miss/);

  await button(await gm.encounter("tft"), "Mob attack").click();
  await gm.prompt().locator(".psi-ending").first().waitFor();
  await shoot(gm.page, "tft-mob-dialog");
  await gm.dice(goblins.flatMap(() => [3, 3, 3, 2]));
  await submit(gm);
  await expect.poll(async () => (await one.state(wren.uuid)).st.value).toBe(48);
  await textOf(gm.card()).toContain("may force a retreat");
  await shoot(gm.page, "tft-mob");
});
