import { expect, test } from "vitest";
import { button, FULL, readable, shoot, submit, textOf, useTable } from "../support/index.js";
import { abbot, asks, attackOf, battle, choose, hand, ilvane, nextTurn, plan, poolOf, row } from "./moves.js";
import { seats, show, tracker } from "./moves.js";

const table = useTable();
const forget = (seat) => seat.run(async () => void (await game.settings.set("psionics", "tftPlans", [])));
const storedPlans = (seat) => seat.run(() => JSON.stringify(game.settings.get("psionics", "tftPlans")));

test("three turns: a bluff, a fizzle, an abort and a reload in mid-plan, over plain http (B25)", async () => {
  const { gm, one, two } = table;
  expect(await one.run(() => [crypto.subtle, crypto.randomUUID].some(Boolean))).toBe(false);
  const [a, b] = [await ilvane(table), await abbot(table)];
  const archer = await table.actor({ from: "tft-actors/Wren Tallow" });

  // Turn 1: Ilvane bluffs, and the Abbot drains her.
  const opening = await gm.newRound("tft");
  await textOf(two.card(opening)).toMatch(/Ilvane Marsh\s+32 of 32/);
  await plan(one, { target: b, decoys: [archer], defence: "Echo Hall" });
  const window = await two.encounter("tft");
  await textOf(row(window, a)).toMatch(/Planned[^]*32 of 32/);
  expect(await row(await gm.encounter("tft"), a).innerText()).not.toContain("Echo Hall");
  await plan(two, { attack: "Mind Melding", target: a, defence: "Mask Mind" });
  expect((await tracker(one)).order).toEqual([
    [archer.uuid, 17],
    [a.uuid, 16],
    [b.uuid, 15],
  ]);
  await nextTurn(gm);
  await nextTurn(gm);
  await show(one, a);
  await textOf(window).toContain("Bluffed");
  await asks(two).toBe("declare");
  expect(await tracker(two)).toEqual({
    order: [
      [archer.uuid, 17],
      [b.uuid, 15],
      [a.uuid, 10],
    ],
    current: b.uuid,
  });
  await show(two, b);
  await asks(two).toBe("battle");
  await battle(two, b, [3, 3, 3, ...[6, 6, 6, 6, 6], 2, 3]);
  expect([await poolOf(two, a), await poolOf(two, b)]).toEqual([32 - 2 - 5, 28]);
  await nextTurn(one);
  await textOf(window).toContain("Everyone has acted");

  // Turn 2: a reload with the plan half made and another with it laid. An arrow fizzles the Abbot.
  await nextTurn(gm);
  await choose(one, { attack: "Cortex Crush" });
  await one.reload();
  await plan(one, { attack: "Mental Stab", target: b, defence: "Mask Mind" });
  await one.reload();
  await choose(two, {});
  await textOf(hand(two).locator(`[data-target="${a.uuid}"]`)).toContain("Last showed Echo Hall. Has bluffed once.");
  await choose(two, { attack: "Mental Stab", target: a });
  await textOf(hand(two).locator(".psi-odds")).toContain("against a score of 16");
  // Against a guess of ST 10, 2d+1 kills on 10 rolls of 36 that follow a win.
  const exact = (selector) => hand(two).locator(`.psi-ending ${selector}[data-exact]`).getAttribute("data-exact");
  const share = async (selector) => (await exact(selector)).split("/").reduce((ways, outOf) => ways / outOf);
  expect((await share("[data-ending=dead]")) / (await share("[data-mark=hit]"))).toBeCloseTo(10 / 36, 9);
  await textOf(hand(two).locator(`[data-target="${a.uuid}"] [data-chance]`)).toMatch(/% Hurt or worse/i);
  await two.press(button(hand(two), "Same as last turn"));
  await nextTurn(gm);
  await button(row(await gm.encounter("tft"), archer), "Attack").click();
  await gm.prompt().getByLabel("Target", { exact: true }).selectOption(b.uuid);
  await gm.dice([3, 3, 3, 2]);
  await submit(gm);
  await expect.poll(() => attackOf(two, b)).toBe("fizzled");
  await textOf(row(window, b)).toMatch(/Fizzled[^]*27 of 29/);
  await asks(one).toBe("declare");
  await show(one, a);
  await asks(one).toBe("battle");
  await battle(one, a, [3, 3, 3, ...[1, 1, 1, 1, 1]]);
  await textOf(two.card()).toMatch(/Mental Stab meets Mask Mind: The Grey Abbot rolls 2 dice more[^]*A tie/);
  await expect.poll(() => row(window, b).locator("[data-own-cards]").count()).toBe(0);
  expect([await poolOf(two, a), await poolOf(two, b)]).toEqual([21, 26]);
  const pictures = (all) => all.map((img) => [img.closest("li").dataset.suit, img.src.split("/").at(-1)]);
  expect(await two.card().locator(".psi-hand img").evaluateAll(pictures)).toEqual([
    ["attack", "mentalStab.svg"],
    ["defence", "maskMind.svg"],
  ]);
  await shoot(two.page, "tft-table");
  await shoot(two.card(), "tft-slot");

  // Turn 3: Ilvane aborts, and the GM's edit of the sheet fizzles the Abbot.
  await nextTurn(gm);
  await plan(one, { attack: "Cortex Crush", target: b });
  await plan(two, { attack: "Cruel Crush", target: a });
  await gm.update(b.uuid, { "system.st.value": 9 });
  await expect.poll(() => poolOf(one, b)).toBe(16);
  await table.settled();
  await nextTurn(gm);
  await nextTurn(gm);
  const received = two.tab.received.length;
  await one.press(button(row(await one.encounter("tft"), a), "Abort"));
  await textOf(row(window, a)).toMatch(/Aborted[^]*21 of 32/);
  expect(readable(two.tab.received.slice(received))).not.toMatch(/Cortex Crush/);
});

