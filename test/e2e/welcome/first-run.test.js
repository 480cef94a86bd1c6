import { expect, onTestFinished, test } from "vitest";
import { demoWorld } from "../../../tools/demo-world.ts";
import { inspect } from "../looks/inspect.js";
import { button, FULL, GENERATIONS, openTable, shoot } from "../support/index.js";
import { newScene } from "../support/map.js";

const NAMES = ["Torg", "The Fantasy Trip", "Swords & Wizardry", "Necromunda", "NetEpic"];
const users = ["Gamemaster", "Player One", "Player Two"];

const windowOf = (seat, id) => seat.page.locator(`#psionics-${id}`);

/** Each actor as "folder: name", and the players who own it. */
function castIn({ actors, folders, users }) {
  const entry = ({ name, folder, ownership }) => [
    `${folders.find(({ _id }) => _id === folder).name}: ${name}`,
    users.filter(({ _id, role }) => role === 1 && ownership[_id] === 3).map(({ name }) => name),
  ];
  return actors.map(entry).sort();
}

/** Each scene's size, grid, walls and tokens. */
const mapsIn = ({ scenes }) =>
  scenes.map(({ name, width, height, grid, walls, tokens }) => [
    [name, width, height, grid.type, grid.size, grid.distance, grid.units],
    walls.map(({ c, door, move, sight }) => [c, door, move, sight]),
    tokens.map(({ name, actorId, x, y, rotation, texture }) => [name, actorId, x, y, rotation, texture.src]),
  ]);

const viewed = (seat) => seat.run(() => canvas.scene?.name);

async function open(options) {
  const table = await openTable({ trace: true, ...options });
  onTestFinished(() => table.close());
  return table;
}

test.each(GENERATIONS)("a new world's first roll is three clicks away in Foundry %i", async (generation) => {
  const table = await open({ generation, users, seats: [] });
  const gm = await table.join("gm");
  await table.settled();
  const [greeting, tour] = ["welcome", "tour"].map((id) => windowOf(gm, id));
  // Not waited for: other tests rely on its being open by now.
  expect(await greeting.isVisible()).toBe(true);
  await inspect("welcome-greeting", greeting);

  await gm.run(() => {
    globalThis.clicks = 0;
    document.addEventListener("click", () => globalThis.clicks++, true);
  });
  await button(greeting, "Add a demo").click();
  await tour.getByRole("button", { name: /^Try / }).click();
  await gm.press(gm.prompt().locator("[data-action=submit]"));
  expect(await gm.run(() => [globalThis.clicks, game.messages.contents[0].rolls.length > 0])).toEqual([3, true]);

  const cast = castIn(table.host.dump());
  const preview = demoWorld(generation);
  expect(cast).toEqual(castIn(preview));
  expect(mapsIn(table.host.dump())).toEqual(mapsIn(preview));
  for (const name of NAMES) {
    const owners = cast.flatMap(([actor, players]) => (actor.startsWith(`${name} demo: `) ? players : []));
    expect(owners.sort(), name).toEqual(["Player One", "Player Two"]);

    await tour.getByRole("tab", { name }).click();
    await tour.getByRole("heading", { name }).waitFor();
    expect(await viewed(gm)).toBe(`${name} demo`);
    if (name === "The Fantasy Trip") {
      await gm.press(button(tour, "Start the fight"));
      await button(tour, "Open the encounter").waitFor();
    }
    await tour.getByRole("button", { name: /^Try / }).click();
    await gm.prompt().waitFor();
    // Everyone in a new demo is unhurt, so the first roll must be no cure.
    if (name === "Swords & Wizardry") await button(tour, "Try Empathy").waitFor();
    await shoot(gm.page, `welcome-tour-${NAMES.indexOf(name)}`);
    await gm.run(() => {
      const others = [...foundry.applications.instances.values()].filter(
        (app) => app.hasFrame && app.id !== "psionics-tour",
      );
      return Promise.all(others.map((app) => app.close({ animate: false }).then(() => {})));
    });
  }
  await inspect("welcome-tour", tour);
  expect(await gm.run(() => game.scenes.active.name)).toBe("Torg demo");

  await gm.page.locator("#sidebar-tabs [data-tab=actors]").click();
  await gm.page.locator("#actors [data-tool=welcome]").click();
  await button(greeting, "Add a demo").dblclick();
  await greeting.waitFor({ state: "detached" });
  await table.settled();
  expect(castIn(table.host.dump())).toEqual(cast);
  expect(mapsIn(table.host.dump())).toEqual(mapsIn(preview));
  expect(table.host.problems()).toEqual([]);
});

