import { describe, expect, test } from "vitest";
import { run } from "../../../src/rules/core";
import { tft } from "../../../src/rules/tft";
import { playTurn } from "../../../src/rules/tft/autoplay";
import { asFigure, asItem, converted } from "../../../src/rules/migration/convert";
import { armed, begin, gear, highestHit, hitsDealt, itemState, rolling } from "./gear";
import { fighter, full, hex, keysOn, refusal } from "./table";

const [EAST, WEST] = [0, 180];
const dummy = fighter(6, { st: full(99) });
const duel = (items, state, at) => armed({ a: [fighter(14, state), items, at && [0, 0]], b: [dummy, [], at] });
const strike = (fight, weapon, total = 15, more = {}) =>
  fight.start("strike", "a", { target: "b", weapon, ...more }, rolling(total));

describe.each([
  ["Dagger", 1, -1, 0, 1],
  ["Staff", 1, 0, 0, 1],
  ["Rapier", 1, 0, 9, 1],
  ["Saber", 2, -2, 10, 1],
  ["Shortsword", 2, -1, 11, 1],
  ["Broadsword", 2, 0, 12, 1],
  ["Small Bow", 1, -1, 9, 2],
  ["Light Crossbow", 2, 0, 12, 2],
  ["Club", 1, 0, 9, 1],
  ["Javelin", 1, -1, 9, 1],
  ["Hammer", 1, 1, 10, 1],
  ["Mace", 2, -1, 11, 1],
  ["Small Ax", 1, 2, 11, 1],
  ["Morningstar", 2, 1, 13, 1],
  ["Spear", 1, 1, 11, 2],
  ["Halberd", 2, 0, 13, 2],
  ["Two-handed Sword", 3, -1, 14, 2],
  ["Battleaxe", 3, 0, 15, 2],
  ["Sling", 1, -2, 0, 2],
  ["Longbow", 1, 2, 11, 2],
  ["Heavy Crossbow", 3, 0, 15, 2],
])("%s", (weapon, dice, plus, st, hands) => {
  test(`does ${dice}d and ${plus}`, () => {
    expect([4, 5].map((face) => hitsDealt(duel([weapon]), { weapon }, face))).toEqual([
      4 * dice + plus,
      5 * dice + plus,
    ]);
  });

  test(`needs a full ST of ${st}, however hurt its wielder is`, () => {
    const withSt = (max) => refusal(() => strike(duel([weapon], { st: { value: 2, max: Math.max(2, max) } }), weapon));
    expect([withSt(st), withSt(st - 1)]).toEqual([undefined, st ? "tooWeak" : undefined]);
  });

  test(`takes ${hands} hands`, () => {
    const fight = duel([weapon, "Large Shield"]);
    strike(fight, weapon);
    expect(itemState(fight, "a", "Large Shield").slung).toBe(hands === 2);
    expect(highestHit(() => duel([weapon, "Large Shield"]), { weapon })).toBe(hands === 2 ? 14 : 13);
  });
});

describe("range", () => {
  test.each([
    [1, 14],
    [6, 14],
    [7, 13],
    [12, 13],
    [13, 12],
    [18, 12],
    [19, 11],
  ])("of %i hexes leaves a missile at adjDX %i, measured or stated", (hexes, adjDx) => {
    expect(highestHit(() => duel(["Longbow"], {}, [hexes, 0]), { weapon: "Longbow", hexes: 1 })).toBe(adjDx);
    expect(highestHit(() => duel(["Longbow"]), { weapon: "Longbow", hexes })).toBe(adjDx);
  });

  test.each([
    [1, 13],
    [2, 12],
    [5, 9],
  ])("of %i hexes leaves a throw at adjDX %i", (hexes, adjDx) => {
    expect(highestHit(() => duel(["Dagger"], {}, [hexes, 0]), { weapon: "Dagger", thrown: true })).toBe(adjDx);
    expect(highestHit(() => duel(["Dagger"]), { weapon: "Dagger", thrown: true, hexes })).toBe(adjDx);
  });

  test("follows the GM's chart", () => {
    const settings = { attacks: { megahex: 2, freeMegahexes: 0, megahexesAStep: 1 } };
    const make = () => armed({ a: [fighter(14), ["Sling"]], b: [dummy] }, settings);
    expect(highestHit(make, { weapon: "Sling", hexes: 7 })).toBe(10);
  });

  test("of a blow is two hexes for the long pole weapons, and a sword can't be thrown", () => {
    const at = (weapon, q, more) => refusal(() => strike(duel([weapon], {}, [q, 0]), weapon, 15, more));
    expect([at("Spear", 2), at("Halberd", 2), at("Spear", 3), at("Javelin", 2)]).toEqual([
      undefined,
      undefined,
      "notAdjacent",
      "notAdjacent",
    ]);
    expect(at("Broadsword", 2, { thrown: true })).toBe("notThrown");
  });
});

