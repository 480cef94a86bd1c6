const sample = (name) => `netepic-actors/${name}`;
const declared = (actor, power, dice, target = actor) => ({ power: actor.items[power], dice, target: target.uuid });
const dice = (by) => ({ path: "dice.value", by });

export default {
  id: "netepic",
  hero: { from: sample("Librarian") },
  rival: { from: sample("Weirdboy") },
  stat: "victoryPoints",
  power: "Quickening",
  // A power that fails offers no dispel.
  solo: ({ hero }) => ({
    action: "activate",
    input: { powers: [declared(hero, "Quickening", 2)] },
    dice: [2, 2],
    spends: dice(2),
  }),
  contest: ({ hero }) => ({
    action: "activate",
    input: { powers: [declared(hero, "Quickening", 2)] },
    dice: [5, 6],
    spends: dice(2),
    answer: { input: { dice: 1 }, dice: [4], spends: dice(1) },
  }),
  moves({ self, others, pick }) {
    const any = () => ({
      ...declared(self, pick(Object.keys(self.items)), pick([0, 1, 1, 2]), pick([self, ...others])),
      distance: pick([null, 10, 40]),
    });
    return [
      { action: "activate", input: { powers: [any()] } },
      { action: "activate", input: { powers: [any(), any()], powerPoints: pick([null, 12]) } },
      { action: "refresh", input: {} },
    ];
  },
  gmMoves: ({ pick }) => [
    { action: "setScore", input: { [pick(["blue", "red"])]: pick([0, 3, 12]) } },
    { action: "endBattle", input: { restore: true } },
  ],
  answers: {
    dispel: ({ pick }) => ({ dice: pick([1, 1, 2, 5]) }),
    gather: ({ pick }) => ({ powerPoints: pick([0, 7, 22]) }),
  },
  async screens(table, { hero, rival }, visit) {
    const { gm, one } = table;
    const show = async (name, seat, locator) => {
      await locator.waitFor();
      await table.settled();
      await visit(name, locator);
      await seat.closeWindows();
    };
    for (const [name, item] of [
      ["power", "Quickening"],
      ["gear", "Force Sword"],
    ]) {
      await show(name, one, await one.sheet(`${hero.uuid}.Item.${hero.items[item]}`));
    }
    await (await one.sheet(hero.uuid)).getByRole("button", { name: "Mind Blast", exact: true }).click();
    await one.prompt().getByRole("button", { name: "Purge Psyker", exact: true }).click();
    await show("declaration", one, one.prompt());
    await gm
      .card(await gm.newRound("netepic"))
      .getByRole("button", { name: "Count power points" })
      .click();
    await show("gather", gm, gm.prompt());
    await gm.closeWindows();
    await one.closeWindows();
    const card = await gm.act(
      rival.uuid,
      "activate",
      { powers: [declared(rival, "Weirdboy's Bolt", 2, hero)] },
      [4, 6],
    );
    await one.card(card).getByRole("button", { name: "Dispel" }).click();
    await show("dispel", one, one.prompt());
    await show("encounter", gm, await gm.encounter("netepic"));
    await (await gm.encounter("netepic")).getByRole("button", { name: "End battle" }).click();
    await show("end-battle", gm, gm.prompt());
  },
};
