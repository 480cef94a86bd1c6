import { expect } from "vitest";
import { castOf } from "../support/scripts.js";
import { cardsOf, perform, scenarios, stateOf, watchCost } from "./matrix.js";

scenarios({}, (table, scenario) => {
  scenario("B01 two GMs play an action and a round once", "necromunda", async (script) => {
    const assistant = await table.join("assistant");
    const cast = await castOf(table, script);
    const solo = script.solo(cast);
    const spent = await watchCost(table, cast.hero, solo.spends);
    await perform(table.one, cast.hero, solo);
    await spent(1);
    expect(await cardsOf(assistant, solo.action)).toMatchObject([{ status: "done" }]);
    const rounds = (await cardsOf(assistant, "newRound")).length;
    await assistant.newRound(script.id);
    expect(await cardsOf(table.gm, "newRound")).toHaveLength(rounds + 1);
    await table.leave(assistant);
  });

  scenario("B02 one GM in two tabs: the tab that is left takes over", "necromunda", async (script) => {
    const second = await table.join("gm", { beside: table.gm.tab });
    const cast = await castOf(table, script);
    const solo = script.solo(cast);
    const spent = await watchCost(table, cast.hero, solo.spends);
    await perform(table.one, cast.hero, solo);
    await spent(1);
    const rounds = (await cardsOf(second, "newRound")).length;
    await table.leave(table.gm);
    table.gm = second;
    await second.newRound(script.id);
    expect(await cardsOf(table.one, "newRound")).toHaveLength(rounds + 1);
    expect(await cardsOf(table.one, solo.action)).toHaveLength(1);
  });

  scenario("B03 impatient clicks on a slow connection answer once", "necromunda", async (script) => {
    const cast = await castOf(table, script);
    const contest = script.contest(cast);
    const card = await perform(table.one, cast.hero, contest);
    const spent = await watchCost(table, cast.rival, contest.answer.spends);
    const before = await table.gm.run(() => game.messages.size);
    await table.two.dice(contest.answer.dice);
    await table.two.tab.lag(1000);
    const busy = await table.two.run(
      async ([card, who, input]) => {
        const answers = [1, 2, 3].map(() => game.psionics.answer(card, who, input));
        await new Promise(requestAnimationFrame);
        const buttons = [...document.querySelectorAll(`[data-card="${card}"] .psi-offer button`)];
        const busy = buttons.length > 0 && buttons.every(({ disabled }) => disabled);
        await Promise.all(answers);
        return busy;
      },
      [card, cast.rival.uuid, contest.answer.input],
    );
    expect(busy).toBe(true);
    await table.two.tab.lag(0);
    await table.two.reload();
    await spent(1);
    expect(await table.gm.run(() => game.messages.size)).toBe(before + 1);
    for (const seat of table.seats) expect(await seat.card(card).locator(".psi-offer").count()).toBe(0);
  });

  scenario("B04 stepping the tracker back and forth starts no round again", "necromunda", async (script) => {
    const cast = await castOf(table, script, { rival: script.ally });
    await table.gm.newRound(script.id);
    await table.gm.newRound(script.id);
    await perform(table.one, cast.hero, script.solo(cast));
    const standing = async () => ({
      hero: await stateOf(table.one, cast.hero),
      rounds: (await cardsOf(table.one, "newRound")).length,
      time: await table.one.run(() => game.time.worldTime),
    });
    const before = await standing();
    for (const step of ["previousRound", "nextRound"]) {
      await table.gm.run(async (step) => void (await game.combats.contents[0][step]()), step);
      await table.settled();
    }
    expect(await standing()).toEqual(before);
    await table.gm.newRound(script.id);
    expect((await standing()).rounds).toBe(before.rounds + 1);
  });

  scenario("B06 player against player, and the GM's Undo", "necromunda", async (script) => {
    const cast = await castOf(table, script);
    const contest = script.contest(cast);
    const states = (seat) => Promise.all([cast.hero, cast.rival].map((figure) => stateOf(seat, figure)));
    const before = await states(table.gm);
    const costs = [
      await watchCost(table, cast.hero, contest.spends),
      await watchCost(table, cast.rival, contest.answer.spends),
    ];
    const card = await perform(table.one, cast.hero, contest);
    expect(await table.one.card(card).locator(".psi-offer button").count()).toBe(0);
    expect(await table.one.answer(card, cast.rival.uuid, contest.answer.input)).toBeNull();
    await table.two.answer(card, cast.rival.uuid, contest.answer.input, contest.answer.dice);
    for (const spent of costs) await spent(1);
    for (const seat of table.seats) {
      expect(await seat.story(card)).toMatchObject({ status: "done", wait: null });
      expect(await states(seat)).toEqual(await states(table.gm));
    }
    // A free-standing Battle of Wills changes nobody, so its card has no Undo.
    if (script.id === "tft") return;
    await table.gm.press(table.gm.card(card).getByRole("button", { name: "Undo" }));
    for (const seat of table.seats) expect(await states(seat)).toEqual(before);
    expect(await table.gm.undo(card)).toBeNull();
  });

  scenario("B07 with no GM, one's own business is played and the rest waits", "necromunda", async (script) => {
    const cast = await castOf(table, script);
    const other = await table.actor({ ...script.hero, name: "Second", owner: "one" });
    const [solo, contest] = [script.solo({ hero: other }), script.contest(cast)];
    const soloSpent = await watchCost(table, other, solo.spends);
    const costs = [
      await watchCost(table, cast.hero, contest.spends),
      await watchCost(table, cast.rival, contest.answer.spends),
    ];
    await table.leave(table.gm);
    const own = await perform(table.one, other, solo);
    expect((await table.two.story(own)).status).toBe("done");
    await soloSpent(1);

    const card = await perform(table.one, cast.hero, contest);
    const answer = () => table.two.answer(card, cast.rival.uuid, contest.answer.input, contest.answer.dice);
    const offered = (await table.two.story(card)).status === "waiting";
    if (offered) await answer();
    expect(await table.two.card(card).innerText()).toContain("none is online");
    table.gm = await table.join("gm");
    await table.settled();
    if (!offered) await answer();
    expect((await table.one.story(card)).status).toBe("done");
    for (const spent of [soloSpent, ...costs]) await spent(1);
  });

  scenario("B11 three tokens of one actor are three figures", "necromunda", async (script) => {
    const base = await table.actor({ ...script.hero, owner: "one" });
    const uuids = await table.scene({ tokens: [0, 2, 4].map((x) => ({ actor: base, x, linked: false })) });
    const [first, second, third] = uuids.map((uuid) => ({ ...base, uuid }));
    const solo = script.solo({ hero: second });
    const spent = await watchCost(table, second, solo.spends);
    const others = () => Promise.all([base, first, third].map((figure) => table.two.state(figure.uuid)));
    const before = await others();
    const card = await perform(table.one, second, solo);
    await spent(1);
    expect((await table.gm.story(card)).actor).toBe(second.uuid);
    expect(await others()).toEqual(before);
  });
});