test("the GM is greeted once, and rule sets that are off leave the menus", async () => {
  const table = await open({ users: ["Gamemaster"], seats: ["gm"] });
  const { gm } = table;
  await gm.reload();
  const greeting = windowOf(gm, "welcome");
  expect(await greeting.count()).toBe(0);

  await gm.run(() => void game.settings.sheet.render({ force: true }));
  await gm.page.locator('[data-key="psionics.welcome"]').click();
  const ticked = () => greeting.getByRole("checkbox", { checked: true }).locator("strong").allInnerTexts();
  await expect.poll(ticked).toEqual(NAMES);
  await button(greeting, "Only Necromunda").click();
  await greeting.getByRole("checkbox", { name: "Necromunda" }).click();
  await expect.poll(() => gm.notifications()).toEqual(["A world needs at least one rule set. Turn another on first."]);
  await greeting.getByRole("checkbox", { name: "Torg" }).press("Space");
  await expect.poll(ticked).toEqual(["Torg", "Necromunda"]);
  await shoot(greeting, "welcome-chosen");
  await button(greeting, "Add a demo").click();
  await windowOf(gm, "tour").waitFor();
  expect(table.host.dump().folders.map(({ name }) => name)).toEqual(["Torg demo", "Necromunda demo"]);

  const values = (locator, read) =>
    locator.evaluateAll((all, read) => all.map((each) => each.getAttribute(read)), read);
  const encounters = gm.page.locator("#actors [data-tool^=encounter]");
  expect(await values(encounters, "aria-label")).toEqual(["Torg", "Necromunda"]);
  await gm.run(() => void Actor.implementation.createDialog());
  await expect
    .poll(() => values(gm.page.locator("dialog [name=type] option"), "value"))
    .toEqual(["torg", "necromunda"]);
  expect(table.host.problems()).toEqual([]);
});

test.runIf(FULL)("a demo leaves the players on their scene, and serves those who join later", async () => {
  const table = await open({ users: ["Gamemaster", "Player One"], seats: ["gm", "one"] });
  const { gm, one } = table;
  await newScene(table, "Campaign");
  const addDemo = async () => {
    await gm.page.locator("#sidebar-tabs [data-tab=actors]").click();
    await gm.page.locator("#actors [data-tool=welcome]").click();
    await button(windowOf(gm, "welcome"), "Add a demo").click();
    await windowOf(gm, "welcome").waitFor({ state: "detached" });
    await table.settled();
  };
  const tokens = () => gm.run(() => game.scenes.getName("Necromunda demo").tokens.map(({ name, x }) => [name, x]));
  await addDemo();
  expect([await viewed(gm), await viewed(one)]).toEqual(["Torg demo", "Campaign"]);
  await button(windowOf(gm, "tour"), "Bring everyone to this map").click();
  await expect.poll(() => viewed(one)).toBe("Torg demo");
  await gm.closeWindows();

  await gm.run(async () => {
    await game.scenes.getName("Necromunda demo").tokens.getName("Flicker").update({ x: 300 });
    await User.createDocuments(["Bea", "Cal"].map((name) => ({ name, role: 1 })));
  });
  const before = await tokens();
  await addDemo();
  expect(await tokens()).toEqual([...before, ["Mother Silt", 700]]);
  const seenThrough = () => {
    const { tokens } = game.scenes.getName("Torg demo");
    const sees = (user) => tokens.filter(({ actor }) => actor.testUserPermission(user, "OBSERVER"));
    return game.users.players.map((user) => sees(user).map(({ name }) => name));
  };
  expect(await gm.run(seenThrough)).toEqual([["Marisol Quade"], ["Doctor Halloran Vey"], ["Marisol Quade"]]);
  expect(table.host.problems()).toEqual([]);
});

test("in the preview's world, two players can fight a Necromunda duel at once", async () => {
  const table = await open({ world: demoWorld(GENERATIONS.at(-1)) });
  const { gm, one, two } = table;
  const [orla, flicker] = await gm.run(() => ["Orla Vane", "Flicker"].map((name) => game.actors.getName(name).uuid));
  const pools = () => Promise.all([orla, flicker].map(async (uuid) => (await two.state(uuid)).pool.value));

  expect(await viewed(two)).toBe("Necromunda demo");
  await two.page.locator(".chat-log").getByText("Orla Vane").click();
  await shoot(two.page, "welcome-preview");
  await two.page.locator(".psi-sheet [data-act=manifest]").first().waitFor();
  const power = await two.run((uuid) => fromUuidSync(uuid).items.getName("Gaze of Death").id, orla);
  const card = await two.act(orla, "manifest", { power, count: 3, targets: [flicker] }, [3, 4, 5]);
  expect((await one.story(card)).wait.offers.map(({ who }) => who)).toEqual([flicker]);
  await one.answer(card, flicker, { count: 3 }, [4, 5, 6]);
  expect((await one.story(card)).status).toBe("done");
  expect(await pools()).toEqual([2, 2]);
  await gm.newRound("necromunda");
  expect(await pools()).toEqual([5, 5]);
  expect(table.host.problems()).toEqual([]);
});
