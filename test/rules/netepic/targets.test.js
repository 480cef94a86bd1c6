import { expect, test } from "vitest";
import { knownTable, refusalOf } from "../../../src/rules/core";
import { guess as guessing } from "../../../src/rules/netepic/guess";
import { netepic } from "../../../src/rules/netepic";
import { battleOf, declare } from "./support";

const legalAims = (world, who) =>
  world
    .legalActions(who)
    .flatMap(({ input }) => input.powers)
    .map(({ power, target }) => `${power} ${target}`);

test("a psyker's legal actions are each power at each unit that it suits, or at a point", () => {
  expect(legalAims(battleOf("librarian", "titan", "boyz", "daemon"), "librarian").sort()).toEqual([
    "mindBlast boyz",
    "mindBlast daemon",
    "mindBlast point",
    "purgeDaemon daemon",
    "purgePsyker daemon",
    "quickening librarian",
    "quickening point",
    "quickening titan",
  ]);
});

test("a unit has none without a psyker, or once it has declared", () => {
  const world = battleOf("librarian", "boyz");
  declare(world, "librarian", [["quickening", 1]], [2]);
  expect([world.legalActions("boyz"), world.legalActions("librarian")]).toEqual([[], []]);
});

test("each declared power may name any unit that still stands", () => {
  const world = battleOf("librarian", "boyz", "daemon");
  world.state("daemon").stands.value = 0;
  const targets = netepic.actions.activate.targets(world.table(), "librarian", { powers: [{}, {}] });
  expect(Object.keys(targets)).toEqual(["powers.0.target", "powers.1.target"]);
  expect(targets["powers.1.target"].map(({ id }) => id).sort()).toEqual(["boyz", "librarian"]);
});

test.each([[[]], [[["mindBlast", 1]]]])("a declaration of %j only lacks a choice", (declared) => {
  expect(refusalOf(() => declare(battleOf("librarian"), "librarian", declared)).firmness).toBe("incomplete");
});

test("an unobserved unit has mastery 2 until the user guesses otherwise", () => {
  const viewer = { knows: () => true, observes: () => false };
  const masteryBy = (guess) =>
    knownTable(battleOf("daemon").table(), { viewer, guessing, guessAt: () => guess }).figure("daemon").state.mastery;
  expect([masteryBy(undefined), masteryBy({ mastery: 0 })]).toEqual([2, 0]);
});
