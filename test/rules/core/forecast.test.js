import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as core from "../../../src/rules/core";

const { asFraction, asNumber, group, list, nothing, number, oddsOf, phrase, range, text, whole } = core;
const { action, figureStage, figureTask, gmAction, ruleSet } = core.rulesOf();

const hurt = ({ state }, damage) => void (state.life = Math.max(0, state.life - damage));

const parry = figureStage(
  "parry",
  { damage: number() },
  {
    input: nothing,
    lasts: "action",
    offers: (_, { id, state }) => (state.parries ? [{ who: id, prompt: phrase("parry") }] : []),
    restsOn: () => [],
    *answer(_, figure, { damage }) {
      figure.state.parries--;
      if ((yield* core.rollOne(3, undefined, (face) => face > 1)) === 1) hurt(figure, damage);
    },
    otherwise: (_, figure, { damage }) => hurt(figure, damage),
  },
);

/** Each way of saying which rolls are alike. A blow does its dice's total over 3, rounded down. */
const ALIKE = {
  unsaid: undefined,
  anyOrder: {},
  total: core.byTotal(),
  result: core.byTotal((total) => Math.floor(total / 3)),
};

const blow = figureTask("blow", { count: number(), sides: number(), alike: text() }, function* (table, figure, data) {
  if (!figure.state.life) return [];
  const damage = Math.floor(core.sum(yield* core.roll(data.count, data.sides, undefined, ALIKE[data.alike])) / 3);
  if (damage) table.report({ type: "damaged", figure: figure.id, amount: damage });
  return damage ? [parry({ who: figure.id, damage })] : [];
});

const again = figureTask("again", {}, function* (_, figure, data) {
  return (yield* core.rollOne(2)) === 1 ? [again(data)] : hurt(figure, 1);
});

const blowShape = group({ who: text(), count: whole(1, 99), sides: whole(1, 99, 6), alike: text("result") });

const rules = ruleSet(
  core.define({
    id: "brawl",
    figure: core.figureShape({ life: whole(0, 999, 3), parries: whole(0, 9) }),
    items: { club: core.itemShape({ broken: core.flag() }) },
    encounter: group({ noise: whole(0, 99) }),
    settings: nothing,
    statusesOf: () => [],
  }),
  {
    rounds: { newRound: gmAction(nothing, () => {}) },
    stages: [parry],
    actions: {
      attack: action(group({ blows: list(blowShape) }), (_, __, { blows }) => blows.map(blow)),
      untilTwo: action(nothing, (_, { id }) => [again({ who: id })]),
      untilTwoInOneTask: action(nothing, function* (_, figure) {
        while ((yield* core.rollOne(2)) === 2);
        hurt(figure, 1);
      }),
      smash: action(nothing, function* (table, figure) {
        const face = yield* core.rollOne(4);
        if (face === 1) figure.item("club", "club").state.broken = true;
        if (face === 2) table.encounter.state.noise++;
        if (face === 3) table.time += 5;
      }),
    },
  },
);

const endings = {
  grades: { unhurt: "none", hurt: "hurt", out: "out" },
  endingOf: ({ before, after }) => (after.life === before.life ? "unhurt" : after.life ? "hurt" : "out"),
  answer: () => ({}),
  marksOf: (event) => (event.type === "damaged" ? [[event.figure, "struck"]] : undefined),
  shown: ["struck"],
};

function brawl(states = {}) {
  const box = new core.Sandbox(rules);
  for (const id of ["ann", "bob", "cat"]) box.add(id, states[id], [{ id: "club", name: "", kind: "club", state: {} }]);
  return box;
}
const attack = (...blows) => ({ action: "attack", actor: "ann", input: { blows } });
const fractions = (chances) =>
  Object.fromEntries(Object.entries(chances).map(([key, each]) => [key, asFraction(each)]));

