import { expect } from "vitest";
import { castOf } from "../support/scripts.js";
import { perform, scenarios } from "./matrix.js";

const SEEN_BY = { public: ["gm", "one", "two"], gm: ["gm", "one"], blind: ["gm"], self: ["one"] };

const rowOf = (seat, id) => seat.run((id) => document.querySelector(`[data-message-id="${id}"]`)?.outerHTML ?? "", id);
const TELLS = /psi-(die|good|bad|verdict|offer|changes|log)|data-psionics|data-tooltip/;

scenarios({ trace: true, join: { two: { diceSoNice: true }, gm: { diceSoNice: true } } }, (table, scenario) => {
  scenario("B08 a hidden roll leaves nothing on the card", "sw", async (script) => {
    for (const [mode, seers] of Object.entries(SEEN_BY)) {
      const hero = await table.actor({ ...script.hero, owner: "one" });
      await table.one.mode(mode);
      const card = await perform(table.one, hero, script.solo({ hero }));
      for (const key of ["gm", "one", "two"]) {
        const row = await rowOf(table[key], card);
        const ours = /<article[^]*<\/article>/.exec(row)?.[0] ?? "";
        expect(TELLS.test(ours), `${key} in ${mode} mode`).toBe(seers.includes(key));
      }
    }
  });

  scenario("B10 every later roll is as private as the first", "necromunda", async (script) => {
    const cast = await castOf(table, script, { hero: { owner: undefined } });
    const contest = script.contest(cast);
    const earlier = await table.gm.run(() => game.messages.size);
    await table.gm.mode("gm");
    const card = await perform(table.gm, cast.hero, contest);
    await table.gm.mode("public");
    expect(await rowOf(table.two, card)).not.toMatch(/psi-offer/);
    await table.gm.answer(card, cast.rival.uuid, contest.answer.input, contest.answer.dice);
    expect((await table.gm.story(card)).status).toBe("done");
    const visible = await table.two.run(
      (from) => game.messages.contents.slice(from).map((each) => each.isContentVisible),
      earlier,
    );
    expect(visible).toEqual([false, false]);
  });

  scenario("a hidden combatant is never named, and its figures stay secret until revealed", "sw", async (script) => {
    const cast = await castOf(table, script, { hero: { owner: undefined, name: "Lurker" }, prepare: false });
    await table.scene({
      tokens: [
        { actor: cast.hero, hidden: true },
        { actor: cast.rival, x: 1 },
      ],
    });
    await script.prepare?.(table, cast);
    const contest = script.contest(cast);
    const card = await perform(table.gm, cast.hero, contest);
    await table.two.answer(card, cast.rival.uuid, contest.answer.input, contest.answer.dice);
    await table.gm.newRound(script.id);
    await (await table.two.encounter(script.id)).waitFor();
    expect(await table.gm.card(card).innerText()).toContain("Lurker");
    expect(
      await table.two.run(() =>
        [...document.querySelectorAll(".psionics, [data-message-id]")].map((each) => each.outerHTML).join(),
      ),
    ).not.toContain("Lurker");
  });

  scenario("a result is held until the 3D dice have landed", "necromunda", async (script) => {
    const hero = await table.actor({ ...script.hero, owner: "one" });
    const { action, input, dice } = script.solo({ hero });
    await table.gm.run(() => {
      const { dice3d } = game;
      const wait = dice3d.waitFor3DAnimationByMessageID;
      dice3d.waitFor3DAnimationByMessageID = (id) => {
        dice3d.waitFor3DAnimationByMessageID = wait;
        // Other work has every chance to run before the dice are said to have landed.
        return game.settings.set("psionics", "playersSeeOdds", false).then(async () => {
          await game.settings.set("psionics", "playersSeeOdds", true);
          globalThis.whileRolling = game.psionics.card(id).status;
        });
      };
    });
    const card = await table.one.act(hero.uuid, action, input, dice);
    expect(await table.gm.run(() => globalThis.whileRolling)).toBe("sent");
    expect((await table.one.story(card)).status).toBe("done");
  });
});
