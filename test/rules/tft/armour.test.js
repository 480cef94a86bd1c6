import { describe, expect, test } from "vitest";
import { asFigure, converted } from "../../../src/rules/migration/convert";
import { tft } from "../../../src/rules/tft";
import { armed, begin, gear, highestHit, hitsDealt } from "./gear";
import { fighter, full } from "./table";

const bare = { st: full(40), dx: 14, adjDx: 14 };
/** Its blow or shot does 12 damage. */
const attacker = (missile = false) => fighter(10, { damage: { dice: 4, bonus: 0, missile } });

const stopped = (state, items, from = "front") =>
  12 - hitsDealt(armed({ a: [attacker()], b: [state, items] }), { from });

/** The hits that it stops in front, the adjDX that it hits on, and its MA. */
function scores(state, items) {
  const make = () => armed({ a: [state, items], b: [fighter(6)] });
  return [stopped(state, items), highestHit(make), tft.rollData(make().state("a")).ma];
}

test.each([
  [[], 0, 14, 10],
  [["Cloth"], 1, 13, 10],
  [["Leather"], 2, 12, 8],
  [["Chainmail"], 3, 11, 6],
  [["Half-plate"], 4, 10, 6],
  [["Plate"], 5, 9, 6],
  [["Small Shield"], 1, 14, 10],
  [["Large Shield"], 2, 13, 10],
  [["Chainmail", "Large Shield"], 5, 10, 6],
  [["Cloth", "Plate", "Small Shield", "Large Shield"], 7, 8, 6],
])("%j stops %i, at adjDX %i and MA %i", (items, ...expected) => expect(scores(bare, items)).toEqual(expected));

test("what isn't worn counts for nothing", () => {
  expect(scores(bare, [gear("Plate", { inUse: false }), gear("Large Shield", { quantity: 0 })])).toEqual([0, 14, 10]);
});

test("armour sets the order of action", () => {
  const fight = begin(armed({ a: [bare, ["Chainmail"]], b: [fighter(12)] }));
  expect(fight.order).toMatchObject({ current: "b", initiatives: { a: 11, b: 12 } });
});

describe("a shield", () => {
  const byArc = (shield) => ["front", "side", "rear"].map((from) => stopped(bare, ["Leather", shield], from));

  test("covers the front when ready, and the rear at no cost in DX when slung", () => {
    const slung = gear("Large Shield", { slung: true });
    expect([byArc("Large Shield"), byArc(slung)]).toEqual([
      [4, 2, 2],
      [2, 2, 4],
    ]);
    expect(scores(bare, [slung])).toEqual([0, 14, 10]);
  });

  test("meets a missile by the map", () => {
    const from = (q) => hitsDealt(armed({ a: [attacker(true), [], [q, 0]], b: [bare, ["Large Shield"], [0, 0, 0]] }));
    expect([from(4), from(-4)]).toEqual([10, 12]);
  });
});

describe("a typed armour from format 1", () => {
  const typed = converted(asFigure(tft), { st: full(40), dx: 12, adjDx: 10, ma: 8, armour: 3 }, 1);

  test("gives the same results from every side", () => {
    expect([...scores(typed, []), stopped(typed, [], "rear")]).toEqual([3, 10, 8, 3]);
  });

  test("is added to by a shield, and replaced by a suit", () => {
    expect(scores(typed, ["Large Shield"])).toEqual([5, 9, 8]);
    expect([scores(typed, ["Cloth"]), scores(typed, ["Plate"])]).toEqual([
      [1, 11, 10],
      [5, 7, 6],
    ]);
  });

  test("follows a rise in DX, as worn armour does", () => {
    const raised = (state, items) =>
      tft.rollData(
        armed({ a: [state, items] })
          .type("a", { dx: state.dx + 1 })
          .state("a"),
      ).adjDx;
    expect([raised(typed, []), raised(typed, ["Plate"]), raised(bare, ["Leather"])]).toEqual([11, 8, 13]);
  });
});

test("an adjDX that is typed for a spell counts under a suit", () => {
  expect(scores({ ...bare, adjDx: 11 }, ["Leather"])).toEqual([2, 9, 8]);
});
