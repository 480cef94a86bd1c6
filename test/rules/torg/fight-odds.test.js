import { expect, test } from "vitest";
import { asStored, knownTable, oddsOf } from "../../../src/rules/core";
import { endings } from "../../../src/rules/torg/endings";
import { guess as guessing } from "../../../src/rules/torg/guess";
import { entry, fightWith, PISTOL, skills } from "./fight-support";

const SHOT = { action: "attack", actor: "rook", input: { weapon: "pistol", target: "thug" } };
const viewer = { knows: () => true, observes: (id) => id === "rook" };

const knownIn = (box, guess) => ({ table: () => knownTable(box.table(), { viewer, guessing, guessAt: () => guess }) });
function oddsIn(box) {
  const odds = oddsOf(box, SHOT, endings);
  const chances = Object.entries({ ...odds.endings.thug, ...odds.marks.thug, cut: odds.cut });
  return Object.fromEntries(chances.map(([name, chance]) => [name, chance.mul(400).valueOf()]));
}

const ARMOURED = { thug: { rated: false, otherSkills: skills({ Dodge: 3 }) }, worn: [entry("armour", "kevlar")] };

test("a shot's odds are exact", () => {
  // Of 400. A die of 7 hits, 13 wounds, 15 knocks out and 21 kills. A 10 or a 20 rolls again.
  expect(oddsIn(fightWith())).toEqual({
    unaffected: 120,
    shock: 102,
    wounded: 42,
    knockedOut: 105,
    dead: 31,
    hit: 280,
    cut: 0,
  });
});

test("a player's odds come from their guess, and not from the target's sheet", () => {
  const box = fightWith([PISTOL], ARMOURED);
  expect(oddsIn(knownIn(box, { rated: false }))).toEqual(oddsIn(fightWith()));
  expect(oddsIn(knownIn(box, { rated: false, guessed: { shots: 3, armour: 5 } }))).toEqual(oddsIn(box));
});

test("they know of an active defence, but not of its roll", () => {
  const hitsAfter = (face) => {
    const box = fightWith();
    box.start("defend", "thug", {}, [face]);
    return oddsIn(knownIn(box, { guessed: { active: 3 } })).hit;
  };
  expect([hitsAfter(2), hitsAfter(19)]).toEqual([240, 240]);
});

test("a waiting attack keeps the target's defence and Toughness from the attacker", () => {
  const [one, other] = [{}, ARMOURED].map((options) => {
    const box = fightWith([PISTOL], { ...options, rook: { possibilities: 1 } });
    const wait = asStored(box.attack({}, [2]).wait);
    endings.asKnown(wait, knownIn(box).table(), viewer);
    return wait.memory;
  });
  expect(one).toEqual(other);
  expect(one.questions[0].difficulty).toBe(8);
});
