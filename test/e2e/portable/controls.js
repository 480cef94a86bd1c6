import { expect } from "vitest";
import { psyker } from "../necromunda/cast.js";
import { button } from "../support/index.js";

/** Polls without Vitest's runner, which `npm run test:foundry` doesn't use. */
const until = (seat, check, argument) => seat.page.waitForFunction(check, argument);

async function placeTokens(table, actors) {
  const uuids = await table.gm.run(
    async (ids) => {
      const scene = await (await Scene.create({ name: "Yard" })).activate();
      for (const [at, id] of ids.entries()) {
        const token = await game.actors.get(id).getTokenDocument({ x: at * scene.grid.size, y: 0 });
        await scene.createEmbeddedDocuments("Token", [token.toObject()]);
      }
      return scene.tokens.map(({ actor }) => actor.uuid);
    },
    actors.map(({ id }) => id),
  );
  await table.settled();
  return uuids;
}

/** The strip and the bar must lie above the hotbar, where a pointer can reach them. */
async function playFromBar({ gm, one }, hero) {
  const name = button(one.page.locator("#ui-bottom .psi-strip"), "Hero");
  const isHerosTurn = () => gm.run((uuid) => game.combat.combatant.actor.uuid === uuid, hero.uuid);
  while (!(await isHerosTurn())) await gm.track("nextTurn");
  await name.click();
  await one.press(one.page.locator("#ui-bottom .psi-token-bar [data-act=activate]"));
  expect((await gm.state(hero.uuid)).activation.actions).toBe(2);
}

/** Linked and numbered tokens, a question with the chat out of view, Reveal, the saved log, a status, Defeated and the bar. */
export async function playControls(table) {
  const { gm, one, two } = table;
  const hero = await table.actor(psyker("Hero", { owner: "one", powers: ["Levitate"] }));
  const rival = await table.actor(psyker("Rival", { owner: "two" }));
  const rat = await table.actor({ from: "necromunda-actors/Giant Rat" });
  const [heroToken, , ratToken] = await placeTokens(table, [hero, rival, rat, rat]);
  expect(heroToken).toBe(hero.uuid);
  const names = await gm.run(() => game.scenes.active.tokens.map(({ name }) => name).sort());
  expect(names).toEqual(["Giant Rat (1)", "Giant Rat (2)", "Hero", "Rival"]);

  await two.run(() => void ui.sidebar.changeTab("actors", "primary"));
  await one.mode("gm");
  const card = await one.act(hero.uuid, "manifest", { power: hero.items.Levitate, count: 2 }, [5, 6]);
  await gm.update(`ChatMessage.${card}`, { whisper: [], blind: false });
  // With the canvas off the bar shows, and holds the question.
  await two.press(button(two.page.locator("#psionics-questions, .psi-token-bar"), "Pass"));
  await two.run(() => void ui.sidebar.changeTab("chat", "primary"));
  expect(await two.run((id) => game.messages.get(id).export(), card)).toContain("Levitate manifests");
  await until(
    gm,
    (id) => ui.chat.element.querySelector(`[data-card="${id}"]`)?.getBoundingClientRect().bottom <= innerHeight,
    card,
  );

  await gm.newRound("necromunda", [6, 4, 1]);
  await gm.run(async (uuid) => void (await fromUuidSync(uuid).toggleStatusEffect("necromunda-outOfAction")), ratToken);
  await table.settled();
  expect((await one.state(ratToken)).status).toBe("outOfAction");
  const defeated = await one.run(() =>
    game.combat.turns.flatMap(({ defeated, actor }) => (defeated ? actor.uuid : [])),
  );
  expect(defeated).toEqual([ratToken]);
  await playFromBar(table, hero);
}
