import { describe, expect, test } from "vitest";
import { range } from "../../../src/rules/core";
import { FAULTY } from "./faulty-sandboxes";
import { testOdds } from "./odds";
import { seedsOf } from "./seeds";
import { UntidyTable } from "./untidy-table";

const STEPS = 150;

function failureOf(play) {
  try {
    play();
    return "";
  } catch (error) {
    return error.message;
  }
}

/** Plays a rule set's model. Its `covers` names the actions and stages that the seeds must reach between them. */
export function describeModel(model) {
  describe(`untidy play of ${model.rules.id}`, () => {
    const played = new Set();
    const play = (seed, byHand) =>
      new UntidyTable(model, seed, { byHand }).play(STEPS).played.forEach((name) => played.add(name));

    test.each(seedsOf(model))("makes sense, and can all be undone: seed %i", (seed) => play(seed, false));
    test.each(seedsOf(model))("makes sense among edits, copies and deletions: seed %i", (seed) => play(seed, true));
    test("reaches what it is meant to", () => expect(model.covers.filter((name) => !played.has(name))).toEqual([]));

    testOdds(model);

    test.each(FAULTY)("notices $fault", ({ sign, ...table }) => {
      const isNoticed = (seed) => sign.test(failureOf(() => new UntidyTable(model, seed, table).play(STEPS)));
      expect(range(1, 40).some(isNoticed)).toBe(true);
    });
  });
}
