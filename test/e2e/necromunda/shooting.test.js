import { expect, test } from "vitest";
import { barOf } from "../map/bar-support.js";
import { button, FULL, submit, textOf, useTable } from "../support/index.js";
import { select, target } from "../support/map.js";
import { psyker } from "./cast.js";

const table = useTable({ seats: ["gm", "one"] });

const GUNS = ["Shotgun", "Stub Gun", "Autopistol", "Frag Grenade", "Krak Grenade", "Combi Bolter-Melta"];

/** Kesh has Pim just beside her line of fire to Rat. */
async function gangs({ onMap }) {
  const items = GUNS.map((name) => `necromunda-weapons/${name}`);
  const cast = [
    [3, 3, psyker("Kesh", { mastery: 0, owner: "one", items })],
    [5, 4, psyker("Pim", { mastery: 0, side: "Kesh", owner: "one" })],
    [8, 3, psyker("Rat", { mastery: 0, known: true })],
  ];
  const tokens = [];
  for (const [x, y, data] of cast) tokens.push({ x, y, actor: await table.actor(data) });
  if (!onMap) return tokens.map(({ actor }) => actor);
  await table.scene({ tokens });
  const ids = await table.gm.run(() => Object.fromEntries(canvas.scene.tokens.map(({ name, id }) => [name, id])));
  return tokens.map(({ actor }, at) => ({ ...actor, id: ids[cast[at][2].name] }));
}

const open = async (seat, { uuid }, name) =>
  (await seat.sheet(uuid)).getByRole("button", { name, exact: true }).first().click();

test.runIf(FULL)("on a map, a player aims, picks a profile, and fires two pistols past a friend", async () => {
  const { one } = table;
  const [kesh, pim, rat] = await gangs({ onMap: true });
  await select(one, kesh);
  await target(one, rat);
  await one.press(button(barOf(one), "Aim"));
  await button(barOf(one), "Shotgun (Solid)").click();
  await textOf(one.prompt()).toContain("Aimed: +1");
  await one.prompt().getByLabel("Profile").selectOption({ label: "Scatter" });
  await textOf(one.prompt()).toContain("Scattershot");
  await one.dice([2, 2, 2, 1, 1]);
  await submit(one);
  await textOf(one.card()).toContain("Shotgun (Scatter)");
  await textOf(one.card()).toContain("Rat takes 2 hits: S2");

  await button(barOf(one), "Stub Gun").click();
  await one.prompt().getByLabel("Second pistol").selectOption({ label: "Autopistol" });
  await textOf(one.prompt()).toContain("Pim");
  await one.dice([3, 1, 2, 1, 2, 3, 4]);
  await submit(one);
  await textOf(one.card()).toContain("The stray shot hits Pim.");
  expect((await one.state(pim.uuid)).wounds.value).toBe(1);
});

test.runIf(FULL)("with no map, a Pinned fighter fires blind, runs out of one gun of a Combi, and reloads", async () => {
  const { gm, one } = table;
  const [kesh] = await gangs({ onMap: false });
  await gm.update(kesh.uuid, { "system.status": "pinned" });
  await open(one, kesh, "Combi Bolter-Melta");
  await one.prompt().getByLabel("Someone is near the line of fire").check();
  await one.prompt().getByLabel("Pim").check();
  await one.dice([4, 1, 4, 6, 5]);
  await submit(one);
  await textOf(one.card()).toContain("needing 5+ (BS 4+, accuracy +1, Blind Fire −2)");
  await textOf(one.card()).toContain("is Out of Ammo");

  await open(one, kesh, "Blind Fire");
  await one.prompt().getByLabel("Weapon").selectOption({ label: "Combi Bolter-Melta" });
  await textOf(one.prompt().getByLabel("Profile").locator("option:checked")).toBe("Melta");
  await one.closeWindows();
  await open(one, kesh, "Reload");
  await one.dice([6, 6]);
  await submit(one);
  await textOf(one.card()).toContain("is fit to fire");
});

test.runIf(FULL)("a weapon's sheet adds a profile, which the dialog then offers", async () => {
  const { one } = table;
  const [kesh] = await gangs({ onMap: false });
  const sheet = await one.sheet(`${kesh.uuid}.Item.${kesh.items["Stub Gun"]}`);
  await button(sheet, "Add a profile").click();
  const added = sheet.getByRole("group", { name: "Profile 2" });
  await added.getByText("Traits: None").click();
  await added.getByLabel("Limited", { exact: true }).check();
  await textOf(added).toContain("Traits: Limited");
  await added.getByLabel("Profile's name").fill("<b>Dum-dum</b>");
  await added.getByLabel("Profile's name").press("Tab");
  await sheet.getByRole("group", { name: "<b>Dum-dum</b>" }).waitFor();
  await one.closeWindows();
  await open(one, kesh, "Stub Gun");
  await one.prompt().getByLabel("Profile").selectOption({ label: "<b>Dum-dum</b>" });
  await textOf(one.prompt()).toContain("Limited");
});
