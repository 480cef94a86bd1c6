import { expect, test } from "vitest";
import { firstGuessAt, initialOf, knownTable, range, validate } from "../../../src/rules/core";
import { guess as guessing } from "../../../src/rules/sw/guess";
import { sw } from "../../../src/rules/sw";
import { isMindUnrolled } from "../../../src/rules/sw/character/missing";
import { armourOf } from "../../../src/rules/sw/combat/armour";
import { armsOf } from "../../../src/rules/sw/combat/arms";
import { canAttackNow } from "../../../src/rules/sw/combat/stances";
import { strikeTerms } from "../../../src/rules/sw/combat/weapons";
import { mindOf, saveOf } from "../../../src/rules/sw/stats";
import { afflicted, power, psychic, scene, score } from "./support";

const { shape } = guessing;
const valuesOf = ({ kind, min, max }) => (kind === "flag" ? [false, true] : [...range(min, Math.min(max, 20)), max]);

/** The usual values and the highest of each field, for a psychic and a non-psychic. */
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
  const { state } = figure;
  const { modifier: _, ...mind } = mindOf(table, figure);
  return {
    ...mind,
    save: saveOf(state, table.settings),
    armourClass: armourOf(figure, table.settings),
    hitPoints: state.hitPoints.value,
    invisible:
      strikeTerms(table, table.figure("ann"), figure, armsOf(table.figure("ann"))[0], { modifier: 0 }).unseen < 0,
    mindShield: state.held.some(({ power }) => power === "mindShield"),
    strikesBack: canAttackNow(table, figure),
  };
}

test.each(["author", "whiteBox"])("an unobserved figure has just the guessed values, by %s's bonuses", (bonusTable) => {
  const box = scene();
  box.settings = { bonusTable };
  box.add("bob", psychic({ armourClass: 15, dexterity: score(3, 18), ...afflicted("nausea", 1) }), [power("empathy")]);
  for (const guess of GUESSES) {
    const bob = known(box, "bob", guess);
    expect(opponentOf(bob)).toEqual({ ...guess, strikesBack: guess.psychic });
    expect(validate(sw.figure, bob.figure.state)).toEqual(bob.figure.state);
    expect([isMindUnrolled(bob.figure), bob.figure.allItems]).toEqual([false, []]);
  }
});

test("an observed figure is never guessed at, even before it is rolled", () => {
  const box = scene();
  box.add("beast", { calling: "monster", level: 7 });
  expect(known(box, "beast", { level: 1 }, { observed: true }).figure.state).toEqual(box.state("beast"));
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
