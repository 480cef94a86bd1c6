import { describe, expect, test } from "vitest";
import { button, FULL, shoot, submit, textOf, useTable } from "../support/index.js";
import { addWalls, screenOf, target } from "../support/map.js";

describe.runIf(FULL)("on a walled scene", () => {
  const table = useTable();

  /** Odo stands next to Pike. Of three goblins one is hidden, and one is behind the wall to the south. */
  async function hall() {
    const items = ["sw-powers/Mind Control", "sw-powers/Telekinesis"];
    const pike = await table.actor({ from: "sw-actors/Pike Tanner", owner: "one", items });
    const odo = await table.actor({ from: "sw-actors/Brother Odo", owner: "two" });
    const tokens = [pike, odo].map((actor, at) => ({ actor, x: 15 + 5 * at, y: 15 }));
    for (const [name, [x, y]] of Object.entries({ Grub: [40, 15], Sneak: [45, 10], Lurker: [20, 30] })) {
      const actor = await table.actor(
        { name, type: "sw", system: { calling: "monster", level: 1 } },
        { settle: false },
      );
      tokens.push({ actor, x, y, hidden: name === "Sneak" });
    }
    await table.scene({ units: "ft", distance: 5, tokens });
    await addWalls(table, [[0, 450, 1400, 450]]);
    return { pike, odo, placed: await placesNow() };
  }

  const placesNow = () =>
    table.gm.run(() =>
      Object.fromEntries(
        canvas.scene.tokens.map(({ name, id, actor, _source: { x, y } }) => [name, { id, uuid: actor.uuid, x, y }]),
      ),
    );

  test("a portal moves another player's token only with their consent, and Undo moves it back", async () => {
    const { gm, one, two } = table;
    const { pike, placed } = await hall();
    await target(one, placed["Brother Odo"]);
    await button(await one.sheet(pike.uuid), "Use Teleportation").click();
    for (const key of Array(2).fill("ArrowDown")) await one.prompt().locator(".psi-plan svg").press(key);
    await table.settled();
    await shoot(one.prompt(), "sw-portal");
    await one.dice([20]);
    await submit(one);
    await textOf(two.card()).toContain("It would move Brother Odo 10 ft");
    expect(await placesNow()).toEqual(placed);
    await two.press(button(two.card(), "Pass"));
    await shoot(two.page, "sw-portal-done");
    expect((await placesNow())["Brother Odo"]).toMatchObject({ x: 400, y: 500 });
    await gm.undo((await gm.cards()).at(-1).id);
    expect(await placesNow()).toEqual(placed);
  });

  test("Telekinesis asks about the weight, and stops at the wall", async () => {
    const { gm, one } = table;
    const { pike, placed } = await hall();
    await target(one, placed.Grub);
    await button(await one.sheet(pike.uuid), "Use Telekinesis").click();
    for (const key of Array(3).fill("ArrowDown")) await one.prompt().locator(".psi-plan svg").press(key);
    await textOf(one.prompt()).toContain("Is Grub that light?");
    await one.page.getByLabel("Theme").selectOption({ label: "Light" });
    await shoot(one.page, "sw-telekinesis");
    await one.dice([20]);
    await one.prompt().locator("[data-action=submit]").click();
    await one.confirm();
    await gm.press(button(gm.card(), "Pass"));
    await textOf(one.card()).toContain("Grub is moved 3 ft, and stops at a wall.");
    expect((await placesNow()).Grub).toMatchObject({ x: 800, y: 350 });
  });

  test("a charm picks its crowd, and tells the player only of those in sight", async () => {
    const { gm, one } = table;
    const { pike, placed } = await hall();
    await button(await one.sheet(pike.uuid), "Use Mind Control").click();
    await one.prompt().getByLabel("Use it as").selectOption("charmCrowd");
    await textOf(one.prompt().locator("figcaption")).toContain("Catches Grub.");
    await table.settled();
    await shoot(one.prompt(), "sw-crowd");
    expect(await screenOf(one)).not.toMatch(/Sneak|Lurker/);
    await one.dice([20, 1, 1, 1]);
    await submit(one);
    await shoot(gm.card(), "sw-card-crowd-gm");
    const { id } = (await gm.cards()).at(-1);
    for (const { uuid } of [placed.Sneak, placed.Grub]) await gm.answer(id, uuid, {}, [1]);
    await textOf(one.card()).toContain("Grub comes under the psychic's sway");
    await shoot(one.card(), "sw-card-crowd");
    expect(await screenOf(one)).not.toMatch(/Sneak|Lurker|Someone/);
  });

  test("a blow from out of reach asks first", async () => {
    const { two } = table;
    const { odo, placed } = await hall();
    await target(two, placed.Grub);
    await two.run((uuid) => void game.psionics.act(uuid, "strike", {}, { dialog: true }), odo.uuid);
    await textOf(two.prompt()).toContain("Grub is 20 ft away, and melee reaches 10 ft.");
    await shoot(two.prompt(), "sw-strike-far");
  });
});
