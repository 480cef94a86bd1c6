import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { perform, scenarios } from "../faults/matrix.js";
import { button, expectAccessible, shoot } from "../support/index.js";
import { screenOf } from "../support/map.js";
import { castOf } from "../support/scripts.js";

const openTab = (seat, name) => seat.page.locator(`#sidebar-tabs [data-tab=${name}]`).click();
const rowOf = (seat, id) => seat.page.locator(`#chat [data-message-id="${id}"]`);
const menuOf = async (seat, id) => {
  await rowOf(seat, id).locator(".message-header").click({ button: "right" });
  return seat.page.locator("#context-menu");
};
const belowTheFold = (seat, log) =>
  expect.poll(() =>
    seat.page.locator(`${log} .chat-scroll`).evaluate((log) => log.scrollHeight - log.scrollTop - log.clientHeight),
  );

// Player Two's screen has no room for Foundry's pop-ups.
const join = { two: { popUps: false }, three: { diceSoNice: true } };

scenarios({ trace: true, seats: ["gm", "one", "two", "three"], join }, (table, scenario) => {
  const answer = (seat, card, { rival }, { answer }) => seat.answer(card, rival.uuid, answer.input, answer.dice);

  async function choose(seat, card, entry) {
    await (await menuOf(seat, card)).getByText(entry).click();
    await expect
      .poll(() => table.three.run((id) => game.messages.get(id).whisper.length === 0, card))
      .toBe(entry !== "Make Private");
    await table.settled();
  }

  scenario("the log and its pop-out follow a card that grows, unless one is reading back", "sw", async (script) => {
    const { gm, one, two } = table;
    await gm.run(() => ChatMessage.create(Array.from({ length: 20 }, () => ({ content: "Talk" }))).then(() => {}));
    await gm.run(async () => void (await ui.chat.renderPopout()));
    const cast = await castOf(table, script);
    const contest = script.contest(cast);
    const card = await perform(one, cast.hero, contest);
    await table.three.page.locator("#chat .chat-scroll").evaluate(
      (log) =>
        new Promise((resolve) => {
          log.addEventListener("scroll", () => log.scrollTop === 100 && resolve());
          log.scrollTop = 100;
        }),
    );
    await answer(two, card, cast, contest);
    for (const seat of [gm, one, two]) await belowTheFold(seat, "#chat").toBeLessThan(2);
    await belowTheFold(gm, "#chat-popout").toBeLessThan(2);
    expect(await table.three.page.locator("#chat .chat-scroll").evaluate((log) => log.scrollTop)).toBe(100);
    await table.three.run(() => void ui.chat.scrollBottom());
  });

  scenario("whoever is asked sees the buttons, whichever tab is open", "necromunda", async (script) => {
    const { gm, one, two } = table;
    const cast = await castOf(table, script);
    const contest = script.contest(cast);
    for (const seat of [gm, two]) await openTab(seat, "actors");
    const card = await perform(one, cast.hero, contest);
    await gm.page.locator(`#chat-notifications [data-card="${card}"]`).waitFor();
    const window = two.page.locator("#psionics-questions");
    await window.locator("[data-psionics=pass]").first().waitFor();
    await expectAccessible(window);
    await shoot(two.page, "question-window");
    expect(await gm.page.locator("#psionics-questions").count()).toBe(0);

    await two.press(window.locator("[data-psionics=pass]").first());
    expect((await two.story(card)).wait?.offers.some(({ who }) => who === cast.rival.uuid)).toBeFalsy();
    await window.waitFor({ state: "detached" });
    for (const seat of [gm, two]) await openTab(seat, "chat");
  });

  scenario("a later question pops up too, and an answer is no new message", "necromunda", async (script) => {
    const { gm, one, three } = table;
    const cast = await castOf(table, script, { hero: { owner: undefined }, rival: { owner: "one" } });
    const contest = script.contest(cast);
    await gm.mode("gm");
    const card = await perform(gm, cast.hero, contest);
    for (const seat of [one, three]) await openTab(seat, "actors");
    await one.tab.durations({ popUp: 60_000 });

    await button(gm.card(card), "Ask Player One").click();
    const popUp = one.page.locator(`#chat-notifications [data-card="${card}"]`);
    await popUp.locator(".psi-offer button").first().waitFor();
    await answer(one, card, cast, contest);
    expect(await three.page.locator("#chat-notifications .message, .notification-pip.active").count()).toBe(0);
    await one.tab.durations({ popUp: 5000 });
    for (const seat of [one, three]) await openTab(seat, "chat");
  });

  scenario("a question that the GM passes on shows nothing else of a private card", "necromunda", async (script) => {
    const { gm, one, two } = table;
    const cast = await castOf(table, script, { hero: { owner: undefined } });
    const contest = script.contest(cast);
    await gm.mode("gm");
    const card = await perform(gm, cast.hero, contest);
    expect(await screenOf(two)).not.toContain("psi-offer");
    await shoot(gm.card(card), "card-ask");
    await button(gm.card(card), "Ask Player Two").click();
    await two.card(card).locator(".psi-offer button").first().waitFor();
    expect(await two.card(card).locator(".psi-die").count()).toBe(0);
    await shoot(two.card(card), "card-asked");

    await answer(two, card, cast, contest);
    const faces = (seat) =>
      seat
        .card(card)
        .locator(".psi-die")
        .evaluateAll((dice) => dice.map((die) => +die.dataset.face));
    expect(await faces(two)).toEqual(contest.answer.dice);
    expect(await faces(gm)).toEqual([...contest.dice, ...contest.answer.dice]);
    expect(await screenOf(one)).not.toMatch(/psi-(offer|die)/);
  });

  scenario("dice are heard and thrown only for those who may see them, answers too", "necromunda", async (script) => {
    const { gm, one, two, three } = table;
    const heard = () =>
      Promise.all([gm, one, two].map(async ({ tab }) => (await tab.sounds()).filter((src) => /dice/.test(src)).length));
    const cast = await castOf(table, script);
    const contest = script.contest(cast);
    await heard();
    await three.run(() => void standIn.animated.splice(0));
    await answer(two, await perform(one, cast.hero, contest), cast, contest);
    const rolled = [contest.dice, contest.answer.dice].filter(({ length }) => length).length;
    expect(await heard()).toEqual([rolled, rolled, rolled]);
    const thrown = () => three.run(() => standIn.animated.splice(0).map(({ faces }) => faces));
    expect((await thrown()).flat()).toEqual([...contest.dice, ...contest.answer.dice]);

    for (const [mode, times] of Object.entries({ gm: [1, 1, 0], blind: [0, 0, 0], self: [0, 1, 0] })) {
      const hero = await table.actor({ ...script.hero, owner: "one" });
      await one.mode(mode);
      await perform(one, hero, script.solo({ hero }));
      expect([await heard(), await thrown()], mode).toEqual([times, []]);
    }
  });

  scenario("Reveal to Everyone and Make Private work, and hold through later steps", "necromunda", async (script) => {
    const { gm, one, two, three } = table;
    const cast = await castOf(table, script);
    const contest = script.contest(cast);
    const dice = (seat, card) => seat.card(card).locator(".psi-die").count();
    await one.mode("gm");
    const card = await perform(one, cast.hero, contest);
    // As in Foundry, others see that a private message was sent only if it has dice.
    const isMasked = () =>
      expect.poll(() => three.card(card).allInnerTexts()).toEqual(contest.dice.length ? ["A private roll"] : []);
    await isMasked();

    await choose(gm, card, "Reveal to Everyone");
    await two.card(card).locator(".psi-offer button").first().waitFor();
    await choose(gm, card, "Make Private");
    await answer(gm, card, cast, contest);
    await isMasked();
    expect(await dice(one, card)).toBe(contest.dice.length + contest.answer.dice.length);

    // The card's sender may, too, though a GM has become its author. Nobody else can.
    await three.run((share) => game.socket.emit("system.psionics", { share, mode: "public" }), card);
    await table.settled();
    expect(await dice(three, card)).toBe(0);
    await choose(one, card, "Reveal to Everyone");
    expect(await dice(three, card)).toBe(await dice(one, card));
    await choose(one, card, "Make Private");
    await isMasked();
  });

  test("a card that has nothing to say never pops up", async () => {
    const { gm } = table;
    const guard = await table.actor({ from: "tft-actors/Abbey Guard" });
    await gm.newRound("tft");
    await gm.act("tft", "nextTurn");
    await gm.run(() => Hooks.once("createChatMessage", (message) => (globalThis.arrived = message.visible)));
    const card = await gm.act(guard.uuid, "endTurn");
    expect((await gm.story(card)).log).toEqual([]);
    expect(await gm.run(() => globalThis.arrived)).toBe(false);
  });

  test("the saved log has what the user sees on each card, and no more", async () => {
    const { gm, one, two } = table;
    const hero = await table.actor({ from: "sw-actors/Ysolde Marrow", owner: "one" });
    const use = (name, face) => one.act(hero.uuid, "use", { power: hero.items[name] }, [face]);
    await use("Telekinesis", 15);
    await one.mode("self");
    await use("Mind Reading", 19);

    const [download] = await Promise.all([
      gm.page.waitForEvent("download"),
      button(gm.page, "Export Chat Log").click(),
    ]);
    const saved = readFileSync(await download.path(), "utf8");
    expect(saved).toMatch(/Ysolde Marrow\n.*Telekinesis[^]*\(d20\): 15[^]*Constitution \d+ → \d+[^]*A private roll/);
    expect(saved).not.toMatch(/A psionics card|Mind Reading|: 19|= 19/);
    const own = (seat) => seat.run(() => game.messages.contents.at(-1).export());
    expect(await own(one)).toMatch(/Mind Reading \(Self\)[^]*: 19/);
    expect(await own(two)).not.toContain("Mind Reading");
  });
});
