import { describe, expect, test } from "vitest";
import { entry, fightWith, PISTOL, totalsOf } from "./fight-support";
import { EVEN, lineOf, refusal } from "./support";

const BETSY = { ...PISTOL, id: "betsy", name: "Betsy the pistol" };

/** Rook has fire combat 12 and melee weapons 11. */
function shop(possibilities = 9) {
  const items = [PISTOL, BETSY, entry("weapon", "uzi"), { ...entry("weapon", "knife"), name: "Pistol butt" }];
  const box = fightWith(items, { rook: { possibilities }, thug: { attributes: { toughness: 30 } } });
  box.buy = (name, more) => box.start("specialise", "rook", { trait: "Fire combat", name, ...more });
  box.totals = () => items.map(({ id }) => totalsOf(box.settle(box.attack({ weapon: id })))[0]);
  box.rook = () => box.state("rook");
  return box;
}

describe("a specialisation", () => {
  test("in a type costs 1, and adds 1 with that skill's weapons of that name", () => {
    const box = shop();
    box.buy(" Pistol ");
    expect(box.rook()).toMatchObject({ possibilities: 8, ledger: [{ points: -1 }] });
    expect(box.totals()).toEqual([13, 13, 12, 11]);
  });

  test("in a trademark item costs 2, and adds 2 with it alone, in place of its type's 1", () => {
    const box = shop();
    box.buy(BETSY.name, { trademark: true });
    expect([box.rook().possibilities, box.totals()]).toEqual([7, [12, 14, 12, 11]]);
    box.buy("pistol");
    expect(box.totals()).toEqual([13, 14, 12, 11]);
  });

  test("is rolled by its name or id, and leaves the plain skill as it was", () => {
    const box = shop();
    box.buy("Trick shots");
    const totalOf = (trait) =>
      lineOf(box.settle(box.start("roll", "rook", { trait }, [EVEN])), "check.total").text.data.total.value;
    expect(["trick shots", box.rook().specialisations[0].id, "fireCombat"].map(totalOf)).toEqual([13, 13, 12]);
  });

  test("follows the GM's chart, and is taken back by Undo", () => {
    const box = shop();
    box.settings = { specialisation: { type: { bonus: 3, price: 4 } } };
    const card = box.buy("Uzi");
    expect([box.rook().possibilities, box.totals()[2]]).toEqual([5, 15]);
    for (const each of box.cards.slice(box.cards.indexOf(card)).reverse()) box.undo(each);
    expect(box.rook()).toMatchObject({ possibilities: 9, specialisations: [], ledger: [] });
  });

  test("counts for nothing with no name, or once its skill is deleted", () => {
    const specialisations = [
      { id: "a", skill: "fireCombat", name: " " },
      { id: "b", skill: "gone", name: "pistol" },
    ];
    const box = fightWith([PISTOL], { rook: { specialisations } });
    expect(totalsOf(box.attack())[0]).toBe(12);
    expect(refusal(() => box.start("roll", "rook", { trait: "b" }))).toBe("refusal.noSkill");
  });

  test.each([
    ["specialisation.noSkill", "Uzi", { trait: "" }],
    ["specialisation.unskilled", "Jeep", { trait: "landVehicles" }],
    ["specialisation.noName", " ", {}],
    ["specialisation.had", "uzi", {}],
    ["specialisation.oneTrademark", "Uzi", { trademark: true }],
    ["party.refusal.tooFew", "pistol", {}],
  ])("is refused for %s", (reason, name, more) => {
    const box = shop(3);
    box.buy("Uzi");
    box.buy(BETSY.name, { trademark: true });
    expect(refusal(() => box.buy(name, more))).toBe(reason);
  });
});
