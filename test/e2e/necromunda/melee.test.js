// Close combat, nerve and armour, by clicking.
import { describe, expect, test } from "vitest";
import { barOf } from "../map/bar-support.js";
import { button, FULL, shoot, submit, textOf, useTable } from "../support/index.js";
import { select } from "../support/map.js";
import { psyker } from "./cast.js";

const weapons = (...names) => names.map((name) => `necromunda-weapons/${name}`);
const ganger = (name, side, rest) => psyker(name, { mastery: 0, side, ...rest });

describe.runIf(FULL)("Necromunda's close combat", () => {
  const table = useTable({ seats: ["gm", "one"] });

  test("with no map goes from two weapons to a Coup de Grace, a Nerve test and a Bottle check", async () => {
    const { gm, one } = table;
    const kesh = await table.actor(ganger("Kesh", "Watch", { owner: "one", items: weapons("Maul", "Stub Gun") }));
    const thug = await table.actor(
      ganger("Thug", "Choir", { known: true, items: ["necromunda-armour/Heavy Carapace"] }),
    );
    const friends = [];
    for (const name of ["Rat", "Cur", "Wick"]) friends.push(await table.actor(ganger(name, "Choir", { known: true })));
    await gm.update(thug.uuid, { "system.standingAnswers": ["alwaysInFront"] });
    await textOf((await gm.sheet(thug.uuid)).locator('[data-stat="save"] strong')).toContain("4+");
    await gm.run(async (uuid) => void (await fromUuidSync(uuid).items.contents[0].sheet.render(true)), thug.uuid);
    await gm.page.getByLabel("Save in the front arc").waitFor();
    await shoot(gm.page, "necromunda-armour");
    await gm.closeWindows();

    await button(await one.sheet(kesh.uuid), "Fight").click();
    await one.prompt().getByRole("combobox", { name: "Target" }).selectOption(thug.uuid);
    await textOf(one.prompt()).toContain("Stub Gun: 1 die");
    await shoot(one.page, "necromunda-two-weapons");
    // The maul hits and wounds, the save fails, and the Injury die is Serious. The pistol misses.
    await one.dice([4, 1, 4, 1, 3, 2]);
    await submit(one);
    await one.press(button(one.card(), "Coup de Grace"));
    expect(await gm.state(thug.uuid)).toMatchObject({ status: "outOfAction", takenOutBy: kesh.uuid });

    await button(gm.card(), "Tick who is near").click();
    await gm.prompt().getByLabel("Rat").check();
    await textOf(gm.prompt()).toContain("41.7%");
    await shoot(gm.page, "necromunda-nerve");
    await gm.dice([1, 2, 3, 3]);
    await submit(gm);
    await textOf(one.card()).toContain("Rat is Broken.");

    await gm.run(() => void game.psionics.act("necromunda", "endPhase", {}, { dialog: true }));
    await textOf(gm.prompt()).toContain("Choir takes a Bottle check, with 1 of 4 down.");
    await textOf(gm.prompt()).toContain("Flees");
    await shoot(gm.page, "necromunda-bottle");
    await gm.dice([6, 1, 1, 1, 1, 1, 1]);
    await submit(gm);
    await textOf(one.card()).toContain("Choir bottles out.");
    for (const { uuid } of friends) expect((await gm.state(uuid)).fled).toBe(true);
  });

  test("on a map turns the attacker's token, Undo turns it back, and the bar has the Coup de Grace", async () => {
    const { gm, one } = table;
    const kesh = await table.actor(ganger("Kesh", "Watch", { owner: "one", items: weapons("Sword", "Axe") }));
    const thug = await table.actor(ganger("Thug", "Choir"));
    await table.scene({
      tokens: [
        { actor: kesh, x: 3, y: 3 },
        { actor: thug, x: 4, y: 3 },
      ],
    });
    const token = () =>
      gm.run(() => (({ id, rotation }) => ({ id, rotation }))(game.scenes.active.tokens.getName("Kesh")));
    await select(one, await token());
    await button(barOf(one), "Sword").click();
    await textOf(one.prompt()).toContain("turning to face");
    await shoot(one.page, "necromunda-turning");
    await one.dice([1, 1]);
    await submit(one);
    expect((await token()).rotation).toBe(270);
    await gm.press(button(gm.card(), "Undo"));
    expect((await token()).rotation).toBe(0);

    await gm.update(thug.uuid, { "system.status": "seriouslyInjured" });
    await button(barOf(one), "Coup de Grace").click();
    await submit(one);
    expect((await gm.state(thug.uuid)).status).toBe("outOfAction");
  });
});
