import { expect, test } from "vitest";
import { duellists } from "../chat/support.js";
import { button, shoot, submit, textOf, useTable } from "../support/index.js";

const table = useTable();
const score = (value, max = value) => ({ value, max });
const chance = (seat, label) => seat.prompt().getByRole("row", { name: label }).locator("td").last();
const ending = (seat, name) => seat.prompt().locator(`.psi-ending [data-ending=${name}][data-exact]`);
const exactly = (bar) => expect.poll(() => bar.getAttribute("data-exact"));

test("a new psychic fails a save, recovers, makes a robot, and dies in a duel along with a rival", async () => {
  const { one, two, gm } = table;
  const wren = await table.actor({ name: "Wren", type: "sw", owner: "one" });
  const sheet = await one.sheet(wren.uuid);
  await shoot(sheet, "sw-blank");

  // Strength, Wisdom, water, a crystal, a nosebleed and Telepathy; then Strength 7 and Wisdom 10.
  await one.press(button(sheet, "Roll All Dice"));
  await gm.dice([1, 2, 3, 1, 2, 19, ...[2, 2, 3], ...[3, 3, 4]]);
  await gm.press(button(gm.card(), "Allow"));
  await textOf(two.card()).toMatch(/Fuel: Strength[^]*Immersion in water[^]*Power: Telepathy/);
  await textOf(sheet.locator("[data-fuel]")).toBe("7 / 7");
  await shoot(one.card(), "sw-card-generate");

  await button(sheet, "Use Telepathy").click();
  await exactly(ending(one, "worked")).toBe("7/20");
  await one.dice([13, 1, 1, 1]);
  await submit(one);
  await textOf(sheet.locator("[data-affliction=nosebleed]")).toContain("3 rounds left");
  expect(await two.statuses(wren.uuid)).toEqual(["sw-nosebleed"]);
  await shoot(one.card(), "sw-card-fail");

  await gm.advance(180);
  expect(await two.statuses(wren.uuid)).toEqual([]);
  await one.dice([4]);
  await one.press(button(sheet, "Rejuvenate"));
  await textOf(sheet.locator("[data-fuel]")).toBe("7 / 7");

  const wolf = await table.actor({ from: "sw-actors/Dire Wolf", known: true });
  await button(sheet, "Psychic attack").click();
  await one.prompt().locator(".psi-guess").waitFor();
  await gm.dice([3, 4, ...[12, 5]]);
  await submit(one);
  expect(await gm.state(wolf.uuid)).toMatchObject({ wisdom: score(2, 7), master: { id: wren.uuid } });
  await textOf(one.card()).toContain("Dire Wolf is now Wren's robot");
  expect(await one.card().locator("[data-face]").count()).toBe(2);
  const wisdom = /against 7\b|Wisdom \+?[27]\b|→ 2\b/;
  await textOf(gm.card()).toMatch(wisdom);
  expect(await one.card().innerHTML()).not.toMatch(wisdom);
  expect(await one.card().innerText()).toContain("13 against ?");
  await shoot(one.card(), "sw-card-robot");

  const odo = await table.actor({ from: "sw-actors/Brother Odo", owner: "two", observer: "one" });
  await two.update(odo.uuid, { "system.strength.value": 6 });
  await button(sheet, "Order an attack").click();
  await one.prompt().getByLabel("Target").selectOption(odo.uuid);
  await textOf(one.prompt().locator(".psi-odds")).toContain("d20 +3");
  await one.dice([15, 2]);
  await submit(one);
  expect((await two.state(odo.uuid)).hitPoints.value).toBe(11);

  await button(sheet, "Psychic attack").click();
  await one.prompt().getByLabel("Target").selectOption(odo.uuid);
  await chance(one, "Both die").waitFor();
  await shoot(one.prompt(), "sw-duel-odds");
  await one.prompt().getByLabel("Fight to the end").check();
  await chance(one, "Both die").waitFor({ state: "detached" });
  await submit(one);
  await button(two.card(), "Strike back").click();
  await ending(two, "dead").first().waitFor();
  expect(await two.prompt().getByLabel("Fight to the end").isChecked()).toBe(true);
  await two.dice([2, 3, ...[20, 4, 19, 6]]);
  await submit(two);
  for (const seat of [one, two, gm]) await textOf(seat.card()).toContain("Neither survives");
  expect([await gm.statuses(wren.uuid), await gm.statuses(odo.uuid)]).toEqual([
    ["dead", "sw-dead"],
    ["dead", "sw-dead"],
  ]);
  await shoot(gm.card(), "sw-card-duel");
});

