// A whole round from the tokens and their bars, with no sheet open.
import { describe, expect, test } from "vitest";
import { barOf, stripOf } from "../map/bar-support.js";
import { button, FULL, GENERATIONS, shoot, submit, textOf, useTable } from "../support/index.js";
import { drag, newScene, select, target, view } from "../support/map.js";
import { diceRow, psyker, sideWithPriority } from "./cast.js";

const GUN = { name: "Stub Gun", type: "necromundaWeapon", system: { profile: { long: 24, strength: 4, damage: 1 } } };
/** One wall keeps Pim from seeing Rat, and another is an inch behind Thug. */
const WALLS = [
  [500, 0, 500, 300],
  [800, 600, 800, 1100],
];

/** The Watch is the first player's, and the Choir is `owner`'s. Each fighter has its token's `id`. */
async function yard(table, owner) {
  const [watch, choir] = [
    { side: "Watch", owner: "one" },
    { side: "Choir", owner },
  ];
  const gangs = [
    ["Pim", 2, 1, { ...watch, mastery: 0, items: [GUN] }],
    ["Orla", 3, 8, { ...watch, powers: ["Assail"] }],
    ["Rat", 9, 4, { ...choir, mastery: 0 }],
    ["Thug", 6, 8, { ...choir, mastery: 0 }],
  ];
  const tokens = [];
  for (const [name, x, y, data] of gangs) tokens.push({ actor: await table.actor(psyker(name, data)), x, y });
  await table.scene({ tokens });
  return table.gm.run(async (walls) => {
    const scene = game.scenes.active;
    await scene.update({ width: 1600, height: 1400, padding: 0 });
    await scene.createEmbeddedDocuments(
      "Wall",
      walls.map((c) => ({ c })),
    );
    const fighters = scene.tokens.map(({ name, id, actor }) => [name.toLowerCase(), { id, uuid: actor.uuid }]);
    return { scene: scene.id, ...Object.fromEntries(fighters) };
  }, WALLS);
}

async function startWithWatch(table) {
  const { gm } = table;
  const card = await gm.newRound("necromunda", [6, 1]);
  if ((await sideWithPriority(table)) === "Watch") return;
  await gm.undo(card);
  await gm.newRound("necromunda", [1, 6]);
}

/** Gives the way to read how many times the mouse has been pressed on a seat's page since. */
async function countClicks(seat) {
  await seat.run(() => {
    globalThis.clicks = 0;
    addEventListener("pointerdown", () => globalThis.clicks++, true);
  });
  return () => seat.run(() => globalThis.clicks);
}

/** With the mouse, which also selects the token. */
async function dragSouth({ page, table }, { id }, squares) {
  const token = page.locator(`[data-token-id="${id}"]`);
  await token.hover();
  const { x, y, width, height } = await token.boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height * (squares + 0.5), { steps: 3 });
  await page.mouse.up();
  await table.settled();
}

