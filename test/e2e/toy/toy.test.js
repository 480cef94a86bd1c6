import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { inRoot } from "../../../tools/project.ts";
import { button, openTable, submit, textOf } from "../support/index.js";
import { projectWithToy, runIn } from "./project.js";

const WRONG_SCREENS = inRoot("test", "fixtures", "wrong-screens.ts");
const WRONG_COPY = "src/module/toy/wrong-screens.ts";

let folder, compiled;

beforeAll(() => {
  folder = projectWithToy();
  cpSync(WRONG_SCREENS, join(folder, WRONG_COPY));
  // The compiler is the slowest part, so it works while the other tests do.
  compiled = runIn(folder, "typescript/bin/tsc", "-p", ".", "--pretty", "false");
});

afterAll(async () => {
  await compiled;
  rmSync(folder, { recursive: true, force: true });
});

test("a new rule set builds, is imported and plays, with its own folders and one line in the list", async () => {
  const built = await runIn(folder, "tsx/dist/cli.mjs", "tools/build/index.ts", "--no-zip");
  expect(built.failed, built.stderr).toBe(false);
  const table = await openTable({ system: join(folder, "dist/psionics"), seats: ["gm", "one"] });
  onTestFinished(() => table.close());
  const { gm, one } = table;

  await gm.page.locator("#sidebar-tabs [data-tab=actors]").click();
  await gm.page.locator("[data-tool=import]:visible").first().click();
  const importer = gm.page.locator("#psionics-import");
  await button(importer, "Toy").click();
  await textOf(importer.getByRole("status")).toContain("1 to create");
  await button(importer, "Import").click();
  await textOf(importer.getByRole("status")).toContain("Created 1");
  await gm.closeWindows();
  const ada = await gm.run(() => game.actors.getName("Ada").uuid);
  expect(await gm.state(ada)).toMatchObject({ will: 3, health: { value: 8, max: 8 }, focus: { value: 2, max: 2 } });
  await gm.update(ada, { ownership: { default: 1 } });

  const items = [{ name: "Shove", type: "toyPower" }];
  const bo = await table.actor({ name: "Bo", type: "toy", owner: "one", items });
  const sheet = await one.sheet(bo.uuid);
  const accentOf = (element) => getComputedStyle(element).getPropertyValue("--psi-accent");
  expect(await button(sheet, "Shove").evaluate(accentOf)).toContain("#2f6b1f");
  await button(sheet, "Shove").click();

  // The odds follow the player's guess at Ada's Will, and not her sheet.
  const odds = one.prompt().locator("[data-mark=hit]");
  await textOf(odds).toMatch(/Hit\s+50/);
  const guess = one.prompt().locator(".psi-guess").getByLabel("Will");
  await guess.fill("0");
  await guess.press("Tab");
  await textOf(odds).toMatch(/Hit\s+83/);

  await one.dice([5]);
  await submit(one);
  await gm.page.locator("#sidebar-tabs [data-tab=chat]").click();
  await textOf(gm.card()).toContain("Shove hits Ada");
  await gm.press(button(gm.card(), "Brace"));
  await textOf(one.card()).toContain("Ada takes 2 damage");
  expect(await gm.state(ada)).toMatchObject({ health: { value: 6 }, focus: { value: 1 } });
  const [{ events }] = await gm.cards();
  expect(events.map(({ type }) => type)).toEqual(["powerUsed", "attacked", "braced", "damaged"]);

  await gm.newRound("toy");
  await textOf(await gm.encounter("toy")).toContain("Bo");
  expect(table.host.problems()).toEqual([]);
});

test("`npm run read` reads it too, among the other rule sets", async () => {
  writeFileSync(join(folder, "mixed.txt"), "Ada: Will 3; Health 8\nRat: HD 1; Save 18\n");
  const { stdout } = await runIn(folder, "tsx/dist/cli.mjs", "tools/read/index.ts", join(folder, "mixed.txt"));
  expect(JSON.parse(stdout)).toEqual([
    { name: "Ada", ruleset: "toy", stats: { will: 3, health: 8 }, powers: [] },
    { name: "Rat", ruleset: "sw", stats: { level: 1, save: 18 }, powers: [] },
  ]);
});

test("it type-checks, but not with a wrong action, input or stage in a screen, or a stage with no grounds", async () => {
  const { stdout } = await compiled;
  const lines = readFileSync(WRONG_SCREENS, "utf8").split("\n");
  const marked = lines.flatMap((line, at) => (line.includes("// wrong:") ? `${WRONG_COPY}(${at + 1}` : []));
  const errors = stdout.split("\n").filter((line) => /^\S/.test(line));
  expect([...new Set(errors.map((line) => line.split(",", 1)[0]))], stdout.slice(0, 5000)).toEqual(marked);
});
