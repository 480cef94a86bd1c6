import { expect, test } from "vitest";
import { button, shoot, textOf, useTable } from "../support/index.js";
import { diceRow, poolOf, psyker, sideWithPriority, track } from "./cast";

const table = useTable();
const question = (seat) => textOf(seat.page.locator(".psionics-confirm"));
const roundOf = (seat) => seat.run(() => game.combats.contents[0].round);
const fighter = (name, rest) => table.actor({ name, type: "necromunda", ...rest });

async function agree(seat, faces = []) {
  await seat.dice(faces);
  await seat.confirm();
  await seat.page.locator(".psionics-confirm").waitFor({ state: "detached" });
  await table.settled();
}

test("End game settles an open Disrupt first, and the next game starts at round 1", async () => {
  const { gm, one, two } = table;
  const orla = await table.actor(psyker("Orla", { owner: "one", powers: ["Enfeeble"] }));
  const silt = await table.actor(psyker("Silt", { owner: "two" }));
  await gm.newRound("necromunda", [6, 1]);
  await gm.newRound("necromunda", [6, 1]);
  const input = { power: orla.items.Enfeeble, count: 2, targets: [silt.uuid] };
  if ((await sideWithPriority(table)) === "Silt") await two.act(silt.uuid, "endTurn");
  await one.act(orla.uuid, "manifest", input, [5, 5]);
  await button(two.card(), "Pass").waitFor();

  const board = await gm.encounter("necromunda");
  await button(board, "End game").click();
  await gm.confirm();
  await question(gm).toContain("Enfeeble");
  await gm.confirm();
  await expect.poll(() => roundOf(one)).toBe(0);
  await gm.press(button(gm.card(), "Skip it: a one-off game"));
  expect(await two.page.locator(".psi-offer").count()).toBe(0);
  expect([(await one.state(orla.uuid)).maintained, (await two.state(silt.uuid)).effects]).toEqual([[], []]);
  await textOf(board).toContain("Not started");
  expect(await board.locator(".psi-nec-marker, .psi-tag").count()).toBe(0);

  const card = await gm.newRound("necromunda", [6, 1]);
  expect([await roundOf(two), await two.card(card).innerText()]).toEqual([1, expect.stringContaining("Round 1")]);
});

test("New round and End phase ask while a fighter is Ready", async () => {
  const { gm } = table;
  await table.actor(psyker("Orla", { owner: "one" }));
  await gm.newRound("necromunda");
  const board = await gm.encounter("necromunda");
  await button(board, "New round").click();
  await question(gm).toContain("Orla still has actions to take");
  await gm.confirm("no");
  await gm.page.locator(".psionics-confirm").waitFor({ state: "detached" });
  expect(await roundOf(gm)).toBe(1);

  await button(board, "End phase").click();
  await button(gm.prompt(), "End phase").click();
  await question(gm).toContain("Orla still has actions to take");
  await agree(gm);
  await expect.poll(async () => (await gm.cards()).at(-1).action).toBe("endPhase");
  await gm.press(button(board, "New round"));
  expect(await roundOf(gm)).toBe(2);
});

test("a round that is undone and begun again fills pools and makes everyone Ready", async () => {
  const { gm, one } = table;
  const orla = await table.actor(psyker("Orla", { owner: "one", powers: ["Fly"] }));
  await gm.newRound("necromunda");
  await one.act(orla.uuid, "manifest", { power: orla.items.Fly, count: 2 }, [2, 3]);
  await gm.undo(await gm.newRound("necromunda"));
  expect([await roundOf(one), await poolOf(one, orla)]).toEqual([1, 2]);
  await track(table, "nextRound");
  expect([await roundOf(one), await one.state(orla.uuid)]).toMatchObject([2, { ready: true, pool: { value: 4 } }]);
});

test("a foe stops being Engaged with a fighter who is put Out of Action by hand, each time", async () => {
  const { gm, one } = table;
  const [pim, dredge] = [await fighter("Pim", { owner: "one" }), await fighter("Dredge", { known: true })];
  await gm.pass(await one.act(pim.uuid, "fight", { target: dredge.uuid }, [1]), dredge.uuid);
  for (const [status, foe] of [1, 2].flatMap(() => Object.entries({ outOfAction: "active", engaged: "engaged" }))) {
    await gm.update(dredge.uuid, { "system.status": status });
    await expect.poll(async () => (await one.state(pim.uuid)).status).toBe(foe);
  }
});

test("only the psyker's player spends an action stolen by Enforce Will", async () => {
  const { one, two } = table;
  const witch = await table.actor(psyker("Witch", { owner: "one", powers: ["Enforce Will"] }));
  const gun = await fighter("Gun", { owner: "two" });
  const input = { power: witch.items["Enforce Will"], count: 2, targets: [gun.uuid] };
  await one.act(witch.uuid, "manifest", input, [5, 5, 1, 2]);
  const sheet = await two.sheet(gun.uuid);
  await sheet.getByText("1 action left").waitFor();
  expect([await button(sheet, "Move").count(), await button(sheet, "End activation").count()]).toEqual([0, 0]);
  await shoot(two.page, "necromunda-controlled-sheet");
  expect(await two.act(gun.uuid, "act", { deed: "move" })).toBeNull();
  expect(await two.act(gun.uuid, "endActivation")).toBeNull();
  expect(await two.notifications()).toContainEqual(expect.stringContaining("Ask whoever controls it"));
  await one.act(gun.uuid, "act", { deed: "move" });
  expect(await two.state(gun.uuid)).toMatchObject({ borrowed: null, status: "pinned" });
});

