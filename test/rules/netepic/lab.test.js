import { expect, test } from "vitest";
import { asFraction, range, run, Sandbox, seeded } from "../../../src/rules/core";
import { picksOn, tableMaker } from "../../../src/rules/lab/matchup";
import { netepic } from "../../../src/rules/netepic";
import { studies } from "../../../src/rules/netepic/lab";
import { addSamples, type } from "./support";

/** Two samples, with the values that `typed` has for each. */
function matchupOf(id, first, second, typed = {}, power = "") {
  const world = new Sandbox(netepic);
  addSamples(world, [first, second]);
  for (const [who, values] of Object.entries(typed)) {
    for (const [path, value] of Object.entries(values)) type(world, who, path, value);
  }
  const study = studies.find((each) => each.id === id);
  const figures = { first: world.figure(first), second: world.figure(second) };
  const makeTable = tableMaker({ rules: netepic, ...figures, settings: {}, time: 0 });
  const newTable = (table = makeTable()) => [table, picksOn(table, { power })];
  return { study, newTable, world };
}

function exactly({ study, newTable }) {
  const work = study.exact(...newTable());
  let step = work.next();
  while (!step.done) step = work.next();
  const { outcomes, harmed } = step.value;
  return [outcomes.first, outcomes.neither, outcomes.second, harmed].map(asFraction);
}

function trials({ study, newTable }, count) {
  const dice = seeded(3);
  return range(1, count).map(() => run(study.trial(...newTable()), dice));
}

test("the power study counts a dispel as a loss", () => {
  const typed = { librarian: { mastery: 2 }, weirdboy: { mastery: 1, powerPoints: 1 } };
  // Two or three successes on three dice, or one that a 2+ fails to cancel: 1/2 + 3/8 × 1/6. Three 1s are fatal.
  expect(exactly(matchupOf("power", "librarian", "weirdboy", typed, "mindBlast"))).toEqual([
    "9/16",
    "0/1",
    "7/16",
    "1/216",
  ]);
});

test("a unit with no psyker neither wins nor loses the power study", () => {
  const matchup = matchupOf("power", "librarian", "boyz", { librarian: { mastery: 0 } }, "mindBlast");
  expect(exactly(matchup)).toEqual(["0/1", "1/1", "0/1", "0/1"]);
});

test.each([
  // At mastery 1 every die succeeds, so whoever rolls more wins.
  ["an Ork whose points aren't counted has a mob's", "weirdboy", "knights", { mastery: 1 }, "1/1"],
  ["an Ork has the points on his sheet", "weirdboy", "knights", { mastery: 1, powerPoints: 4 }, "0/1"],
  ["Grey Knights add no stands against a psyker", "knights", "boyz", {}, "0/1"],
])("in the contest study, %s", (_, first, second, values, wins) => {
  expect(exactly(matchupOf("contest", first, second, { [first]: values }))[0]).toBe(wins);
});

test("in the contest study, Grey Knights add their stands against a daemon, and lose some if beaten", () => {
  // Five dice that need 4+, against four that all succeed.
  expect(exactly(matchupOf("contest", "knights", "daemon"))).toEqual(["1/32", "5/32", "13/16", "13/16"]);
});

test("the sample Weirdboy has a mob's power points in a duel, which makes it an even fight", () => {
  const wins = (typed) =>
    trials(matchupOf("duel", "librarian", "weirdboy", typed), 200).filter(({ outcome }) => outcome === "first").length;
  expect(wins({})).toBe(wins({ weirdboy: { powerPoints: 10 } }));
  expect(wins({}) / 200).toSatisfy((share) => share > 0.4 && share < 0.7);
  expect(wins({ weirdboy: { powerPoints: 1 } }) / 200).toBeGreaterThan(0.8);
});

test("duels end, and change no unit", () => {
  const matchup = matchupOf("duel", "knights", "daemon");
  const played = trials(matchup, 60);
  expect(played.filter(({ rounds }) => rounds < 1 || rounds > 20)).toEqual([]);
  expect(played.some(({ outcome }) => outcome === "second")).toBe(true);
  expect(matchup.world.state("knights").stands.value).toBe(4);
});
