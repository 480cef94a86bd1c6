import { expect, test } from "vitest";
import { sum } from "../../../src/rules/core";
import { FULL, GENERATIONS } from "../support/index.js";
import { faultsIn } from "./audit.js";
import { chaos } from "./chaos.js";

const SOAK = Boolean(process.env.SOAK);
const actions = Number(process.env.CHAOS_ACTIONS ?? (SOAK ? 5000 : FULL ? 120 : 30));
const seed = Number(process.env.CHAOS_SEED ?? 1);

test.concurrent.for(SOAK ? [13, 14] : GENERATIONS)(
  `${actions} random actions lose and double nothing (Foundry %d)`,
  { timeout: 240_000 + actions * 1000 },
  async (generation) => {
    const report = (done, played) =>
      SOAK && console.log(`Foundry ${generation}, ${done} actions: ${JSON.stringify(played)}`);
    const played = await chaos({ actions, seed: seed + generation, generation, report }).catch((error) => {
      // The other generation may run on for a long while.
      if (SOAK) console.error(`Foundry ${generation} failed:`, error);
      throw error;
    });
    expect(sum(Object.values(played))).toBeGreaterThan(actions / 10);
  },
);

test("the audit finds a step that is doubled, wrong, lost or played twice", () => {
  const figure = (id) => ({ id, before: { fuel: 5 }, after: { fuel: 4 } });
  const step = { id: "s", figures: [figure("a")], cards: ["c"], finished: true };
  const write = (from, to, by) => ({
    figure: "a",
    before: { stamp: from, values: { fuel: 5 } },
    after: { stamp: to, values: { fuel: 5 + by } },
  });
  const faults = (steps, writes) => faultsIn({ steps, writes, living: ["a", "b"] }).join();
  expect(faults([step], [write("r", "s", -1)])).toBe("");
  expect(faults([step], [write("r", "s", -1), write("t", "s", -1)])).toContain("written twice");
  const repair = { ...write("s", "t", 1), isRepair: true };
  expect(faults([step], [write("r", "s", -1), write("t", "s", -1), repair])).toBe("");
  expect(faults([step], [write("r", "s", -2)])).toContain("by -2, not -1");
  expect(faults([{ ...step, figures: [figure("a"), figure("b")] }], [write("r", "s", -1)])).toContain("1 of 2");
  expect(faults([{ ...step, cards: ["c", "d"] }], [write("r", "s", -1)])).toContain("on 2 cards");
});
