import { PLAIN_ACTIONS } from "../../../src/rules/necromunda/actions/ordinary";
import { sideWithPriority } from "./cast";

const anyItem = (self, pick) => pick(Object.values(self.items));
const powers = (...names) => names.map((name) => `necromunda-powers/${name}`);

export default {
  id: "necromunda",
  hero: {
    from: "necromunda-actors/Orla Vane",
    items: powers("Fly", "Force Blast", "Precognition"),
    system: { mastery: 6, pool: { value: 8, max: 8 } },
  },
  rival: { from: "necromunda-actors/Mother Silt" },
  /** Puts the rival on the hero's side, so that the hero may act whatever is rolled for Priority. */
  ally: { system: { side: "Lantern Watch" } },
  stat: "wounds.value",
  power: "Fly",

  solo: ({ hero }) => ({
    action: "manifest",
    input: { power: hero.items.Fly, count: 1 },
    dice: [3],
    spends: { path: "pool.value", by: 1 },
  }),

  contest: ({ hero }) => ({
    action: "manifest",
    input: { power: hero.items.Fly, count: 2 },
    dice: [4, 5],
    spends: { path: "pool.value", by: 2 },
    answer: { input: { count: 2 }, dice: [5, 5], spends: { path: "pool.value", by: 2 } },
  }),

  moves({ self, others, pick }) {
    const target = pick(others).uuid;
    const cast = (targets) => ({
      action: "manifest",
      input: { power: anyItem(self, pick), count: pick([1, 2, 3]), targets },
    });
    return [
      cast([target]),
      cast([target]),
      cast([]),
      { action: "activate", input: {} },
      { action: "endActivation", input: {} },
      { action: "act", input: { deed: pick(PLAIN_ACTIONS) } },
      { action: "test", input: { stat: pick(["cool", "toughness"]) } },
      { action: "shoot", input: { weapon: anyItem(self, pick), targets: [target] } },
      { action: "fight", input: { target } },
      { action: "charge", input: { target } },
    ];
  },

  gmMoves: () =>
    ["endPhase", "nextTurn", "previousTurn", "startGame", "endGame"].map((action) => ({ action, input: {} })),

  answers: {
    disrupt: ({ pick }) => ({ count: pick([1, 2, 3]) }),
    surge: ({ memory }) => memory.cast?.aim ?? {},
    area: ({ memory }) => ({ targets: memory.candidates }),
    collision: ({ pick }) => ({ outcome: pick(["collision", "ledge"]), height: pick([2, 6]) }),
  },

  async screens(table, { hero, rival }, visit) {
    const { one, gm } = table;
    const dialog = async (name, seat, button) => {
      await button.click();
      await seat.prompt().waitFor();
      if (name === "disrupt") await seat.prompt().getByText("Doubles and Perils").click();
      await visit(name, seat.prompt());
      await seat.closeWindows();
    };
    const dialogs = { manifest: "Gaze of Death", shoot: "Shoot", fight: "Fight", charge: "Charge", test: "Wil" };
    for (const [name, label] of Object.entries(dialogs)) {
      await dialog(name, one, (await one.sheet(hero.uuid)).getByRole("button", { name: label, exact: true }));
    }
    const sheet = await one.sheet(hero.uuid);
    await sheet.getByRole("tab", { name: "Profile" }).click();
    await sheet.getByLabel("Group size").waitFor();
    await visit("profile", sheet);
    await sheet.getByRole("tab", { name: "Gear" }).click();
    await sheet.getByLabel("Credits").waitFor();
    await visit("gear", sheet);
    await gm.update(hero.uuid, { "system.rank": "leader", "system.experience": 20 });
    await sheet.getByRole("tab", { name: "Campaign" }).click();
    await sheet.getByRole("button", { name: "Learn a skill" }).waitFor();
    await visit("campaign", sheet);
    await sheet.getByRole("button", { name: "Learn a skill" }).click();
    await one.prompt().getByLabel("Skill set").waitFor();
    await visit("learn-skill", one.prompt());
    await one.closeWindows();
    await (await one.sheet(hero.uuid)).getByRole("tab", { name: "Play" }).click();
    await one.closeWindows();
    for (const [name, item] of Object.entries({
      power: "Gaze of Death",
      skill: "Soul-Bound",
      weapon: "Scrap Pistol",
    })) {
      await visit(name, await one.sheet(`${hero.uuid}.Item.${hero.items[item]}`));
      await one.closeWindows();
    }

    const blast = await one.act(
      hero.uuid,
      "manifest",
      { power: hero.items["Force Blast"], count: 2, targets: [rival.uuid] },
      [4, 5],
    );
    const onCard = (name) => gm.card(blast).getByRole("button", { name, exact: true });
    await dialog("disrupt", gm, onCard("Disrupt"));
    await gm.pass(blast, rival.uuid);
    await dialog("area", gm, onCard("Correct the list"));
    await gm.pass(blast, "gm", [3]);
    await dialog("collision", gm, onCard("Report it"));
    await gm.answer(blast, hero.uuid, {}, [1]);
    await visit("card", gm.card(blast));

    const surge = await one.act(hero.uuid, "manifest", { power: hero.items.Fly, count: 2 }, [1, 1, 5, 5]);
    await one.pass(surge, hero.uuid);
    await dialog("surge", one, one.card(surge).getByRole("button", { name: "Ride the surge" }));
    await one.pass(surge, hero.uuid, [1]);

    // A side's name is a user's text, which the check for English can only tell if it names something else too.
    await gm.update(hero.uuid, { "system.side": "Player One" });
    await gm.update(rival.uuid, { "system.side": "Player Two" });
    await gm.newRound("necromunda", [6, 1]);
    await gm.update(rival.uuid, { "system.status": "seriouslyInjured" });
    await gm.act((await sideWithPriority(table)) === "Player One" ? hero.uuid : rival.uuid, "activate");
    const encounter = await gm.encounter("necromunda");
    await visit("encounter", encounter);
    await dialog("end-phase", gm, encounter.getByRole("button", { name: "End phase" }));
    await one.closeWindows();
  },
};
