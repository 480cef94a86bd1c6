import { expect, onTestFinished, test } from "vitest";
import { FORMAT } from "../../../src/rules/core/index.ts";
import { openTable } from "../support/index.js";

test("a new world shows no upgrade to a player who comes first, or to its GM", async () => {
  const table = await openTable({ seats: ["one"] });
  onTestFinished(() => table.close());
  const gm = await table.join("gm");
  await table.settled();
  expect([await table.one.notifications(), await gm.notifications()]).toEqual([[], []]);
  expect(table.host.dump().settings.find(({ key }) => key === "psionics.format").value).toBe(`${FORMAT}`);
  expect(table.host.problems()).toEqual([]);
});
