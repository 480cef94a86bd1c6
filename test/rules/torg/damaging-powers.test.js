import { describe, expect, test } from "vitest";
import { entry, pointsOn } from "./fight-support";
import { EVEN, HIGH, questionsIn, refusal, sandboxWith } from "./support";

const KEVLAR = entry("armour", "kevlar");
const HURTS = { damage: "physical", bonusTo: "effect" };
const VILLAIN = { side: "villains", rated: false };

describe("a power that deals damage", () => {
  test.each([
    ["physical", 3],
    ["ignoresArmour", 8],
  ])("of the kind %s carries its bonus against Toughness", (damage, points) => {
    const box = sandboxWith([], { power: { ...HURTS, damage } });
    box.add("bo", VILLAIN, [KEVLAR]);
    expect(pointsOn(box.use({ targets: ["bo"] }, [HIGH, HIGH]))).toEqual([points]);
    expect(box.state("bo").shock.value).toBe(points === 3 ? 2 : 7);
  });

  test("hurts nobody when it fails", () => {
    const box = sandboxWith([], { power: HURTS });
    expect(pointsOn(box.use({ targets: ["bo"] }, [2, HIGH]))).toEqual([]);
  });

  test("asks before it is spent on nobody", () => {
    const box = sandboxWith([], { power: HURTS });
    box.sender = { confirmed: [] };
    expect(refusal(() => box.use())).toBe("refusal.hurtsNobody");
  });

  test("hurts only those who don't resist it", () => {
    const box = sandboxWith([], { base: { radius: 3 }, power: { ...HURTS, resistedBy: "mind" } });
    box.add("di", VILLAIN);
    const card = box.use({ targets: ["bo", "cy", "di"] }, [EVEN, HIGH]);
    box.answer(card, "bo", { choice: 0 }, [HIGH]);
    box.answer(card, "cy", { choice: 0 }, [2]);
    box.pass(card, "di");
    expect(["bo", "cy", "di"].map((id) => box.state(id).shock.value)).toEqual([0, 1, 1]);
  });

  test("offers everyone in its area the buy-off side by side", () => {
    const box = sandboxWith([], { base: { radius: 3 }, power: HURTS });
    for (const id of ["bo", "cy"]) box.add(id, { side: "villains", possibilities: 1 });
    const card = box.use({ targets: ["bo", "cy"] }, [HIGH, HIGH]);
    expect(questionsIn(box)).toEqual(["buyOff bo", "buyOff cy"]);
    box.answer(card, "cy", { choice: 0 });
    box.pass(card, "bo");
    expect(["bo", "cy"].map((id) => box.state(id).shock.value)).toEqual([2, 0]);
  });

  test("hurts whoever walks into its area, once", () => {
    const box = sandboxWith([], { base: { radius: 3 }, power: HURTS });
    Object.entries({ ada: 0, bo: 8, cy: 20 }).forEach(([id, x]) => box.scene.put(id, { x, y: 0 }));
    box.use({ targets: ["bo"] }, [EVEN, HIGH]);
    for (const x of [9, 20, 9]) box.drag("cy", [{ x, y: 0 }]);
    expect(["bo", "cy"].map((id) => box.state(id).shock.value)).toEqual([1, 1]);
  });

  test("needs the GM's approval to begin dealing it", () => {
    const box = sandboxWith([]);
    const { build } = box.figure("ada").items[0].state;
    const card = box.start("propose", "ada", { power: "power", build, details: HURTS });
    expect(JSON.stringify(card.log)).toContain("torg.damageKinds.physical");
    expect(box.figure("ada").items[0].state.damage).toBe("none");
  });

  test.each([
    ["telekineticAttack", 8],
    ["psychicWind", 5],
    ["psychicAssault", 12],
  ])("from the compendium, %s, comes to %i result points through Kevlar", (key, points) => {
    const box = sandboxWith([]);
    box.add("ada", box.ada(), [entry("power", key)]);
    box.add("bo", VILLAIN, [KEVLAR]);
    const card = box.use({ power: key, targets: ["bo"] }, [HIGH, HIGH]);
    if (card.wait) box.pass(card, "bo");
    expect(pointsOn(card)).toEqual([points]);
  });
});
