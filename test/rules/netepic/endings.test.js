import { describe, expect, test } from "vitest";
import * as core from "../../../src/rules/core";
import { endings } from "../../../src/rules/netepic/endings";
import { guess as guessing } from "../../../src/rules/netepic/guess";
import { dispelChances } from "../../../src/rules/netepic/powers/dispel-odds";
import { battleOf, declare, powers, teach, type } from "./support";

const { asFraction, asStored, knownTable, oddsOf } = core;

const callOf = (actor, ...declared) => ({
  action: "activate",
  actor,
  input: { powers: declared.map(([power, dice, target = "", distance = null]) => ({ power, dice, target, distance })) },
});
const mapValues = (record, change) => Object.fromEntries(Object.entries(record).map(([key, of]) => [key, change(of)]));
const fractions = (byUnit) => mapValues(byUnit, (chances) => mapValues(chances, asFraction));
const endingsOf = (world, call) => fractions(oddsOf(world, call, endings).endings);

describe("the ending of a declaration", () => {
  test("has the target's losses and the psyker's backlash", () => {
    const world = battleOf("librarian", "boyz");
    type(world, "boyz", "stands.value", 3);
    // Four dice on 4+: none succeeds 1 time in 16, and three or four 5 times. Only four 1s are fatal.
    expect(endingsOf(world, callOf("librarian", ["mindBlast", 4, "boyz"]))).toEqual({
      boyz: { unaffected: "1/16", losesStands: "5/8", destroyed: "5/16" },
      librarian: { unaffected: "625/1296", backlash: "335/648", destroyed: "1/1296" },
    });
  });

  test("allows for a dispel with the fewest dice that are likely to stop the power", () => {
    const world = battleOf("farseer", "daemon");
    // One success, 1 time in 2. Against mastery 4, two of the daemon's four dice stop that 3 times in 4.
    const odds = oddsOf(world, callOf("farseer", ["coercion", 1, "daemon"]), endings);
    expect(fractions(odds.endings).daemon).toEqual({ unaffected: "7/8", affected: "1/8" });
    expect(fractions(odds.marks).farseer).toEqual({ worked: "1/8", stopped: "3/8" });
    expect([...odds.chancesBy((end) => end.after("daemon").dice.value).keys()].sort()).toEqual([2, 4]);
  });

  test("has Grey Knights lose stands in a contest", () => {
    const world = battleOf("knights", "daemon");
    type(world, "daemon", "dice.value", 0);
    // The power works 5 times in 6. Then five dice on 4+ face four sure successes.
    expect(endingsOf(world, callOf("knights", ["purgeDaemon", 1, "daemon"]))).toEqual({
      daemon: { unaffected: "187/192", destroyed: "5/192" },
      knights: { unaffected: "5/32", backlash: "1/6", losesStands: "125/192", destroyed: "5/192" },
    });
  });

  test("counts the loser of a contest that destroys nobody as affected", () => {
    const world = battleOf("farseer", "boyz");
    teach(world, "farseer", "purgePsyker", { targets: "enemy", lethal: false, difficulty: 1 });
    expect(endingsOf(world, callOf("farseer", ["purgePsyker", 1, "boyz"])).boyz).toEqual({ affected: "1/1" });
  });

  test("counts a psyker who aids himself as aided, and gives his backlash beside that", () => {
    const odds = oddsOf(battleOf("librarian"), callOf("librarian", ["quickening", 2]), endings);
    expect(fractions(odds.endings).librarian).toEqual({ aided: "8/9", unaffected: "1/36", backlash: "1/12" });
    expect(fractions(odds.marks).librarian).toEqual({ worked: "8/9", backlash: "11/36" });
  });

  test("is exact for 24 dice on a contest against an Ork who has 24", () => {
    const world = battleOf("weirdboy");
    teach(world, "weirdboy", "purgePsyker");
    type(world, "weirdboy", "mastery", 4);
    type(world, "weirdboy", "powerPoints", 100);
    world.add("rival", { ...world.state("weirdboy"), side: "blue" });
    expect(oddsOf(world, callOf("weirdboy", ["purgePsyker", 24, "rival"]), endings, { steps: 4000 }).plays).toBe(0);
  });
});

