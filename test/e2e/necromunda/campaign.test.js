import { expect, test } from "vitest";
import { button, shoot, submit, textOf, useTable } from "../support/index.js";
import { diceRow, sideWithPriority } from "./cast";

const table = useTable();

const sample = (name, rest) => table.actor({ from: `necromunda-actors/${name}`, ...rest });
const scum = (name) => sample("Sump Scum", { name, prototypeToken: { actorLink: true } });
const showTab = (sheet, name) => sheet.getByRole("tab", { name }).click();

/** Priority's dice go to the sides in an order that follows from random ids, so a wrong guess is taken back. */
async function startRound(side) {
  const { gm } = table;
  const board = await gm.encounter("necromunda");
  await gm.press(button(board, "Start game"));
  for (const faces of [
    [6, 1],
    [1, 6],
  ]) {
    await gm.dice(faces);
    await gm.press(button(board, "New round"));
    if ((await sideWithPriority(table)) === side) return;
    await gm.press(button(gm.card(), "Undo"));
  }
}

async function shootAt(seat, sheet, weapon, target, faces) {
  await button(sheet, weapon).click();
  await seat.prompt().getByLabel(target).first().check();
  await seat.dice(faces);
  await submit(seat);
}

const nobodyIsNear = () => table.gm.press(button(table.gm.card(), "Nobody"));

async function endGame() {
  const { gm } = table;
  const board = await gm.encounter("necromunda");
  await button(board, "End game").click();
  await gm.confirm();
  await button(gm.card(), "Post-battle sequence").waitFor();
}

test("a psyker and two companions fight, are patched up, advance and fight again", async () => {
  const { gm, one, two } = table;
  const orla = await sample("Orla Vane", { owner: "one" });
  const kesh = await sample("Sergeant Kesh", { owner: "two" });
  const pim = await sample("Lamplighter Pim", { owner: "two" });
  const foes = [await scum("Sump Scum (1)"), await scum("Sump Scum (2)"), await scum("Sump Scum (3)")];
  await (await gm.encounter("necromunda")).locator("[data-action=gather]").click();
  await startRound("Sump Choir");

  // Two of the mob miss Pim, and the third puts him Out of Action.
  await button(await gm.sheet(foes[0].uuid), "Mob attack").click();
  for (const name of ["Orla Vane", "Sergeant Kesh"]) await gm.prompt().getByLabel(name).uncheck();
  await gm.dice([1, 2, 1, 2, 6, 2, 6, 1, 6]);
  await submit(gm);
  await nobodyIsNear();
  await gm.closeWindows();

  // Kesh and Orla put one of them out each.
  const [orlas, keshs] = [await one.sheet(orla.uuid), await two.sheet(kesh.uuid)];
  expect(await keshs.getByText(/Mastery|Powers/).count()).toBe(0);
  await shootAt(two, keshs, "Scrap Rifle", "Sump Scum (1)", [6, 2, 6, 6]);
  await nobodyIsNear();
  await two.press(button(keshs, "End activation"));
  await button(orlas, "Gaze of Death").click();
  await one.prompt().getByLabel("Sump Scum (2)").first().check();
  await one.dice([5, 5, 4, 6, 6, 6, 6]);
  await one.press(diceRow(one, 3));
  await nobodyIsNear();

  // Everyone rolls a Critical Injury, and a fee of 70 credits. Only Pim's gang pays, and he is left Hobbled.
  await endGame();
  await button(gm.card(), "Post-battle sequence").click();
  await gm.prompt().getByLabel("XP each").fill("10");
  await gm.prompt().getByLabel("Credits, shared out").fill("90");
  await shoot(gm.page, "necromunda-post-battle");
  await gm.dice([6, 1, 6, 1, 6, 1, 3, 4, 3, 4, 3, 4]);
  await submit(gm);
  await two.dice([3, 4]);
  await shoot(two.page, "necromunda-doc");
  await two.press(button(two.card(), "Pay 70 credits"));
  await gm.press(button(gm.card(), "Skip"));
  expect(await gm.state(pim.uuid)).toMatchObject({ fitness: "inRecovery", stats: { movement: 4 }, money: 0 });
  expect(await gm.state(kesh.uuid)).toMatchObject({ experience: 12, money: 30 });
  expect((await gm.state(foes[0].uuid)).fitness).toBe("dead");

  await showTab(orlas, "Campaign");
  await button(orlas, "Raise Mastery · 12 XP").click();
  await one.prompt().getByLabel("New power").selectOption("Levitate");
  await shoot(one.page, "necromunda-mastery");
  await submit(one);
  await showTab(keshs, "Campaign");
  await two.press(button(keshs, "Ballistic Skill · 6 XP"));
  await button(keshs, "Learn a skill").click();
  await two.prompt().getByLabel("Skill set").selectOption("Shooting (Primary)");
  await shoot(two.page, "necromunda-skill");
  await two.dice([1]);
  await submit(two);
  await shoot(two.page, "necromunda-campaign");
  expect(await gm.state(orla.uuid)).toMatchObject({ experience: 0, mastery: 4, pool: { max: 6 } });

  // Pim misses the second fight, in which Kesh hits on a 2, and is back after it.
  await startRound("Lantern Watch");
  expect((await gm.state(pim.uuid)).status).toBe("outOfAction");
  await showTab(orlas, "Play");
  await button(orlas, "Levitate").waitFor();
  await showTab(keshs, "Play");
  await shootAt(two, keshs, "Scrap Rifle", "Sump Scum (3)", [2, 2, 6, 6]);
  await textOf(two.card()).toMatch(/BS 2\+[^]*Sump Scum \(3\) goes Out of Action/);
  await endGame();
  await gm.press(button(gm.card(), "Skip it: a one-off game"));
  const ends = await Promise.all([pim, ...foes].map(async ({ uuid }) => (await gm.state(uuid)).status));
  expect(ends).toEqual(["active", "outOfAction", "outOfAction", "active"]);
});
