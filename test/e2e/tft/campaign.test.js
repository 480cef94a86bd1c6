import { expect, test } from "vitest";
import { button, submit, textOf, useTable } from "../support/index.js";
import { asks, battle, nextTurn, plan, row, show, tracker } from "./moves.js";

const table = useTable();
const TRIPLE = [1, 1, 1];
const HIT = [1, 2, 2];

/** The dialog opens on an enemy, with the figure's weapon. */
async function strike(seat, figure, faces, target) {
  await button(row(await seat.encounter("tft"), figure), "Attack").click();
  if (target) await seat.prompt().getByLabel("Target", { exact: true }).selectOption(target.uuid);
  await seat.dice(faces);
  await submit(seat);
}

async function betweenFights(seat, { uuid }) {
  await seat.closeWindows();
  const sheet = await seat.sheet(uuid);
  await sheet.getByRole("tab", { name: "Between fights" }).click();
  return sheet;
}

test("a psion and two companions fight, mend, advance and fight again", async () => {
  const { gm, one, two } = table;
  const sample = (name, more) => table.actor({ from: `tft-actors/${name}`, known: true, ...more }, { settle: false });
  const psion = await sample("Abbey Novice", {
    name: "Sefa",
    owner: "one",
    system: { side: "Company", iq: 15, pool: { value: 24, max: 24 } },
    prototypeToken: { actorLink: true },
  });
  const [hobb, wren] = [await sample("Hobb Tanner", { owner: "two" }), await sample("Wren Tallow", { owner: "two" })];
  const [goblin, guard] = [await sample("Goblin Raider"), await sample("Abbey Guard")];
  const experience = () => Promise.all([psion, hobb, wren].map(async ({ uuid }) => (await gm.state(uuid)).experience));

  // The first fight. Hobb and the guard each get hits past leather and a shield.
  await gm.newRound("tft");
  await plan(one, { attack: "Psychic Blast", target: guard });
  await nextTurn(gm);
  await strike(two, wren, [...TRIPLE, 5], goblin);
  await asks(one).toBe("declare");
  await show(one, psion);
  await asks(one).toBe("battle");
  await battle(one, psion, [3, 3, 3, 6, 6, 6, 6, 1]);
  await strike(two, hobb, [...HIT, 3, 3]);
  await strike(gm, guard, [...HIT, 3, 4], hobb);
  await nextTurn(gm);
  await plan(one, {});
  await nextTurn(gm);
  await strike(two, wren, [...TRIPLE, 6]);
  expect(await experience()).toEqual([3, 2, 11 + 10 + 12 + 10]);

  // After it: the duel's award, aid, a potion and two days of rest.
  await button(await gm.encounter("tft"), "Duel award").click();
  await textOf(gm.prompt().getByRole("status").first()).toMatch(/^50 XP to /);
  await submit(gm);
  expect(await experience()).toEqual([53, 52, 93]);
  await gm.run(async () => void (await game.combats.contents[0].delete()));
  await table.settled();

  const hobbs = await betweenFights(two, hobb);
  await textOf(hobbs.locator("[data-wounds]")).toBe("4 hits to heal. Healed in 8 days.");
  await button(hobbs, "Treat wounds").click();
  await submit(two);
  await textOf(hobbs.locator("[data-wounds]")).toContain("2 hits to heal. Treated already.");
  await hobbs.getByRole("tab", { name: "Play" }).click();
  await button(hobbs, "Use Healing Potion").click();
  await submit(two);
  expect(await hobbs.innerText()).not.toMatch(/PSI|pool|mode|boost|Wills/i);
  await hobbs.getByRole("tab", { name: "Between fights" }).click();
  await button(hobbs, "Rest until healed").click();
  await textOf(two.prompt()).toContain("A rest of 2 days");
  await submit(two);
  await gm.press(button(gm.card(), "Let the time pass"));
  await textOf(hobbs.locator("[data-wounds]")).toBe("Unhurt.");

  // The advance. The GM adds an award for the adventure.
  const ledger = await betweenFights(gm, psion);
  await button(ledger, "Award").click();
  await gm.prompt().getByLabel("Hobb Tanner").check();
  await gm.prompt().locator("[data-field=points]").fill("200");
  await submit(gm);
  await two.press(button(hobbs, "DX 14 for 125 XP"));
  const sefas = await betweenFights(one, psion);
  await one.press(button(sefas, "IQ 16 for 250 XP"));
  await one.press(button(sefas, "Learn Psionics 2"));
  await textOf(sefas.locator(".psi-ledger")).toMatch(/IQ raised to 16[^]*Award[^]*Death match[^]*Earned in a fight/);
  expect(await experience()).toEqual([3, 127, 93]);

  // The second fight, with the new scores, the larger pool and a new defence.
  await Promise.all([gm, one, two].map((seat) => seat.closeWindows()));
  const raider = await sample("Goblin Raider", { name: "Goblin Chief" });
  await textOf(one.card(await gm.newRound("tft"))).toMatch(/Sefa\s+\d+ of 30/);
  await plan(one, { attack: "Psychic Blast", target: raider, defence: "Sealed Vault" });
  expect((await tracker(one)).order.slice(0, 3)).toEqual([
    [wren.uuid, 17],
    [psion.uuid, 16],
    [hobb.uuid, 12],
  ]);
  await nextTurn(gm);
  await strike(two, wren, [...HIT, 4]);
  await asks(one).toBe("declare");
  await one.press(button(row(await one.encounter("tft"), psion), "Abort"));
  await strike(two, hobb, [4, 4, 4, 5, 5]);
  expect(await gm.statuses(raider.uuid)).toContain("dead");
  expect((await gm.state(hobb.uuid)).ledger.map(({ points }) => points)).toEqual([2, 50, 200, -125, 8 + 10]);
  for (const seat of [gm, one, two]) expect(await seat.notifications()).toEqual([]);
});
