import { describe, expect, test } from "vitest";
import { diceRow, psyker, sideWithPriority } from "../necromunda/cast.js";
import { button, FULL, shoot, submit, textOf, useTable } from "../support/index.js";
import { addWalls, newScene, place, select, target, view } from "../support/map.js";
import { inAHurry } from "../support/pace.js";
import { scripts } from "../support/scripts.js";
import { barOf, castOnMap, startOnMap, stripOf, uncovered } from "./bar-support.js";

const table = useTable({ seats: ["gm", "one"], trace: true });

const GUN = { name: "Stub Gun", type: "necromundaWeapon", system: { profile: { long: 24, strength: 4, damage: 1 } } };
/** A hit, a wound and an ammunition die that asks for no check. */
const WOUNDING = [6, 6, 6];

const scriptOf = (id) => scripts.find((script) => script.id === id);
const act = (seat, action) => barOf(seat).locator(`[data-act=${action}]`);
const lit = (seat) => seat.run(() => canvas.tokens.placeables.filter(({ hover }) => hover).map(({ name }) => name));

/** Gives the way to read what has floated over a seat's map since. */
async function watchFloating(seat) {
  await seat.run(() => {
    const group = canvas.interface;
    globalThis.floated = [];
    group.createScrollingText = (origin, text, options) => {
      const token = canvas.tokens.placeables.find(
        ({ center }) => center.x === origin.x && Math.abs(center.y - origin.y) <= 50,
      );
      globalThis.floated.push(`${token.name}: ${text}`);
      return Object.getPrototypeOf(group).createScrollingText.call(group, origin, text, options);
    };
  });
  return () => seat.run(() => globalThis.floated.splice(0).sort());
}

/** The player's Orla, and the GM's Silt and Rat, on a new scene. */
async function gangs({ orla = {}, scene = {} } = {}) {
  const cast = {
    orla: await table.actor(psyker("Orla", { owner: "one", powers: ["Levitate"], items: [GUN], ...orla })),
    silt: await table.actor(psyker("Silt", { powers: ["Fly"], items: [GUN] })),
    rat: await table.actor(psyker("Rat", { mastery: 0, side: "Silt" })),
  };
  await newScene(table, "Yard", scene);
  for (const [at, each] of Object.values(cast).entries())
    each.token = await place(table, each, { x: 2 + 3 * at, y: 200, actorLink: true });
  return cast;
}

const shot = (seat, from, at) =>
  seat.act(from.uuid, "shoot", { weapon: from.items["Stub Gun"], targets: [at.uuid] }, WOUNDING);

test("a fighter shoots from the bar, the damage floats, and the card's names light their tokens", async () => {
  const { gm, one } = table;
  const { orla, silt } = await gangs();
  const floated = await watchFloating(one);
  expect(await barOf(one).count()).toBe(0);
  await select(one, orla.token);
  await target(one, silt.token);
  await button(barOf(one), "Stub Gun").click();
  await one.dice(WOUNDING);
  await submit(one);
  expect(await gm.state(silt.uuid)).toMatchObject({ wounds: { value: 1 }, status: "pinned" });
  // The status is Foundry's own text.
  expect(await floated()).toEqual(["Silt: +(Pinned)", "Silt: Wounds −1"]);

  await one.card().locator("p [data-figure]", { hasText: "Silt" }).first().hover();
  expect(await lit(one)).toEqual(["Silt"]);
  await button(barOf(one), "Levitate").hover();
  expect(await lit(one)).toEqual([]);

  await select(gm, silt.token);
  await gm.press(button(barOf(gm), "Stand Up"));
  await button(barOf(gm), "Charge").waitFor();
  await select(one);
  await barOf(one).waitFor({ state: "detached" });
});

const WIDEST = ["tft", "necromunda"];

test.for(scripts.filter(({ id }) => FULL || WIDEST.includes(id)))(
  "$id leaves two thirds of a small screen's map in sight, with the strip, the bar and a dialog open",
  async (script) => {
    const { one } = table;
    await startOnMap(table, script);
    await stripOf(one).waitFor();
    // The Fantasy Trip has opened the hand.
    await one.closeWindows();
    await barOf(one).locator("[data-group=powers] [data-act]").first().click();
    await one.prompt().waitFor();
    await table.settled();
    await shoot(one.page, `bar-${script.id}`);
    expect(one.page.viewportSize()).toEqual({ width: 1366, height: 768 });
    expect(await uncovered(one)).toBeGreaterThan(2 / 3);
    // However much the dialog comes to hold.
    await one.prompt().evaluate(({ style }) => (style.minHeight = "700px"));
    expect(await uncovered(one)).toBeGreaterThan(2 / 3);
  },
);

