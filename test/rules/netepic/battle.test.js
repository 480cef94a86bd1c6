import { expect, test } from "vitest";
import { refusalOf, validate } from "../../../src/rules/core";
import { netepic } from "../../../src/rules/netepic";
import { rollData, unusedDice } from "../../../src/rules/netepic/stats";
import { powerShape } from "../../../src/rules/netepic/items";
import { areaGrows } from "../../../src/rules/netepic/powers/scaling";
import { asked, declare, battleOf, powers, lineKeys, scoreOf, type, verdicts } from "./support";

test("each turn asks an Ork psyker for power points, which last that turn and lock with his declaration", () => {
  const world = battleOf("weirdboy", "boyz");
  const card = world.newRound();
  expect(asked(card)).toEqual(["weirdboy"]);
  world.answer(card, "weirdboy", { powerPoints: 19 });
  expect(world.state("weirdboy").dice).toMatchObject({ value: 5, max: 5 });
  const next = world.newRound();
  expect(world.state("weirdboy").dice.value).toBe(2);
  declare(world, "weirdboy", [["waaaargh", 1]], [2]);
  expect(next.wait).toBeNull();
  expect(refusalOf(() => world.answer(next, "weirdboy", { powerPoints: 30 })).code).toBe("refusal.answered");
});

test("a unit removed by hand scores once", () => {
  const world = battleOf("boyz");
  world.state("boyz").stands.value = 0;
  world.advance(0);
  expect(world.advance(0)).toBeNull();
  world.newRound();
  expect(scoreOf(world)).toEqual({ blue: 2, red: 0 });
});

test.each([true, false])("ending the battle names the winner and clears it (restore: %s)", (restore) => {
  const world = battleOf("weirdboy");
  declare(world, "weirdboy", [["waaaargh", 2]], [1, 1]);
  world.start("setScore", "", { red: 5 });
  const card = world.start("endBattle", "", { restore });
  expect([verdicts(card), card.log[0].text.data.side.key]).toEqual([["victory"], "netepic.side.red"]);
  expect(world.state("weirdboy")).toMatchObject({ backlash: 0, stands: { value: Number(restore) }, scored: !restore });
  expect(scoreOf(world)).toEqual({ blue: 0, red: 0 });
});

test("an ended battle has no live turn, and the next one starts at turn 1", () => {
  const world = battleOf("librarian");
  world.newRound();
  const end = world.start("endBattle", "");
  expect(world.encounter.round).toBe(0);
  expect(world.newRound().title.data.turn).toBe(1);
  world.undo(end);
  expect(world.encounter.round).toBe(2);
});

test("outside a battle a unit keeps its own turns", () => {
  const world = battleOf("weirdboy");
  expect(refusalOf(() => world.start("refresh", "weirdboy")).reason.key).toBe("netepic.refusal.inBattle");
  world.encounter = null;
  declare(world, "weirdboy", [["waaaargh", 2]], [1, 2]);
  world.start("refresh", "weirdboy");
  expect(lineKeys(declare(world, "weirdboy", [["waaaargh", 2]], [1, 2]))).toContain("scoresUntallied");
});

test("an edit resizes the pool without returning spent dice, and a whole unit stays whole", () => {
  const world = battleOf("librarian");
  declare(world, "librarian", [["quickening", 3]], [2, 2, 2]);
  const before = world.state("librarian");
  const state = { ...structuredClone(before), mastery: 4, stands: { value: 1, max: 3 } };
  netepic.recalculate(state, world.figure("librarian").items, before);
  expect(state).toMatchObject({ dice: { value: 2, max: 5 }, stands: { value: 3, max: 3 } });
});

test.each([
  ["powerPoints", 1, 10],
  ["mastery", 0, 2],
  ["race", "ordinary", "ork"],
])("spent dice stay spent when %s is typed as %s and back", (path, typo, old) => {
  for (const dealt of [3, 4]) {
    const world = battleOf("weirdboy");
    declare(world, "weirdboy", [["waaaargh", dealt]], Array(dealt).fill(2), { powerPoints: 10 });
    const before = structuredClone(world.state("weirdboy"));
    type(world, "weirdboy", path, typo);
    expect(world.state("weirdboy").dice.value).toBe(0);
    type(world, "weirdboy", path, old);
    expect(world.state("weirdboy")).toEqual(before);
  }
});

test("typed dice, and a new turn, each replace what was overspent", () => {
  const world = battleOf("librarian");
  declare(world, "librarian", [["quickening", 4]], [2, 2, 2, 2]);
  type(world, "librarian", "mastery", 1);
  type(world, "librarian", "dice.value", 1);
  expect(world.state("librarian").dice).toMatchObject({ value: 1, max: 2 });
  type(world, "librarian", "mastery", 0);
  world.newRound();
  type(world, "librarian", "mastery", 3);
  expect(world.state("librarian").dice).toMatchObject({ value: 4, max: 4 });
});

test("a new turn changes only the units that need it", () => {
  const world = battleOf("librarian", "boyz", "farseer");
  declare(world, "librarian", [["quickening", 1]], [2]);
  expect(world.newRound().history[0].figures.map(({ id }) => id)).toEqual(["librarian"]);
});

test("every power grows in range or effect with its successes", () => {
  expect(powers.length).toBeGreaterThanOrEqual(21);
  const grows = (power) => power.figures.some(({ step }) => step) || power.effect === "stands" || areaGrows(power);
  const flat = powers.filter(({ state }) => !grows(validate(powerShape, state)));
  expect(flat.map(({ id }) => id)).toEqual(["purgeDaemon", "purgePsyker"]);
  expect(powers.filter(({ state }) => state.range.base > 0 && state.range.step === 0)).toEqual([]);
});

test("undoing a declaration gives back no more dice than the pool has since been left with", () => {
  const world = battleOf("librarian", "boyz");
  const card = declare(world, "librarian", [["mindBlast", 4, "boyz", 10]], [2, 2, 2, 2]);
  type(world, "librarian", "mastery", 1);
  world.undo(card);
  const unit = world.table().figure("librarian");
  expect([unusedDice(unit), rollData(unit.state).dice]).toEqual([2, 2]);
});
