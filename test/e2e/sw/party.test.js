import { describe, expect, test } from "vitest";
import { button, FULL, textOf, useTable } from "../support/index.js";

describe.runIf(FULL)("a party's screens", () => {
  const table = useTable({ seats: ["gm"] });

  test("the next encounter's award leaves out the dead of the last", async () => {
    const { gm } = table;
    await table.actor({ from: "sw-actors/Halda Stone" });
    const ogre = await table.actor({ from: "sw-actors/Toll Ogre" });
    const goblin = await table.actor({ from: "sw-actors/Goblin" });
    await gm.newRound("sw", [2, 5]);
    await gm.act(goblin.uuid, "damage", { points: 3 });
    await button(await gm.encounter("sw"), "Award 10 XP").waitFor();

    await gm.run(async () => void (await game.combat.delete()));
    await gm.newRound("sw", [2, 5]);
    const encounter = await gm.encounter("sw");
    await textOf(encounter.locator("[data-side=foes]")).toContain("Goblin");
    expect(await encounter.innerText()).not.toContain("Award");
    await gm.act(ogre.uuid, "damage", { points: 17 });
    await button(encounter, "Award 120 XP").waitFor();
  });

  test("body armour's row shows what Dexterity adds", async () => {
    const system = { dexterity: { value: 13, max: 13 } };
    const { uuid } = await table.actor({ from: "sw-actors/Halda Stone", system });
    await textOf(await table.gm.sheet(uuid)).toMatch(/class 3 \[16\][^]*5 \[14\]\s+Dexterity .1 \[\+1\]/);
  });
});
