import { expect, test } from "vitest";
import { anyOf, asFraction, enumerate, oddsOf, playOut, range, refusalOf } from "../../../src/rules/core";
import {
  activationOdds,
  bestDeal,
  contestOdds,
  dispelOdds,
  endings,
  plannedPower,
  planningPsyker,
  rollContest,
  rollDispel,
  rollPower,
  successOdds,
} from "../../../src/rules/netepic/public";
import { gearBonuses } from "../../../src/rules/netepic/stats";
import { battleOf, type, verdicts } from "./support";

const exactly = (odds, counted) =>
  expect(odds.map(asFraction)).toEqual(odds.map((_, at) => asFraction(counted.of(at))));

test.each(range(1, 6))("successes on %i+ match enumeration", (needs) => {
  exactly(
    successOdds(3, needs),
    enumerate(
      () => rollPower(3, needs),
      ({ successes }) => successes,
    ),
  );
});

test.each([
  [3, 1, 2],
  [2, 4, 3],
  [3, 3, 1],
])("a dispel with %i dice against mastery %i and %i successes matches enumeration", (...given) => {
  exactly(
    dispelOdds(...given),
    enumerate(
      () => rollDispel(...given),
      (left) => left,
    ),
  );
});

test("a contest matches enumeration", () => {
  const sides = [{ mastery: 0, stands: 1 }, { mastery: 3 }];
  exactly(
    contestOdds(...sides).standsLost,
    enumerate(
      () => rollContest(...sides),
      ({ standsLost }) => standsLost,
    ),
  );
  const winners = enumerate(
    () => rollContest(...sides),
    ({ winner }) => winner,
  );
  for (const key of ["first", "draw", "second"])
    expect(asFraction(contestOdds(...sides)[key])).toBe(asFraction(winners.of(key)));
});

test.each([
  [
    "weirdboy",
    { powerPoints: 5 },
    [
      ["weirdboysBolt", 2, "knights", 30],
      ["waaaargh", 1, "weirdboy", 0],
    ],
  ],
  [
    "librarian",
    { backlash: 1, mastery: 1 },
    [
      ["purgeDaemon", 1, "daemon", 10],
      ["quickening", 1, "librarian", 0],
    ],
  ],
  ["knights", { stands: { value: 1, max: 4 } }, [["purgeDaemon", 1, "daemon", 10]]],
])("the odds of %s's declaration match playing it under every roll", (who, changes, declared) => {
  const world = battleOf(who, "knights", "daemon");
  Object.assign(world.state(who), changes);
  world.state("daemon").mastery = who === "knights" ? 2 : 1;
  const { state, items } = world.figure(who);
  const attempts = declared.map(([id, dice, target, distance]) =>
    plannedPower(items.find((item) => item.id === id).state, gearBonuses(items), {
      dice,
      distance,
      mastery: world.state(target).mastery,
    }),
  );
  const powers = declared.map(([power, dice, target, distance]) => ({ power, dice, target, distance }));
  const counted = enumerate(
    function* () {
      const table = world.table();
      yield* playOut(table, { action: "activate", actor: who, input: { powers } });
      return table;
    },
    (table) =>
      verdicts(table).includes("fizzles") ? "early" : table.figure(who).state.stands.value ? "alive" : "last",
  );
  const odds = activationOdds(planningPsyker(state, "battle"), attempts);
  expect([odds.powers.at(-1).fizzles, odds.powers.at(-1).kills].map(asFraction)).toEqual(
    ["early", "last"].map(counted.of).map(asFraction),
  );
  expect(odds.destroyed.add(counted.of("alive")).valueOf()).toBe(1);
});

test("a big pool's closed form matches the declaration as the engine plays it", () => {
  const world = battleOf("weirdboy", "boyz");
  type(world, "weirdboy", "mastery", 4);
  type(world, "weirdboy", "powerPoints", 100);
  const { state, items } = world.figure("weirdboy");
  const powers = [
    { power: "daKrunch", dice: 14, target: "point", distance: 70 },
    { power: "weirdboysBolt", dice: 10, target: "boyz", distance: 110 },
  ];
  const attempts = powers.map(({ power, dice, distance }) =>
    plannedPower(items.find(({ id }) => id === power).state, gearBonuses(items), { dice, distance, mastery: 0 }),
  );
  const counted = activationOdds(planningPsyker(state, "battle"), attempts);
  const played = oddsOf(world, { action: "activate", actor: "weirdboy", input: { powers } }, endings).endings;
  expect([counted.powers[1].reaches, counted.destroyed].map(asFraction)).toEqual(
    [played.boyz.affected, played.weirdboy.destroyed].map(asFraction),
  );
});

test.each([null, 1, 3])("no deal beats the advised one (margin %s)", (margin) => {
  const psyker = { mastery: 3, knights: 0, margin };
  const attempts = [
    { needs: 5, toReach: 1 },
    { needs: 1, toReach: 2 },
    { needs: 4, toReach: 2 },
  ];
  const worth = (deal) =>
    anyOf(
      activationOdds(
        psyker,
        attempts.map((each, at) => ({ ...each, dice: deal[at] })),
      ).powers.map(({ reaches }) => reaches),
    );
  const deals = range(1, 6).flatMap((a) => range(1, 7 - a).map((b) => [a, b, 8 - a - b]));
  const best = worth(bestDeal(psyker, attempts, 8));
  expect(deals.filter((deal) => worth(deal).gt(best))).toEqual([]);
  expect(bestDeal(psyker, attempts, 2)).toBeNull();
});

test("odds beyond the stated limits are refused", () => {
  expect(refusalOf(() => successOdds(41, 4)).reason.key).toBe("refusal.outOfRange");
  expect(refusalOf(() => contestOdds({ mastery: 5 }, { mastery: 1 })).reason.key).toBe("refusal.outOfRange");
});
