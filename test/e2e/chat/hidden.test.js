import { expect, test } from "vitest";
import { perform, scenarios } from "../faults/matrix.js";
import { psyker } from "../necromunda/cast.js";
import { textOf } from "../support/index.js";
import { newScene, place, screenOf, view } from "../support/map.js";
import { castOf, scripts } from "../support/scripts.js";

scenarios({}, (table, scenario) => {
  /** The GM's hero, called Lurker, beside Player Two's rival on a new scene. */
  async function lurking(script, token) {
    const cast = await castOf(table, script, { hero: { owner: undefined, name: "Lurker" }, prepare: false });
    await newScene(table);
    const placed = await place(table, cast.hero, { name: "Lurker", ...token });
    await place(table, cast.rival, { x: 1 });
    return { ...cast, placed };
  }

  scenario("a hidden figure stays unnamed, whatever becomes of its scene and token", "sw", async (script) => {
    const { gm, one, two } = table;
    const cast = await lurking(script, { hidden: true });
    const elsewhere = await gm.run(async () => (await Scene.create({ name: "Elsewhere" })).id);
    await view(gm, elsewhere);
    const contest = script.contest(cast);
    const card = await perform(gm, cast.hero, contest);
    await two.answer(card, cast.rival.uuid, contest.answer.input, contest.answer.dice);
    await textOf(gm.card(card)).toContain("Lurker");
    await textOf(two.card(card)).toContain("Someone");
    expect(await screenOf(two)).not.toContain("Lurker");

    await gm.run(async (id) => void (await game.scenes.get(id).activate()), elsewhere);
    await gm.run(async (uuid) => void (await fromUuidSync(uuid).delete()), cast.placed.token);
    await one.reload();
    await textOf(one.card(card)).toContain("Someone");
    expect(await screenOf(one)).not.toContain("Lurker");
  });

  for (const id of ["necromunda", "tft"]) {
    scenario(`a new round doesn't tell that a hidden figure is there, as in ${id}`, id, async (script) => {
      const { gm, two } = table;
      const cast = await lurking(script, { hidden: true });
      const { side } = await gm.state(cast.hero.uuid);
      await gm.newRound(script.id);
      await (await two.encounter(script.id)).waitFor();
      const screen = await screenOf(two);
      expect(screen).not.toMatch(/Lurker|Someone/);
      if (script.id === "necromunda") expect(screen).not.toContain(side);
    });
  }

  scenario("a hidden figure's offer has no row of its own", "necromunda", async (script) => {
    const { gm, one } = table;
    const cast = await castOf(table, script);
    const lurker = await table.actor({ ...script.rival, name: "Lurker" });
    await newScene(table);
    await place(table, cast.hero);
    await place(table, cast.rival, { x: 1 });
    await place(table, lurker, { x: 2, name: "Lurker", hidden: true });
    const card = await perform(one, cast.hero, script.contest(cast));
    const rows = (seat) => seat.card(card).locator(".psi-offer").count();
    expect([await rows(gm), await rows(one)]).toEqual([(await gm.story(card)).wait.offers.length, 1]);
    await gm.pass(card, lurker.uuid);
    expect(await screenOf(one)).not.toMatch(/Lurker|Someone/);
  });

  scenario("a linked token's name hides its actor's, on cards, in lists and in the window", "sw", async (script) => {
    const { gm, two } = table;
    const cast = await lurking(script, { name: "Beggar" });
    const contest = script.contest(cast);
    const card = await perform(gm, cast.hero, contest);
    await textOf(two.card(card)).toContain("Beggar");
    await two.answer(card, cast.rival.uuid, contest.answer.input, contest.answer.dice);
    await gm.newRound(script.id);
    await textOf(await two.encounter(script.id)).toContain("Beggar");
    const { action } = script.contest({ hero: cast.rival, rival: cast.hero });
    await two.run((given) => void game.psionics.act(...given, {}, { dialog: true }), [cast.rival.uuid, action]);
    await two.prompt().waitFor();
    expect(await screenOf(two)).not.toContain("Lurker");
    await textOf(await gm.encounter(script.id)).toContain("Beggar");
  });

  test("a blind roll's effect shows on no sheet or token until it is revealed or time moves on", async () => {
    const { gm, one } = table;
    const hero = await table.actor(psyker("Hero", { owner: "one", powers: ["Warp Strength", "Levitate"] }));
    const sheet = await one.sheet(hero.uuid);
    const shown = async () => [await one.statuses(hero.uuid), await sheet.locator("[data-act=release]").count()];
    const manifest = (name) => one.act(hero.uuid, "manifest", { power: hero.items[name], count: 2 }, [5, 6]);
    await one.mode("blind");
    const card = await manifest("Warp Strength");
    await sheet.locator('.psi-pool[data-value="2"]').waitFor();
    expect((await gm.state(hero.uuid)).maintained).toHaveLength(1);
    expect(await shown()).toEqual([[], 0]);
    expect(await sheet.innerText()).not.toContain("Maintaining");

    await gm.update(`ChatMessage.${card}`, { whisper: [], blind: false });
    await expect.poll(shown).toEqual([["necromunda-maintaining"], 1]);
    await gm.undo(card);
    await manifest("Levitate");
    await expect.poll(shown).toEqual([[], 0]);
    await gm.advance(60);
    await expect.poll(shown).toEqual([["necromunda-maintaining"], 1]);
  });

  test("nobody hears the dice that a new round rolls for a hidden figure's side", async () => {
    const { gm, two } = table;
    await lurking(
      scripts.find(({ id }) => id === "necromunda"),
      { hidden: true },
    );
    await two.tab.sounds();
    const card = await gm.newRound("necromunda", [6, 1]);
    expect(await gm.run((id) => game.messages.get(id).rolls.length, card)).toBeGreaterThan(0);
    expect(await two.tab.sounds()).toEqual([]);
  });
});