describe("exact odds", () => {
  test("are those of playing every roll, whatever is said to be alike", () => {
    const blows = fc.record({
      who: fc.constantFrom("ann", "bob"),
      count: fc.integer({ min: 1, max: 2 }),
      sides: fc.integer({ min: 1, max: 4 }),
      alike: fc.constantFrom(...Object.keys(ALIKE)),
    });
    const state = fc.record({ life: fc.integer({ min: 1, max: 3 }), parries: fc.integer({ min: 0, max: 2 }) });
    const check = (some, ann, bob) => {
      const box = brawl({ ann, bob });
      const outcomeOf = (end) => JSON.stringify(["ann", "bob"].map((id) => [end.after(id), end.has(id, "struck")]));
      const plain = core.enumerate(function* () {
        const table = box.table();
        yield* core.playOut(table, attack(...some), endings.answer);
        return core.endOn(table, endings);
      }, outcomeOf);
      const found = oddsOf(box, attack(...some), endings).chancesBy(outcomeOf);
      const expected = plain.outcomes.map((outcome) => [outcome, plain.of(outcome)]);
      expect(fractions(Object.fromEntries(found))).toEqual(fractions(Object.fromEntries(expected)));
    };
    fc.assert(fc.property(fc.array(blows, { maxLength: 3 }), state, state, check), { seed: 17, numRuns: 40 });
  });

  test("give each side's endings and marks, the actor's last, and leave the sandbox alone", () => {
    const box = brawl({ bob: { life: 2 } });
    const before = core.asStored([...box.figures]);
    const odds = oddsOf(box, attack({ who: "bob" }), endings);
    expect(Object.keys(odds.endings)).toEqual(["bob", "ann"]);
    expect(fractions(odds.endings.bob)).toEqual({ unhurt: "1/3", hurt: "1/2", out: "1/6" });
    expect(fractions(odds.marks.bob)).toEqual({ struck: "2/3" });
    expect([odds.plays, odds.error, asFraction(odds.cut)]).toEqual([0, 0, "0/1"]);
    expect([[...box.figures], box.cards]).toEqual([before, []]);
  });

  test("follow the policy", () => {
    const hurtOrWorse = (answer) =>
      oddsOf(brawl({ bob: { parries: 1 } }), attack({ who: "bob" }), { ...endings, answer }).chanceOf(
        (end) => end.after("bob").life < 3,
      );
    expect([() => ({}), () => null, () => undefined].map(hurtOrWorse).map(asFraction)).toEqual(["2/9", "2/3", "2/3"]);
  });

  test("of an answer go on through the rest of its card", () => {
    const box = brawl({ bob: { life: 2, parries: 1 } });
    const card = box.start("attack", "ann", attack({ who: "bob" }, { who: "bob" }).input, [3]);
    const out = (input) => asFraction(oddsOf(box, { card, who: "bob", input }, endings).endings.bob.out);
    // A parry fails 1 in 3, and leaves none for the second blow. A pass keeps it.
    expect([out({}), out(null)]).toEqual(["1/3", "2/9"]);
  });

  test("keep apart ends that differ only in an item, the encounter or the clock", () => {
    const box = brawl();
    box.newRound();
    const found = oddsOf(box, { action: "smash", actor: "ann" }, endings).chancesBy(({ finish }) =>
      [finish.figure("ann").items[0].state.broken, finish.encounter.state.noise, finish.time].join(),
    );
    expect([...found.keys()].sort()).toEqual(["false,0,0", "false,0,5", "false,1,0", "true,0,0"]);
  });

  test("take work in step with the states, and not the rolls", () => {
    const stepsFor = (count) => {
      const start = core.actionStart(attack(...range(1, count).map(() => ({ who: "bob", count: 3 }))));
      return new core.Forecasting(brawl({ bob: { life: 30 } }).table(), start, endings).finish();
    };
    const [ten, forty] = [10, 40].map(stepsFor);
    expect([ten.plays, forty.plays]).toEqual([0, 0]);
    expect(forty.steps).toBeLessThan(2 * ten.steps);
  });

  test("are refused as the action would be", () => {
    const codeOf = (call, effort) => core.refusalOf(() => oddsOf(brawl(), call, endings, effort))?.code;
    expect(codeOf({ action: "dance", actor: "ann" })).toBe("refusal.noAction");
    expect(codeOf({ ...attack(), actor: "dan" })).toBe("refusal.noFigure");
    expect(codeOf({ card: { wait: null }, who: "bob" })).toBe("refusal.answered");
    expect(codeOf(attack(), { plays: 0 })).toBe("refusal.outOfRange");
  });
});

