import fc from "fast-check";
import { expect, test } from "vitest";
import { numbered } from "../../../src/module/world/numbering";
import { squareOn } from "../../../src/rules/core";

test.each([
  // A scene in the story's units gives a wargame its usual square, and the other way round.
  [1, "m", "in", 1],
  [5, " Ft. ", "in", 1],
  [1, "m", "cm", 2.5],
  [5, "ft", "hex", 1],
  [1, "in", "hex", 1],
  [1, "hexes", "in", 1],
  [1, "in", "m", 1],
  [2, "cm", "ft", 5],
  // Like converts to like.
  [45, "cm", "in", 17.72],
  [47, "cm", "in", 18.5],
  [2, '"', "cm", 5.08],
  [5, " Ft. ", "m", 1.52],
  [1, "m", "ft", 3.28],
  [3, "hex", "hex", 3],
  [1, "hex", "ft", 4],
])("a square of %d %s, in %s, is %d", (distance, units, to, square) => {
  expect(squareOn({ distance, units }, to)).toBeCloseTo(square, 2);
});

test.each(["paces", ""])("a square in “%s” has no known size", (units) => {
  expect(squareOn({ distance: 3, units }, "m")).toBeNull();
});

test("namesakes are numbered, and a name that is alone or first with its number stays", () => {
  expect(numbered(["Rat", "Ogre", "Rat", "Rat (2)", "Rat (2)"])).toEqual([
    "Rat (1)",
    "Ogre",
    "Rat (3)",
    "Rat (2)",
    "Rat (4)",
  ]);
});

test("no two numbered names are alike, and numbering them again changes nothing", () => {
  const names = fc.array(fc.constantFrom("Rat", "Rat (1)", "Rat (2)", "Rat (1) (1)", "Ogre", ""), { maxLength: 12 });
  fc.assert(
    fc.property(names, (given) => {
      const once = numbered(given);
      expect(new Set(once).size).toBe(given.length);
      expect(numbered(once)).toEqual(once);
    }),
    { seed: 14 },
  );
});
