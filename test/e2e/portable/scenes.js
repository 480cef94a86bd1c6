import { expect } from "vitest";
import { valueAt } from "../../../src/rules/core";
import { anotherStat, castOf, scripts } from "../support/scripts.js";
import { playControls } from "./controls.js";
import { playMap } from "./map.js";
import { playOpenCards } from "./open-cards.js";
import { playParty } from "./party.js";

async function editSheet(table, script, { uuid }) {
  const changed = anotherStat(script, await table.one.state(uuid));
  const field = (await table.one.sheet(uuid)).locator(`[data-field="${script.stat}"]`).first();
  await field.fill(`${changed}`);
  await field.press("Tab");
  await table.settled();
  expect(valueAt(await table.two.state(uuid), script.stat)).toBe(changed);
  await table.one.closeWindows();
}

/** Rolls a contest through its dialog, and gives its card's id. */
async function startContest({ one }, { uuid }, { action, input, dice }) {
  await one.dice(dice);
  await one.run((given) => void game.psionics.act(...given, { dialog: true }), [uuid, action, input]);
  await one.press(one.prompt().locator("[data-action=submit]").last());
  return (await one.cards()).at(-1).id;
}

/** A sheet edit, a contest between two players, its undoing, and a new round. */
async function play(table, script) {
  const { gm, one, two } = table;
  const cast = await castOf(table, script);
  const { hero, rival } = cast;
  await one.closeWindows();
  await editSheet(table, script, hero);

  const contest = script.contest(cast);
  const left = async () => (contest.spends ? valueAt(await gm.state(hero.uuid), contest.spends.path) : 0);
  const before = await left();
  const card = await startContest(table, hero, contest);
  await two.card(card).locator(".psi-offer button").first().waitFor();
  await two.answer(card, rival.uuid, contest.answer.input, contest.answer.dice);
  expect((await one.story(card)).status).toBe("done");
  expect(await left()).toBe(before - (contest.spends?.by ?? 0));

  await gm.undo(card);
  expect((await one.story(card)).status).toBe("undone");
  expect(await left()).toBe(before);

  const round = await gm.newRound(script.id);
  expect((await two.story(round)).history[0].round).toBeGreaterThan(0);
}

/** Scenes that use only the document API, `game.psionics` and our own markup, and so can run on Foundry itself. */
export const portableScenes = [
  ...scripts.map((script) => ({ id: script.id, play: (table) => play(table, script) })),
  { id: "controls", play: playControls },
  { id: "open cards", play: playOpenCards },
  { id: "map", play: playMap },
  { id: "party", play: playParty },
];