test("a heavy crossbow is shot every third turn, and at once in the next fight", () => {
  const fight = duel(["Heavy Crossbow"]);
  const shoot = () => refusal(() => strike(begin(fight), "Heavy Crossbow")) ?? "shot";
  expect([shoot(), shoot(), shoot(), shoot()]).toEqual(["shot", "reloading", "reloading", "shot"]);
  fight.encounter = { id: "next", round: 0, state: {} };
  expect(shoot()).toBe("shot");
});

describe("a weapon that is lost", () => {
  test("on a 17 lies on the ground until an action picks it up, and Undo takes that back", () => {
    const fight = begin(duel(["Broadsword"]));
    strike(fight, "Broadsword", 17);
    expect(refusal(() => strike(begin(fight), "Broadsword"))).toBe("dropped");
    const card = fight.start("pickUp", "a", { weapon: "Broadsword" });
    expect(refusal(() => strike(fight, "Broadsword"))).toBe("acted");
    expect(itemState(fight, "a", "Broadsword").dropped).toBe(0);
    fight.undo(card);
    expect(itemState(fight, "a", "Broadsword").dropped).toBe(1);
  });

  test("on an 18 is broken, in the next fight too, but its spare isn't", () => {
    const fight = duel([gear("Rapier", { quantity: 2 })]);
    expect([18, 18, 18].map((total) => refusal(() => strike(fight, "Rapier", total)))).toEqual([
      undefined,
      undefined,
      "broken",
    ]);
    expect(refusal(() => strike(begin(fight), "Rapier"))).toBe("broken");
  });

  test("by a throw is back in hand outside a turn, and for the next fight", () => {
    const fight = duel([gear("Javelin", { quantity: 2 })]);
    const hurl = () => refusal(() => strike(begin(fight), "Javelin", 15, { thrown: true })) ?? "thrown";
    expect([hurl(), hurl(), hurl()]).toEqual(["thrown", "thrown", "dropped"]);
    fight.encounter = null;
    expect(keysOn(strike(fight, "Javelin", 15, { thrown: true }))).toContain("tft.gear.picksUp");
    expect([hurl(), hurl(), hurl()]).toEqual(["thrown", "thrown", "dropped"]);
  });

  test("or stowed is refused", () => {
    const refused = (more) => refusal(() => strike(duel([gear("Club", more)]), "Club"));
    expect([refused({ inUse: false }), refused({ quantity: 0 })]).toEqual(["notAtHand", "noneLeft"]);
  });
});