test("a guess gives the odds against an unseen sheet, and an observer needs none for an unrolled mind", async () => {
  const { one, gm } = table;
  const ysolde = await table.actor({ from: "sw-actors/Ysolde Marrow", owner: "one" });
  await table.actor({ from: "sw-actors/Dire Wolf", known: true });
  const guess = (seat) => seat.prompt().locator(".psi-guess");
  const odds = (seat) => textOf(seat.prompt().locator(".psi-odds"));
  async function open(seat, action) {
    await seat.closeWindows();
    await (await seat.sheet(ysolde.uuid)).locator(`[data-act=${action}]`).click();
  }

  await open(one, "attack");
  await odds(one).toMatch(/Holds out[^]*against 10/);
  await guess(one).getByLabel("Psychic").check();
  await guess(one).getByLabel("Enhancer present").check();
  await odds(one).toMatch(/Both die[^]*against 11/);
  await open(one, "strike");
  await guess(one).getByLabel("Armour class").waitFor();
  await odds(one).toContain("against 12");

  await open(gm, "attack");
  await ending(gm, "robot").waitFor();
  expect(await guess(gm).count()).toBe(0);
});

test("the first guess is a psychic once a power has been used in the open, unless the user says otherwise", async () => {
  const { one, two, gm } = table;
  const { hero, rival } = await duellists(table);
  const psychic = one.prompt().locator(".psi-guess").getByLabel("Psychic");
  async function isGuessedPsychic() {
    await one.closeWindows();
    await button(await one.sheet(hero.uuid), "Psychic attack").click();
    return psychic.isChecked();
  }
  const use = () => two.act(rival.uuid, "use", { power: rival.items.Empathy }, [20]);
  for (const mode of ["gm", "blind", "self"]) {
    await two.mode(mode);
    await use();
  }
  await two.mode("public");
  await gm.newRound("sw", [2, 5]);
  const hide = (hidden) =>
    gm.run(
      async ([uuid, hidden]) =>
        void (await game.combat.turns.find(({ actor }) => actor.uuid === uuid).update({ hidden })),
      [rival.uuid, hidden],
    );
  await hide(true);
  await use();
  await hide(false);
  await table.settled();
  expect(await isGuessedPsychic()).toBe(false);

  await one.prompt().getByLabel("Wisdom").fill("17");
  await one.page.keyboard.press("Tab");
  await use();
  expect([await isGuessedPsychic(), await one.prompt().getByLabel("Wisdom").inputValue()]).toEqual([true, "17"]);
  await psychic.uncheck();
  await use();
  expect(await isGuessedPsychic()).toBe(false);
});

test("the sheet asks before a replacement or a last point, and says when a rejuvenation is due", async () => {
  const { one } = table;
  const pike = await table.actor({ from: "sw-actors/Pike Tanner", owner: "one", system: { dexterity: score(1, 15) } });
  const sheet = await one.sheet(pike.uuid);
  const refuseAfter = async (words) => {
    await textOf(one.page.locator(".psionics-confirm")).toContain(words);
    await one.confirm("no");
    await one.page.locator(".psionics-confirm").waitFor({ state: "detached" });
  };
  await button(sheet, "Roll All Dice").click();
  await refuseAfter("already psychic");
  await button(sheet, "Use Teleportation").click({ modifiers: ["Shift"] });
  await refuseAfter("last point of fuel");
  await table.settled();
  expect([(await one.state(pike.uuid)).dexterity.value, await one.card().count()]).toEqual([1, 0]);

  await one.act(pike.uuid, "rejuvenate", {}, [3]);
  await table.gm.advance(19 * 3600);
  await button(sheet, "Rejuvenate").click();
  await expect.poll(async () => JSON.stringify(await one.notifications())).toMatch(/must wait 5 hours/);
});

test("a talent is picked by hand, and a party rests on one advance of the clock", async () => {
  const { one, two, gm } = table;
  const halda = await table.actor({ from: "sw-actors/Halda Stone", owner: "one" });
  const odo = await table.actor({ from: "sw-actors/Brother Odo", owner: "two", system: { strength: score(5, 13) } });
  const sheet = await one.sheet(halda.uuid);
  await sheet.getByText("Make psychic").click();
  await sheet.getByLabel("Fuel", { exact: true }).selectOption("Strength");
  await textOf(sheet.locator("[data-fuel]")).toBe("15 / 15");
  await sheet.getByLabel("Rejuvenation").selectOption("Meditation");
  await sheet.getByLabel("Strength", { exact: true }).fill("9");
  await one.page.keyboard.press("Tab");
  await textOf(sheet.locator("[data-fuel]")).toBe("9 / 15");
  await table.settled();
  await one.press(button(sheet, "Rejuvenate"));

  await gm.advance(3 * 3600);
  await two.press(button(two.card(), "Rejuvenate"));
  expect([(await gm.state(halda.uuid)).strength.value, (await gm.state(odo.uuid)).strength.value]).toEqual([12, 11]);
});

