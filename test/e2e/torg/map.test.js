import { expect, test } from "vitest";
import { button, FULL, shoot, submit, textOf, useTable } from "../support/index.js";
import { addWalls, drag, screenOf, target } from "../support/map.js";
import { enter, psychicAt } from "./support.js";

const table = useTable();

/** Ilse's Probe has a radius of 3 m. A wall shelters Lurker, Spy is hidden, and Player Two's Wren stands clear. */
async function yard() {
  const ilse = await psychicAt(table, [{ type: "areaEffect", amount: 3 }], { difficulty: 0 });
  await table.gm.update(ilse.power, { "system.resistedBy": "mind", "system.bonusTo": "none" });
  const places = { Guard: [9, 3], Spy: [10, 2], Lurker: [9, 5], Wren: [3, 1] };
  const tokens = [{ actor: ilse, x: 3, y: 3 }];
  for (const [name, [x, y]] of Object.entries(places)) {
    const actor = await table.actor({ name, type: "torg", owner: name === "Wren" && "two" }, { settle: false });
    tokens.push({ actor, x, y, hidden: name === "Spy" });
  }
  await table.scene({ units: "m", tokens });
  await addWalls(table, [[100, 450, 1400, 450]]);
  const placed = await table.gm.run(() =>
    Object.fromEntries(canvas.scene.tokens.map(({ name, id, actor }) => [name, { id, uuid: actor.uuid }])),
  );
  return { ilse, placed };
}

const areasShown = () =>
  table.gm.run(() => (game.release.generation < 14 ? canvas.scene.templates : canvas.scene.regions).size);

test("an area picks its victims, stays on the map, and catches whoever walks into it", async () => {
  const { gm, one, two } = table;
  const { ilse, placed } = await yard();
  await target(one, placed.Guard);
  await button(await one.sheet(ilse.uuid), "Use Probe").click();
  await textOf(one.prompt().locator("figcaption")).toContain("Catches Guard.");
  await shoot(one.prompt(), "torg-area");
  await one.dice([19, 19]);
  await submit(one);
  await textOf(gm.card()).toMatch(/In the area: Spy[^]*sheltered by walls: Lurker/);
  await shoot(gm.card(), "torg-card-area-gm");
  for (const { uuid } of [placed.Spy, placed.Guard])
    await gm.answer((await gm.cards()).at(-1).id, uuid, { choice: 0 }, [2]);
  await textOf(one.card()).toContain("It takes hold of Guard");
  expect(await screenOf(one)).not.toMatch(/Spy|Lurker|Someone/);
  await expect.poll(areasShown).toBe(1);

  await drag(two, placed.Wren, { x: 800, y: 200 });
  await textOf(two.card()).toContain("Wren is now in the area of Ilse's Probe");
  await shoot(two.page, "torg-area-entered");
  await two.dice([19]);
  await two.press(button(two.card(), "Resist"));
  await textOf(one.card()).toContain("Wren resists");
  await one.press(button(await one.sheet(ilse.uuid), "End"));
  await expect.poll(areasShown).toBe(0);
});

test.runIf(FULL)("a hidden psychic carries an area to a player, who resists and learns nothing of them", async () => {
  const { gm, two } = table;
  const { ilse, placed } = await yard();
  const build = { base: { difficulty: 0, strain: 0, effect: 10, rank: "adds", duration: 9, aura: true }, options: [] };
  await gm.update(ilse.power, { "system.build": build });
  await gm.run(async (id) => void (await canvas.scene.tokens.get(id).update({ hidden: true })), placed.Ilse.id);
  await drag(gm, placed.Ilse, { x: 1600, y: 0 });
  await gm.act(ilse.uuid, "use", { power: ilse.items.Probe }, [19, 19]);
  await drag(gm, placed.Ilse, { x: 200, y: 100 });
  await textOf(gm.card()).toContain("Wren is now in the area");
  await two.dice([2]);
  await two.press(button(two.card(), "Resist"));
  await textOf(two.card()).toContain("It takes hold of Wren");
  await shoot(two.page, "torg-area-hidden");
  expect(await screenOf(two)).not.toContain("Ilse");
});

test.runIf(FULL)("a point that is aimed on the plan is kept through concentration", async () => {
  const { gm, one } = table;
  const { ilse } = await yard();
  await button(await one.sheet(ilse.uuid), "Use Probe").click();
  for (let step = 0; step < 4; step++) await one.prompt().locator(".psi-plan svg").press("ArrowRight");
  await textOf(one.prompt().locator("figcaption")).toContain("Aimed 4 m away. Catches Guard.");
  await enter(one.prompt().getByLabel("Rounds of concentration"), "2");
  await submit(one);
  await gm.advance(10);
  await one.dice([19, 19]);
  await one.press(button(one.card(), "Roll"));
  await textOf(gm.card()).toContain("Guard may resist with Mind");
});

test.runIf(FULL)("the GM leaves someone out, and the area goes with its psychic", async () => {
  const { gm, one } = table;
  const { ilse, placed } = await yard();
  await target(gm, placed.Guard);
  await button(await gm.sheet(ilse.uuid), "Use Probe").click();
  await gm.prompt().getByRole("group", { name: "Leave out of the area" }).getByLabel("Spy").check();
  await textOf(gm.prompt().locator("figcaption")).toContain("Catches Guard.");
  await shoot(gm.prompt(), "torg-area-gm");
  await gm.dice([19, 19]);
  await submit(gm);
  await gm.pass((await gm.cards()).at(-1).id, placed.Guard.uuid);
  await drag(gm, placed.Spy, { x: 2000, y: 200 });
  expect(await screenOf(one)).not.toMatch(/Spy|Someone/);
  await expect.poll(areasShown).toBe(1);
  await gm.run(async (id) => void (await game.actors.get(id).delete()), ilse.id);
  await expect.poll(areasShown).toBe(0);
});
