import { expect, test } from "vitest";
import { eventsOfType } from "../../../src/rules/core";
import { battleOf, declare } from "./support";

const results = ({ events }) => eventsOfType(events, "powerUsed").map(({ result }) => result);
const blast = (world, distance, faces) =>
  declare(world, "librarian", [["mindBlast", faces.length, "boyz", distance]], faces);

test("a power that works reports its roll, its use and the stands lost", () => {
  expect(blast(battleOf("librarian", "boyz"), 20, [4, 5, 2]).events).toEqual([
    { type: "powerRolled", figure: "librarian", power: "Mind Blast", successes: 2 },
    { type: "powerUsed", figure: "librarian", power: "Mind Blast", result: "worked" },
    { type: "damaged", figure: "boyz", amount: 2 },
  ]);
});

test.each([
  ["has no successes", 20, [2, 3]],
  ["falls short", 30, [2, 6]],
])("a power that %s has failed", (_, distance, faces) => {
  expect(results(blast(battleOf("librarian", "boyz", "daemon"), distance, faces))).toEqual(["failed"]);
});

test("a power whose target is gone has failed", () => {
  const world = battleOf("librarian", "boyz", "daemon");
  const card = blast(world, 20, [4, 5]);
  world.figures.delete("boyz");
  world.advance(0);
  expect(results(card)).toEqual(["failed"]);
});

test.each([
  [20, [3, 3], 2, "stopped"],
  [30, [3, 1], 1, "stopped"],
  [20, [3, 1], 1, "worked"],
])("at %i cm, a dispel of %j cancels %i and the power has %s", (distance, faces, cancelled, result) => {
  const world = battleOf("librarian", "boyz", "weirdboy", "daemon");
  const card = world.pass(blast(world, distance, [4, 5]), "weirdboy");
  expect(results(card)).toEqual([]);
  world.answer(card, "daemon", { dice: 2 }, faces);
  expect(eventsOfType(card.events, "dispelRolled")).toEqual([
    { type: "dispelRolled", figure: "daemon", target: "librarian", cancelled },
  ]);
  expect(results(card)).toEqual([result]);
});

test.each([
  ["librarian", "quickening", "librarian", "Quickening", true],
  ["weirdboy", "weirdboysBolt", "boyz", "Weirdboy's Bolt", false],
])("%s's %s reports the unit that it lands on", (figure, id, target, power, friendly) => {
  const { events } = declare(battleOf(figure, "boyz"), figure, [[id, 1, target]], [6]);
  expect(eventsOfType(events, "powerLanded")).toEqual([{ type: "powerLanded", figure, target, power, friendly }]);
});

test("fatal backlash reports the loss, its score and the powers that fizzle", () => {
  const declared = [
    ["daKrunch", 2, "point"],
    ["waaaargh", 1],
  ];
  const { events } = declare(battleOf("weirdboy"), "weirdboy", declared, [1, 1], { powerPoints: 5 });
  expect(events).toMatchObject([
    { type: "powerRolled", successes: 0 },
    { type: "backlashSuffered", figure: "weirdboy", points: 2 },
    { type: "damaged", figure: "weirdboy", amount: 1 },
    { type: "lossScored", figure: "weirdboy", side: "blue", points: 1 },
    { type: "powerUsed", result: "failed" },
    { type: "powerFizzled", figure: "weirdboy", power: "Waaaargh!" },
    { type: "statusGained", status: "destroyed" },
  ]);
});

test("a contest reports its winner, and the stands that Grey Knights lose", () => {
  const world = battleOf("knights", "daemon");
  const card = declare(world, "knights", [["purgeDaemon", 1, "daemon", 10]], [6]);
  world.pass(card, "daemon", [4, 6, 3, 2, 1, 1, 1, 1, 1]);
  expect(card.events.slice(-2)).toEqual([
    { type: "contestRolled", figure: "knights", target: "daemon", winner: "second" },
    { type: "damaged", figure: "knights", amount: 2 },
  ]);
});
