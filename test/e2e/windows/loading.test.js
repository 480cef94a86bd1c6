// A rule set's actions are loaded when a tab meets it in play, so each way of meeting it is tried on a fresh tab.
import { expect, test } from "vitest";
import { failRequests } from "../../host/harness/outage.js";
import { perform } from "../faults/matrix.js";
import { FULL, useTable } from "../support/index.js";
import { castOf, scripts } from "../support/scripts.js";

const table = useTable();

/** Gives the names of the chunks that a reload asks for. */
async function reload(seat) {
  const chunks = [];
  const note = (request) => chunks.push(...(/\/chunks\/([^/]+)-\w+\.js/.exec(request.url())?.slice(1) ?? []));
  seat.page.on("request", note);
  await seat.reload();
  seat.page.off("request", note);
  return chunks;
}

test("a world with figures and finished cards of every rule set starts with one chunk", async () => {
  for (const script of scripts) {
    const cast = await castOf(table, script);
    await perform(table.one, cast.hero, script.solo(cast));
  }
  expect([await reload(table.gm), await reload(table.one)]).toEqual([["start"], ["start"]]);
});

test.each(FULL ? scripts : scripts.slice(0, 1))("fresh tabs send, play and settle a card ($id)", async (script) => {
  const { gm, one, two } = table;
  const cast = await castOf(table, script);
  for (const seat of [gm, one]) await seat.reload();
  const card = await perform(one, cast.hero, script.contest(cast));
  expect((await two.story(card)).status).toBe("waiting");

  await gm.reload();
  await gm.run((id) => ChatMessage.deleteDocuments([id]).then(() => {}), card);
  await table.settled();
  expect(await two.story(card)).toBeNull();
});

test.each(FULL ? scripts : scripts.slice(-1))(
  "a fresh tab starts an encounter that was made with Foundry's tracker ($id)",
  async (script) => {
    const { gm } = table;
    const { hero, rival } = await castOf(table, script);
    await gm.reload();
    await gm.run(
      async (ids) => {
        const combat = await Combat.create({ active: true, combatants: ids.map((actorId) => ({ actorId })) });
        await combat.startCombat();
      },
      [hero.id, rival.id],
    );
    await table.settled();
    expect(await gm.run(() => game.combats.contents[0].getFlag("psionics", "round"))).toBe(1);
  },
);

test("a command waits while the GM can't load its rules, and is played at the next change after that", async () => {
  const { gm, one } = table;
  const [script] = scripts;
  const cast = await castOf(table, script);
  await gm.reload();
  const outage = await failRequests(gm.page, /\/chunks\//);
  const card = await perform(one, cast.hero, script.solo(cast));
  expect((await one.story(card)).status).toBe("sent");
  expect(await gm.notifications()).toEqual([expect.stringContaining("load")]);
  expect(table.host.problems().filter((problem) => !/fetch|load resource/i.test(problem))).toEqual([]);

  await outage.end();
  await gm.update(cast.rival.uuid, { name: "Renamed" });
  expect((await one.story(card)).status).toBe("done");
});
