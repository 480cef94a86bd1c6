import { describe, expect, test } from "vitest";
import { asItem, converted } from "../../../src/rules/migration/convert";
import { tft } from "../../../src/rules/tft";
import { loadPack } from "../../../tools/packs/load";
import { Fight, fighter, guard, psion, refusal, stab, win } from "./table";

const MISS = [5, 5, 6];
const weapons = loadPack("tft", "gear")
  .filter(({ type }) => type === "tftWeapon")
  .map(({ name, system }) => ({ id: name, name, kind: "weapon", state: system }));

describe("reach", () => {
  const reaches = (weapon, hexes, own) => {
    const fight = new Fight({ b: fighter(9) });
    fight.add("a", fighter(12, own), weapons);
    if (hexes) fight.place("a", "b", hexes);
    return refusal(() => fight.start("strike", "a", { target: "b", weapon }, MISS)) ?? true;
  };

  test("of a sword is the next hex, and is left to the table with no map", () => {
    const distances = [1, 1.4, 2, 13, null];
    expect(distances.map((hexes) => reaches("Broadsword", hexes))).toEqual([
      true,
      true,
      "notAdjacent",
      "notAdjacent",
      true,
    ]);
  });

  test("of the missile weapons alone goes further", () => {
    expect(weapons.flatMap(({ id }) => (reaches(id, 13) === true ? id : [])).sort()).toEqual([
      "Heavy Crossbow",
      "Light Crossbow",
      "Longbow",
      "Sling",
      "Small Bow",
    ]);
  });

  test("of a figure's own damage is as its sheet says", () => {
    expect([reaches("", 13), reaches("", 13, { damage: { missile: true } })]).toEqual(["notAdjacent", true]);
  });

  test.each([
    ["broadsword", false],
    ["smallBow", true],
    ["", true],
  ])("of a weapon from format 1 with the key '%s' is a missile's: %s", (key, missile) => {
    expect(converted(asItem(tft, "weapon"), { key, dice: 1, bonus: 0 }, 1).missile).toBe(missile);
  });
});

describe("a dodge", () => {
  const begun = () => {
    const fight = new Fight({ a: fighter(14), b: fighter(12) }).deal({});
    fight.next();
    return Object.assign(fight, { sender: { isGM: false, mayAnswer: (who) => who === "a" } });
  };

  test("is the target's action, and every blow at it then rolls four dice", () => {
    const fight = begun();
    fight.start("dodge", "b");
    fight.start("strike", "a", { target: "b" }, [4, 4, 4, 4]);
    expect([fight.order.over, refusal(() => fight.start("strike", "b", { target: "a" }))]).toEqual([true, "acted"]);
    expect(fight.deal({}).seat("b").dodging).toBe(false);
  });

  test("is not for the attacker to declare, unless the target is theirs too", () => {
    const fight = begun();
    const strike = () => fight.start("strike", "a", { target: "b", dodging: true }, [4, 4, 4, 4]);
    expect(refusal(strike)).toBe("ownerDodges");
    fight.sender = { isGM: true };
    strike();
    expect(fight.seat("b").dodging).toBe(true);
  });

  test("is not open to one who has struck or run", () => {
    const fight = new Fight({ a: fighter(14), b: fighter(12) }).deal({});
    fight.start("giveUp", "b", { why: "ran" });
    fight.next();
    fight.start("strike", "a", { target: "b" }, MISS);
    expect(["a", "b"].map((id) => refusal(() => fight.start("dodge", id)))).toEqual(["acted", "dodgesAndRuns"]);
  });

  test("is not open to a psion who has attacked, and forfeits an attack that is still face down", () => {
    const fight = new Fight({ a: psion(16), b: psion(12), c: fighter(14) }).deal({ a: stab("b"), b: stab("a") });
    fight.start("dodge", "b");
    expect(fight.seat("b").attack).toBe("forfeited");
    fight.answer(fight.showAll(fight.next()), "a", { x: 3 }, [...win(5), 1, 1]);
    expect(refusal(() => fight.start("dodge", "a"))).toBe("psionCantDodge");
    expect(refusal(() => fight.start("strike", "c", { target: "a", dodging: true }))).toBe("psionCantDodge");
  });
});

test("a fallen psion attacks with the mind, and stays down", () => {
  const fight = new Fight({ a: psion(16, { fallen: true }), b: psion(12) }).deal({ a: stab("b"), b: guard });
  fight.answer(fight.showAll(fight.next()), "a", { x: 3 }, [...win(2), 1, 1]);
  expect([fight.state("b").st.value, fight.state("a").fallen]).toEqual([17, true]);
});
