import { expect, test } from "vitest";
import { button, useTable } from "../support/index.js";
import { addWalls, screenOf } from "../support/map.js";
import { FULL } from "../support/table.js";
import { declareFrom, roll } from "./declaring.js";

const table = useTable();

/** In centimetres, on squares of 2.5. A wall stands between the Librarian and the Weirdboy. */
const UNITS = {
  Farseer: { from: "Farseer", owner: "one", x: 10, y: 20, items: ["netepic-powers/Eldritch Storm"] },
  Librarian: { from: "Librarian", owner: "one", x: 25, y: 35 },
  Weirdboy: { from: "Weirdboy", owner: "two", x: 45, y: 25 },
  Boyz: { from: "Ork Boyz", owner: "two", x: 40, y: 20 },
  Kommandos: { from: "Ork Boyz", x: 12.5, y: 22.5, hidden: true },
};

async function battlefield() {
  const [units, tokens] = [{}, []];
  for (const [name, { from, owner, items, ...token }] of Object.entries(UNITS)) {
    units[name] = await table.actor({ from: `netepic-actors/${from}`, name, owner, items }, { settle: false });
    tokens.push({ actor: units[name], ...token });
  }
  await table.scene({ units: "cm", distance: 2.5, tokens });
  await addWalls(table, [[1400, 1150, 1400, 1700]]);
  const turn = await table.gm.newRound("netepic");
  for (const seat of table.seats) await seat.closeWindows();
  return { ...units, turn };
}

const onPlan = (prompt, { uuid }) => prompt.locator(`.psi-plan [data-figure="${uuid}"]`);
const tokenOf = (name) =>
  table.gm.run((name) => {
    const { _id: id, x, y } = canvas.scene.tokens.getName(name)._source;
    return { id, x, y };
  }, name);
const areaCount = () => table.gm.run(() => canvas.scene[game.release.generation < 14 ? "templates" : "regions"].size);

test("a Weirdboy draws on his mob, and Da Krunch finds a hidden unit without showing it", async () => {
  const { gm, one, two } = table;
  const { Farseer, Weirdboy, Kommandos, turn } = await battlefield();
  expect(await two.card(turn).innerText()).toMatch(/within 25.cm: Boyz \(10\)/);
  const prompt = await declareFrom(two, Weirdboy, "Da Krunch");
  expect(await screenOf(two)).toContain("A new turn would give 10.");
  await onPlan(prompt, Farseer).click();
  await expect.poll(() => prompt.locator("figcaption").innerText()).toContain("Catches Farseer.");
  const card = await roll(two, [5, 2]);
  await one.dice([2, 3]);
  await gm.dice([2, 3]);
  await one.press(button(one.card(card), "Pass all"));
  expect(await one.card(card).innerText()).toMatch(/Caught: Farseer\.[^]*Farseer: missed/);
  expect((await gm.state(Kommandos.uuid)).stands.value).toBe(7);
  for (const seat of [one, two]) expect(await screenOf(seat)).not.toContain("Kommandos");
  expect(await areaCount()).toBe(1);
});

test.runIf(FULL)("a storm is aimed at a point, throws a mob, blocks sight and ends with the turn", async () => {
  const { gm, one, two } = table;
  const { Farseer, Weirdboy, Boyz } = await battlefield();
  const storm = await declareFrom(one, Farseer, "Eldritch Storm");
  await onPlan(storm, Boyz).click();
  await storm.locator(".psi-plan svg").press("ArrowDown");
  await expect.poll(() => storm.locator("figcaption").innerText()).toContain("Catches Weirdboy, Boyz");
  const before = await tokenOf("Boyz");
  const card = await roll(one, [3, 1, 1, 1]);
  await two.press(button(two.card(card), "Pass"));
  expect(await tokenOf("Boyz")).toEqual({ ...before, y: before.y - 74 });
  expect(await areaCount()).toBe(1);

  const bolt = await declareFrom(two, Weirdboy, "Weirdboy's Bolt");
  await onPlan(bolt, Farseer).click();
  await bolt.getByText("Eldritch Storm is between").waitFor();
  await two.closeWindows();

  const krunch = await declareFrom(gm, Weirdboy, "Da Krunch");
  await onPlan(krunch, Boyz).click();
  await button(krunch, "Choose who is caught").click();
  await krunch.getByRole("checkbox", { name: /^Librarian/ }).check();
  await expect.poll(() => krunch.locator("figcaption").innerText()).toContain("Librarian");
  await gm.closeWindows();

  await gm.newRound("netepic");
  expect(await areaCount()).toBe(0);
});

test.runIf(FULL)("a power is given an area on its sheet", async () => {
  const { one } = table;
  const { uuid, items } = await table.actor({ from: "netepic-actors/Farseer", owner: "one" });
  const power = `${uuid}.Item.${items["Mind Blast"]}`;
  const sheet = await one.sheet(power);
  await sheet.getByLabel("Covers an area").check();
  await sheet.getByLabel("Shape").selectOption("line");
  await sheet.getByLabel("Those hit must save or lose stands").check();
  await expect.poll(async () => (await one.state(power)).area).toMatchObject({ shape: "line", width: 3, wounds: true });
  await sheet.getByLabel("Covers an area").uncheck();
  await expect.poll(async () => (await one.state(power)).area).toBeNull();
});
