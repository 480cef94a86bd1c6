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
});