describe("an estimate", () => {
  const burst = attack({ who: "bob", count: 2 }, { who: "cat" }, { who: "bob" });

  test("takes over above the stated work, is within its error, and follows from its seed", () => {
    const exact = asNumber(oddsOf(brawl(), burst, endings).endings.bob.out);
    const estimated = (seed) => oddsOf(brawl(), burst, endings, { steps: 5, plays: 400, seed });
    const estimates = range(1, 20).map(estimated);
    expect([estimates[0].plays, estimates[0].error]).toEqual([400, expect.closeTo(0.049, 3)]);
    const within = estimates.filter(({ endings, error }) => Math.abs(asNumber(endings.bob.out) - exact) <= error);
    expect(within.length).toBeGreaterThanOrEqual(17);
    expect(estimated(1).endings).toEqual(estimates[0].endings);
    expect(estimates[1].endings).not.toEqual(estimates[0].endings);
  });

  test.each([
    { action: "untilTwo", actor: "ann" },
    { action: "untilTwoInOneTask", actor: "ann" },
    attack({ who: "ann", count: 40, alike: "unsaid" }),
  ])("stands in for a rule that has no end of rolls: $action", (call) => {
    const odds = oddsOf(brawl({ ann: { life: 999 } }), call, endings, { plays: 50 });
    expect([odds.plays, fractions(odds.endings.ann)]).toEqual([50, { hurt: "1/1" }]);
  });

  test("shown early doesn't change the result, which comes in small pieces", () => {
    const begin = (steps) =>
      new core.Forecasting(brawl().table(), core.actionStart(burst), endings, { steps, plays: 99 });
    const outOf = (forecast) => asFraction(forecast.chanceOf((end) => !end.after("bob").life));
    for (const steps of [20, 1e6]) {
      const early = begin(steps);
      early.advance();
      range(1, 7).forEach(() => early.play());
      expect([early.isDone, early.forecast.plays]).toEqual([false, 7]);
      expect(outOf(early.finish())).toBe(outOf(begin(steps).finish()));
    }
  });
});

test("rounded shares still add up", () => {
  // One by one, these make 100.1%.
  expect(core.roundShares([0.33351, 0.33352, 0.33297], 1000)).toEqual([0.333, 0.334, 0.333]);
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 1e6 }), { minLength: 1, maxLength: 7 }), (ways) => {
      const shares = ways.map((each) => each / core.sum(ways));
      const rounded = core.roundShares(shares, 1000);
      expect(core.sum(rounded)).toBeCloseTo(1, 9);
      rounded.forEach((share, at) => expect(Math.abs(share - shares[at])).toBeLessThan(0.001));
    }),
    { seed: 17 },
  );
});

test("a side in brief counts an ending with all that are worse", () => {
  const side = (...grades) => ({ endings: grades.map((grade) => ({ name: grade, grade, chance: core.chance(1, 4) })) });
  const [quarter, half, most] = [1, 2, 3].map((ways) => core.chance(ways, 4));
  expect(core.summaryOf(side("none", "hurt", "down", "out"))).toEqual({
    name: "hurt",
    chance: most,
    orWorse: true,
    down: half,
  });
  expect(core.summaryOf(side("none", "out"))).toEqual({ name: "out", chance: quarter, orWorse: false });
  expect(core.summaryOf(side("good", "none", "out"))).toEqual({
    name: "good",
    chance: quarter,
    orWorse: false,
    down: quarter,
  });
  expect(core.summaryOf(side("none"))).toBeNull();
});