test("a lost plan comes back from the GM's copy; with no copy the GM makes a new one", async () => {
  const { gm, one, two } = table;
  const [a, b] = [await ilvane(table), await abbot(table, { owner: undefined })];
  await gm.newRound("tft");
  await plan(one, { attack: "Dominate Ego", target: b });
  const window = await gm.encounter("tft");
  await gm.press(button(window, "Plan NPCs at random"));
  await forget(one);
  await one.reload();
  await textOf(row(await one.encounter("tft"), a)).toContain("Dominate Ego on The Grey Abbot");
  await table.settled();

  await forget(gm);
  await nextTurn(gm);
  await show(one, a);
  await asks(gm).toBe("defend");
  await button(gm.card(), "Show defence").click();
  await gm.confirm();
  await plan(gm, { defence: "Sealed Vault" });
  await asks(gm).toBe("battle");
  expect(await poolOf(two, b)).toBe(25);
  expect(await storedPlans(two)).not.toContain(a.uuid);
});

test("an attack that can't be paid warns in private, and its card never leaves the browser", async () => {
  const { gm, one, two } = table;
  const a = await ilvane(table, { system: { pool: { value: 5 } } });
  const archer = await table.actor({ from: "tft-actors/Abbey Guard" });
  const received = two.tab.received.length;
  await gm.newRound("tft");
  await choose(one, { attack: "Cortex Crush", target: archer });
  await hand(one).locator("[data-action=submit]").click();
  await one.press(one.page.locator(".psionics-confirm [data-action=yes]"));
  await nextTurn(gm);
  await show(one, a);
  expect([await attackOf(two, a), await poolOf(two, a)]).toEqual(["aborted", 5]);
  expect(readable(two.tab.received.slice(received))).not.toMatch(/Cortex Crush|costWarning/);
});

test.runIf(FULL)("B28 a three-way tie is the same on every screen, before and after a reload", async () => {
  const { gm, one, two } = table;
  const twin = { name: "Twin", system: { iq: 14 } };
  const [a, b] = [await ilvane(table, twin), await ilvane(table, { ...twin, owner: "two" })];
  const fighter = await table.actor({ from: "tft-actors/Wren Tallow", system: { adjDx: 14 } });
  await gm.newRound("tft");
  await plan(one, { attack: "Mental Stab", target: b, defence: "Echo Hall" });
  await plan(two, { attack: "Mental Stab", target: a, defence: "Echo Hall" });
  await nextTurn(gm);
  const before = await tracker(gm);
  expect(before.order.map(([, initiative]) => initiative)).toEqual([14, 14, 14]);
  await two.reload();
  for (const seat of [one, two]) expect(await tracker(seat)).toEqual(before);

  await show(two, b);
  await show(one, a);
  await asks(one).toBe("battle");
  await battle(one, a, [3, 3, 3, 6, 6]);
  await battle(two, b, [3, 3, 3, 6, 6, 1, 1, 1, 1]);
  await gm.act(fighter.uuid, "strike", { target: a.uuid }, [3, 3, 3, 2]);
  expect((await seats(gm)).map(({ attack }) => attack).sort()).toEqual(["made", "made", "none"]);
  expect([await poolOf(one, a), await poolOf(one, b)]).toEqual([30 - 4 - 2, 30 - 4 - 2]);
});