test("stepping the tracker back and forward leaves a nosebleed as it was", async () => {
  const { one, gm } = table;
  const ysolde = await table.actor({ from: "sw-actors/Ysolde Marrow", owner: "one" });
  await table.actor({ from: "sw-actors/Toll Ogre" });
  await gm.newRound("sw", [2, 5]);
  const tracker = () => one.run(() => game.combat.turns.map(({ name, initiative }) => `${name} ${initiative}`));
  expect(await tracker()).toEqual(["Toll Ogre 5", "Ysolde Marrow 2"]);
  await one.act(ysolde.uuid, "use", { power: ysolde.items.Telekinesis }, [1, 1, 1, 2]);
  await gm.newRound("sw", [6, 1]);
  const nosebleed = (await one.sheet(ysolde.uuid)).locator("[data-affliction=nosebleed]");
  await textOf(nosebleed).toContain("3 rounds left");

  const step = async (way, faces = []) => {
    await gm.dice(faces);
    await gm.run(async (way) => void (await game.combat[way]()), way);
    await table.settled();
  };
  await step("previousRound");
  await step("nextRound");
  expect([await nosebleed.innerText(), await tracker()]).toEqual([
    expect.stringContaining("3 rounds left"),
    ["Ysolde Marrow 6", "Toll Ogre 1"],
  ]);
  await step("nextRound", [3, 4]);
  await textOf(nosebleed).toContain("2 rounds left");
});

test("a challenged psychic's attack from the sheet starts as the answer, and is played on the same card", async () => {
  const { one, two, gm } = table;
  const { hero, rival } = await duellists(table, { hero: { system: { constitution: score(4, 12) } } });
  await gm.update(rival.uuid, { "system.strength.value": 4 });
  await table.actor({ from: "sw-actors/Dire Wolf", known: true });
  await gm.newRound("sw", [2, 5]);
  await gm.update(hero.uuid, { "system.revealed": true });
  const card = await one.act(hero.uuid, "attack", { target: rival.uuid, toEnd: true });
  await button(await two.sheet(rival.uuid), "Psychic attack").click();
  const prompt = two.prompt();
  expect(await prompt.getByLabel("Target", { exact: true }).inputValue()).toBe(hero.uuid);
  expect(await prompt.getByLabel("Fight to the end").isChecked()).toBe(true);
  // The challenger has had its attack for the round, so only the card's odds can hurt both.
  await expect.poll(() => ending(two, "dead").count()).toBe(2);
  await two.dice([20, 6, 20, 6]);
  await submit(two);
  await textOf(one.card(card)).toContain("Neither survives");
});

test("five hours that pass one by one leave one question, which pays for no fuel spent since", async () => {
  const { two, gm } = table;
  const odo = await table.actor({ from: "sw-actors/Brother Odo", owner: "two", system: { strength: score(12, 13) } });
  for (let hour = 0; hour < 5; hour++) await gm.advance(3600);
  for (let use = 0; use < 4; use++) await two.act(odo.uuid, "use", { power: odo.items.Empathy }, [20]);
  const offers = button(two.page.locator("#chat"), "Rejuvenate");
  expect(await offers.count()).toBe(1);
  await shoot(two.page, "sw-time-passes");
  await two.press(offers);
  expect((await gm.state(odo.uuid)).strength.value).toBe(9);
});

test("drained Constitution takes hit points off the sheet, and typing it back returns them", async () => {
  const { one } = table;
  const system = { level: 3, constitution: score(13), hitPoints: score(15) };
  const halda = await table.actor({ from: "sw-actors/Halda Stone", owner: "one", system });
  const sheet = await one.sheet(halda.uuid);
  async function typed(value) {
    await sheet.getByLabel("Constitution", { exact: true }).fill(value);
    await one.page.keyboard.press("Tab");
    await table.settled();
    return (await one.state(halda.uuid)).hitPoints;
  }
  expect(await typed("12")).toEqual(score(12));
  await textOf(sheet).toContain("Drained Constitution takes 3");
  await shoot(sheet, "sw-withheld");
  expect(await typed("13")).toEqual(score(15));
});
