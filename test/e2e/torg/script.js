import { DEPTHS, SIDES, TRAITS } from "../../../src/rules/torg/figure";

// A die of 15 activates Thought Scan, and a 9 lets its strain through for 1 shock.
const scan = (hero, targets) => ({
  action: "use",
  input: { power: hero.items["Thought Scan"], targets },
  dice: [15, 9],
  spends: { path: "shock.value", by: -1 },
});

export default {
  id: "torg",
  // With no Possibilities, her rolls end without a question.
  hero: { from: "torg-actors/Marisol Quade", system: { possibilities: 0, wounds: { value: 2 } } },
  rival: { from: "torg-actors/Doctor Halloran Vey" },
  stat: "wounds.value",
  power: "Thought Scan",

  solo: ({ hero }) => scan(hero, []),
  contest: ({ hero, rival }) => ({ ...scan(hero, [rival.uuid]), answer: { input: {}, dice: [19], spends: null } }),

  moves({ self, others, pick }) {
    const power = pick(Object.values(self.items));
    return [
      { action: "use", input: { power, rounds: pick([1, 1, 2]) } },
      { action: "use", input: { power, targets: [pick(others).uuid], effect: 8 } },
      { action: "roll", input: { trait: pick(TRAITS), difficulty: pick([null, 10]) } },
      { action: "damage", input: { total: pick([9, 12, 16]) } },
      { action: "sink", input: { depth: pick(DEPTHS) } },
      { action: "wake", input: { roused: pick([true, false]) } },
      { action: "rest", input: { night: pick([true, false]) } },
      ...["heal", "finish", "giveUp"].map((action) => ({ action, input: {} })),
    ];
  },

  gmMoves: ({ pick }) => [
    { action: "stress", input: {} },
    { action: "lead", input: { first: pick(SIDES) } },
    { action: "nextTurn", input: {} },
    { action: "previousTurn", input: {} },
  ],

  answers: {},

  async screens(table, { hero, rival }, visit) {
    const { one, gm } = table;
    const { action, input, dice } = scan(hero, []);
    await one.act(hero.uuid, action, input, dice);
    const sheet = await one.sheet(hero.uuid);
    await visit("sheet", sheet);
    const prompt = async (name, button, prepare) => {
      await sheet.getByRole("button", { name: button, exact: true }).click();
      await one.prompt().waitFor();
      await prepare?.(one.prompt());
      await visit(name, one.prompt());
      await one.page.locator(".psi-window:has(.psi-prompt) [data-action=close]").click();
      await one.prompt().waitFor({ state: "detached" });
    };
    await prompt("use", "Use Poltergeist", async (dialog) => {
      await dialog.locator(`[value="${rival.uuid}"]`).first().check();
      await dialog.locator(".psi-guess").waitFor();
    });
    await prompt("damage", "Take damage");
    await prompt("sink", "Trance or sleep");
    await sheet.getByRole("tab", { name: "Character" }).click();
    await sheet.locator(".torg-skills").waitFor();
    await visit("character", sheet);
    await prompt("roll", "Mind");
    await prompt("firstAid", "First aid");
    await sheet.getByRole("tab", { name: "Advances" }).click();
    await sheet.locator(".torg-advances").first().waitFor();
    await visit("advances", sheet);
    await prompt("raise", "Learn a skill");
    await prompt("buyPower", "Buy a power");
    await sheet.getByRole("tab", { name: "Actions" }).click();
    await sheet.locator(".torg-unskilled").waitFor();
    await visit("actions", sheet);
    await one.closeWindows();

    const builder = await one.sheet(`${hero.uuid}.Item.${hero.items["Thought Scan"]}`);
    for (const type of ["fickle", "reducedStrain", "areaEffect"]) {
      await builder.locator(`.torg-catalog [data-type=${type}]`).click();
      await builder.locator(`.torg-option[data-type=${type}]`).waitFor();
    }
    await visit("builder", builder);
    for (const page of ["suggest", "base", "writeUp"]) {
      await builder.locator(`[data-page=${page}]`).click();
      await builder.locator(`[id$=page-${page}]`).waitFor();
      await visit(page, builder);
    }
    await one.closeWindows();
    await gm.answer(await gm.newRound("torg"), "gm", { first: "heroes" });
    await visit("encounter", await gm.encounter("torg"));
  },
};
