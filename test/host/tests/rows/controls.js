import { expect, test } from "vitest";

export function controlRows(t) {
  const click = async (target, options) => {
    await target.click(options);
    await t.host.settled();
  };
  const button = ({ page }, name) => page.getByRole("button", { name, exact: true });
  const entry = (id) => t.gm.page.locator(`#sidebar [data-entry-id="${id}"]`);

  /** A new active scene with a linked token for each actor, and no encounter. */
  const place = (...actorIds) =>
    t.act(
      t.gm,
      async (actorIds) => {
        await Combat.deleteDocuments([], { deleteAll: true });
        const tokens = actorIds.map((actorId, index) => ({ actorId, actorLink: true, x: 200 + index * 400, y: 200 }));
        await Scene.create({ name: "Field", active: true, tokens });
      },
      actorIds,
    );

  test("34. where a token is shown, its prepared position lags behind its source", async () => {
    await place(await t.hero());
    for (const tab of [t.gm, t.one]) await tab.durations({ move: tab === t.gm ? 60_000 : 1 });
    await t.act(t.gm, () => canvas.scene.tokens.contents[0].update({ x: 700 }).then(Boolean));
    const centres = () => {
      const [token] = game.scenes.active.tokens;
      return [token.getCenterPoint().x, token.getCenterPoint(token._source).x];
    };
    await expect
      .poll(() => t.everyone(centres))
      .toEqual([
        [250, 750],
        [750, 750],
        [750, 750],
      ]);
  });

  test("34. a scene takes time to draw, and has no tokens on the canvas until then", async () => {
    const drawn = await t.gm.run(
      async (actorId) => {
        const viewing = (await Scene.create({ name: "Cellar", active: false, tokens: [{ actorId }] })).view();
        const read = () => [canvas.scene.name, canvas.ready, canvas.tokens.placeables.length];
        const early = read();
        await viewing;
        return [early, read()];
      },
      await t.hero(),
    );
    expect(drawn).toEqual([
      ["Cellar", false, 0],
      ["Cellar", true, 1],
    ]);
  });

  test("39. a directory is drawn again for a new name, and not for system data", async () => {
    const id = await t.hero();
    const survives = async (changes) => {
      const row = await entry(id).elementHandle();
      await t.act(t.gm, ([id, changes]) => game.actors.get(id).update(changes).then(Boolean), [id, changes]);
      return row.evaluate(({ isConnected }) => isConnected);
    };
    expect([await survives({ "system.health": 1 }), await survives({ name: "Anna" })]).toEqual([true, false]);
  });

  test("39. a token's menu offers the statuses for its type, and its bar can be edited", async () => {
    const id = await t.hero();
    await place(id);
    const { page } = t.one;
    const status = (name) => page.locator(`#token-hud [data-status-id="${name}"]`);
    await page.click("#board .token", { button: "right" });
    await click(button(t.one, "Assign Status Effects"));
    const offered = await Promise.all(["prone", "brave", "rusty", "cursed"].map((name) => status(name).count()));
    expect(offered).toEqual([1, 1, 0, 0]);
    await click(status("brave"));
    await click(status("prone"), { button: "right" });
    expect(await page.locator("#board .statuses img").getAttribute("alt")).toBe("Brave");
    expect(await page.locator("#board .overlay img").getAttribute("alt")).toBe("Prone");
    await click(status("brave"));
    expect(t.stored(id).effects).toMatchObject([{ statuses: ["prone"], flags: { core: { overlay: true } } }]);

    const typed = async (text) => {
      await page.fill('#token-hud [name="bar1"]', text);
      await page.keyboard.press("Enter");
      await t.host.settled();
      return t.stored(id).system.grit.value;
    };
    expect([await typed("-2"), await typed("1"), await typed("+20"), await typed("-20")]).toEqual([3, 1, 8, 0]);
  });

  test("39. Defeated marks the combatant and its actor, and a player steps only from their own turn", async () => {
    const ids = [await t.hero(), await t.hero({}, { ownership: {} }), await t.hero({}, { ownership: {} })];
    await place(...ids);
    await t.act(t.gm, async () => {
      for (const token of canvas.scene.tokens) await token.toggleCombatant();
      for (const [index, { id }] of game.combat.combatants.contents.entries())
        await game.combat.setInitiative(id, -index);
      await game.combat.startCombat();
      await game.settings.set("core", "combatTrackerConfig", { skipDefeated: true });
    });
    for (const tab of [t.gm, t.one]) await t.sidebar(tab, "combat");
    const combat = () => t.host.dump().combats[0];
    await click(button(t.gm, "Defeated").nth(1));
    expect(combat().combatants[1].defeated).toBe(true);
    expect(t.stored(ids[1]).effects).toMatchObject([{ statuses: ["dead"], flags: { core: { overlay: true } } }]);

    expect(await button(t.one, "Previous Turn").count()).toBe(1);
    await click(button(t.one, "End Turn"));
    expect([combat().turn, await button(t.one, "Previous Turn").count()]).toEqual([2, 0]);
    await expect(t.one.run(() => game.combat.previousTurn())).rejects.toThrow("lacks permission");
    await click(button(t.gm, "Previous Turn"));
    expect(combat().turn).toBe(1);
    await click(button(t.gm, "Defeated").nth(1));
    expect([combat().combatants[1].defeated, t.stored(ids[1]).effects]).toEqual([false, []]);
    await t.act(t.gm, () => canvas.scene.tokens.contents[2].delete().then(Boolean));
    expect(combat().combatants).toHaveLength(2);
  });

  test("39. an encounter shows on every scene until it is linked, and only one is active", async () => {
    await place();
    await t.sidebar(t.gm, "combat");
    await click(button(t.gm, "Create Encounter"));
    await t.menu(button(t.gm, "Encounter Menu"), "Link to Viewed Scene", "left");
    const [{ _id: first, scene: field }] = t.host.dump().combats;

    await t.sidebar(t.gm, "scenes");
    await button(t.gm, "Create Scene").click();
    await t.gm.page.locator("dialog").getByRole("button", { name: "Create Scene" }).click();
    await click(button(t.gm, "Save Changes"));
    const made = t.host.dump().scenes.at(-1);
    expect(made).toMatchObject({ active: false, grid: { distance: 2, units: "m" } });
    await t.menu(entry(made._id), "View Scene");
    expect(await t.everyone(() => game.combat?.id)).toEqual([undefined, first, first]);

    await t.sidebar(t.gm, "combat");
    await click(button(t.gm, "Create Encounter"));
    const [linked, unlinked] = t.host.dump().combats;
    expect([linked.active, unlinked.active, unlinked.scene]).toEqual([false, true, null]);
    await t.act(t.gm, (id) => game.scenes.get(id).view().then(Boolean), field);
    expect(await t.gm.run(() => game.combat.id)).toBe(unlinked._id);
  });

  test("39. a dropped actor is unlinked unless its prototype says otherwise, and a duplicate names its source", async () => {
    await place();
    const id = await t.hero({ might: 4 }, { name: "Aa", prototypeToken: { appendNumber: true } });
    await t.sidebar(t.gm, "actors");
    for (const x of [100, 300]) {
      await entry(id).dragTo(t.gm.page.locator("#board"), { targetPosition: { x, y: 100 } });
      await t.host.settled();
    }
    const token = (name) => ({ name, actorLink: false, texture: { src: "icons/hero-token.svg" } });
    expect(t.host.dump().scenes.at(-1).tokens).toMatchObject([token("Aa (1)"), token("Aa (2)")]);
    await t.menu(entry(id), "Duplicate");
    const copy = { name: "Aa (Copy)", prototypeToken: { name: "Aa" }, _stats: { duplicateSource: `Actor.${id}` } };
    expect(t.host.dump().actors.at(-1)).toMatchObject(copy);

    await t.gm.page.locator("#board .token").first().click();
    await t.sidebar(t.gm, "chat");
    await t.gm.page.fill("#chat-message", "/r 1d6 + @might");
    await t.gm.page.keyboard.press("Enter");
    await t.host.settled();
    expect(JSON.parse(t.host.dump().messages.at(-1).rolls[0]).formula).toBe("1d6 + 4");
    const enriched = await t.gm.run(() =>
      foundry.applications.ux.TextEditor.enrichHTML("[[/r 1d6 + @a]] [[@a * 2]]", { rollData: { a: 3 } }),
    );
    expect(enriched).toMatch(/data-formula="1d6 \+ 3".*>6<\/a>$/);
  });
}
