import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { sample, samples } from "../../rules/import/support.js";
import { inspect } from "../looks/inspect.js";
import { GENERATIONS, shoot, useTable } from "../support/index.js";

describe.each(GENERATIONS)("importing in Foundry %i", (generation) => {
  const table = useTable({ generation, seats: ["gm"], trace: true });
  const roster = sample("roster").text;

  async function open() {
    await table.gm.page.locator("#sidebar-tabs [data-tab=actors]").click();
    await table.gm.page.locator("[data-tool=import]:visible").first().click();
    const window = table.gm.page.locator("#psionics-import");
    const status = window.getByRole("status");
    const says = (text) => status.filter({ hasText: text }).waitFor();
    return {
      window,
      says,
      row: (name) => window.locator(".psi-read > li", { hasText: name }),
      paste: (text) => window.getByRole("textbox").fill(text),
      choose: (name, buffer) =>
        window.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer }),
      async submit(result) {
        await window.getByRole("button", { name: "Import", exact: true }).dblclick();
        await says(result);
        await table.settled();
      },
    };
  }

  const actors = () =>
    table.gm.run(() =>
      game.actors.contents
        .map((actor) => ({ ...actor.toObject(), uuid: actor.uuid, powers: actor.items.map(({ name }) => name).sort() }))
        .sort((a, b) => a.name.localeCompare(b.name)),
    );

  test("B16: a roster imported again updates its fighters, and keeps what was added by hand", async () => {
    const { window, paste, says, row, submit } = await open();
    await shoot(window, "import-empty");
    await paste(roster);
    await says("3 to create");
    expect(await window.locator(".psi-left-out").innerText()).toMatch(/Old Fenwick\s+line 4\s+Its status is Dead/);
    await submit("Created 3");

    const [, { uuid }] = await actors();
    const owner = await table.gm.run(() => game.users.getName("Player One").id);
    const byHand = { img: "icons/svg/eye.svg", ownership: { [owner]: 3 }, system: { notes: "Owes the guild." } };
    await table.gm.update(uuid, byHand);
    await table.gm.run(
      async (uuid) =>
        void (await fromUuidSync(uuid).createEmbeddedDocuments("Item", [
          { name: "Rust Storm", type: "necromundaPower" },
        ])),
      uuid,
    );

    await paste(roster.replace("6+,5+,4+,7+", "6+,5+,3+,7+").replace("Scouring", "Scouring; Ash Cloud"));
    await says("0 to create, 2 to update");
    await window.getByText("3 of these already exist").waitFor();
    expect(await row("Hesper").locator(".psi-changed").allInnerTexts()).toEqual([expect.stringMatching(/Wil\s+4 → 3/)]);
    expect((await table.gm.state(uuid)).stats.willpower).toBe(4);
    await inspect("import-update", window);

    await submit("Created 0, updated 2");
    expect(await actors()).toMatchObject([
      { name: "Gristle", powers: [] },
      {
        ...byHand,
        system: { ...byHand.system, stats: { willpower: 3 } },
        powers: ["Force Blast", "Levitate", "Precognition", "Rust Storm"],
      },
      { name: 'Tam "Wick" Orrery', powers: ["Ash Cloud", "Scouring"] },
    ]);

    await window.getByRole("button", { name: "Make copies" }).click();
    await says("3 to create");
    await submit("Created 3");
    expect(await actors()).toHaveLength(6);
  });

  test("a UTF-16 file of every rule set becomes actors, and their export reads back unchanged", async () => {
    const { window, choose, says, row, submit } = await open();
    const forms = samples.filter(({ name }) => /statline|monsters|figures|statblock|units/.test(name));
    const hostile = "=1+1 <img src=x onerror=x.y>";
    await choose(
      "all.txt",
      Buffer.from(`\ufeff${forms.map(({ text }) => text).join("\n")}\n${hostile}: HD 1`, "utf16le"),
    );
    await says("14 to create");
    expect(await row(hostile).locator("img").count()).toBe(1);
    await row("Ysolde").scrollIntoViewIfNeeded();
    await shoot(window, "import-all");
    await submit("Created 14");

    const made = await actors();
    const names = [...forms.flatMap(({ expected }) => expected.map(({ name }) => name)), hostile];
    expect(made.map(({ name }) => name).sort()).toEqual(names.sort());
    expect(
      made
        .find(({ name }) => name === "Ysolde Harrow")
        .items.map(({ type }) => type)
        .sort(),
    ).toEqual(["tftAttack", "tftAttack", "tftDefence"]);

    const [download] = await Promise.all([
      table.gm.page.waitForEvent("download"),
      window.locator("[data-action=export][data-rules=sw]").click(),
    ]);
    const csv = readFileSync(await download.path());
    expect(csv.toString()).toContain(`"'${hostile}"`);
    await choose("sw-roster.csv", csv);
    await says("0 to create, 0 to update");
    expect(await window.locator("[data-outcome=same]").count()).toBe(4);
  });

  test("each example reads, and text that can't be read says why", async () => {
    const { window, paste, choose } = await open();
    for (const rules of ["torg", "tft", "sw", "necromunda", "netepic"]) {
      await window.locator(`[data-action=example][data-rules=${rules}]`).click();
      await window.locator(`.psi-read > [data-rules=${rules}] .psi-row .psi-tag`).first().waitFor();
      expect(await window.locator(".psi-blank").count()).toBe(0);
      await paste("Nothing here.");
      await window.getByRole("alert").getByText("No characters").waitFor();
    }
    await choose("big.txt", Buffer.alloc(5 * 2 ** 20 + 1, "x"));
    await window.getByRole("alert").getByText("limit of 5 MB").waitFor();
    expect(await window.getByRole("button", { name: "Import", exact: true }).isDisabled()).toBe(true);
  });
});
