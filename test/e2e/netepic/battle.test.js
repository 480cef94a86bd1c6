import { expect, test } from "vitest";
import { button, useTable } from "../support/index.js";
import { declareFrom, roll, rowFor } from "./declaring.js";

const table = useTable();
const unit = (name, more) => table.actor({ from: `netepic-actors/${name}`, known: true, ...more });
const shows = (locator, text) => locator.getByText(text).first().waitFor();

const endingOf = (prompt, name, ending) =>
  prompt.locator(".psi-ending", { hasText: name }).locator(`[data-ending=${ending}]`).getAttribute("data-exact");

async function type(field, text) {
  await field.fill(text);
  await field.press("Tab");
}

test("a turn with a dispel, a Weirdboy's backlash and Grey Knights beaten by a daemon", async () => {
  const { gm, one, two } = table;
  const librarian = await unit("Librarian", { owner: "one" });
  const knights = await unit("Grey Knights", { owner: "one" });
  const weirdboy = await unit("Weirdboy", { owner: "two" });
  const daemon = await unit("Greater Daemon");
  // Only the Weirdboy is within 25 cm of himself, and only the Knights of the daemon.
  const places = [
    [librarian, 0],
    [weirdboy, 35],
    [knights, 75],
    [daemon, 95],
  ];
  await table.scene({ units: "cm", distance: 5, tokens: places.map(([actor, x]) => ({ actor, x })) });
  const turn = await gm.newRound("netepic");
  for (const seat of table.seats) await seat.closeWindows();

  await shows(two.card(turn), "Weirdboy has no Orks to draw on");
  await type((await two.sheet(weirdboy.uuid)).getByLabel("Power points", { exact: true }), "17");
  await expect.poll(async () => (await two.state(weirdboy.uuid)).dice.value).toBe(5);
  await two.closeWindows();

  const blast = await declareFrom(one, librarian, "Mind Blast");
  await blast.getByLabel("Target", { exact: true }).selectOption(weirdboy.uuid);
  await shows(blast, "1: short");
  expect(await blast.getByRole("row", { name: "Works" }).locator("[data-exact]").getAttribute("data-exact")).toBe(
    "1/2",
  );
  // Unseen, he is guessed to be a detachment that can't dispel.
  await expect.poll(() => endingOf(blast, "Weirdboy", "losesStands")).toBe("1/2");
  await expect.poll(() => blast.locator("option:checked").innerText()).toMatch(/^Weirdboy \(30\scm\) · 50%/);
  const first = await roll(one, [4, 6, 2]);
  await button(two.card(first), "Dispel").click();
  // The Librarian's mastery is guessed at 2, and either of two dice leaves the power short.
  await expect.poll(() => endingOf(two.prompt(), "Weirdboy", "destroyed")).toBe("1/36");
  await two.dice([3, 5]);
  await two.press(two.prompt().locator('[data-count="2"]'));
  await shows(one.card(first), "Mind Blast is dispelled");
  expect((await gm.state(weirdboy.uuid)).stands.value).toBe(1);

  const bolt = await declareFrom(two, weirdboy, "Weirdboy's Bolt");
  await bolt.getByLabel("Target", { exact: true }).selectOption(librarian.uuid);
  await button(bolt, "Waaaargh!").click();
  // Two or three 1s on three dice.
  await expect.poll(() => endingOf(bolt, "Weirdboy", "destroyed")).toBe("2/27");
  const second = await roll(two, [1, 1]);
  await shows(two.card(second), "Backlash destroys Weirdboy");
  await shows(two.card(second), "Waaaargh! fizzles");
  expect(await gm.statuses(weirdboy.uuid)).toEqual(["dead", "netepic-destroyed"]);

  const purge = await declareFrom(one, knights, "Purge Daemon");
  await type(purge.getByLabel("Mastery"), "4");
  await expect.poll(() => endingOf(purge, "Greater Daemon", "destroyed")).toBe("5/192");
  const third = await roll(one, [2]);
  await gm.dice([4, 6, 3, 2, 1, 2, 2, 3, 5]);
  await gm.press(button(gm.card(third), "Pass"));
  await shows(one.card(third), "2 stands lost, of their player's choice");
  expect((await one.state(knights.uuid)).stands.value).toBe(2);

  const battle = await gm.encounter("netepic");
  expect(await battle.getByLabel("Blue's victory points").inputValue()).toBe("1");
  await type(battle.getByLabel("Red's victory points"), "5");
  await shows((await one.encounter("netepic")).locator('[data-side="red"] .psi-ne-score'), "5");
  await gm.press(button(battle, "New round"));
  expect(await one.state(librarian.uuid)).toMatchObject({ declared: false, dice: { value: 4 } });
  await button(battle, "End battle").click();
  await gm.press(button(gm.prompt(), "End battle"));
  await shows(two.card(), "Red wins the battle");
  expect(await gm.state(weirdboy.uuid)).toMatchObject({ backlash: 0, stands: { value: 1 } });
});

