import { expect, test } from "vitest";
import { scenarios } from "../faults/matrix.js";
import { psyker } from "../necromunda/cast.js";
import { button, shoot, textOf } from "../support/index.js";
import { newScene, place, screenOf, select, view } from "../support/map.js";

const MOB = { prototypeToken: { actorLink: false } };
const fly = (actor, count = 1) => ({ power: actor.items.Fly, count });

scenarios({ trace: true }, (table, scenario) => {
  const pools = (...figures) => Promise.all(figures.map(async ({ uuid }) => (await table.gm.state(uuid)).pool.value));
  const lastSaid = (seat) => expect.poll(async () => (await seat.notifications()).at(-1));
  const prototypeOf = (name) => table.gm.run((name) => game.actors.getName(name).toObject().prototypeToken, name);
  const tokenNames = () => table.gm.run(() => canvas.scene.tokens.map(({ name }) => name));
  const wyrd = (name, more) => table.actor(psyker(name, { powers: ["Fly"], ...more }));

  /** The names in a dialog's list of targets. */
  async function targets(seat, { uuid }, action) {
    await seat.closeWindows();
    await seat.run((given) => void game.psionics.act(...given, {}, { dialog: true }), [uuid, action]);
    await seat.prompt().waitFor();
    const options = await seat.prompt().locator("[data-field=target] option:not([value=''])").allInnerTexts();
    return options.map((text) => text.split(" · ")[0]).sort();
  }

  scenario("a new actor is linked, with its rule set's icon", "netepic", async ({ id }) => {
    await table.actor({ name: "New", type: id });
    const icon = `systems/psionics/assets/${id}/icon.svg`;
    expect(await prototypeOf("New")).toMatchObject({ actorLink: true, texture: { src: icon } });
  });

  test("samples and imported characters are linked, and monsters and rank and file are numbered", async () => {
    const { gm } = table;
    await table.actor({ from: "netepic-actors/Librarian" });
    await table.actor({ from: "netepic-actors/Ork Boyz" });
    await gm.page.locator("#sidebar [data-tab=actors]").first().click();
    await gm.page.locator("[data-tool=import]:visible").click();
    const window = gm.page.locator(".psi-import");
    await window
      .locator("textarea")
      .fill(
        "Bog Lurker: HD 3; hp 14; AC 6[13]; Atk 1 bite (1d8); Move 9; Save 14\n\n" +
          "Tamsin\nLevel 2, HP 9, Str 12, Dex 14, Con 11, Int 10, Wis 15, Cha 9",
      );
    await button(window, "Import").click();
    await expect.poll(() => gm.run(() => game.actors.size)).toBe(4);
    await gm.page.locator("#sidebar [data-tab=chat]").first().click();
    for (const [name, linked] of Object.entries({
      Librarian: true,
      Tamsin: true,
      "Ork Boyz": false,
      "Bog Lurker": false,
    })) {
      expect(await prototypeOf(name), name).toMatchObject({ actorLink: linked, appendNumber: !linked });
    }
  });

  test("a sidebar actor acts through its one unlinked token, and is no second fighter", async () => {
    const { gm, one } = table;
    const [hero, foe] = [await wyrd("Hero", { owner: "one", ...MOB }), await wyrd("Foe", MOB)];
    const watcher = await wyrd("Watcher", { side: "Hero", owner: "two" });
    await newScene(table);
    const [heroToken, foeToken] = [await place(table, hero), await place(table, foe, { x: 2 })];

    await one.dice([4, 5]);
    await button(await one.sheet(hero.uuid), "Fly").click();
    await one.press(one.prompt().locator('[data-action=pick][data-count="2"]'));
    const [card] = await one.cards();
    expect([card.actor, card.wait.offers.map(({ who }) => who)]).toEqual([heroToken.uuid, [foeToken.uuid]]);
    // A macro names the sidebar's actors throughout.
    await gm.answer(card.id, foe.uuid, { count: 1 }, [2]);
    await one.run((uuid) => void fromUuidSync(uuid).use(), `${hero.uuid}.Item.${hero.items.Fly}`);
    await textOf(one.page.locator(".psi-window:has(.psi-prompt) .window-title")).toContain("Hero (1)");
    expect(await pools(hero, heroToken, foe, foeToken)).toEqual([4, 2, 4, 3]);

    expect(await targets(gm, watcher, "fight")).toEqual(["Foe (1)"]);
    const roster = (await gm.encounter("necromunda")).locator(".psi-ticks label");
    await expect
      .poll(async () => (await roster.allInnerTexts()).map((name) => name.trim()))
      .toEqual(["Foe (1)", "Hero (1)", "Watcher"]);
  });

  test("with several tokens it means the selected one or asks, and only that one pays", async () => {
    const { gm } = table;
    const mob = await wyrd("Chorister", MOB);
    await newScene(table);
    const tokens = [await place(table, mob), await place(table, mob, { x: 2 })];
    await gm.dice([3]);
    await gm.run((given) => void fromUuidSync(given[0]).act("manifest", given[1]), [mob.uuid, fly(mob)]);
    const chooser = gm.page.locator(".psi-chooser");
    await expect.poll(() => chooser.getByRole("button").allInnerTexts()).toEqual(["Chorister (1)", "Chorister (2)"]);
    await gm.press(button(chooser, "Chorister (2)"));
    expect(await pools(mob, ...tokens)).toEqual([4, 4, 3]);

    await select(gm, tokens[0]);
    await gm.act(mob.uuid, "manifest", fly(mob, 2), [1, 2]);
    expect(await pools(mob, ...tokens)).toEqual([4, 2, 3]);

    expect(await gm.act(tokens[0].uuid, "fight", { target: mob.uuid })).toBeNull();
    await lastSaid(gm).toMatch(/Chorister has several tokens/);
  });

  test("tokens that are prepared on another scene don't pay for what their sidebar actor does", async () => {
    const { gm } = table;
    const mob = await wyrd("Chorister", { ...MOB, powers: ["Levitate"] });
    await newScene(table, "Chapel");
    const waiting = await place(table, mob);
    await newScene(table, "Road");
    await gm.act(mob.uuid, "manifest", { power: mob.items.Levitate, count: 2 }, [5, 6]);
    expect(await pools(mob, waiting)).toEqual([2, 4]);
    expect(await gm.statuses(mob.uuid)).toEqual(["necromunda-maintaining"]);
    expect([(await gm.state(waiting.uuid)).maintained, await gm.statuses(waiting.uuid)]).toEqual([[], []]);
  });

  test("someone who joined the encounter with no token keeps their place when they get one", async () => {
    const { gm } = table;
    const mob = await table.actor({ from: "sw-actors/Dire Wolf" });
    await gm.newRound("sw");
    await newScene(table);
    const token = await place(table, mob);
    expect(await gm.run(() => game.combats.contents[0].turns.map(({ actor }) => actor.uuid))).toEqual([token.uuid]);
  });

  test("rank and file are numbered however they are placed, and follow their actor's name", async () => {
    const { gm } = table;
    const porter = await table.actor({ from: "torg-actors/Night Porter" });
    const hero = await table.actor({ from: "torg-actors/Marisol Quade", owner: "one" });
    await newScene(table);
    for (const x of [1, 2]) await place(table, porter, { x });
    // As a paste does.
    await gm.run(async () => {
      const copy = canvas.scene.tokens.contents[0].toObject();
      await canvas.scene.createEmbeddedDocuments("Token", [copy, copy]);
    });
    await place(table, hero, { x: 5 });
    const porters = [1, 2, 3, 4].map((number) => `Night Porter (${number})`);
    expect(await tokenNames()).toEqual([...porters, "Marisol Quade"]);
    const pictures = await gm.run(() => canvas.scene.tokens.map(({ texture, actor }) => texture.src === actor.img));
    expect(pictures).not.toContain(false);

    await gm.update(porter.uuid, { name: "Usher" });
    await gm.update(hero.uuid, { name: "Mari" });
    expect(await tokenNames()).toEqual([...porters.map((name) => name.replace("Night Porter", "Usher")), "Mari"]);
    expect((await prototypeOf("Mari")).name).toBe("Mari");

    // Tokens from an older world have no numbers of their own.
    await gm.run(async () => {
      const namesakes = canvas.scene.tokens.contents.slice(0, 4).map(({ id }) => ({ _id: id, name: "Usher" }));
      await canvas.scene.updateEmbeddedDocuments("Token", namesakes);
    });
    await gm.newRound("torg");
    await textOf(await gm.encounter("torg")).toMatch(/Usher \(4\)/);
  });

  test("a copy keeps the token settings of its original, until it is given a name of its own", async () => {
    const hero = await wyrd("Hero");
    await table.gm.update(hero.uuid, { prototypeToken: { bar1: { attribute: null }, displayBars: 0 } });
    await table.gm.run(
      async (uuid) => void (await fromUuidSync(uuid).clone({ name: "Hero (Copy)" }, { save: true })),
      hero.uuid,
    );
    expect(await prototypeOf("Hero (Copy)")).toMatchObject({ bar1: { attribute: null }, displayBars: 0 });
    await table.gm.run(async () => void (await game.actors.getName("Hero (Copy)").update({ name: "Twin" })));
    expect((await prototypeOf("Twin")).name).toBe("Twin");
  });

  test("a link never rolls for someone else when the selected token lacks the power, or when none is selected", async () => {
    const { gm } = table;
    const hero = await wyrd("Hero", { owner: "one" });
    const guard = await table.actor(psyker("Guard"));
    await newScene(table);
    await select(gm, await place(table, guard));
    await gm.run(async () => void (await ChatMessage.create({ content: "<p>[[/power Fly]]</p>" })));
    const link = gm.page.locator(".chat-log .psi-roll-link");
    await link.click({ modifiers: ["Shift"] });
    await lastSaid(gm).toBe("Guard is selected, and doesn't have “Fly”. Select a token that does.");
    await select(gm);
    await link.click({ modifiers: ["Shift"] });
    await textOf(gm.page.locator(".psi-chooser")).toContain("Hero");
    expect([await gm.cards(), await pools(hero)]).toEqual([[], [4]]);
  });

  test("with no map, players know of no prepared monster until it acts or the GM brings it in", async () => {
    const { gm, one } = table;
    const hero = await table.actor({ from: "sw-actors/Ysolde Marrow", owner: "one" });
    await table.actor({ from: "sw-actors/Brother Odo", owner: "two" });
    const wolf = await table.actor({ from: "sw-actors/Dire Wolf" });
    const ogre = await table.actor({ from: "sw-actors/Toll Ogre" });
    await table.actor({ from: "sw-actors/Lantern Toad" });
    expect(await targets(one, hero, "strike")).toEqual(["Brother Odo"]);

    await gm.act(wolf.uuid, "strike", { target: hero.uuid }, [1]);
    expect(await targets(one, hero, "strike")).toEqual(["Brother Odo", "Dire Wolf"]);

    await gm.page.locator("#sidebar [data-tab=actors]").first().click();
    await gm.page.locator(`[data-entry-id="${ogre.id}"]`).click({ button: "right" });
    await gm.page.locator("#context-menu").getByText("Add to encounter").click();
    await lastSaid(gm).toBe("Added to the encounter: Toll Ogre.");
    await gm.page.locator("#sidebar [data-tab=chat]").first().click();
    await table.settled();
    expect(await targets(one, hero, "strike")).toEqual(["Brother Odo", "Dire Wolf", "Toll Ogre"]);
    expect(await screenOf(one)).not.toContain("Lantern Toad");
  });

  test("a prepared psyker that is offered a reaction isn't named", async () => {
    const hero = await wyrd("Hero", { owner: "one" });
    const secret = await wyrd("Tomorrow's Villain");
    const card = await table.one.act(hero.uuid, "manifest", fly(hero, 2), [4, 5]);
    await textOf(table.one.card(card)).toContain("Waiting for the GM.");
    await table.gm.pass(card, secret.uuid);
    expect(await screenOf(table.one)).not.toMatch(/Villain|Someone/);
  });

  test("on a new scene a square is an inch, until the GM says otherwise", async () => {
    const { gm, one } = table;
    const [hero, foe] = [await wyrd("Hero", { owner: "one" }), await wyrd("Foe")];
    await newScene(table);
    await place(table, hero);
    await place(table, foe, { x: 3 });
    expect(await targets(one, hero, "charge")).toEqual(["Foe (2″)"]);

    const square = (await gm.encounter("necromunda")).getByLabel("One square in inches");
    expect(await square.inputValue()).toBe("1");
    await square.fill("1,5");
    await square.press("Tab");
    await textOf(one.prompt()).toContain("Foe (3″)");
    expect(await (await gm.encounter("netepic")).getByLabel("One square in centimetres").inputValue()).toBe("2.5");
    await square.fill("");
    await square.press("Tab");
    await textOf(one.prompt()).toContain("Foe (2″)");
  });

  test("range is measured from the selected token or else the nearest, and to where a moving token is going", async () => {
    const { gm, one } = table;
    const [hero, foe] = [await wyrd("Hero", { owner: "one" }), await wyrd("Foe")];
    await newScene(table);
    const far = await place(table, hero);
    await place(table, hero, { x: 20 });
    const enemy = await place(table, foe, { x: 24 });
    expect(await targets(one, hero, "charge")).toEqual(["Foe (3″)"]);
    await select(one, far);
    await textOf(one.prompt()).toContain("Foe (23″, out of range)");
    // The executor measures from the sender's token too: at 23″ the enemy is too far away to Disrupt.
    expect((await one.story(await one.act(hero.uuid, "manifest", fly(hero, 2), [4, 5]))).status).toBe("done");

    await select(one);
    await one.tab.durations({ move: 60_000 });
    await gm.update(enemy.token, { x: 2700 });
    await textOf(one.prompt()).toContain("Foe (6″)");
    await one.tab.durations({ move: 500 });
  });

  test("each scene has its own encounter, and the window can show another", async () => {
    const { gm, one } = table;
    const hero = await wyrd("Hero", { owner: "one" });
    const [near, far] = [await wyrd("Near", { side: "Foes" }), await wyrd("Far", { side: "Foes" })];
    const rounds = () => gm.run(() => game.combats.map(({ round }) => round));
    const scenes = [];
    for (const [name, foe] of Object.entries({ Docks: near, Chapel: far })) {
      scenes.push(await newScene(table, name));
      await place(table, hero);
      await place(table, foe, { x: 2 });
      await gm.newRound("necromunda", [6, 1]);
    }
    expect(await rounds()).toEqual([1, 1]);

    await gm.run(async (id) => void (await game.scenes.get(id).activate()), scenes[0]);
    await view(one, scenes[0]);
    const window = await gm.encounter("necromunda");
    await textOf(window.locator("h2").first()).toMatch(/Round 1\s+Docks/);
    await gm.update(hero.uuid, { "system.side": "Foes" });
    await button(window, "New round").click();
    await gm.confirm();
    await expect.poll(rounds).toEqual([2, 1]);
    await table.settled();
    await gm.update(near.uuid, { "system.side": "Rivals" });
    await gm.update(far.uuid, { "system.side": "Rivals" });
    await gm.dice([4, 5]);
    await gm.run((given) => void game.psionics.act(...given), [hero.uuid, "manifest", fly(hero, 2)]);
    await expect.poll(async () => (await gm.cards()).at(-1).wait?.offers.map(({ who }) => who)).toEqual([near.uuid]);

    await window.getByLabel("Encounter", { exact: true }).selectOption({ label: "Chapel, round 1" });
    await textOf(window.locator("h2").first()).toMatch(/Round 1\s+Chapel/);
    await shoot(window, "encounter-choice");
    await window.getByLabel("Encounter", { exact: true }).selectOption({ label: "This scene" });
    await textOf(window.locator("h2").first()).toMatch(/Round 2\s+Docks/);
    await window.getByText("Who takes part").first().click();
    await button(window, "End encounter").click();
    await gm.confirm();
    await expect.poll(() => gm.run(() => game.combats.map(({ scene }) => scene.name))).toEqual(["Chapel"]);
  });
});
