import { describe, expect, test } from "vitest";
import { eventsOfType, GM, MINUTE } from "../../../src/rules/core";
import { buildOf, EVEN, HIGH, sandboxWith } from "./support";

const WORKS = [EVEN, HIGH];
const eventsIn = (card, type) => eventsOfType(card.events, type).map(({ type, ...fields }) => fields);
const used = (result) => [{ figure: "ada", power: "Probe", result }];

describe("a use is reported once", () => {
  test("when its roll is settled", () => {
    expect(eventsIn(sandboxWith([]).use({}, WORKS), "powerUsed")).toEqual(used("worked"));
    const box = sandboxWith([], { ada: { possibilities: 1 } });
    const card = box.use({}, [3]);
    expect(eventsIn(card, "powerUsed")).toEqual([]);
    expect(eventsIn(box.pass(card, "ada", [HIGH]), "powerUsed")).toEqual(used("failed"));
  });

  test("when Fickle fails it, or lets it through", () => {
    const box = sandboxWith([{ type: "fickle", amount: 9 }]);
    expect(eventsIn(box.answer(box.use(), GM, {}, [8]), "powerUsed")).toEqual(used("failed"));
    const card = box.answer(box.answer(box.use(), GM, {}, [9]), GM, {}, WORKS);
    expect(eventsIn(card, "powerUsed")).toEqual(used("worked"));
  });

  test("when a knocked-out psychic's willpower fails", () => {
    const box = sandboxWith([{ type: "trance", depth: "deepSleep" }], { ada: { ko: true } });
    expect(eventsIn(box.use({}, [9]), "powerUsed")).toEqual(used("failed"));
  });

  test("at the end of concentration", () => {
    const box = sandboxWith([]);
    expect(eventsIn(box.use({ rounds: 2 }), "powerUsed")).toEqual([]);
    expect(eventsIn(box.answer(box.advance(10), "ada", {}, WORKS), "powerUsed")).toEqual(used("worked"));
  });
});

test("each target's resistance is reported", () => {
  const box = sandboxWith([], { base: { radius: 2 }, power: { resistedBy: "mind" } });
  const card = box.use({ targets: ["bo", "cy"] }, WORKS);
  box.answer(box.answer(card, "cy", {}, [HIGH]), "bo", {}, [EVEN]);
  expect(eventsIn(card, "resistanceRolled")).toEqual([
    { figure: "cy", resisted: true },
    { figure: "bo", resisted: false },
  ]);
  expect(eventsIn(card, "powerUsed")).toEqual(used("worked"));
});

test("a power takes hold of each target that fails to resist, doesn't try, or has nothing to resist with", () => {
  const box = sandboxWith([], { base: { radius: 2 }, power: { resistedBy: "mind" } });
  box.add("di", { rated: false });
  const card = box.use({ targets: ["bo", "cy", "di"] }, WORKS);
  box.pass(box.answer(box.answer(card, "cy", {}, [HIGH]), "bo", {}, [EVEN]), "di");
  expect(eventsIn(card, "powerTookHold")).toEqual([{ figure: "bo" }, { figure: "di" }]);
  expect(eventsIn(sandboxWith([]).use({ targets: ["cy"] }, WORKS), "powerTookHold")).toEqual([{ figure: "cy" }]);
});

test("a roll is reported if it has a difficulty", () => {
  const checked = (difficulty) =>
    eventsIn(sandboxWith([]).start("roll", "ada", { trait: "mind", difficulty }, [EVEN]), "checked");
  expect([10, 11, null].flatMap(checked)).toEqual([true, false].map((succeeded) => ({ figure: "ada", succeeded })));
});

test("damage is reported as it is taken, after any is bought off", () => {
  const box = sandboxWith([], { ada: { possibilities: 1 } });
  const bought = box.answer(box.start("damage", "ada", { total: 23 }), "ada", { choice: 0 });
  expect(eventsIn(bought, "possibilitySpent")).toEqual([{ figure: "ada", on: "damage" }]);
  expect([eventsIn(bought, "damaged"), eventsIn(bought, "wounded")]).toEqual([[{ figure: "ada", amount: 5 }], []]);
  const taken = box.start("damage", "bo", { total: 16 });
  expect(eventsIn(taken, "damaged")).toEqual([{ figure: "bo", amount: 7 }]);
  expect(eventsIn(taken, "wounded")).toEqual([{ figure: "bo", wounds: 1 }]);
  expect(box.start("damage", "cy", { total: 7 }).events).toEqual([]);
});

test("a Possibility and its counter are each reported", () => {
  const box = sandboxWith([], { ada: { possibilities: 1 }, power: { resistedBy: "mind" } });
  box.state("bo").possibilities = 1;
  const card = box.answer(box.answer(box.use({ targets: ["bo"] }, [3]), "ada"), "bo", {}, [HIGH]);
  expect(eventsIn(card, "possibilitySpent")).toEqual([
    { figure: "ada", on: "roll" },
    { figure: "bo", on: "counter" },
  ]);
});

test("a power's end, an outbreak and an approval name the power", () => {
  const power = [{ figure: "ada", power: "Probe" }];
  const box = sandboxWith([{ type: "uncontrollable", amount: 12 }]);
  box.use({}, WORKS);
  expect(eventsIn(box.advance(MINUTE), "powerEnded")).toEqual(power);
  expect(eventsIn(box.start("stress", "", {}, [14, HIGH]), "outbreakStarted")).toEqual(power);
  expect(eventsIn(box.start("calm", "", { figure: "ada", power: "power" }), "outbreakEnded")).toEqual(power);
  const card = box.start("propose", "ada", { power: "power", build: buildOf() });
  expect(eventsIn(card, "buildApproved")).toEqual([]);
  expect(eventsIn(box.answer(card, GM), "buildApproved")).toEqual(power);
});
