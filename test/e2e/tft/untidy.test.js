import { describe, expect, test } from "vitest";
import { question, reply } from "../chat/support.js";
import { inspect } from "../looks/inspect.js";
import { button, shoot, submit, textOf, useTable } from "../support/index.js";
import { abbot, asks, attackOf, battle, choose, hand, ilvane, nextTurn, plan, poolOf, row, show } from "./moves.js";
import { tracker } from "./moves.js";

const table = useTable();

const stab = (target, defence) => ({ attack: "Mental Stab", target, defence });
const stOf = async ({ uuid }) => (await table.gm.state(uuid)).st.value;

/** The players' psions, each with a Mental Stab laid on the other, once the actions have begun. */
async function duel(changes) {
  const [a, b] = [await ilvane(table), await abbot(table, changes)];
  await table.gm.newRound("tft");
  await plan(table.one, stab(b, "Mask Mind"));
  await plan(table.two, stab(a, "Echo Hall"));
  await nextTurn(table.gm);
  return { a, b };
}

/** Mental Stab at IQ 16 beats Echo Hall on the usual dice, for 3 hits. */
const WINNING = [...Array(5).fill(1), ...Array(4).fill(6), 1, 1];

describe("an attack that is left unrolled", () => {
  test("makes New round ask, and is then rolled, with the fizzle that it causes paid", async () => {
    const { gm, one } = table;
    const { a, b } = await duel();
    await show(one, a);
    await asks(one).toBe("battle");
    const newRound = (await gm.encounter("tft")).locator("[data-action=newRound]");
    await newRound.click();
    await shoot(question(gm), "tft-new-round");
    expect(await reply(gm, "no")).toMatch(/not yet made: Ilvane Marsh[^]*psionic attack/);
    await asks(one).toBe("battle");

    await gm.dice(WINNING);
    await newRound.click();
    await reply(gm, "yes");
    await hand(one).waitFor();
    expect([await poolOf(one, a), await poolOf(one, b), await stOf(b)]).toEqual([32 - 4, 29 - 2 - 4, 11 - 3]);
  });

  test("meets the defence that was laid, when the encounter ends in the middle of a shared slot", async () => {
    const { gm, one } = table;
    const { a, b } = await duel({ system: { iq: 16, poolSize: 29 } });
    await show(one, a);
    await gm.dice(WINNING);
    await gm.run(() => void game.combats.contents[0].endCombat());
    await reply(gm, "yes");
    await expect.poll(() => gm.run(() => game.combats.size)).toBe(0);
    expect([await poolOf(one, a), await poolOf(one, b), await stOf(b)]).toEqual([32 - 4, 29 - 2, 11 - 3]);
    expect(await gm.notifications()).toEqual([]);
  });
});

test.each([
  ["killed", (gm, { uuid }) => gm.update(uuid, { "system.st.value": 0 }), "The Grey Abbot, now out of the fight"],
  ["deleted", (gm, { uuid }) => gm.run(async (uuid) => void (await fromUuidSync(uuid).delete()), uuid), "deleted"],
])("a target that is %s before the slot costs nothing, and the card says why", async (_, lose, reason) => {
  const { gm, one } = table;
  const { a, b } = await duel();
  await lose(gm, b);
  await table.settled();
  const { id } = (await one.cards()).findLast(({ wait }) => wait);
  await one.press(button(one.card(id), "Show card"));
  await textOf(one.card(id)).toContain(reason);
  expect([await attackOf(one, a), await poolOf(one, a)]).toEqual(["aborted", 32]);
});

test("undoing an attack asks for it again, and gives no second turn to the fighter before it", async () => {
  const { gm, one } = table;
  const archer = await table.actor({ from: "tft-actors/Wren Tallow" });
  const { a, b } = await duel();
  await nextTurn(gm);
  await show(one, a);
  await asks(one).toBe("battle");
  await battle(one, a, [3, 3, 3, 6, 6, 1, 1]);
  await expect.poll(() => attackOf(one, b)).toBe("fizzled");
  const { id } = (await gm.cards()).findLast(({ action }) => action === "callSlot");
  await gm.undo(id);
  await textOf(one.card(id)).toContain("The cards that were shown stay known.");
  await asks(one).toBe("declare");
  expect([(await tracker(one)).current, await poolOf(one, a), await poolOf(one, b)]).toEqual([a.uuid, 32, 29]);
  await textOf(row(await gm.encounter("tft"), archer)).toContain("Done");
});