test("a victim is freed each time that the psyker is put Out of Action", async () => {
  const { gm } = table;
  const witch = await table.actor(psyker("Witch", { powers: ["Enforce Will"] }));
  const gun = await fighter("Gun");
  const input = { power: witch.items["Enforce Will"], count: 2, targets: [gun.uuid] };
  for (let times = 2; times; times--) {
    await gm.update(witch.uuid, { "system.status": "active" });
    await gm.act(witch.uuid, "manifest", input, [5, 5, 1, 2]);
    expect((await gm.state(gun.uuid)).borrowed.by).toBe(witch.uuid);
    await gm.update(witch.uuid, { "system.status": "outOfAction" });
    await expect.poll(async () => (await gm.state(gun.uuid)).borrowed).toBeNull();
  }
});

test("with no map, the Fight dialog asks whether a Versatile weapon strikes across a gap", async () => {
  const { one } = table;
  const pim = await fighter("Pim", { owner: "one", items: ["necromunda-weapons/Arc Hammer"] });
  const dredge = await fighter("Dredge", { known: true });
  const input = { weapon: pim.items["Arc Hammer"], target: dredge.uuid };
  await one.run((given) => void game.psionics.act(...given, { dialog: true }), [pim.uuid, "fight", input]);
  await one.prompt().getByLabel("From beyond base contact").check();
  await shoot(one.page, "necromunda-reach");
  await one.dice([1]);
  await one.press(button(one.prompt(), "Roll"));
  expect([(await one.state(pim.uuid)).status, (await one.cards())[0].wait]).toEqual(["active", null]);
});

test("a controlled fighter's actions left aren't shown on the Ready marker's green", async () => {
  const { gm } = table;
  const witch = await table.actor(psyker("Witch", { owner: "one" }));
  const gun = await fighter("Gun", { owner: "two" });
  await gm.newRound("necromunda", [6, 1]);
  await gm.update(gun.uuid, { "system.borrowed": { actions: 1, by: witch.uuid } });
  const marker = (await gm.encounter("necromunda")).getByText("1 action left");
  expect(await marker.evaluate((each) => getComputedStyle(each).backgroundColor)).toBe("rgba(0, 0, 0, 0)");
  await shoot(gm.page, "necromunda-controlled");
});

test("moving the psyker's token ends Sanctuary, and turning it doesn't", async () => {
  const { one } = table;
  const orla = await table.actor(psyker("Orla", { owner: "one", powers: ["Sanctuary"] }));
  await table.scene({ tokens: [{ actor: orla }] });
  await one.act(orla.uuid, "manifest", { power: orla.items.Sanctuary, count: 3 }, [5, 5, 4]);
  await one.reload();
  const change = async (data) => {
    await one.run(async (data) => void (await canvas.scene.tokens.contents[0].update(data)), data);
    await table.settled();
  };
  await change({ rotation: 90 });
  expect((await one.state(orla.uuid)).maintained).toHaveLength(1);
  await change({ x: 300 });
  await expect.poll(async () => (await one.state(orla.uuid)).maintained).toEqual([]);
  await textOf(one.card()).toContain("Sanctuary");
});

test("a power's sheet flags a step that does nothing, until it is mended", async () => {
  const { gm } = table;
  const steps = [
    { kind: "token", token: "ward" },
    { kind: "zone", amount: 6 },
  ];
  const orla = await table.actor(
    psyker("Orla", { items: [{ name: "Own", type: "necromundaPower", system: { steps } }] }),
  );
  const sheet = await gm.sheet(`${orla.uuid}.Item.${orla.items.Own}`);
  const problems = () => expect.poll(() => sheet.locator(".psi-problem").allInnerTexts());
  await problems().toEqual([expect.stringContaining("from 2 to 6"), expect.stringContaining("tick Continuous")]);
  await shoot(gm.page, "necromunda-idle-steps");
  await sheet.getByLabel("Continuous").check();
  await problems().toHaveLength(1);
  await sheet.getByLabel("Amount", { exact: true }).first().fill("5");
  await gm.page.keyboard.press("Tab");
  await problems().toEqual([]);
});

test("a ledge needs its height before anyone falls", async () => {
  const { gm, one } = table;
  const orla = await table.actor(psyker("Orla", { owner: "one", powers: ["Force Blast"] }));
  const dredge = await fighter("Dredge", { known: true });
  await button(await one.sheet(orla.uuid), "Force Blast").click();
  await one.dice([4, 5]);
  await one.press(diceRow(one, 2));
  const [{ id }] = await gm.cards();
  await gm.answer(id, "gm", { targets: [dredge.uuid] }, [1]);
  await button(one.card(id), "Report it").click();
  await one.prompt().locator("select").selectOption("ledge");
  await textOf(one.prompt()).toContain("Give the height of the drop");
  await shoot(one.page, "necromunda-ledge");
});
