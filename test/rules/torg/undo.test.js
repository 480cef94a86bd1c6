import { describe, expect, test } from "vitest";
import { DAY, GM, HOUR, MINUTE, NIGHT } from "../../../src/rules/core";
import { difficultyOf, EVEN, HIGH, questionsIn, refusal, sandboxWith, typeOver } from "./support";

const WORKS = [EVEN, HIGH];
const isUndone = ({ log }) => log.some(({ text }) => text?.key === "undo.done");

describe("undoing the first of two uses", () => {
  test("asks, and leaves Difficult's count alone if the answer is no", () => {
    const box = sandboxWith([{ type: "difficult", amount: 5 }]);
    const [first] = [box.use({}, WORKS), box.use({}, WORKS)];
    box.sender = { confirmed: [] };
    expect(refusal(() => box.undo(first))).toBe("refusal.builtOn");
    expect(difficultyOf(box.use({}, WORKS))).toBe(11);
  });

  test("takes the second with it, and its card says so", () => {
    const box = sandboxWith([{ type: "difficult", amount: 5 }]);
    const before = structuredClone(box.ada());
    const [first, second] = [box.use({}, WORKS), box.use({}, WORKS)];
    box.undo(first);
    expect([isUndone(second), box.ada()]).toEqual([true, before]);
    expect(second.log.at(-1).text.key).toBe("undo.with");
  });

  test("lifts Unreliable's lock-out only with the card that set it", () => {
    const box = sandboxWith([{ type: "unreliable", amount: 9 }]);
    const first = box.answer(box.answer(box.use(), GM, {}, [9]), GM, {}, WORKS);
    const second = box.answer(box.use(), GM, {}, [4]);
    box.sender = { confirmed: [] };
    expect([refusal(() => box.undo(first)), refusal(() => box.use())]).toEqual(["refusal.builtOn", "hindrance.locked"]);
    box.sender = {};
    box.undo(first);
    expect([isUndone(second), box.ada().usage]).toEqual([true, []]);
  });
});

test("undoing a use takes back its end and its Maintain, so that no power comes back unpaid", () => {
  const box = sandboxWith([]);
  const use = box.use({}, WORKS);
  const maintained = box.answer(box.advance(MINUTE), "ada", {}, [EVEN]);
  box.undo(use);
  expect(isUndone(maintained)).toBe(true);
  expect(box.ada()).toMatchObject({ running: [], shock: { value: 0 } });
});

test("undoing a wound takes its healing with it", () => {
  const box = sandboxWith([], { ada: { wounds: { value: 1 } } });
  const wound = box.start("damage", "ada", { total: 17 });
  box.start("heal", "ada", { wounds: 2 });
  box.undo(wound);
  expect(box.ada().wounds.value).toBe(1);
});

describe("moving the clock back", () => {
  test("lengthens neither a power nor its Recharge", () => {
    const box = sandboxWith([{ type: "recharge", amount: HOUR }]);
    box.use({}, WORKS);
    box.advance(-365 * DAY);
    expect(box.advance(MINUTE - 1)).toBeNull();
    box.pass(box.advance(1), "ada");
    box.start("roll", "ada", { trait: "mind" }, [EVEN]);
    box.advance(-DAY);
    box.advance(HOUR - 1);
    expect(refusal(() => box.use())).toBe("hindrance.recharging");
    box.advance(1);
    expect(refusal(() => box.use({}, WORKS))).toBeUndefined();
  });

  test("takes back a night's sleep, so that going to and fro gives none for free", () => {
    const box = sandboxWith([{ type: "difficult", amount: 5 }], { base: { duration: null } });
    box.use({}, [EVEN, EVEN]);
    box.advance(NIGHT);
    expect(box.ada().shock.value).toBe(0);
    box.advance(-NIGHT);
    expect([box.ada().shock.value, difficultyOf(box.use({}, WORKS))]).toEqual([1, 9]);
  });

  test("doesn't add a sleeper's hours up", () => {
    const box = sandboxWith([], { ada: { shock: { value: 3 } } });
    box.settings = { healing: { shockMinutes: 1000 } };
    box.start("sink", "ada", { depth: "lightSleep" });
    for (const hours of [5, -5, 5, -5, 5]) box.advance(hours * HOUR);
    expect(box.ada().shock.value).toBe(3);
  });

  test("brings back a power that the clock ended, and closes its Maintain", () => {
    const box = sandboxWith([]);
    box.use({}, WORKS);
    const { running } = structuredClone(box.ada());
    box.advance(2 * MINUTE);
    box.advance(-2 * MINUTE);
    expect([box.ada().running, questionsIn(box)]).toEqual([running, []]);
  });
});

describe("an edit by hand", () => {
  test("that knocks a psychic out ends the outbreak at once", () => {
    const box = sandboxWith([{ type: "uncontrollable", amount: 12 }]);
    box.start("stress", "", {}, [1, HIGH]);
    typeOver(box, "ada", (state) => (state.shock.value = 8));
    expect(box.ada().outbreaks).toEqual([]);
  });

  test("that kills ends the running powers, on a card that Undo takes back", () => {
    const box = sandboxWith([]);
    box.use({}, WORKS);
    const card = typeOver(box, "ada", (state) => (state.wounds.value = 4));
    expect(box.ada().running).toEqual([]);
    typeOver(box, "ada", (state) => (state.wounds.value = 0));
    box.undo(card);
    expect(box.ada().running).toHaveLength(1);
  });

  test("that deletes a power ends it, and the concentration on it", () => {
    const box = sandboxWith([]);
    box.use({}, WORKS);
    box.use({ rounds: 3 });
    box.add("ada", box.ada(), []);
    box.advance(0);
    expect(box.ada()).toMatchObject({ running: [], focus: null });
  });
});

test("undoing a round's first turn leaves the round, though its question about the order lapsed afterwards", () => {
  const box = sandboxWith([]);
  const round = box.newRound();
  const turn = box.start("nextTurn", "");
  expect(round.wait).toBeNull();
  box.undo(turn);
  expect([box.encounter.round, box.encounter.state.turn]).toEqual([1, 0]);
});