test("a player declares their own dodge, and the attacker's dialog follows it", async () => {
  const { gm, one, two } = table;
  const archer = await table.actor({ from: "tft-actors/Wren Tallow", owner: "one" });
  const guard = await table.actor({ from: "tft-actors/Abbey Guard", owner: "two" });
  const tokens = [{ actor: archer }, { actor: guard, x: 13 }];
  await table.scene({ units: "hex", tokens });
  await gm.newRound("tft");
  await nextTurn(gm);
  const window = await two.encounter("tft");
  await inspect("tft-dodge", window);
  expect(await one.act(archer.uuid, "strike", { target: guard.uuid, dodging: true })).toBeNull();
  await two.press(button(row(window, guard), "Dodge"));

  await button(row(await one.encounter("tft"), archer), "Attack").click();
  await one.prompt().getByLabel("Target", { exact: true }).selectOption(guard.uuid);
  await textOf(one.prompt()).toContain("rolls 4 dice");
  expect(await one.prompt().locator("[data-field=dodging]").count()).toBe(0);
  await one.prompt().locator("[data-field=weapon]").selectOption(archer.items.Dagger);
  await textOf(one.prompt()).toContain("Thrown 13 hexes: −13 adjDX.");
  await one.prompt().getByLabel("Throw it").uncheck();
  await textOf(one.prompt()).toContain("Abbey Guard is 13 hexes away");
  await shoot(one.prompt(), "tft-too-far");
  await one.prompt().locator("[data-field=weapon]").selectOption(archer.items["Small Bow"]);
  await one.dice([5, 5, 4, 4]);
  await submit(one);
  await textOf(two.card()).toMatch(/Miss/);
});

test("a new figure's scores and side are typed on its first tab, and leave it unhurt", async () => {
  const { gm } = table;
  const { uuid } = await table.actor({ name: "Ana", type: "tft", items: ["tft-gear/Broadsword"] });
  const sheet = await gm.sheet(uuid);
  await textOf(sheet).toContain("Too heavy");
  for (const [label, value] of Object.entries({ "Full ST": "12", DX: "13", Side: "Company" })) {
    await sheet.getByLabel(label, { exact: true }).fill(value);
    await gm.page.keyboard.press("Tab");
    await table.settled();
  }
  expect(await gm.state(uuid)).toMatchObject({ st: { value: 12, max: 12 }, dx: 13, adjDx: 13, side: "Company" });
  await textOf(sheet).not.toMatch(/Too heavy|everyone is its enemy/);
});

describe("the matrix", () => {
  const cell = (name) => table.gm.page.getByLabel(`${name} against Echo Hall`, { exact: true });
  async function openMatrix(seat) {
    await (await seat.encounter("tft")).locator("[data-run=matrix]").click();
    await seat.page.locator(".tft-matrix").waitFor();
  }
  async function setCell(name, value) {
    await cell(name).fill(value);
    await cell(name).press("Tab");
    await table.settled();
  }

  test("keeps a mode's row when it is renamed, gives a renamed copy its own, and shows a player theirs", async () => {
    const { gm, one } = table;
    const a = await ilvane(table, { items: [{ name: "Lance", type: "tftAttack" }] });
    const rename = (from, name) => one.update(`${a.uuid}.Item.${a.items[from]}`, { name });
    await gm.newRound("tft");
    await openMatrix(gm);
    await setCell("Lance", "5");
    await rename("Lance", "Spear");
    await rename("Mental Stab", "Needle");
    await expect.poll(() => cell("Needle").inputValue()).toMatch(/^[−-]1$/);
    await setCell("Needle", "4");
    const values = () => Promise.all(["Spear", "Needle", "Mental Stab"].map((name) => cell(name).inputValue()));
    await expect.poll(async () => (await values()).join()).toMatch(/^\+?5,\+?4,[−-]1$/);

    await one.closeWindows();
    await openMatrix(one);
    await textOf(one.page.locator(".tft-matrix")).toMatch(/Spear[^]*Needle/);
    await button(gm.page, "Restore ours").click();
    await reply(gm, "yes");
  });
});

test("no hint in a hand is smaller than 12 pixels, and one hex is no plural", async () => {
  const { gm, one } = table;
  const [a, b] = [await ilvane(table, { system: { psi: 1, ma: 2 } }), await abbot(table, { owner: undefined })];
  await table.actor({ from: "tft-actors/Abbey Guard", known: true });
  await gm.newRound("tft");
  await choose(one, stab(b, "Echo Hall"));
  await textOf(hand(one)).toContain("this attack can't reach");
  const sizesIn = (root) =>
    [...root.querySelectorAll(".tft-planner *")]
      .filter((each) => [...each.childNodes].some(({ data }) => data?.trim()))
      .map((each) => parseFloat(getComputedStyle(each).fontSize));
  expect(Math.min(...(await hand(one).evaluate(sizesIn)))).toBeGreaterThanOrEqual(12);
  await plan(one, {});
  await gm.press(button(await gm.encounter("tft"), "Plan NPCs at random"));
  await textOf(row(await one.encounter("tft"), a)).toContain("Run (over 1 hex)");
  await textOf(await one.sheet(a.uuid)).toMatch(/Range 1 hex\b/);
  await textOf(one.card(await one.act(a.uuid, "sense"))).toContain("2 minds within 1 hex.");
});
