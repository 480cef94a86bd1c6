import { expect, test } from "vitest";
import { button, shoot, submit, textOf, useTable } from "../support/index.js";
import { select } from "../support/map.js";

const table = useTable();
const DAY = 86_400;
const MISS = 1;
const tab = (sheet, name) => sheet.getByRole("tab", { name }).click();
const attacks = async (seat) => (await seat.cards()).at(-1).events.filter(({ type }) => type === "attacked");

/** Counts the clicks that reach a user's page while some work is done. */
async function clicksIn(seat, work) {
  await seat.run(() => {
    window.counting?.abort();
    Object.assign(window, { clicks: 0, counting: new AbortController() });
    window.addEventListener("pointerdown", () => window.clicks++, { capture: true, signal: window.counting.signal });
  });
  await work();
  return seat.run(() => window.clicks);
}

async function roll(seat, opener, faces) {
  await opener.click();
  await seat.prompt().locator(".psi-ending [data-ending]").first().waitFor();
  await seat.dice(faces);
  await submit(seat);
}

test("a psychic, a fighter and a cleric fight, recover, gain a level and fight again", async () => {
  const { gm, one, two } = table;
  const add = (name, data) => table.actor({ from: `sw-actors/${name}`, ...data }, { settle: false });
  const ysolde = await add("Ysolde Marrow", { owner: "one" });
  const halda = await add("Halda Stone", { owner: "two", system: { experience: 3990 } });
  const maud = await add("Sister Maud", { owner: "two" });
  const goblins = [];
  for (let at = 1; at <= 6; at++) goblins.push(await add("Goblin", { name: `Goblin ${at}`, known: true }));
  await table.settled();
  const hitPoints = async ({ uuid }) => (await gm.state(uuid)).hitPoints;

  // With no map, the goblins spread over the party, two to each.
  await gm.newRound("sw", [2, 5]);
  const encounter = await gm.encounter("sw");
  const mob = button(encounter, "Mob attack: 6 × Goblin");
  expect(await clicksIn(gm, () => roll(gm, mob, [MISS, MISS, MISS, ...[15, 5], ...[15, 5], ...[15, 5]]))).toBe(2);
  expect((await attacks(gm)).map(({ hit }) => hit)).toEqual([false, false, false, true, true, true]);
  expect(await Promise.all([halda, maud, ysolde].map(hitPoints))).toMatchObject([6, 4, 8].map((value) => ({ value })));
  await shoot(gm.page, "sw-mob");

  const [mind, arms] = [await one.sheet(ysolde.uuid), await two.sheet(halda.uuid)];
  await button(arms, "Attack with Long sword").waitFor();
  expect(await arms.innerText()).not.toMatch(/Fuel|Powers|Mind|Psychic attack/);
  await textOf(arms.locator("[data-armour]")).toBe("4 [15]");
  await shoot(arms, "sw-fighter");
  // Level 2 and Strength 15 give +2, so a 10 hits leather. The first loss tests morale, which holds on 7.
  await roll(two, button(arms, "Attack with Long sword"), [10, 3, ...[3, 4]]);
  await textOf(two.card()).toMatch(/Goblin 1 dies[^]*Goblin 2 holds firm: 7 against morale \?/);
  await roll(one, button(mind, "Use Telekinesis"), [20]);

  await gm.newRound("sw", [6, 1]);
  await button(arms, "Attack with Long bow").click();
  await two.prompt().getByText("Spread the attacks").click();
  await two.prompt().getByLabel("Goblin 3").check();
  await shoot(two.prompt(), "sw-bow");
  await two.dice([11, 6, ...[11, 6], ...[4, 4]]);
  await submit(two);
  await textOf(two.card()).toMatch(/Goblin 2 dies[^]*Goblin 3 dies[^]*Goblin 6 breaks/);
  expect(await one.statuses(goblins[5].uuid)).toEqual(["sw-broken"]);
  await shoot(two.card(), "sw-card-morale");

  const cleric = await two.sheet(maud.uuid);
  await button(cleric, "Use Cure Light Wounds").click();
  await two.prompt().getByLabel("Halda Stone").check();
  await two.dice([1]);
  await submit(two);
  await textOf(cleric.locator("[data-uses]")).toMatch(/^0/);
  await button(encounter, "Award 60 XP").click();
  await submit(gm);
  await textOf(two.card()).toContain("Halda Stone has the experience for level 3");

  await gm.run(async () => void (await game.combat.delete()));
  await gm.advance(3 * DAY);
  await one.press(button(one.card(), "Rejuvenate"));
  expect(await Promise.all([halda, maud, ysolde].map(hitPoints))).toMatchObject(
    [10, 7, 11].map((value) => ({ value })),
  );
  expect((await gm.state(ysolde.uuid)).constitution.value).toBe(12);
  await textOf(cleric.locator("[data-uses]")).toMatch(/^1/);

  await two.closeWindows();
  await two.sheet(halda.uuid);
  await tab(arms, "Experience and kit");
  await two.dice([4]);
  await two.press(button(arms, "Gain a level"));
  await textOf(two.card()).toMatch(/reaches level 3[^]*Hit points \+5 \(die 4, Constitution \+1\)[^]*bonus \+2/);
  await textOf(arms).toContain("Level 4 takes 8000 XP");
  await shoot(two.page, "sw-level");

  // On a map, a bear is beside Halda and six more goblins are a sling's shot away.
  const [bear, goblin] = [await add("Black Bear"), await add("Goblin")];
  const line = goblins.map((_, at) => ({ actor: goblin, x: 25, y: 5 * at, linked: false, name: `Goblin (${at + 1})` }));
  const party = [halda, maud, ysolde].map((actor, at) => ({ actor, x: 5, y: 5 * at }));
  await table.scene({ units: "ft", distance: 5, tokens: [...party, { actor: bear, x: 0 }, ...line] });
  await gm.closeWindows();
  await gm.newRound("sw", [2, 5]);
  await gm.closeWindows();
  const tokenOf = (name) => gm.run((name) => ({ id: canvas.scene.tokens.getName(name).id }), name);
  const bar = gm.page.locator(".psi-token-bar");
  await select(gm, await tokenOf("Goblin (1)"));
  // Selecting the token is the third click.
  expect(await clicksIn(gm, () => roll(gm, button(bar, "Mob attack"), Array(6).fill(MISS)))).toBe(2);
  expect(await attacks(gm)).toHaveLength(6);
  expect((await gm.card().textContent()).match(/Sling/g)).toHaveLength(6);

  await select(gm, await tokenOf("Black Bear"));
  await roll(gm, button(bar, "2 × Claw, Bite"), [11, 3, 10, 11, 6]);
  expect(await hitPoints(halda)).toEqual({ value: 6, max: 15 });
  await shoot(gm.page, "sw-routine");
  await tab(arms, "Arms and armour");
  await roll(two, button(arms, "Attack with Long sword"), [9, 5]);
  await textOf(two.card()).toMatch(/12 \(die 9, to hit \+2, Strength \+1\)[^]*Black Bear loses 5/);
});
