// How a new GM makes a character of each rule set, and what it then does with its turn.
import { button, submit } from "../support/index.js";

async function type(seat, sheet, path, value) {
  const field = sheet.locator(`[data-field="${path}"]`).first();
  if (await field.evaluate(({ tagName }) => tagName === "SELECT")) await field.selectOption(value);
  else await field.fill(value).then(() => field.press("Tab"));
  await seat.table.settled();
}

/** Drags a power to a sheet from its rule set's compendium. */
async function learn(seat, sheet, name) {
  const rules = await sheet.locator(".psi-panel").getAttribute("data-rules");
  await seat.run(async (id) => void (await game.packs.get(id).render({ force: true })), `psionics.${rules}-powers`);
  const entry = seat.page
    .locator(".application [data-entry-id]")
    .filter({ has: seat.page.getByText(name, { exact: true }) });
  const pack = seat.page
    .locator(".application")
    .filter({ has: seat.page.getByText(name, { exact: true }) })
    .last();
  await pack.evaluate(({ id }) => void foundry.applications.instances.get(id).setPosition({ left: 0, top: 0 }));
  await entry.dragTo(sheet.locator(".psi-tabs"), { targetPosition: { x: 560, y: 8 } });
  await sheet.locator("[data-item-id]", { hasText: name }).waitFor();
}

/**
 * `make` fills in a new sheet for the first or second of two enemies. `round` has the dice of a new round, and
 * `begin` is any button that the GM presses after it. `dialog` is
 * the button that opens a list of targets, where a neighbour is `near`. `act` spends or costs something at `path`.
 */
export const firstWorlds = {
  torg: {
    async make(gm, sheet, at) {
      await sheet.getByRole("tab", { name: "Character" }).click();
      await button(sheet, "Make a psychic").click();
      await type(gm, sheet, "skills.psionicManipulation.adds", "5");
      await type(gm, sheet, "possibilities", "0");
      await type(gm, sheet, "side", ["heroes", "villains"][at]);
      await sheet.getByRole("tab", { name: "Powers" }).click();
      await learn(gm, sheet, "Thought Scan");
    },
    dialog: "Use Thought Scan",
    near: "1 m",
    path: "shock.value",
    async act(seat, sheet) {
      await button(sheet, "Use Thought Scan").click();
      await seat.dice([15, 14]);
      await submit(seat);
    },
  },

  tft: {
    async make(gm, sheet, at) {
      await type(gm, sheet, "adjDx", ["12", "11"][at]);
    },
    begin: "Begin the actions",
    dialog: "Attack",
    near: "1 hex",
    path: "st.value",
    async act(seat, sheet) {
      await sheet.locator("[data-act=strike]").first().click();
      await seat.dice([3, 3, 3, 6]);
      // New tokens face south, so each has the other at its side, and the blow is asked about.
      await Promise.all([submit(seat), seat.confirm()]);
    },
  },

  sw: {
    async make(gm, sheet) {
      // Telepathy, fuelled by Strength 7.
      await gm.dice([1, 2, 3, 1, 2, 19, ...[2, 2, 3], ...[3, 3, 4]]);
      await gm.press(button(sheet, "Roll All Dice"));
    },
    dialog: "Psychic attack",
    near: "3.28 ft",
    path: "strength.value",
    async act(seat, sheet) {
      await button(sheet, "Use Telepathy").click();
      await seat.dice([20]);
      await submit(seat);
    },
  },

  necromunda: {
    async make(gm, sheet, at) {
      await type(gm, sheet, "side", ["Watch", "Cult"][at]);
      await sheet.getByRole("tab", { name: "Profile" }).click();
      await button(sheet, "Make a psyker").click();
      await sheet.getByRole("tab").first().click();
      await learn(gm, sheet, "Fly");
    },
    round: [6, 1],
    dialog: "Fight",
    near: "in contact",
    path: "pool.value",
    async act(seat, sheet) {
      await button(sheet, "Fly").click();
      await seat.dice([3]);
      await seat.press(seat.prompt().locator('[data-action=pick][data-count="1"]'));
      await seat.press(sheet.locator("[data-act=endActivation]"));
    },
  },

  netepic: {
    async make(gm, sheet, at) {
      await type(gm, sheet, "mastery", "1");
      await type(gm, sheet, "side", ["blue", "red"][at]);
      await learn(gm, sheet, "Mind Blast");
    },
    dialog: "Mind Blast",
    near: "in contact",
    path: "dice.value",
    async act(seat, sheet) {
      await button(sheet, "Mind Blast").click();
      await seat.dice([2]);
      await submit(seat);
    },
  },
};
