import { expect, test } from "vitest";
import { useTable } from "../support/index.js";

const table = useTable({ seats: ["gm", "one"] });

test("a player's odds follow their guess, then the GM's reveal, and can be turned off", async () => {
  const { gm, one } = table;
  const hero = await table.actor({ name: "Ada", type: "tft", system: { iq: 10 }, owner: "one" });
  const rival = await table.actor({ name: "Bo", type: "tft", system: { iq: 4 }, known: true });
  const open = async (seat) => {
    const input = { target: rival.uuid, x: 3 };
    await seat.run((given) => void game.psionics.act(...given, { dialog: true }), [hero.uuid, "wills", input]);
    await seat.prompt().waitFor();
  };
  const success = (seat) => seat.prompt().locator('[data-count="3"] .psi-good');
  const shows = (seat, fraction) =>
    success(seat)
      .and(seat.page.locator(`[data-exact="${fraction}"]`))
      .waitFor();
  const guess = one.prompt().getByRole("group", { name: "Your guess at Bo" });

  // On three dice, IQ 10 is made one time in two. IQ 12 is missed 56 ways in 216, and IQ 4, since a 5 is always made, 206.
  await open(one);
  await shows(one, "1/4");
  await guess.getByRole("textbox").fill("12");
  await guess.getByRole("textbox").blur();
  await shows(one, "7/54");
  expect((await gm.state(rival.uuid)).iq).toBe(4);

  const sheet = await gm.sheet(rival.uuid);
  await sheet.getByRole("tab", { name: "Notes" }).click();
  await sheet.getByLabel("Reveal its figures to all players").check();
  await shows(one, "103/216");
  expect(await guess.count()).toBe(0);

  await gm.update(rival.uuid, { "system.revealed": false });
  await guess.waitFor();
  await gm.run(async () => void (await game.settings.set("psionics", "playersSeeOdds", false)));
  await guess.waitFor({ state: "detached" });
  expect(await one.prompt().innerText()).not.toContain("%");
  expect(await one.prompt().locator("[data-exact], .psi-best").count()).toBe(0);
  await open(gm);
  await shows(gm, "103/216");

  await one.press(one.prompt().locator('[data-action=pick][data-count="3"]'));
  expect((await one.cards()).map(({ action }) => action)).toEqual(["wills"]);
  await gm.run(async () => void (await game.settings.set("psionics", "playersSeeOdds", true)));
});

test("a dialog compares its targets, follows the row that is pointed at, and labels an estimate", async () => {
  const { gm, one } = table;
  const profile = { long: 24, strength: 3, traits: { shock: true } };
  const flames = { strength: 4, damage: 2, traits: { template: true } };
  const hero = await table.actor({
    name: "Ada",
    type: "necromunda",
    system: { mastery: 1, pool: { value: 3, max: 3 } },
    items: [
      { name: "Gun", type: "necromundaWeapon", system: { profile } },
      { name: "Flames", type: "necromundaWeapon", system: { profile: flames } },
      // As a GM might compose it.
      {
        name: "Stab",
        type: "necromundaPower",
        system: { target: "enemy", nature: "harmful", steps: [{ kind: "wound", amount: 1 }] },
      },
    ],
    owner: "one",
  });
  const fighter = (name, toughness) =>
    table.actor({
      name,
      type: "necromunda",
      system: { stats: { toughness }, wounds: { value: 2, max: 2 } },
      known: true,
    });
  const soft = await fighter("Soft", 3);
  await fighter("Hard", 6);
  const open = async (seat, action, input) => {
    await seat.closeWindows();
    await seat.run((given) => void game.psionics.act(...given, { dialog: true }), [hero.uuid, action, input]);
    await seat.prompt().waitFor();
    await table.settled();
    return seat.prompt();
  };
  const notes = (dialog) =>
    dialog
      .locator(".psi-ticks label")
      .allInnerTexts()
      .then((texts) => texts.map((text) => text.replace(/\s+/g, " ").trim()));
  const hurt = (dialog) =>
    dialog.locator(".psi-ending").first().locator("[data-ending=hurt]").getAttribute("data-exact");

  // A 6 to hit wounds by itself. A 4 or 5 then needs a 4 against Toughness 3, and a 6 against Toughness 6.
  const shot = { weapon: hero.items.Gun, targets: [soft.uuid] };
  let dialog = await open(gm, "shoot", shot);
  expect([await hurt(dialog), await notes(dialog)]).toEqual(["1/3", ["Hard 22.2% Hurt", "Soft 33.3% Hurt"]]);
  await gm.update(soft.uuid, { "system.stats.toughness": 2 });
  await expect.poll(() => hurt(dialog)).toBe("7/18");

  // The player has only the same guess at both.
  const [first, second] = (await notes(await open(one, "shoot", shot))).map((text) => text.slice(5));
  expect([first, second]).toEqual([expect.stringMatching(/^33.3%/), first]);

  // One die never reaches Willpower 7. Two do 21 times in 36, and a double 6 is turned back 7 times in 36.
  dialog = await open(gm, "manifest", { power: hero.items.Stab, targets: [soft.uuid], count: 1 });
  expect(await dialog.locator(".psi-ending").first().innerText()).toMatch(/Unhurt 100%/);
  await dialog.locator("[data-action=pick][data-count='2']").hover();
  await dialog.getByText("How it ends with 2 dice").waitFor();
  await table.settled();
  expect(await hurt(dialog)).toBe("749/1296");

  const crowd = [];
  for (const name of "ABCDEFGHIJ") crowd.push((await fighter(name, 3)).uuid);
  dialog = await open(gm, "shoot", { weapon: hero.items.Flames, targets: crowd });
  expect(await dialog.locator(".psi-endings summary").innerText()).toMatch(/Estimate, ±2%/);
  expect(await dialog.locator(".psi-endings [data-exact]").count()).toBe(0);
  expect(await dialog.locator("[data-ending=unhurt]").first().innerText()).toMatch(/≈3[1-5]%/);
});