test("the window orders and deals powers, and bad declarations spend nothing", async () => {
  const { one } = table;
  const librarian = await unit("Librarian", { owner: "one" });
  await unit("Ork Boyz");
  const prompt = await declareFrom(one, librarian, "Mind Blast");
  const dice = (power) => rowFor(prompt, power).getByLabel("Dice", { exact: true });
  await button(prompt, "Quickening").click();
  await type(dice("Quickening"), "0");
  await shows(prompt, "Quickening needs at least one die");
  await type(dice("Quickening"), "2");
  await shows(prompt, "That takes 5 dice, but Librarian has 4 unused");
  await button(prompt, "Declare and roll").click();
  await expect.poll(() => one.notifications()).toEqual([expect.stringContaining("That takes 5 dice")]);
  expect([await one.cards(), (await one.state(librarian.uuid)).dice.value]).toEqual([[], 4]);

  await button(prompt, "One die fewer for Quickening").click();
  await button(prompt, "Use that deal").click();
  await expect.poll(() => dice("Quickening").inputValue()).toBe("2");
  await type(prompt.getByLabel("Distance (cm)"), "12,5");
  await button(prompt, "Roll Quickening earlier").click();
  const card = await roll(one, [3, 2, 4, 5]);
  expect(await one.card(card).locator(".psi-heading").allInnerTexts()).toEqual([
    "Quickening",
    "Mind Blast → Ork Boyz, 12.5\u00a0cm",
  ]);

  const again = { powers: [{ power: librarian.items.Quickening, dice: 1 }] };
  expect(await one.act(librarian.uuid, "activate", again)).toBeNull();
  expect((await one.notifications()).at(-1)).toContain("the declaration is locked");
});

test("a unit whose last stand is removed by hand scores for the other side", async () => {
  const { gm } = table;
  const boyz = await unit("Ork Boyz");
  await gm.newRound("netepic");
  await gm.closeWindows();
  await type((await gm.sheet(boyz.uuid)).getByLabel("Stands", { exact: true }), "0");
  await shows(gm.page, "Blue scores 2 victory points for Ork Boyz, and now has 2.");
});

test("B12: a power deleted while its card is open is dispelled from what was rolled", async () => {
  const { one, two } = table;
  const librarian = await unit("Librarian", { owner: "one" });
  const weirdboy = await unit("Weirdboy", { owner: "two" });
  const powers = [{ power: librarian.items.Quickening, dice: 2 }];
  const card = await one.act(librarian.uuid, "activate", { powers }, [3, 6]);
  await button(await one.sheet(librarian.uuid), "Delete Quickening").click();
  await one.confirm();
  await two.page.waitForFunction((uuid) => !fromUuidSync(uuid).items.getName("Quickening"), librarian.uuid);

  await button(two.card(card), "Dispel").click();
  await two.dice([3]);
  await two.press(two.prompt().locator('[data-count="1"]'));
  await Promise.all(table.seats.map(({ tab }) => tab.reload()));
  await table.settled();
  for (const seat of table.seats) {
    expect(await seat.card(card).innerText()).toMatch(
      /Quickening[^]*2 successes[^]*35 cm[^]*cancels 1 success, leaving 1[^]*Empowered/,
    );
  }
  expect((await two.state(weirdboy.uuid)).dice.value).toBe(1);
  expect((await one.state(librarian.uuid)).effects).toMatchObject([{ power: "Quickening", figures: [{ value: 3 }] }]);
});
