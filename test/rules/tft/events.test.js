import { describe, expect, test } from "vitest";
import { eventsOfType } from "../../../src/rules/core";
import { Fight, fighter, full, guard, HIT, psion, stab, win } from "./table";

const trio = (archer = 8) => new Fight({ a: psion(16), b: psion(12), archer: fighter(archer) });
const used = (power, result) => ({ type: "powerUsed", figure: "a", power, result });

describe("a psionic attack", () => {
  const play = (faces) => {
    const fight = trio().deal({ a: stab("b"), b: guard });
    return fight.answer(fight.showAll(fight.next()), "a", { x: 3 }, faces).events;
  };

  test("is reported from the defence to the damage", () => {
    expect(play([...win(2), 2, 2])).toEqual([
      { type: "defended", figure: "b", power: "Echo Hall" },
      { type: "willsFought", figure: "a", target: "b", outcome: "success" },
      used("Mental Stab", "worked"),
      { type: "attacked", figure: "a", target: "b", hit: true },
      { type: "damaged", figure: "b", amount: 5 },
      { type: "experience", figure: "a", points: 5 },
      { type: "experience", figure: "a", points: 3 },
    ]);
  });

  test.each([
    ["stopped", [1, 1, 1, 1, 1]],
    ["failed", [6, 6, 6, 1, 1]],
  ])("that has %s hits nobody", (result, faces) => {
    expect(play(faces).slice(2)).toEqual([
      used("Mental Stab", result),
      { type: "attacked", figure: "a", target: "b", hit: false },
    ]);
  });

  test("on an area is one power and an attack on each victim", () => {
    const fight = trio().deal({ a: { attack: "Area Blast", target: "b" }, b: {} });
    fight.place("b", "archer", 1);
    const ones = ({ count }) => Array(count).fill(1);
    const { events } = fight.answer(fight.showAll(fight.next()), "a", { x: 3 }, ones);
    expect(eventsOfType(events, "powerUsed")).toEqual([used("Area Blast", "stopped")]);
    expect(eventsOfType(events, "attacked").map(({ target }) => target)).toEqual(["b", "archer"]);
  });

  test("that can't reach its victim has failed", () => {
    const fight = trio().deal({ a: stab("archer"), b: guard });
    expect(eventsOfType(fight.show(fight.next(), "a").events, "powerUsed")).toEqual([used("Mental Stab", "failed")]);
  });
});

describe("a card that isn't played", () => {
  test("fizzles after a blow, whose damage is counted past armour", () => {
    const fight = trio(17).deal({ a: stab("b"), b: guard });
    fight.state("a").armour = 2;
    fight.next();
    expect(fight.showAll(fight.start("strike", "archer", { target: "a" }, [...HIT, 3])).events).toEqual([
      { type: "attacked", figure: "archer", target: "a", hit: true },
      { type: "damaged", figure: "a", amount: 1 },
      { type: "experience", figure: "archer", points: 1 },
      { type: "fizzled", figure: "a" },
      used("Mental Stab", "stopped"),
    ]);
  });

  test("may be a bluff, or be forfeited", () => {
    const fight = trio().deal({ a: { decoys: ["b"] }, b: stab("a") });
    expect(fight.start("giveUp", "b", { why: "ran" }).events).toEqual([{ type: "forfeited", figure: "b" }]);
    expect(fight.show(fight.next(), "a").events).toEqual([{ type: "bluffed", figure: "a" }]);
  });

  test("leaves the same events and waits whatever the plan was", () => {
    const seen = (choice) => {
      const fight = trio().deal({ b: guard });
      const [locked, slot] = [fight.plan("a", choice), fight.next()];
      const { wait } = slot;
      return { wait, events: [...locked.events, ...fight.pass(slot, "a").events] };
    };
    const real = seen(stab("b", { decoys: ["archer"] }));
    expect(real.events).toEqual([
      { type: "plansLocked", turn: 1 },
      { type: "passed", figure: "a", stage: "declare" },
      { type: "aborted", figure: "a" },
    ]);
    expect(real.wait).toMatchObject({ memory: { encounter: "encounter", turn: 1 }, tasks: [] });
    expect(seen({ attack: "Cortex Crush", target: "archer", decoys: ["b"], defence: "Sealed Vault" })).toEqual(real);
    expect(seen({ decoys: ["b", "archer"] })).toEqual(real);
  });
});

test("ST that is lowered on the sheet is reported as damage, once", () => {
  const fight = new Fight({ a: fighter(12, { st: full(20) }) }).deal({});
  fight.state("a").st.value -= 3;
  expect(fight.advance(0).events).toEqual([{ type: "damaged", figure: "a", amount: 3 }]);
  expect(fight.next().events).toEqual([]);
});

test("the sheet's rolls are reported", () => {
  const fight = trio();
  expect(fight.start("test", "a", { attribute: "psi" }, [3, 3, 3]).events).toEqual([
    { type: "attributeRolled", figure: "a", attribute: "psi", made: false },
  ]);
  expect(fight.start("wills", "a", { x: 3 }, win(3)).events).toEqual([
    { type: "willsFought", figure: "a", outcome: "success" },
  ]);
  const asked = fight.start("wills", "a", { target: "b", x: 3 }, [1, 1, 1]);
  expect(asked.wait.memory.attacker).toEqual({ id: "a", name: "a" });
  expect(fight.answer(asked, "b", {}, [1, 1, 1]).events).toEqual([
    { type: "willsFought", figure: "a", target: "b", outcome: "tie" },
  ]);
});