test("B18 an emptied box goes back, and a blank modifier is 0", async () => {
  const { one } = table;
  const a = await ilvane(table, { system: { pool: { value: 14 } } });
  const sheet = await one.sheet(a.uuid);
  const pool = sheet.locator('[data-field="pool.value"]');
  await pool.fill("");
  await pool.press("Tab");
  await sheet.locator("[data-field=iq]").fill("17");
  await sheet.locator("[data-field=iq]").press("Tab");
  await expect.poll(() => one.state(a.uuid)).toMatchObject({ iq: 17, pool: { value: 14, max: 33 } });
  await expect.poll(() => pool.inputValue()).toBe("14");
  await button(sheet, "IQ").click();
  await one.prompt().getByLabel("Modifier").fill("");
  await one.dice([5, 5, 5]);
  await submit(one);
  await textOf(one.card()).toContain("15 against IQ 17, made");
  expect(await one.page.locator("body").innerText()).not.toContain("NaN");
  expect(await one.notifications()).toEqual([]);
});

test("a card on the sheet opens the hand with it picked, and says how to start a turn", async () => {
  const { one } = table;
  await button(await one.sheet((await ilvane(table)).uuid), "Echo Hall").click();
  await textOf(hand(one).locator("[data-suit=defence] [aria-pressed=true]")).toContain("Echo Hall");
  await textOf(hand(one).locator(".psi-problem")).toContain("The GM starts one with New round");
});

test("Sense minds is whispered, and the GM edits the matrix", async () => {
  const { gm, one, two } = table;
  const [a] = [await ilvane(table), await abbot(table)];
  const card = await one.act(a.uuid, "sense");
  await textOf(one.card(card)).toMatch(/A stranger\s+Human, alert/);
  expect(await two.card(card).count()).toBe(0);

  await gm.run(async () => void (await new (game.settings.menus.get("psionics.tftMatrix").type)().render(true)));
  const cell = gm.page.getByLabel("Mental Stab against Echo Hall");
  const stored = () =>
    one.run(() =>
      game.settings
        .get("psionics", "tft-matrix")
        .find((each) => `${each.attack} ${each.defence}` === "mentalStab echoHall"),
    );
  await cell.fill("+5");
  await cell.press("Tab");
  await expect.poll(stored).toMatchObject({ offset: 5 });
  await button(gm.page, "Restore ours").click();
  await gm.confirm();
  await expect.poll(stored).toMatchObject({ offset: -1 });
});

test("the public hook sees Sense minds already whispered, and the tracker's button with its moment", async () => {
  const { gm, one } = table;
  const a = await ilvane(table);
  await table.actor({ from: "tft-actors/Wren Tallow" });
  const watch = (seat) =>
    seat.run(() => {
      globalThis.commandsSeen = [];
      Hooks.on("psionics.preCommand", ({ move, mode }) => void globalThis.commandsSeen.push({ ...move, mode }));
    });
  const seenBy = (seat, name) =>
    seat.run((name) => globalThis.commandsSeen.find(({ action }) => action === name), name);
  await watch(one);
  await watch(gm);

  const card = await one.act(a.uuid, "sense");
  expect(await seenBy(one, "sense")).toMatchObject({ mode: "gm" });
  expect(await table.two.card(card).count()).toBe(0);

  await gm.newRound("tft");
  await plan(one, {});
  await nextTurn(gm);
  expect(await seenBy(gm, "nextTurn")).toMatchObject({ mode: "public", input: { seen: "1 moving undefined" } });
});
