import { expect, it } from "vitest";
import {
  asFraction,
  chance,
  enumerate,
  playOut,
  roll,
  run,
  runTasks,
  seeded,
  Sandbox,
  sum,
} from "../../../src/rules/core";
import { necromunda } from "../../../src/rules/necromunda";
import { strike } from "../../../src/rules/necromunda/combat/hits";
import { studies } from "../../../src/rules/necromunda/lab";
import * as odds from "../../../src/rules/necromunda/public";
import { judgeDisrupt, judgeManifest } from "../../../src/rules/necromunda/dice/power-dice";
import { AT_DREDGE, item, lineOf, scene } from "./scene";

const same = (fast, rule) => expect(asFraction(fast)).toBe(asFraction(enumerate(rule, Boolean).of(true)));

it.each([1, 2, 3, 4, 5])("counts %i power dice as enumeration does", (count) => {
  const attempt = { willpower: 4 + count, difficulty: 3 * (count % 2), concentrated: count > 2 };
  const judged = (judge, key) =>
    function* () {
      return judge(yield* roll(count, 6))[key];
    };
  for (const key of ["success", "perils"])
    same(
      odds.manifestOdds(attempt, count)[key],
      judged((faces) => judgeManifest(attempt, faces), key),
    );
  same(
    odds.disruptOdds(9, count).success,
    judged((faces) => judgeDisrupt(9, faces), "disrupted"),
  );
});

it("counts a power that stands as enumeration does", () => {
  const attempt = { willpower: 7, difficulty: 0, concentrated: true };
  same(odds.standsOdds(attempt, 2, 3), function* () {
    const cast = judgeManifest(attempt, yield* roll(2, 6));
    return cast.success && !(cast.disruptable && judgeDisrupt(cast.total, yield* roll(3, 6)).disrupted);
  });
});

it("stays exact at the largest pool, and refuses a larger", () => {
  const attempt = { willpower: 7, difficulty: 0, concentrated: false };
  const { perils } = odds.manifestOdds(attempt, 20);
  const calm = 4n ** 20n + 2n * 20n * 4n ** 19n + 20n * 19n * 4n ** 18n;
  expect(perils.n * 6n ** 20n).toBe((6n ** 20n - calm) * perils.d);
  // Only a lone 6 among 5s reaches 101 with no double.
  const [far, farther] = [101, 102].map((willpower) => odds.manifestOdds({ ...attempt, willpower }, 20).success);
  expect(far.sub(farther)).toEqual(chance(20, 6 ** 20));
  expect(odds.manifestOdds(attempt, 20).success.sub(farther)).toEqual(chance(calm, 6 ** 20));
  expect(() => odds.disruptOdds(7, 21)).toThrow("tooManyDice");
});

it("advises more dice against an enemy who holds some", () => {
  const attempt = { willpower: 7, difficulty: 0, concentrated: false };
  expect([0, 3].map((against) => odds.advisedCount(odds.manifestTable(attempt, 5, against)))).toEqual([3, 4]);
});

it("gives the odds of tests, shots and hits as play rolls them", () => {
  const box = scene("gazeOfDeath", "shiv").set("dredge", { save: 4 });
  const played = (action, input, key) =>
    function* () {
      const table = box.table();
      yield* playOut(table, { action, actor: "orla", input });
      return !!lineOf(table, key);
    };
  for (const [stat, value, modifier] of [
    ["willpower", 7, 6],
    ["cool", 7, -2],
    ["strength", 3, 1],
    ["initiative", 4, 4],
  ]) {
    same(odds.testOdds(stat, value, modifier), played("test", { stat, modifier }, "passes"));
  }
  box.add("orla", {}, [{ id: "dart", name: "Dart", kind: "weapon", state: { profile: { strength: 0 } } }]);
  for (const hitModifier of [4, 0, -3]) {
    same(
      odds.hitOdds(4, hitModifier, true),
      played("shoot", { weapon: "dart", hitModifier, ...AT_DREDGE }, "shotHits"),
    );
  }
  const force = { strength: 4, ap: -1, damage: 1 };
  same(odds.harmOdds(force, 3, 4), function* () {
    const table = box.table();
    yield* runTasks(table, [strike({ ...force, who: "dredge" })]);
    return table.figure("dredge").state.wounds.value < 3;
  });
});

function lab(first, second) {
  const box = new Sandbox(necromunda);
  box.add("first", first, [item("gazeOfDeath"), item("enforceWill"), item("enfeeble")]);
  box.add("second", second, [item("scrapRifle")]);
  box.encounter = { id: "lab", round: 1, state: {} };
  const table = box.table();
  return [table, { first: table.figure("first"), second: table.figure("second"), power: "gazeOfDeath" }];
}

function* returnOf(work) {
  yield yield* work;
}

it("studies a power by playing it to its end", () => {
  const study = studies.find(({ id }) => id === "power");
  const wounds = { value: 3, max: 3 };
  const setting = () => lab({ mastery: 1, stats: { willpower: 3 }, wounds }, { stats: { toughness: 6 }, wounds });
  const { outcomes, harmed } = [...returnOf(study.exact(...setting()))].at(-1);
  // Two dice are advised: 34 rolls in 36 work safely, and a double 6 unless it is inverted. It must then hit and wound.
  expect([outcomes.first, harmed].map(asFraction)).toEqual(["1253/5184", "1/18"]);
  same(outcomes.first, function* () {
    return (yield* study.trial(...setting())).outcome === "first";
  });
});

it("finds that a tough psyker wins more duels than a frail one", () => {
  const study = studies.find(({ id }) => id === "duel");
  const dice = seeded(1);
  const wins = (first) =>
    sum(Array.from({ length: 40 }, () => +(run(study.trial(...lab(first, { mastery: 1 })), dice).outcome === "first")));
  expect(wins({ mastery: 3, wounds: { value: 5, max: 5 } })).toBeGreaterThan(
    wins({ mastery: 1, stats: { willpower: 11 } }),
  );
});
