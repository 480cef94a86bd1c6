import { expect, test } from "vitest";
import { initialOf, knownTable, shapeAt } from "../../../src/rules/core";
import { guess as guessing } from "../../../src/rules/torg/guess";
import { torg } from "../../../src/rules/torg";
import { TRAITS } from "../../../src/rules/torg/figure";
import { guessPathsOf } from "../../../src/rules/torg/guess";
import { sandboxWith } from "./support";

test("a figure that can't be observed is its side and the user's guess, and nothing more", () => {
  const box = sandboxWith([], { ada: { side: "villains", possibilities: 3, disorientedUntil: 20 } });
  const viewer = { knows: () => true, observes: (id) => id === "bo" };
  const ada = knownTable(box.table(), { viewer, guessing, guessAt: () => ({ attributes: { mind: 12 } }) }).figure(
    "ada",
  );
  const blank = initialOf(torg.figure);
  expect(ada.state).toEqual({ ...blank, side: "villains", attributes: { ...blank.attributes, mind: 12 } });
  expect(ada.allItems).toEqual([]);
});

test("all that a dialog asks to be guessed is in the guess", () => {
  expect(TRAITS.flatMap(guessPathsOf).filter((path) => !shapeAt(guessing.shape, path))).toEqual([]);
});
