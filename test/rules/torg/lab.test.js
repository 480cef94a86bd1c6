import { describe, expect, test } from "vitest";
import { asNumber, HOUR, range, run, scripted, seeded } from "../../../src/rules/core";
import { studies } from "../../../src/rules/torg/lab";
import { picksOn, tableMaker } from "../../../src/rules/lab/matchup";
import { EVEN, HIGH, powerOf, sandboxWith } from "./support";

const RESISTED = { resistedBy: "mind", bonusTo: "none" };
const RECHARGE = { type: "recharge", amount: HOUR };
/** No strain, and a difficulty of 12 after an hour's Recharge. */
const RECHARGING = { base: { difficulty: 22, strain: 0 }, power: RESISTED };

function labOf(id, box) {
  const study = studies.find((each) => each.id === id);
  const { rules, settings, time, catalog } = box;
  const [first, second] = ["ada", "bo"].map((each) => box.figure(each));
  const matchup = { rules, study, first, second, power: "power", settings, time, catalog };
  const makeTable = tableMaker(matchup);
  const newTable = (table = makeTable()) => [table, picksOn(table, matchup)];
  return {
    exact() {
      const work = study.exact(...newTable());
      for (;;) {
        const { done, value } = work.next();
        if (done) return value;
      }
    },
    play(faces) {
      const dice = scripted(faces);
      const trial = run(study.trial(...newTable()), dice);
      expect(dice.left).toEqual([]);
      return trial;
    },
    shareOf(holds, trials = 500) {
      const dice = seeded(3);
      return range(1, trials).filter(() => holds(run(study.trial(...newTable()), dice))).length / trials;
    },
  };
}

const isWon = ({ outcome }) => outcome === "first";

describe("a power, until it works", () => {
  test("gets one activation if it must recharge", () => {
    const lab = labOf("persist", sandboxWith([RECHARGE], RECHARGING));
    expect(lab.play([3, EVEN, HIGH])).toMatchObject({ outcome: "neither", rounds: 30 });
    // Bo resists 23 times in 80.
    expect(lab.shareOf(isWon)).toBeCloseTo(57 / 80, 1);
  });

  test("waits for a use that is still running, and then for its Recharge", () => {
    const box = sandboxWith([{ type: "recharge", amount: 60 }], { base: { strain: 0 }, power: RESISTED });
    box.use({}, [EVEN]);
    // It runs for a minute and recharges for another, so the next try is in the thirteenth round.
    expect(labOf("persist", box).play([EVEN, EVEN])).toMatchObject({ outcome: "first", rounds: 13 });
  });

  test("gets one try in a sleep, and any number in a trance", () => {
    const under = (depth) =>
      labOf("persist", sandboxWith([{ type: "trance", depth }], { base: { difficulty: 20, strain: 0 } }));
    expect(under("lightSleep").play([EVEN, 1])).toMatchObject({ outcome: "neither" });
    expect(under("lightTrance").play([1, 1, HIGH])).toMatchObject({ outcome: "first", rounds: 3 });
  });

  test("rolls in the last round of each concentration", () => {
    const lab = labOf("persist", sandboxWith([{ type: "extraConcentration", amount: 3 }], { base: { strain: 0 } }));
    expect(lab.play([1, HIGH])).toMatchObject({ outcome: "first", rounds: 6 });
  });

  test("doesn't take hold if its strain kills the psychic first", () => {
    const lab = labOf("persist", sandboxWith([], { base: { strain: 40 }, power: RESISTED }));
    expect(lab.play([EVEN, EVEN])).toEqual({ outcome: "second", rounds: 1, harmed: true });
  });
});

describe("one try", () => {
  test("of a resisted power is exact", () => {
    const { outcomes, harmed, rounds } = labOf("once", sandboxWith([], { power: RESISTED })).exact();
    expect([outcomes.first.toFraction(), harmed.toFraction(), rounds]).toEqual(["171/400", "111/200", 1]);
  });

  test("has trials that agree with its exact odds, through sleep, concentration and a secret roll", () => {
    const options = [
      { type: "fickle", amount: 5 },
      { type: "extraConcentration", amount: 2 },
      { type: "trance", depth: "lightSleep" },
    ];
    const lab = labOf("once", sandboxWith(options, { base: { difficulty: 22, rank: "self" } }));
    const { outcomes, harmed, rounds } = lab.exact();
    expect(rounds).toBe(2);
    expect(lab.shareOf(isWon)).toBeCloseTo(asNumber(outcomes.first), 1);
    expect(lab.shareOf((trial) => trial.harmed)).toBeCloseTo(asNumber(harmed), 1);
  });
});

describe("a duel", () => {
  function duelOf(base) {
    const box = sandboxWith([], { base, power: RESISTED });
    box.add("bo", box.ada(), [powerOf([], base, RESISTED)]);
    return labOf("duel", box);
  }

  test("goes to both only when both powers take hold", () => {
    expect(duelOf({ strain: 0 }).play([EVEN, 1, EVEN, 1]).outcome).toBe("both");
    expect(duelOf({ strain: 0 }).play([1, EVEN, 1]).outcome).toBe("second");
    expect(duelOf({ strain: 24 }).play([1, EVEN, 1, EVEN])).toEqual({ outcome: "neither", rounds: 1, harmed: true });
  });

  test("is mostly won by a psychic against someone who has no powers", () => {
    const { shareOf } = labOf("duel", sandboxWith([], { power: { resistedBy: "mind" } }));
    expect(shareOf(isWon)).toBeGreaterThan(0.8);
    expect(shareOf(({ outcome }) => outcome === "second")).toBeGreaterThan(0);
  });
});
