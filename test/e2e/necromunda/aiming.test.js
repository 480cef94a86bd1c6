import { expect, test } from "vitest";
import { barOf } from "../map/bar-support.js";
import { button, FULL, submit, textOf, useTable } from "../support/index.js";
import { addWalls, screenOf, select, target, turn } from "../support/map.js";
import { diceRow, psyker } from "./cast.js";

const table = useTable({ seats: ["gm", "one"] });

const RIFLE = "necromunda-weapons/Scrap Rifle";

/** Orla faces Rat, and behind him Silt, who has a low wall in front of her. A wall hides Lurker. */
async function yard() {
  const cast = [
    [3, 3, psyker("Orla", { owner: "one", powers: ["Scouring", "Force Blast"], items: [RIFLE] })],
    [6, 3, psyker("Rat", { mastery: 0, side: "Silt" })],
    [9, 3, psyker("Silt", { powers: ["Psychic Ward"] })],
    [10, 5, psyker("Lurker", { mastery: 0, side: "Silt" })],
  ];
  const tokens = [];
  for (const [x, y, data] of cast) tokens.push({ x, y, actor: await table.actor(data, { settle: false }) });
  await table.scene({ tokens });
  await addWalls(table, [{ c: [880, 200, 880, 420], sight: 0 }, [700, 430, 1300, 430], [700, 430, 700, 900]]);
  const placed = await table.gm.run(() =>
    Object.fromEntries(canvas.scene.tokens.map(({ name, id, actor }) => [name, { id, uuid: actor.uuid }])),
  );
  for (const [at, [, , { name }]] of cast.entries()) placed[name].items = tokens[at].actor.items;
  await select(table.one, placed.Orla);
  return placed;
}

/** Gives the way to read how often a user has clicked since it was last read. */
async function countClicks(seat) {
  await seat.run(() => {
    if (!("clicks" in globalThis)) addEventListener("pointerdown", () => globalThis.clicks++, true);
    globalThis.clicks = 0;
  });
  return () => seat.run(() => [globalThis.clicks, (globalThis.clicks = 0)][0]);
}

test("Scouring takes three clicks and one for a Disrupt passed, and a shot at a targeted token two", async () => {
  const { gm, one } = table;
  const { Rat, Silt } = await yard();
  const [clicks, gmClicks] = [await countClicks(one), await countClicks(gm)];

  await button(barOf(one), "Scouring").click();
  await one.prompt().locator(`.psi-plan [data-figure="${Rat.uuid}"]`).click();
  await textOf(one.prompt()).toContain("Catches Rat, Silt.");
  expect(await screenOf(one)).not.toContain("Lurker");
  await one.dice([4, 5]);
  await one.press(diceRow(one, 2));
  await gm.dice([1, 1, 1, 1]);
  await gm.press(button(gm.card(), "Pass"));
  await textOf(one.card()).toContain("It catches Rat, Silt.");
  expect((await gm.cards()).at(-1).wait).toBeFalsy();
  expect([await clicks(), await gmClicks()]).toEqual([3, 1]);

  await gm.update(Silt.uuid, { "system.status": "active" });
  await target(one, Silt);
  await button(barOf(one), "Scrap Rifle").click();
  await textOf(one.prompt().locator("[data-field=cover]").locator("option:checked")).toBe("Partial cover (map)");
  await one.dice([3, 2]);
  await submit(one);
  await textOf(one.card()).toContain("misses Silt, needing 4+ (BS 4+, accuracy +1, cover −1)");
  expect(await clicks()).toBe(2);
});

test.runIf(FULL)("a radius has nobody to tick, and the GM can be left to correct it", async () => {
  const { gm, one } = table;
  await yard();
  await button(barOf(one), "Force Blast").click();
  await textOf(one.prompt()).toContain("Catches Rat.");
  expect(await one.prompt().locator("[data-field=targets]").count()).toBe(0);
  await one.prompt().getByText("Correct who is caught").click();
  await one.prompt().getByLabel("Let the GM correct the list").check();
  await one.dice([4, 5]);
  await one.press(diceRow(one, 2));
  await gm.press(button(gm.card(), "Pass"));
  await textOf(gm.card()).toContain("Force Blast catches Rat.");
});

test.runIf(FULL)("Psychic Ward faces the way that its bearer's token is turned", async () => {
  const { gm, one } = table;
  const { Orla, Silt } = await yard();
  await gm.pass(
    await gm.act(Silt.uuid, "manifest", { power: Silt.items["Psychic Ward"], count: 2 }, [4, 5]),
    Orla.uuid,
  );
  const shot = { weapon: Orla.items["Scrap Rifle"], targets: [Silt.uuid] };
  await one.act(Orla.uuid, "shoot", shot, [6, 2, 1]);
  await textOf(one.card()).toContain("outside the front arc");
  await turn(gm, Silt, 90);
  await one.act(Orla.uuid, "shoot", shot, [6, 2, 6, 5]);
  await textOf(one.card()).toContain("Silt saves it.");
});