async function playRound(table, { scene, pim, orla, rat, thug }, choir) {
  const { gm, one } = table;
  const stateOf = ({ uuid }) => gm.state(uuid);
  const cornerOf = ({ id }) =>
    gm.run(([scene, id]) => ["x", "y"].map((axis) => game.scenes.get(scene).tokens.get(id)._source[axis]), [scene, id]);

  // Pim steps out from behind the wall, and shoots: a drag, the weapon and Roll.
  await target(one, rat);
  const clicks = await countClicks(one);
  await dragSouth(one, pim, 4);
  await textOf(barOf(one)).toContain("1 action left, 1″ to move");
  await button(barOf(one), "Stub Gun").click();
  await one.dice([6, 6]);
  await submit(one);
  expect(await clicks()).toBe(3);
  expect(await stateOf(pim)).toMatchObject({ ready: false, activation: null });
  expect(await stateOf(rat)).toMatchObject({ status: "pinned", wounds: { value: 1 } });

  await drag(choir, rat, { x: 900, y: 100 });
  await textOf(one.card()).toContain("Rat has gone 0.5″ too far");

  // Orla throws Thug against the wall. Taken back, she throws him south instead.
  await select(one, orla);
  await target(one, thug);
  const assail = async (faces, aim) => {
    await button(barOf(one), "Assail").click();
    await aim?.(one.prompt().locator(".psi-plan svg"));
    await one.dice([5, 4, ...faces]);
    await one.press(diceRow(one, 2));
  };
  await assail([6, 6, 1]);
  await textOf(one.card()).toContain("Thug is moved 1″ of 3″.");
  expect([await cornerOf(thug), (await stateOf(thug)).status]).toEqual([[700, 800], "pinned"]);
  await gm.press(button(gm.card(), "Undo"));
  expect([await cornerOf(thug), (await stateOf(thug)).status]).toEqual([[600, 800], "active"]);
  expect(await stateOf(orla)).toMatchObject({ ready: true, pool: { value: 4 } });
  await assail([6, 3], async (plan) => {
    await plan.press("ArrowDown");
    await table.settled();
    await shoot(one.page, "necromunda-push");
  });
  expect(await cornerOf(thug)).toEqual([600, 1000]);
  await one.press(button(barOf(one), "End activation"));

  // With one action left after standing up, Thug reaches Orla but can't Charge.
  await select(choir, thug);
  await choir.press(button(barOf(choir), "Stand Up"));
  await drag(choir, thug, { x: 400, y: 800 });
  expect([await gm.statuses(orla.uuid), await gm.statuses(thug.uuid)]).toEqual([
    ["necromunda-engaged"],
    ["necromunda-engaged"],
  ]);
  await textOf(one.card()).toContain("Everyone has activated");
  await shoot(one.page, "necromunda-tokens");

  // The GM's strip is that of the scene in view.
  await gm.run(async (id) => void (await game.scenes.get(id).activate()), scene);
  await button(stripOf(gm), "End phase").click();
  await submit(gm);
  await textOf(one.card()).toContain("Nobody needs to recover");
  for (const { page } of table.seats) expect(await page.locator(".sheet").count()).toBe(0);
}

describe.each(GENERATIONS)("in Foundry %i", (generation) => {
  describe.runIf(FULL)("with the GM at the table", () => {
    const table = useTable({ generation, seats: ["gm", "one"] });

    test("a round is played from tokens alone", async () => {
      const cast = await yard(table);
      await startWithWatch(table);
      await playRound(table, cast, table.gm);
    });

    test("a held arrow key on a slow line counts only the squares that the token goes", async () => {
      const { gm, one } = table;
      const { pim } = await yard(table);
      await startWithWatch(table);
      await select(one, pim);
      await one.tab.lag(150);
      for (let presses = 0; presses < 4; presses++) await one.page.keyboard.press("ArrowDown");
      await table.settled();
      const y = await gm.run((id) => canvas.scene.tokens.get(id)._source.y, pim.id);
      expect((await gm.state(pim.uuid)).movement.gone).toBe((y - 100) / 100);
    });

    test("a drag into contact is a Charge, and Undo puts the token back", async () => {
      const { gm, one } = table;
      const { orla, thug } = await yard(table);
      await startWithWatch(table);
      await select(one, orla);
      await one.dice([3]);
      await drag(one, orla, { x: 500, y: 800 });
      await one.dice([6, 1, 6]);
      await one.press(button(barOf(one), "Attack: Unarmed"));
      expect(await gm.state(thug.uuid)).toMatchObject({ status: "engaged", wounds: { value: 1 } });
      await gm.press(button(gm.card(), "Undo"));
      expect(await gm.run((id) => canvas.scene.tokens.get(id)._source.x, orla.id)).toBe(300);
      expect(await gm.statuses(thug.uuid)).toEqual([]);
    });
  });

  describe("with the GM's canvas off, and another scene active", () => {
    const table = useTable({ generation, join: { gm: { canvas: false } } });

    test("two players play the same round", async () => {
      const cast = await yard(table, "two");
      await startWithWatch(table);
      await newScene(table, "Elsewhere");
      for (const seat of [table.one, table.two]) await view(seat, cast.scene);
      expect(await table.gm.run(() => [canvas.ready, game.scenes.current?.name])).toEqual([false, "Elsewhere"]);
      await playRound(table, cast, table.two);
    });
  });
});