test.each([
  ["stands that run out", ["boyz"], ["mindBlast", 4, "boyz", 30]],
  ["a status that grows", ["weirdboy"], ["quickening", 2]],
  ["a contest after a dispel", ["weirdboy"], ["purgePsyker", 1, "weirdboy"]],
  ["two dispellers", ["weirdboy", "daemon"], ["mindBlast", 2, "daemon"]],
])("rolls that are alike end as every roll does: %s", (_, enemies, declared) => {
  const world = battleOf("librarian", ...enemies);
  type(world, "librarian", "mastery", declared[1] > 2 ? 3 : 2);
  for (const id of enemies) type(world, id, ...(id === "boyz" ? ["stands.value", 3] : ["mastery", 1]));
  const call = callOf("librarian", declared);
  const withoutIds = (key, value) => (key === "id" ? undefined : value);
  const contentOf = (end) => JSON.stringify([world.all().map((id) => end.after(id)), end.marks.toSorted()], withoutIds);
  const counted = core.enumerate(
    function* () {
      const table = world.table();
      yield* core.playOut(table, call, endings.answer);
      return core.endOn(table, endings);
    },
    (end) => contentOf(end),
  );
  const foreseen = oddsOf(world, call, endings).chancesBy(contentOf);
  expect(new Map([...foreseen].map(([content, odds]) => [content, asFraction(odds)]))).toEqual(
    new Map(counted.outcomes.map((content) => [content, asFraction(counted.of(content))])),
  );
});

describe("a player who can read only their own sheets", () => {
  const viewerOf = (world, own) => ({ knows: (id) => !world.hidden.has(id), observes: (id) => own.includes(id) });
  const knownTo = (world, own, guesses = {}) => ({
    table: () => knownTable(world.table(), { viewer: viewerOf(world, own), guessing, guessAt: (id) => guesses[id] }),
  });

  /** The Librarian rolls two successes at the Boyz, 30 cm away, and the Weirdboy dispels with two dice. */
  function dispelOdds({ power = {}, later = [], before = () => {}, catalog = powers, own = ["weirdboy", "boyz"] }) {
    const world = battleOf("librarian", "weirdboy", "boyz", "daemon");
    world.catalog = catalog;
    world.hidden.add("daemon");
    Object.assign(world.figure("librarian").items[0].state, power);
    before(world);
    const wait = asStored(declare(world, "librarian", [["mindBlast", 2, "boyz", 30], ...later], [5, 6]).wait);
    const known = knownTo(world, own);
    endings.asKnown(wait, known.table(), viewerOf(world, own));
    const odds = endingsOf(known, { card: { wait }, who: "weirdboy", input: { dice: 2 } });
    return { odds, stopped: asFraction(dispelChances(wait.memory, 2).stopped) };
  }

  test("dispels against the guessed mastery, and an observer against the real one", () => {
    // One cancelled success leaves it short, so both dice must miss: on 2+ by the guess, and on 3+ in truth.
    expect(dispelOdds({})).toMatchObject({
      stopped: "35/36",
      odds: { boyz: { losesStands: "1/36" }, weirdboy: { dispels: "35/36", unaffected: "1/36" } },
    });
    expect(dispelOdds({ own: ["weirdboy", "boyz", "librarian"] })).toMatchObject({
      stopped: "8/9",
      odds: { boyz: { losesStands: "1/9" } },
    });
  });

  test.each([
    ["the caster's mastery", { before: (world) => type(world, "librarian", "mastery", 4) }],
    ["how the range grows", { power: { range: { base: 35, step: 0 } } }],
    ["where a later power is aimed", { later: [["purgePsyker", 2, "weirdboy"]] }],
    ["a hidden psyker's dice", { before: (world) => type(world, "daemon", "dice.value", 0) }],
  ])("learns nothing of %s from the odds of a dispel", (_, secret) => {
    for (const catalog of [powers, []]) expect(dispelOdds({ ...secret, catalog })).toEqual(dispelOdds({ catalog }));
  });

  test("learns nothing of a hidden caster or a hidden target", () => {
    for (const id of ["librarian", "boyz"]) {
      const { odds } = dispelOdds({ before: (world) => world.hidden.add(id), own: ["weirdboy"] });
      expect(Object.keys(odds)).not.toContain(id);
    }
  });

  test("declares against the guess, in which only a unit that is given dice dispels", () => {
    const world = battleOf("farseer", "daemon", "boyz");
    const affected = (guesses) =>
      endingsOf(knownTo(world, ["farseer"], guesses), callOf("farseer", ["coercion", 1, "boyz"])).boyz.affected;
    expect([affected(), affected({ daemon: { dispelDice: 1 } })]).toEqual(["1/2", "1/4"]);
    expect(affected({ daemon: { mastery: 1, dispelDice: 2 } })).toBe("1/8");
    type(world, "daemon", "stands.value", 0);
    expect(affected({ daemon: { dispelDice: 1 } })).toBe("1/2");
  });

  test("first guesses that a unit can dispel once it has cast, dispelled or passed a dispel", () => {
    const world = battleOf("librarian", "farseer", "weirdboy", "daemon", "boyz");
    const card = declare(world, "librarian", [["mindBlast", 2, "boyz"]], [5, 6]);
    world.pass(world.answer(card, "weirdboy", { dice: 1 }, [1]), "daemon");
    const canDispel = (id) => core.firstGuessAt(guessing, id, () => [card]).dispelDice > 0;
    expect(world.all().filter(canDispel).sort()).toEqual(["daemon", "librarian", "weirdboy"]);
  });
});