describe("a pole weapon", () => {
  /** The slower `a` and the faster `b`, at (0, 0), once one has gone through these hexes. */
  function after(mover, start, hexes, weapons = ["Spear"]) {
    const [at, still] =
      mover === "a"
        ? [
            [...start, EAST],
            [0, 0, WEST],
          ]
        : [
            [0, 0, WEST],
            [...start, EAST],
          ];
    const fight = armed({ a: [fighter(9), weapons, at], b: [fighter(15, { st: full(99) }), [], still] });
    return begin(fight, () => hexes.forEach((to) => fight.drag(mover, [hex(...to)])));
  }

  test.each([
    ["after three straight hexes", "a", [-4, 0], [[-1, 0]], 7],
    [
      "after those, one at a time",
      "a",
      [-4, 0],
      [
        [-3, 0],
        [-2, 0],
        [-1, 0],
      ],
      7,
    ],
    ["after two", "a", [-3, 0], [[-1, 0]], 4],
    [
      "after three with a bend",
      "a",
      [-3, -1],
      [
        [-3, 0],
        [-1, 0],
      ],
      4,
    ],
    ["against a charge of one hex", "b", [-2, 0], [[-1, 0]], 7],
  ])("strikes first %s", (_, mover, start, hexes, hits) => {
    const fight = after(mover, start, hexes);
    expect([fight.order.current, refusal(() => fight.start("strike", "b", { target: "a" }))]).toEqual(["a", "notYet"]);
    expect(hitsDealt(fight, { weapon: "Spear" })).toBe(hits);
    expect(fight.order.current).toBe("b");
  });

  test("gains nothing by a shift, and nor does a sword by a charge", () => {
    expect(after("a", [-1, 1], [[-1, 0]]).order.current).toBe("b");
    expect(after("a", [-4, 0], [[-1, 0]], ["Broadsword"]).order.current).toBe("b");
  });

  test("may strike first by choice, where a better weapon is at hand", () => {
    const fight = after("b", [-2, 0], [[-1, 0]], ["Javelin", "Broadsword"]);
    expect([fight.order.current, refusal(() => strike(fight, "Broadsword"))]).toEqual(["b", "notYet"]);
    expect(hitsDealt(fight, { weapon: "Javelin" })).toBe(5);
  });

  test("with no map goes by the charge that is named, once the actions have begun", () => {
    const make = () => armed({ a: [fighter(5), ["Halberd", "Club"]], b: [dummy] });
    const hits = (charge) => hitsDealt(begin(make()), { weapon: "Halberd", charge });
    expect(["short", "straight", "against"].map(hits)).toEqual([6, 9, 9]);
    expect(refusal(() => hits("map"))).toBe("notYet");
    expect(refusal(() => strike(begin(make()), "Club", 15, { charge: "against" }))).toBe("notYet");
    expect(refusal(() => strike(make().deal({}), "Halberd", 15, { charge: "against" }))).toBe("notYet");
  });
});

test("a turn that plays itself uses the best weapon", () => {
  const table = duel(["Dagger", "Battleaxe"]).deal({}).table();
  run(playTurn(table, { plans: [], strikes: { a: "b" } }), rolling(5));
  expect(table.figure("b").state.st.value).toBe(90);
});

test("a weapon and a figure's own damage from format 1 strike as they did", () => {
  const state = converted(asFigure(tft), { st: full(8), dx: 12, adjDx: 10, damage: { dice: 2, bonus: 1 } }, 1);
  const old = (key, dice, bonus) => ({
    id: key,
    name: key,
    kind: "weapon",
    state: converted(asItem(tft, "weapon"), { key, dice, bonus }, 1),
  });
  const make = () => armed({ a: [state, [old("broadsword", 2, 0), old("smallBow", 1, -1)]], b: [dummy] });
  const results = ["", "broadsword", "smallBow"].map((weapon) => [
    highestHit(make, { weapon }),
    hitsDealt(make(), { weapon }),
  ]);
  expect(results).toEqual([
    [10, 7],
    [10, 6],
    [10, 2],
  ]);
});

describe.each(["smallBow", "lightCrossbow", ""])("a weapon from format 1 with the key '%s'", (key) => {
  const state = converted(asItem(tft, "weapon"), { key, dice: 2, bonus: 1 }, 1);
  const items = [{ id: "old", name: "Old", kind: "weapon", state }];
  const make = (q) => armed({ a: [fighter(12), items, [0, 0]], b: [dummy, [], [q, 0, EAST]] });

  test.each([1, 7, 25])("strikes as it did at %i hexes, from behind too", (q) => {
    expect([highestHit(() => make(q), { weapon: "old" }), hitsDealt(make(q), { weapon: "old" })]).toEqual([12, 7]);
  });

  test("rolls four dice at a target who dodges or defends, however that is said", () => {
    function diceAfter(option, dodging) {
      const [fight, dice] = [begin(make(1)), rolling(16)];
      if (option) fight.start(option, "b");
      fight.start("strike", "a", { target: "b", weapon: "old", dodging }, dice);
      return dice.counts[0];
    }
    expect([diceAfter(), diceAfter("dodge"), diceAfter("defend"), diceAfter(null, true)]).toEqual([3, 4, 4, 4]);
  });

  test("is swung after a move with no question", () => {
    const fight = begin(make(4), (fight) => fight.drag("a", [hex(3, 0)]));
    fight.sender = { confirmed: [] };
    expect(refusal(() => strike(fight, "old"))).toBeUndefined();
  });
});
