import { expect, test } from "vitest";
import { ruleSets } from "../../../src/rules/rule-sets";
import { expectAccessible, shoot, useTable } from "../support/index.js";

const table = useTable({ seats: ["gm"] });

const SAMPLES = {
  torg: ["Marisol Quade", "Doctor Halloran Vey"],
  tft: ["Ilvane Marsh", "Wren Tallow"],
  sw: ["Ysolde Marrow", "Brother Odo"],
  necromunda: ["Orla Vane", "Mother Silt"],
  netepic: ["Librarian", "Weirdboy"],
};

async function openLab() {
  const { page } = table.gm;
  await page.locator("#sidebar-tabs [data-tab=actors]").click();
  await page.locator("[data-tool=lab]:visible").click();
  const window = page.locator("#psionics-lab");
  const field = (name) => window.locator(`[data-field=${name}]`);
  const lab = {
    window,
    field,
    status: window.getByRole("status"),
    finished: () => window.getByRole("button", { name: "Run again" }).waitFor(),
    async type(name, value) {
      await field(name).fill(value);
      await field(name).press("Enter");
    },
    /** The `selected` attribute moves only when the window is drawn again, so what is picked already is left alone. */
    async pick(name, option) {
      const named = option.label ? field(name).getByText(option.label, { exact: true }) : undefined;
      const value = named ? await named.getAttribute("value") : option;
      if ((await field(name).inputValue()) !== value) await field(name).selectOption(value);
      await field(name).locator(`[value="${value}"][selected]`).waitFor({ state: "attached" });
    },
  };
  await lab.type("trials", "100");
  await lab.status.getByText(/^100 trials with seed 1/).waitFor();
  return lab;
}

async function inBothThemes(window, name) {
  for (const theme of ["dark", "light"]) {
    await table.gm.run(
      (theme) => game.settings.set("core", "uiConfig", { colorScheme: { applications: theme, interface: theme } }),
      theme,
    );
    await expectAccessible(window);
    await shoot(window, `lab-${name}-${theme}`);
  }
}

test("every question of every rule set gets its charts, and nothing is written", async () => {
  for (const [id, names] of Object.entries(SAMPLES)) {
    for (const name of names) await table.actor({ from: `${id}-actors/${name}` }, { settle: false });
  }
  await table.settled();
  const writes = table.host.roundTrips.length;
  const { window, field, pick, finished, status } = await openLab();
  for (const { id } of ruleSets) {
    const [first, second] = SAMPLES[id];
    await pick("rules", id);
    await pick("first", { label: first });
    await pick("second", { label: second });
    const studies = await field("study").evaluate(({ options }) => [...options].map(({ value }) => value));
    expect(studies.length, id).toBeGreaterThan(1);
    for (const study of studies) {
      await pick("study", study);
      await finished();
      expect(await window.locator(".lab-findings h2").innerText()).toContain(`${first} against ${second}`);
      expect(await status.innerText()).toMatch(/100 trials with seed 1|exact|within 0\.01%/i);
      expect(await window.locator(".lab-curve tr").nth(1).innerText()).toMatch(/(%[^%]*){5}/);
      if (id === "sw" && study === "combat") await inBothThemes(window, "exact");
      if (id === "necromunda" && study === "duel") await inBothThemes(window, "simulated");
      await shoot(window, `lab-${id}-${study}`);
    }
  }
  expect(table.host.roundTrips).toHaveLength(writes);
});

test("a long run can be cancelled, and keeps what it found", async () => {
  await table.actor({ from: "torg-actors/Marisol Quade", name: "<b>Mari</b>" });
  const { window, type, status, finished } = await openLab();
  // A racing clock leaves room for one trial between pauses, so no machine finishes before the click.
  await table.gm.run(() => {
    const start = performance.now.bind(performance);
    let skipped = 0;
    performance.now = () => start() + (skipped += 50);
  });
  await type("trials", "100000");
  await window.getByRole("progressbar").waitFor();
  await window.locator(".lab-findings h2", { hasText: "<b>Mari</b> against" }).waitFor();
  await expect.poll(() => window.getByRole("progressbar").evaluate(({ value }) => value)).toBeGreaterThan(0);
  await window.getByRole("button", { name: "Cancel" }).click();
  await table.gm.run(() => delete performance.now);
  await finished();
  expect(await status.innerText()).toMatch(/^Cancelled after [\d,]+ trials/);
  expect(await window.locator(".psi-facts").innerText()).toContain("%");

  await type("trials", "7");
  await expect.poll(async () => `${await table.gm.notifications()}`).toContain("Trials: 7 is out of range");
});

test("an actor with no power, or one that the rules refuse, is told why", async () => {
  const { window, pick } = await openLab();
  await pick("rules", "sw");
  await pick("first", { label: "Dire Wolf (compendium)" });
  await pick("second", { label: "Toll Ogre (compendium)" });
  await window.getByRole("alert").getByText("The rules can't play this.").waitFor();
  await pick("study", "power");
  await window.getByRole("alert").getByText("Dire Wolf has no power to study").waitFor();
});
