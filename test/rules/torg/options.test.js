import { expect, test } from "vitest";
import { GM, HOUR, MINUTE, NIGHT } from "../../../src/rules/core";
import { OPTION_TYPES } from "../../../src/rules/torg/items";
import { difficultyOf, EVEN, factsOf, HIGH, lineOf, refusal, strainOf, sandboxWith, verdictOf } from "./support";

const WORKS = [EVEN, HIGH];

function senseTrace(option) {
  const box = sandboxWith([option], { base: { difficulty: 10 } });
  box.use({}, WORKS);
  const [{ id }] = box.ada().traces;
  box.add("bo", box.ada(), [{ id: "sense", name: "", kind: "power", state: { build: { base: { difficulty: 9 } } } }]);
  box.advance(30);
  return box.start("use", "bo", { power: "sense", traced: "ada", trace: id }, WORKS);
}

function noteOn(type, difficulty) {
  const card = sandboxWith([{ type, amount: 2, note: "Sparks fly" }], { base: { difficulty: 10 } }).use({}, WORKS);
  expect(difficultyOf(card)).toBe(difficulty);
  expect(lineOf(card, "terms.noted").text.data.note).toBe("Sparks fly");
}

const inPlay = {
  raise() {
    const card = sandboxWith([{ type: "raise", stat: "range", amount: 3, pay: { strain: 2 } }]).use({}, WORKS);
    expect([difficultyOf(card), strainOf(card), factsOf(card).range]).toEqual([13, 12, 16]);
  },
  share() {
    const box = sandboxWith([{ type: "share", switchable: true }], { base: { difficulty: 5, rank: "self" } });
    expect(lineOf(box.use({ shared: "bo" }, WORKS), "use.shared").text.data.who.who).toBe("bo");
    expect(refusal(() => box.use({ shared: "bo", off: ["share"] }))).toBe("refusal.notShared");
    expect(difficultyOf(box.use({ off: ["share"] }, WORKS))).toBe(5);
  },
  reducedStrain() {
    const option = { type: "reducedStrain", amount: 6, pay: { range: 2, duration: 2 } };
    const base = { difficulty: 5, strain: 8, strainAddsEffect: true, effect: null };
    const card = sandboxWith([option], { base }).use({ effect: 9 }, WORKS);
    expect([difficultyOf(card), strainOf(card)]).toEqual([13, 11]);
    expect(factsOf(card)).toEqual({ effect: 9, range: 11, duration: 25 });
  },
  improvedControl: () => noteOn("improvedControl", 12),
  areaEffect() {
    const box = sandboxWith([{ type: "areaEffect", amount: 4, switchable: true }], { base: { difficulty: 4 } });
    const targets = ["bo", "cy"];
    box.place("ada", "cy", 17);
    expect(factsOf(box.use({ targets }, WORKS)).radius).toBe(4);
    expect(refusal(() => box.use({ targets, off: ["areaEffect"] }))).toBe("refusal.oneTarget");
    box.place("ada", "cy", 18);
    expect(refusal(() => box.use({ targets }))).toBe("refusal.tooFar");
  },
  weakTrace() {
    const card = senseTrace({ type: "weakTrace", amount: 3 });
    expect(difficultyOf(card)).toBe(12);
    expect(lineOf(card, "trace.found").text.data).toMatchObject({ name: "Probe", ago: { seconds: 30 } });
  },
  noTrace() {
    const box = sandboxWith([{ type: "noTrace", pay: { strain: 3 } }], { base: { difficulty: 1 } });
    expect(verdictOf(box.use({}, WORKS))).toBe("minimal");
    expect(box.ada().traces).toEqual([]);
  },
  selectiveEfficiency() {
    const box = sandboxWith([{ type: "selectiveEfficiency", amount: 6 }], { base: { difficulty: 10 } });
    expect(factsOf(box.use({}, WORKS)).effect).toBe(10);
    expect(factsOf(box.use({ applies: ["selectiveEfficiency"] }, WORKS)).effect).toBe(16);
  },
  lower() {
    const card = sandboxWith([{ type: "lower", stat: "duration", amount: 4 }]).use({}, WORKS);
    expect([difficultyOf(card), factsOf(card).duration]).toEqual([8, 10]);
  },
  extraConcentration() {
    const box = sandboxWith([{ type: "extraConcentration", amount: 3 }]);
    box.use();
    expect(box.advance(10)).toBeNull();
    expect(refusal(() => box.start("finish", "ada"))).toBe("refusal.notYet");
    expect(difficultyOf(box.answer(box.advance(10), "ada", {}, WORKS))).toBe(9);
    box.use({ rounds: 6 });
    box.advance(50);
    expect(difficultyOf(box.start("finish", "ada", {}, WORKS))).toBe(8);
  },
  notMaintainable() {
    const box = sandboxWith([{ type: "notMaintainable" }]);
    box.use({}, WORKS);
    expect(box.advance(MINUTE).wait).toBeNull();
    expect(box.ada().running).toEqual([]);
  },
  shorterRange() {
    const box = sandboxWith([{ type: "shorterRange", to: "adds" }]);
    box.place("ada", "bo", 4);
    expect(refusal(() => box.use({ targets: ["bo"] }))).toBe("refusal.tooFar");
    expect(factsOf(box.use({}, WORKS)).range).toBe(3);
  },
  increasedStrain() {
    const box = sandboxWith([{ type: "increasedStrain", amount: 3, pay: { effect: 6 } }]);
    expect(factsOf(box.use({}, [EVEN, EVEN])).effect).toBe(16);
    expect(box.ada()).toMatchObject({ shock: { value: 2 }, k: true });
  },
  reducedControl: () => noteOn("reducedControl", 8),
  reducedArea() {
    const less = (amount) => sandboxWith([{ type: "reducedArea", amount }], { base: { radius: 3 } });
    expect(factsOf(less(2).use({ targets: ["bo", "cy"] }, WORKS)).radius).toBe(1.5);
    expect(refusal(() => less(3).use({ targets: ["bo", "cy"] }))).toBe("refusal.oneTarget");
  },
  strongTrace: () => expect(difficultyOf(senseTrace({ type: "strongTrace", amount: 4 }))).toBe(5),
  selectiveWeakness() {
    const box = sandboxWith([{ type: "selectiveWeakness", amount: 10 }], { power: { resistedBy: "mind" } });
    const card = box.use({ targets: ["bo"], applies: ["selectiveWeakness"] }, [HIGH, HIGH]);
    expect(lineOf(card, "use.useless")).toBeDefined();
    expect([card.wait, box.ada().running]).toEqual([null, []]);
  },
  setDuration() {
    const box = sandboxWith([{ type: "setDuration" }]);
    box.use({}, WORKS);
    expect(refusal(() => box.start("end", "ada", { running: box.ada().running[0].id }))).toBe("refusal.runsOut");
  },
  eyeContact() {
    const box = sandboxWith([{ type: "eyeContact" }], { power: { bonusTo: "range" } });
    box.place("ada", "bo", 3);
    box.place("ada", "cy", 3.1);
    expect(factsOf(box.use({ targets: ["bo"] }, [HIGH, HIGH])).range).toBe(3);
    expect(refusal(() => box.use({ targets: ["cy"] }))).toBe("refusal.tooFar");
  },
  fickle() {
    const box = sandboxWith([{ type: "fickle", amount: 9 }]);
    box.newRound();
    const failed = box.answer(box.use(), GM, {}, [8]);
    expect([verdictOf(failed), strainOf(failed)]).toEqual(["balks", undefined]);
    expect(refusal(() => box.use())).toBe("hindrance.balked");
    box.newRound();
    const card = box.answer(box.answer(box.use(), GM, {}, [9]), GM, {}, WORKS);
    expect(card.log.filter(({ kind }) => kind === "dice").map(({ only }) => only)).toEqual([GM, undefined, undefined]);
    expect(verdictOf(card)).toBe("good");
  },
  recharge() {
    const box = sandboxWith([{ type: "recharge", amount: HOUR }]);
    box.use({}, [1, HIGH]);
    box.use({}, WORKS);
    expect(refusal(() => box.use())).toBe("hindrance.running");
    box.advance(MINUTE + HOUR - 1);
    expect(refusal(() => box.use())).toBe("hindrance.recharging");
    box.advance(1);
    box.use({}, WORKS);
    box.start("end", "ada", { running: box.ada().running[0].id });
    expect(box.ada().usage[0].rechargedAt).toBe(box.time + HOUR);
  },
  unreliable() {
    const box = sandboxWith([{ type: "unreliable", amount: 9 }]);
    const card = box.answer(box.use(), GM, {}, [4]);
    expect(JSON.stringify(card.log.filter(({ only }) => only !== GM))).not.toMatch(/\d/);
    box.advance(5 * MINUTE - 1);
    expect(refusal(() => box.use())).toBe("hindrance.locked");
    box.advance(1);
    expect(box.use().wait.stage).toBe("gate");
  },
  difficult() {
    const box = sandboxWith([{ type: "difficult", amount: 5 }], { base: { duration: null } });
    const next = () => difficultyOf(box.use({}, WORKS));
    expect(Array.from({ length: 7 }, next)).toEqual([7, 9, 11, 13, 15, 17, 17]);
    for (let hour = 0; hour < 10; hour++) box.advance(HOUR);
    expect(next()).toBe(17);
    box.advance(NIGHT);
    expect(next()).toBe(7);
  },
  sideEffect: () => noteOn("sideEffect", 8),
  uncontrollable() {
    const box = sandboxWith([{ type: "uncontrollable", amount: 12 }]);
    expect(verdictOf(box.start("stress", "", {}, [15]))).toBe("held");
    expect(strainOf(box.start("stress", "", {}, [14, HIGH]))).toBe(10);
    expect(refusal(() => box.use())).toBe("hindrance.outbreak");
    box.answer(box.advance(10), "ada", {}, [14]);
    expect(box.ada().outbreaks).toHaveLength(1);
    box.answer(box.advance(10), "ada", {}, [15]);
    expect(box.ada().outbreaks).toEqual([]);
    box.start("stress", "", {}, [14, HIGH]);
    box.start("calm", "", { figure: "ada", power: "power" });
    box.ada().shock.value = 7;
    box.start("stress", "", {}, [14, EVEN]);
    expect(box.ada()).toMatchObject({ shock: { value: 8 }, outbreaks: [] });
  },
  trance() {
    const box = sandboxWith([{ type: "trance", depth: "deepTrance" }]);
    box.start("sink", "ada", { depth: "lightTrance" });
    expect(refusal(() => box.use())).toBe("hindrance.depth");
    box.start("sink", "ada", { depth: "deepTrance" });
    expect(difficultyOf(box.use({}, WORKS))).toBe(8);
    box.start("wake", "ada");
    expect(box.ada().under).toBeNull();
  },
};

test.each(OPTION_TYPES)("%s plays as it was built", (type) => inPlay[type]());
