import { expect, test } from "vitest";
import { button, shoot, submit, textOf, useTable } from "../support/index.js";
import { select, target } from "../support/map.js";

const table = useTable({ seats: ["gm", "one"] });

async function tool({ page }, id) {
  await page.locator("#sidebar-tabs [data-tab=actors]").click();
  await page.locator(`[data-tool=${id}]:visible`).click();
  await page.locator("#sidebar-tabs [data-tab=chat]").click();
}

const barOf = (seat) => seat.page.locator(".psi-token-bar");

async function tabOf(seat, { uuid }, name) {
  await seat.closeWindows();
  const sheet = await seat.sheet(uuid);
  if (name) await sheet.getByRole("tab", { name }).click();
  return sheet;
}

async function roll(seat, opener, faces = []) {
  await seat.dice(faces);
  await opener.click();
  await submit(seat);
}

async function answer(seat, label, faces = []) {
  await seat.dice(faces);
  await seat.press(button(seat.card(), label));
}

/** Selects one token, targets another, and rolls from the bar. */
async function attack(seat, from, to, weapon, faces) {
  await select(seat, from);
  await target(seat, to);
  await roll(seat, button(barOf(seat), weapon), faces);
  await target(seat);
}

async function startFight(gm, first) {
  await tool(gm, "encounter-torg");
  await gm.press(gm.page.locator("#psionics-encounter-torg [data-action=newRound]"));
  await answer(gm, first);
  await gm.closeWindows();
}

test("a psychic and two companions fight, heal, advance and fight again", async () => {
  const { gm, one } = table;
  const sample = (name, owner) => table.actor({ from: `torg-actors/${name}`, owner }, { settle: false });
  const party = [];
  for (const name of ["Marisol Quade", "Dutch Kowalczyk", "Sister Ysolde"]) party.push(await sample(name, "one"));
  const [marisol, dutch, ysolde] = party;
  const foes = [await sample("Hired Gun"), await sample("Dock Tough")];
  async function meet() {
    const tokens = [
      ...party.map((actor, y) => ({ actor, x: 2, y })),
      { actor: foes[0], x: 8, y: 0, linked: false },
      { actor: foes[1], x: 3, y: 2, linked: false },
    ];
    const uuids = await table.scene({ units: "m", tokens });
    const ids = await gm.run(() => canvas.scene.tokens.map(({ id }) => id));
    return ids.map((id, at) => ({ id, uuid: uuids[at] }));
  }

  let [psychic, gunman, knight, gun, tough] = await meet();
  await startFight(gm, "Villains");
  await attack(gm, gun, psychic, ".38 revolver", [18]);
  await answer(one, "Pass");
  expect(await one.state(marisol.uuid)).toMatchObject({ wounds: { value: 1 }, shock: { value: 4 }, k: true });
  await attack(one, psychic, gun, "Thought Scan", [15]);
  await answer(one, "Pass", [19]);
  await answer(gm, "Resist", [3]);
  await textOf(one.card()).toContain("It takes hold of Hired Gun");
  await attack(one, gunman, gun, "M-16", [15]);
  await answer(one, "Pass");
  await attack(one, knight, tough, "Broadsword", [15]);
  await answer(one, "Pass");
  for (const { uuid } of [gun, tough]) expect(await gm.statuses(uuid)).toContain("torg-knockedOut");

  // Both dialogs open on Marisol, who is the only one hurt.
  let sheet = await tabOf(one, ysolde);
  await shoot(sheet, "torg-companion");
  expect(await sheet.getByRole("tab", { name: "Powers" }).count()).toBe(0);
  await roll(one, button(sheet, "First aid"), [13]);
  await textOf(one.card()).toMatch(/total 13 against 12[^]*Marisol Quade is clear of shock, K and O/);
  await roll(one, button(sheet, "Medicine"), [18]);
  await answer(one, "Pass");
  await textOf(one.card()).toContain("Marisol Quade has +2 on the next Toughness roll");

  await tool(gm, "encounter-torg");
  await gm.page.locator("#psionics-encounter-torg [id$=-roster] > summary").click();
  await gm.page.locator("[data-action=endEncounter]").click();
  await gm.confirm();
  await table.settled();
  await gm.run(async () => void (await canvas.scene.delete()));
  await gm.closeWindows();
  await tool(gm, "clock");
  await gm.dice([3, 12]);
  await gm.press(gm.page.locator("[data-action=advance][data-step=week]"));
  await textOf(one.card()).toMatch(/no better[^]*\+2 for medicine[^]*heals the last wound/);
  await shoot(one.card(), "torg-card-healing");
  await gm.closeWindows();

  await tool(gm, "award");
  await gm.prompt().getByLabel("Possibilities").fill("6");
  await shoot(gm.prompt(), "torg-award");
  await submit(gm);
  sheet = await tabOf(one, dutch, "Advances");
  await roll(one, button(sheet, "Fire combat +3 → +4: 4 Possibilities"));
  await textOf(sheet.locator(".psi-ledger")).toMatch(/Fire combat \+4\s+−4[^]*Award\s+\+6/);
  await shoot(sheet, "torg-advances");
  sheet = await tabOf(one, marisol, "Advances");
  await button(sheet, "Buy a power").click();
  await one.prompt().getByLabel("Power").selectOption({ label: "Psychic Assault: 1 Possibility" });
  await textOf(one.prompt()).toContain("It costs 1 Possibility, and this character has 14");
  await shoot(one.prompt(), "torg-buy-power");
  await submit(one);
  await one.closeWindows();

  [psychic, gunman, knight, gun, tough] = await meet();
  await startFight(gm, "Heroes");
  await attack(one, gunman, tough, "M-16", [11]);
  await textOf(one.card()).toContain("Fire combat 15");
  await answer(one, "Pass");
  await attack(one, psychic, gun, "Psychic Assault", [18]);
  await answer(one, "Pass", [19]);
  await answer(gm, "Resist", [3]);
  for (const { uuid } of [gun, tough]) expect(await gm.statuses(uuid)).toContain("torg-knockedOut");
  const states = await Promise.all(party.map(({ uuid }) => one.state(uuid)));
  expect(states.map(({ possibilities, wounds, shock }) => [possibilities, wounds.value, shock.value])).toEqual([
    [13, 0, 0],
    [10, 0, 0],
    [14, 0, 0],
  ]);
});
