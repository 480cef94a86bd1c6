import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { chance, sum } from "../../../src/rules/core";
import {
  balanced,
  changeShare,
  startingOption,
  withOption,
  withoutOption,
} from "../../../src/rules/torg/builder/editing";
import { assess, cautionsOf } from "../../../src/rules/torg/builder/legality";
import { LIMITATIONS, OPTION_TYPES, RANKS } from "../../../src/rules/torg/items";
import { chanceToActivate } from "../../../src/rules/torg/odds";
import { OPTIONS, optionTerms } from "../../../src/rules/torg/builder/options";
import { formsOf, MOST_SUGGESTIONS, suggest } from "../../../src/rules/torg/builder/suggest";
import { loadPack } from "../../../tools/packs/load";
import { unworded } from "../support/words";
import { buildOf, psychic, sandboxWith } from "./support";

const seeded = (numRuns) => ({ seed: 7, numRuns });
const whole = (min, max) => fc.integer({ min, max });
const bases = fc.record({
  difficulty: whole(5, 35),
  effect: fc.option(whole(4, 16)),
  rank: fc.constantFrom(...RANKS),
  duration: fc.option(whole(2, 25)),
  radius: fc.option(whole(1, 4), { freq: 2 }),
});
const edits = fc.array(
  fc.tuple(fc.constantFrom(...OPTION_TYPES), fc.constantFrom("strain", "effect", "range", "duration"), whole(0, 20)),
  { maxLength: 8 },
);
/** What clicking about in the builder makes, allowed or not. */
const builds = fc.tuple(bases, edits).map(([base, changes]) =>
  changes.reduce(
    (build, [type, stat, points], at) => {
      const { option } = startingOption(build, type, `${at}`, psychic);
      const added = changeShare(balanced(withOption(build, option)), option, stat, points % 3 ? points : 0);
      return points === 20 ? withoutOption(added, "0") : added;
    },
    buildOf([], base),
  ),
);

describe("any build", () => {
  test("has every point settled, and the ledger adds up to the final stats", () => {
    const balances = (build) => {
      const { entries, raw, problems } = assess(build, psychic);
      for (const { points, paid } of entries) expect(sum(Object.values(paid))).toBe(Math.abs(points));
      for (const stat of ["difficulty", "strain", "effect", "duration"]) {
        expect(raw[stat]).toBe((build.base[stat] ?? 0) + sum(entries.map(({ moved }) => moved[stat])));
      }
      expect(unworded([problems, cautionsOf(assess(build, psychic)), build.options.map(optionTerms)])).toEqual([]);
    };
    fc.assert(fc.property(builds, balances), seeded(200));
  });

  test("comes out the same in any order", () => {
    const outcome = (build) => {
      const { stats, problems } = assess(build, psychic);
      return problems.length ? problems.map(({ option }) => option.id).sort() : stats;
    };
    const shuffled = builds.chain((build) =>
      fc.tuple(fc.constant(build), fc.shuffledSubarray(build.options, { minLength: build.options.length })),
    );
    const agrees = ([build, options]) => void expect(outcome({ ...build, options })).toEqual(outcome(build));
    fc.assert(fc.property(shuffled, agrees), seeded(200));
  });
});

test("odd prices, a shared ranged power and wasted points warn without refusing", () => {
  const options = [
    { type: "reducedControl", amount: 30 },
    { type: "share" },
    { type: "selectiveEfficiency", amount: 4, price: 1 },
  ];
  const assessment = assess(buildOf(options), psychic);
  expect([assessment.problems, assessment.stats.difficulty]).toEqual([[], 0]);
  const cautions = cautionsOf(assessment);
  expect(cautions.map(({ key }) => key.split(".").at(-1))).toEqual(["price", "share", "repriced", "wasted"]);
  expect(cautions.at(-1).data.count).toBe(10);
});

test("every power in the compendiums is legal", () => {
  const powers = ["powers", "examples"].flatMap((pack) => loadPack("torg", pack));
  expect(powers.filter(({ system }) => assess(system.build, psychic).problems.length)).toEqual([]);
  expect(powers).toHaveLength(22);
});

describe("Suggest", () => {
  const character = sandboxWith([]).ada();
  const typesOf = (options) => options.map(({ type }) => type).sort();
  const difficultyWith = (build, options) => assess(balanced(withOption(build, ...options)), psychic).raw.difficulty;

  function meets({ build, goal, shift }, options) {
    const whole = balanced(withOption(build, ...options));
    const { problems, stats } = assess(whole, psychic);
    if (problems.length) return false;
    if ("difficulty" in goal) return stats.difficulty <= goal.difficulty;
    const difficulty = Math.max(0, stats.difficulty + shift);
    return chanceToActivate(character, { build: whole, difficulty }).gte(chance(goal.percent, 100));
  }

  function agreesWithBruteForce(request) {
    const every = request.accepted.reduce(
      (sets, type) => sets.flatMap((set) => [set, ...formsOf(type, request.build).map((form) => [...set, form])]),
      [[]],
    );
    const good = every.filter((options) => meets(request, options));
    const kinds = [...new Set(good.map((options) => typesOf(options).join()))].map((kind) =>
      kind.split(",").filter(Boolean),
    );
    const minimal = kinds.filter(
      (kind) => !kinds.some((other) => other !== kind && other.every((type) => kind.includes(type))),
    );
    const found = suggest(request);
    const sizes = minimal.map(({ length }) => length).sort();
    expect(found.map(({ length }) => length)).toEqual(sizes.slice(0, MOST_SUGGESTIONS));
    for (const options of found) {
      expect(meets(request, options)).toBe(true);
      expect(minimal).toContainEqual(typesOf(options));
      if ("percent" in request.goal) continue;
      const alike = good.filter((other) => typesOf(other).join() === typesOf(options).join());
      expect(difficultyWith(request.build, options)).toBe(
        Math.max(...alike.map((other) => difficultyWith(request.build, other))),
      );
    }
  }

  test("finds the smallest sets that brute force finds", () => {
    const requests = fc.record({
      build: fc
        .tuple(
          bases,
          fc.subarray([
            { type: "weakTrace", amount: 2 },
            { type: "fickle", amount: 2 },
          ]),
        )
        .map(([base, options]) => buildOf(options, base)),
      goal: fc.oneof(fc.record({ difficulty: whole(0, 14) }), fc.record({ percent: whole(10, 95) })),
      accepted: fc.shuffledSubarray([...LIMITATIONS], { minLength: 2, maxLength: 3 }),
      shift: whole(-2, 2),
      character: fc.constant(character),
    });
    fc.assert(fc.property(requests, agreesWithBruteForce), seeded(40));
  });

  test("knows that Range cheapens Eye Contact, and that Fickle costs chance", () => {
    const request = { build: buildOf([], { difficulty: 30, rank: "measure" }), character, shift: 0 };
    agreesWithBruteForce({
      ...request,
      goal: { difficulty: 9 },
      accepted: ["shorterRange", "eyeContact", "setDuration", "notMaintainable"],
    });
    agreesWithBruteForce({ ...request, goal: { percent: 30 }, accepted: ["fickle", "unreliable", "trance"] });
  });

  test("keeps the GM's prices within the guide", () => {
    const request = { build: buildOf([], { difficulty: 40 }), character, shift: 0, accepted: ["sideEffect"] };
    expect(suggest({ ...request, goal: { difficulty: 40 - OPTIONS.sideEffect.guide[1] - 1 } })).toEqual([]);
  });
});
