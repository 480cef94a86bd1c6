import { button, submit } from "../support/index.js";
import { battle, choose, hand, nextTurn, plan, show } from "./moves.js";

const SEAL = "0".repeat(64);

export default {
  id: "tft",
  hero: { from: "tft-actors/Ilvane Marsh" },
  rival: { from: "tft-actors/The Grey Abbot" },
  stat: "iq",
  power: "Greyleaf Tincture",

  solo: () => ({ action: "test", input: { attribute: "iq" }, dice: [3, 3, 3], spends: null }),

  contest: ({ rival }) => ({
    action: "wills",
    input: { target: rival.uuid, x: 3 },
    dice: [3, 3, 3],
    spends: null,
    answer: { input: {}, dice: [6, 6, 6], spends: null },
  }),

  moves({ self, others, pick }) {
    const target = pick(others).uuid;
    const item = pick(Object.values(self.items));
    return [
      { action: "test", input: { attribute: pick(["st", "adjDx", "iq", "psi"]), dice: pick([1, 3, 5]) } },
      { action: "wills", input: { target, x: pick([3, 5, 9]), preset: pick(["even", "demon", "infernate"]) } },
      { action: "strike", input: { target } },
      { action: "strike", input: { target, weapon: item } },
      { action: "boost", input: { item } },
      // A plan that no browser holds, as after a lost one.
      { action: "plan", input: { turn: pick([1, 2, 3]), laid: [target], attackSeal: SEAL, defenceSeal: SEAL } },
      ...["sense", "rest", "giveUp", "dodge", "defend", "disengage", "forceRetreat", "endTurn", "standUp"].map(
        (action) => ({ action, input: {} }),
      ),
    ];
  },

  gmMoves: ({ all, pick }) => [
    { action: "distress", input: { figure: pick(all).uuid } },
    { action: "nextTurn", input: {} },
    { action: "previousTurn", input: {} },
  ],

  answers: {
    declare: () => ({}),
    defend: () => ({}),
    fizzle: () => ({}),
    retreat: ({ pick }) => ({ follow: pick([true, false]) }),
    aim: () => ({ caught: [] }),
    battle: ({ pick }) => ({ x: pick([3, 5, 8]) }),
  },

  async screens(table, { hero, rival }, visit) {
    const { one, gm } = table;
    const novice = await table.actor({ from: "tft-actors/Abbey Novice" });
    await table.actor({ from: "tft-actors/Abbey Guard" });
    const sheet = await one.sheet(hero.uuid);
    await visit("sheet", sheet);
    for (const action of ["test", "wills", "strike"]) {
      await sheet.locator(`[data-act=${action}]`).first().click();
      await one.prompt().waitFor();
      if (action !== "test") await one.prompt().locator("[data-field=target]").selectOption(rival.uuid);
      if (action === "wills") await one.prompt().locator(".psi-guess").waitFor();
      await visit(action, one.prompt());
      await one.closeWindows();
      await one.sheet(hero.uuid);
    }
    await sheet.getByRole("tab", { name: "Between fights" }).click();
    await sheet.locator("[data-wounds]").waitFor();
    await visit("between-fights", sheet);
    await sheet.getByRole("tab", { name: "Details" }).click();
    await sheet.getByLabel("Race").waitFor();
    await visit("details", sheet);
    await one.closeWindows();
    await visit("mode", await one.sheet(`${hero.uuid}.Item.${hero.items["Cortex Crush"]}`));
    await one.closeWindows();

    await gm.newRound("tft");
    await choose(one, { attack: "Mental Stab", target: rival, decoys: [novice], defence: "Echo Hall" });
    await visit("planner", hand(one));
    await plan(one, {});
    const window = await gm.encounter("tft");
    await button(window, "Plan the NPCs").click();
    await gm.prompt().getByLabel("Defence").last().selectOption({ index: 1 });
    await visit("npc-planner", gm.prompt());
    await submit(gm);
    await visit("encounter-planning", window);
    await window.locator("[data-run=matrix]").click();
    await gm.page.locator(".tft-matrix").waitFor();
    await visit("matrix", gm.page.locator("#psionics-tft-matrix"));
    await gm.closeWindows();

    await gm.run((uuid) => {
      const seals = { attackSeal: "0".repeat(64), defenceSeal: "0".repeat(64) };
      return game.psionics.act(uuid, "plan", { turn: 1, ...seals }).then(() => {});
    }, rival.uuid);
    await table.settled();
    await visit("locked", one.card());
    await nextTurn(gm);
    await visit("encounter", await one.encounter("tft"));
    await show(one, hero);
    await gm.pass((await gm.cards()).findLast(({ wait }) => wait).id, rival.uuid);
    await button(one.card(), "Battle of Wills").click();
    await one.prompt().locator(".psi-picker").waitFor();
    await visit("battle", one.prompt());
    await one.closeWindows();
    await battle(one, hero, [2, 3, 4, 5, 6, 4, 3, 5, 2, 2, 3]);
    await visit("attack", one.card());
  },
};