describe.runIf(FULL)("the bar", () => {
  test("follows the selection and the world, and says why a button is barred", async () => {
    const { gm, one } = table;
    const { orla, silt } = await gangs();
    await select(gm, orla.token);
    await textOf(barOf(gm)).toContain("Levitate");
    await gm.run((id) => void canvas.tokens.get(id).control({ releaseOthers: false }), silt.token.id);
    await barOf(gm).waitFor({ state: "detached" });

    await select(one, orla.token);
    await gm.update(orla.uuid, { "system.pool.value": 0 });
    await expect.poll(() => barOf(one).locator(".psi-pool").getAttribute("data-value")).toBe("0");
    expect(await button(barOf(one), "Levitate").getAttribute("aria-description")).toMatch(/dice/);
    await gm.update(`${orla.uuid}.Item.${orla.items["Stub Gun"]}`, { "system.outOfAmmo": true });
    await act(one, "reload").waitFor();
    expect(await act(one, "shoot").getAttribute("aria-description")).toMatch(/Out of Ammo/);

    await gm.update(orla.uuid, { [`ownership.${one.userId}`]: 2 });
    await barOf(one).waitFor({ state: "detached" });
    await select(gm, silt.token);
    await barOf(gm).waitFor();
    await gm.run(async (uuid) => void (await fromUuidSync(uuid).delete()), silt.uuid);
    await barOf(gm).waitFor({ state: "detached" });
  });

  test("takes the keyboard, keeps Space from Foundry and drops a double click", async () => {
    const { gm } = table;
    const { keyboard } = gm.page;
    const { silt } = await gangs();
    const focused = () => gm.run(() => document.activeElement.textContent.trim());
    await select(gm, silt.token);
    await barOf(gm).waitFor();
    await keyboard.press("b");
    await keyboard.press("Tab");
    expect(await focused()).toBe("Activate");
    await keyboard.press("Space");
    await textOf(barOf(gm)).toContain("2 actions left");
    expect(await gm.run(() => game.paused)).toBe(false);
    await keyboard.press("Tab");
    await keyboard.press("Enter");
    await gm.prompt().waitFor();
    await keyboard.press("Escape");
    await expect.poll(focused).toBe("Fly");

    await inAHurry(gm.page, () => button(barOf(gm), "Move").dblclick());
    await table.settled();
    await textOf(barOf(gm)).toContain("1 action left");
  });

  test("holds an offer that waits for its figure", async () => {
    const { gm, one } = table;
    const { orla, silt } = await gangs();
    await select(one, orla.token);
    await select(gm, silt.token);
    const card = await gm.act(silt.uuid, "manifest", { power: silt.items.Fly, count: 2 }, [4, 5]);
    await button(barOf(one), "Disrupt").click();
    await diceRow(one, 2).waitFor();
    await one.closeWindows();
    expect(await barOf(gm).locator(".psi-offer").count()).toBe(0);
    await shoot(one.page, "bar-offer");
    await one.press(button(barOf(one), "Pass"));
    expect((await gm.story(card)).status).toBe("done");
    await barOf(one).locator(".psi-offer").waitFor({ state: "detached" });
  });

  test("a second action's dialog takes the place of the first", async () => {
    const { one } = table;
    const { orla } = await gangs();
    await select(one, orla.token);
    await button(barOf(one), "Levitate").click();
    await one.prompt().waitFor();
    await button(barOf(one), "Charge").click();
    await expect.poll(() => one.page.locator(".psi-window .window-title").allInnerTexts()).toEqual(["Orla: Charge"]);
  });

  test("has the buttons of a fighter whose turn its psyker controls", async () => {
    const { gm, one } = table;
    const { orla, rat } = await gangs({ orla: { powers: ["Enforce Will"] } });
    await select(one, orla.token);
    const input = { power: orla.items["Enforce Will"], count: 3, targets: [rat.uuid] };
    const card = await one.act(orla.uuid, "manifest", input, [6, 5, 4, 1, 1]);
    for (const { who } of (await gm.story(card)).wait?.offers ?? []) await gm.pass(card, who, [1, 1]);
    const row = barOf(one).getByRole("group", { name: "Rat" });
    await shoot(one.page, "bar-controlled");
    await one.press(button(row, "End activation"));
    await row.waitFor({ state: "detached" });
  });

  test("plays a turn of The Fantasy Trip", async () => {
    const { gm, one } = table;
    const { hero, rival } = await startOnMap(table, scriptOf("tft"));
    await one.prompt().waitFor();
    await button(barOf(one), "Mental Stab").click();
    await one.prompt().locator(".tft-card-space", { hasText: "Mental Stab" }).waitFor();
    await expect.poll(() => one.page.locator(".psi-prompt").count()).toBe(1);
    await submit(one);
    await textOf(barOf(one)).toContain("Mental Stab on The Grey Abbot");
    await select(gm, rival.token);
    await textOf(barOf(gm)).not.toContain("Only you see");
    await button(barOf(gm), "Plan").click();
    await submit(gm);
    await button(barOf(one), "Dodge").waitFor();
    await shoot(one.page, "bar-tft-moving");
    await gm.press(button(stripOf(gm), "Begin the actions"));
    if (!(await barOf(one).locator(".psi-offer").count())) await gm.press(button(barOf(gm), "End turn"));
    await shoot(one.page, "bar-tft-slot");
    const { value } = (await gm.state(hero.uuid)).pool;
    await one.press(button(barOf(one), "Show card"));
    await expect.poll(async () => (await gm.state(hero.uuid)).pool.value).toBeLessThan(value);
  });

  test.for(["sw", "torg"])("ends a turn of %s, and the strip goes on to the next round", async (id) => {
    const { gm, one } = table;
    const { hero, rival } = await castOnMap(table, scriptOf(id));
    const round = await gm.newRound(id, id === "sw" ? [3, 3] : []);
    if (id === "torg") await gm.answer(round, "gm", { first: "heroes" });
    await button(stripOf(one), await one.run((uuid) => fromUuidSync(uuid).name, hero.uuid)).click();
    await one.press(act(one, "endTurn"));
    await expect.poll(() => act(one, "endTurn").getAttribute("aria-description")).toMatch(/isn't the turn/);
    await stripOf(gm).locator(`[data-figure="${hero.uuid}"]`).waitFor({ state: "detached" });
    await stripOf(gm).locator(`[data-figure="${rival.uuid}"]`).click();
    await gm.press(act(gm, "endTurn"));
    await shoot(gm.page, `bar-${id}-over`);
    await gm.press(button(stripOf(gm), "New round"));
    await textOf(stripOf(one)).toContain("Round 2");
  });

  test("stays slim with 30 powers and long names, which stay text", async () => {
    const { one } = table;
    const name = (at) => `<b>${at}</b> ${"Unending".repeat(30)}`;
    const items = Array.from({ length: 30 }, (_, at) => ({ name: name(at), type: "necromundaPower" }));
    const { orla } = await gangs({ orla: { name: name("Orla"), powers: [], items } });
    await select(one, orla.token);
    await button(barOf(one), "24 more").waitFor();
    await shoot(one.page, "bar-long");
    expect((await barOf(one).boundingBox()).height).toBeLessThan(150);
    await button(barOf(one), "24 more").click();
    await expect.poll(() => act(one, "manifest").count()).toBe(30);
    await shoot(one.page, "bar-long-all");
    expect(await act(one, "manifest").last().innerText()).toMatch(/^<b>\d+<\/b> Unending\w+…$/);
    await act(one, "manifest").last().click();
    await one.prompt().waitFor();
    await expect.poll(() => act(one, "manifest").count()).toBe(6);
  });

  test("with the canvas off, follows the turn and lists the user's figures", async () => {
    const { gm } = table;
    const { orla, silt, rat } = await gangs();
    const two = await table.join("two");
    await two.run(() => game.settings.set("core", "noCanvas", true));
    await two.reload();
    expect(await barOf(two).count()).toBe(0);
    for (const { uuid } of [silt, rat]) await gm.update(uuid, { [`ownership.${two.userId}`]: 3 });
    const shown = () => barOf(two).getAttribute("data-bar");
    await barOf(two).getByLabel("Play as").selectOption(rat.uuid);
    await expect.poll(shown).toBe(rat.uuid);
    await gm.newRound("necromunda");
    if ((await sideWithPriority(table)) === "Orla") await gm.press(button(stripOf(gm), "Next turn"));
    await button(stripOf(two), "Silt").click();
    await expect.poll(shown).toBe(silt.uuid);
    await two.press(act(two, "activate"));
    await shoot(two.page, "bar-no-canvas");
    await two.press(act(two, "endActivation"));
    if ((await gm.state(orla.uuid)).ready) await gm.press(button(stripOf(gm), "Next turn"));
    await expect.poll(shown).toBe(rat.uuid);
    await table.leave(two);
  });
});

describe.runIf(FULL)("the strip", () => {
  test("takes the window's place on a map, also after a reload, and unfolds", async () => {
    const { gm, one } = table;
    const { orla } = await gangs();
    const window = await gm.encounter("necromunda");
    await gm.press(button(window, "New round"));
    await window.waitFor({ state: "detached" });
    await one.reload();
    await textOf(stripOf(one)).toContain("Round 1");
    expect(await stripOf(one).locator("[data-act], [data-action=newRound]").count()).toBe(0);

    if ((await sideWithPriority(table)) !== "Orla") await gm.press(button(stripOf(gm), "Next turn"));
    await button(stripOf(one), "Orla").click();
    await one.press(act(one, "activate"));
    await one.act(orla.uuid, "manifest", { power: orla.items.Levitate, count: 2 }, [4, 5]);
    await button(stripOf(gm), "1 open").click();
    await gm.page.locator(".psi-window .psi-card").waitFor();
    await gm.closeWindows();

    await button(stripOf(gm), "Unfold the encounter window").click();
    await stripOf(gm).waitFor({ state: "detached" });
    await button(window, "Fold to a strip").click();
    await button(stripOf(gm), "Close the strip").click();
    await stripOf(gm).waitFor({ state: "detached" });
  });

  test("with the GM on another scene, a folded window's name shows that figure's bar", async () => {
    const { gm } = table;
    await gangs();
    await gm.newRound("necromunda");
    await view(gm, await gm.run(async () => (await Scene.create({ name: "Elsewhere" })).id));
    await stripOf(gm).waitFor({ state: "detached" });
    await button(await gm.encounter("necromunda"), "Fold to a strip").click();
    await stripOf(gm).locator("[data-action=pickFigure]").first().click();
    await gm.press(act(gm, "activate"));
    await textOf(barOf(gm)).toContain("2 actions left");
    await button(barOf(gm), "Close the bar").click();
    await barOf(gm).waitFor({ state: "detached" });
  });
});

describe.runIf(FULL)("secrets", () => {
  test("a name lights no token that is hidden or behind a wall, and nothing floats over one", async () => {
    const { gm, one } = table;
    const { orla, silt, rat } = await gangs({ scene: { tokenVision: true } });
    const [floated, floatedForGM] = [await watchFloating(one), await watchFloating(gm)];
    const names = (seat, card) => seat.card(card).locator("[data-figure]");

    await select(one, orla.token);
    await button(barOf(one), "Stub Gun").click();
    await one.prompt().locator("label", { hasText: "Rat" }).hover();
    expect(await lit(one)).toEqual(["Rat"]);
    await one.prompt().locator(`input[value="${silt.uuid}"]`).focus();
    expect(await lit(one)).toEqual(["Silt"]);
    await one.closeWindows();

    await gm.update(rat.token.token, { hidden: true });
    await gm.update(rat.uuid, { "system.side": "Rats" });
    const atHidden = await shot(gm, silt, rat);
    expect(await one.card(atHidden).innerText()).toContain("Someone");
    expect(await one.card(atHidden).innerHTML()).not.toContain(rat.id);
    expect([await floated(), await floatedForGM()]).toEqual([[], ["Rat: +(Pinned)", "Rat: Wounds −1"]]);

    const open = await shot(gm, orla, silt);
    await gm.undo(open);
    expect(await floated()).toEqual(["Silt: +(Pinned)", "Silt: Wounds −1", "Silt: −(Pinned)"]);
    const again = await shot(gm, orla, silt);
    await floated();
    await one.page.mouse.move(5, 400);
    await addWalls(table, [[400, 0, 400, 2000]]);
    await names(one, again).filter({ hasText: "Silt" }).first().hover();
    expect(await lit(one)).toEqual([]);
    await gm.act(silt.uuid, "act", { deed: "standUp" });
    await gm.update(rat.token.token, { hidden: false });
    await gm.update(rat.uuid, { "system.wounds.value": 2 });
    await shot(gm, silt, rat);
    expect(await floated()).toEqual([]);
  });

  test("a private card's damage floats only for its readers, and once when the card is written again", async () => {
    const { gm, one } = table;
    const { orla, silt } = await gangs();
    const [floated, floatedForGM] = [await watchFloating(one), await watchFloating(gm)];
    await gm.mode("gm");
    const card = await shot(gm, silt, orla);
    await gm.run(async (id) => {
      for (const status of ["waiting", "done"]) await game.messages.get(id).update({ system: { status } });
    }, card);
    await table.settled();
    expect(await floated()).toEqual(["Orla: +(Pinned)"]);
    expect(await floatedForGM()).toEqual(["Orla: +(Pinned)", "Orla: Wounds −1"]);
  });
});
