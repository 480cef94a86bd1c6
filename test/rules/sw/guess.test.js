import { describe, expect, test } from "vitest";
import { firstGuessAt, initialOf, knownTable, MINUTE, range, validate } from "../../../src/rules/core";
import { guess as guessing } from "../../../src/rules/sw/guess";
import { sw } from "../../../src/rules/sw";
import { isMindUnrolled } from "../../../src/rules/sw/character/missing";
import { canAttackNow } from "../../../src/rules/sw/combat/stances";
import { armourOf, mindOf, saveOf } from "../../../src/rules/sw/stats";
import { power, psychic, scene, score } from "./support";

const { shape } = guessing;
const valuesOf = ({ kind, min, max }) => (kind === "flag" ? [false, true] : range(min, max));

/** Every value of each field, for a psychic and a non-psychic. */
const GUESSES = [false, true].flatMap((psychic) =>
  Object.entries(shape.fields).flatMap(([key, field]) =>
    valuesOf(field).map((value) => ({ ...initialOf(shape), psychic, [key]: value })),
  ),
);

function known(box, id, guess, { observed = false, acting = "ann" } = {}) {
  const viewer = { knows: () => true, observes: (each) => observed || each === "ann" };
  const table = knownTable(box.table(), { viewer, guessing, guessAt: () => guess, acting });
  return { table, figure: table.figure(id) };
}

/** All that the dialogs' odds take from an opponent. */
function opponentOf({ table, figure }) {
  const { modifier: _, ...mind } = mindOf(table, figure);
  const armourClass = armourOf(figure.state, table.settings.bonusTable);
  return { ...mind, save: saveOf(figure.state), armourClass, strikesBack: canAttackNow(table, figure) };
}

describe.each(["author", "whiteBox"])("with the bonuses of %s", (bonusTable) => {
  const withBob = (state) => {
    const box = scene();
    box.settings = { bonusTable };
    const afflictions = [{ id: "nausea", name: "nausea", until: MINUTE }];
    box.add("bob", psychic({ armourClass: 15, dexterity: score(3, 18), afflictions, ...state }), [power("empathy")]);
    return box;
  };

  test("an unobserved figure is a whole one, with just the guessed values", () => {
    const box = withBob();
    for (const guess of GUESSES) {
      const bob = known(box, "bob", guess);
      expect(opponentOf(bob)).toEqual({ ...guess, strikesBack: guess.psychic });
      expect(validate(sw.figure, bob.figure.state)).toEqual(bob.figure.state);
      expect([isMindUnrolled(bob.figure), bob.figure.allItems]).toEqual([false, []]);
    }
  });

  test.each([{ wisdom: score(0) }, { focus: null }])("an observer of %j guesses only the mind", (unrolled) => {
    const box = withBob(unrolled);
    for (const guess of GUESSES) {
      const bob = known(box, "bob", guess, { observed: true });
      expect(opponentOf(bob)).toEqual({ ...guess, strikesBack: guess.psychic, save: 14, armourClass: 13 });
    }
  });
});

test("an observed figure isn't guessed at once it is rolled, or while it acts", () => {
  const box = scene();
  box.add("beast", { calling: "monster", level: 7 });
  const stateOf = (id, acting) => known(box, id, { level: 1 }, { observed: true, acting }).figure.state;
  expect([stateOf("ogre", "ann"), stateOf("beast", "beast")]).toEqual([box.state("ogre"), box.state("beast")]);
});

test("the first guess is a psychic for whoever has used a power, attacked or struck back, and for nobody else", () => {
  const box = scene();
  for (const id of ["bob", "cat", "dan"]) box.add(id, psychic());
  const cards = [box.start("use", "ann", { power: "telepathy", target: "ogre" }, [1, 1, 1, 1])];
  cards.push(box.start("strike", "ogre", { target: "ann" }, [1]));
  cards.push(box.answer(box.start("attack", "bob", { target: "cat" }), "cat", {}, [1, 1]));
  cards.push(box.pass(box.start("attack", "bob", { target: "dan" }), "dan", [1]));
  const seenIn = (action) => cards.filter((card) => card.action === action);
  expect(box.all().filter((id) => firstGuessAt(guessing, id, seenIn).psychic)).toEqual(["ann", "bob", "cat"]);
});
