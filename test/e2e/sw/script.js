const spends = (path) => ({ path: `${path}.value`, by: 1 });
const adjustments = ({ pick }) => ({ modifier: pick([0, 2, -2]), impaired: pick([true, false]) });

export default {
  id: "sw",
  hero: { from: "sw-actors/Ysolde Marrow" },
  rival: { from: "sw-actors/Brother Odo", system: { side: "foes" } },
  stat: "armourClass",
  power: "Telekinesis",

  solo: ({ hero }) => ({
    action: "use",
    input: { power: hero.items.Telekinesis },
    dice: [15],
    spends: spends("constitution"),
  }),

  // Both miss, so that each loses only the point that the attack costs.
  contest: ({ rival }) => ({
    action: "attack",
    input: { target: rival.uuid },
    dice: [],
    spends: null,
    answer: { input: {}, dice: [1, 2], spends: spends("strength") },
  }),

  moves({ self, others, pick }) {
    const target = pick(others).uuid;
    const power = pick(Object.values(self.items));
    return [
      { action: "use", input: { power } },
      { action: "use", input: { power, target } },
      { action: "attack", input: { target, toEnd: pick([true, false]) } },
      { action: "strike", input: { target } },
      { action: "damage", input: { points: 1 } },
      { action: "heal", input: { points: 6 } },
      ...["save", "concentrate", "release", "rejuvenate", "stopResting", "furtherPower"].map((action) => ({
        action,
        input: {},
      })),
    ];
  },

  gmMoves: ({ all, pick }) => [
    { action: "callSave", input: { target: pick(all).uuid } },
    { action: "checkMorale", input: { figures: [pick(all).uuid], modifier: 3 } },
    { action: "nextTurn", input: {} },
    { action: "previousTurn", input: {} },
  ],

  answers: {
    resist: adjustments,
    hold: adjustments,
    strikeBack: ({ pick }) => ({ toEnd: pick([true, false]) }),
  },

  async screens(table, { hero, rival }, visit) {
    const { one, gm } = table;
    await one.act(hero.uuid, "use", { power: hero.items["Mind Reading"] }, [15]);
    await one.act(hero.uuid, "use", { power: hero.items.Telekinesis }, [1, 2, 3, 4]);
    const sheet = await one.sheet(hero.uuid);
    await visit("sheet", sheet);

    for (const action of ["use", "attack", "strike", "save", "damage"]) {
      await sheet.locator(`[data-act=${action}]`).first().click();
      const prompt = one.prompt();
      await prompt.waitFor();
      if (["use", "attack", "strike"].includes(action)) {
        await prompt.getByLabel("Target", { exact: true }).selectOption(rival.uuid);
        await prompt
          .locator(`[data-ending=${action === "use" ? "afflicted" : "hurt"}]`)
          .first()
          .waitFor();
      }
      await visit(action, prompt);
      await one.closeWindows();
      await one.sheet(hero.uuid);
    }
    await sheet.getByRole("tab", { name: "Arms and armour" }).click();
    await sheet.getByText("Own attack and armour class").click();
    await sheet.getByLabel("Weapon").waitFor();
    await visit("arms", sheet);
    await sheet.getByRole("tab", { name: "Experience and kit" }).click();
    await sheet.getByLabel("Money").waitFor();
    await visit("kit", sheet);
    await one.closeWindows();
    await visit("power", await one.sheet(`${hero.uuid}.Item.${hero.items.Telekinesis}`));
    await one.closeWindows();

    const card = await one.act(hero.uuid, "attack", { target: rival.uuid, toEnd: true });
    await gm.card(card).getByRole("button", { name: "Strike back" }).click();
    await visit("strike-back", gm.prompt());
    await gm.closeWindows();
    await gm.pass(card, rival.uuid, [1]);
    await gm.newRound("sw", [5, 2]);
    await visit("encounter", await gm.encounter("sw"));
  },
};
