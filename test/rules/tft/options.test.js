import { describe, expect, test } from "vitest";
import { eventsOfType, range } from "../../../src/rules/core";
import { armed, begin, gear, hitsDealt, itemState, rolling } from "./gear";
import { Fight, fighter, full, guard, hex, keysOn, psion, refusal, stab } from "./table";

const [EAST, WEST] = [0, 180];
const placeOf = (fight, id) =>
  (({ x, y }) => [x, y].map((each) => Math.round(each * 100) / 100 + 0))(fight.scene.bases.get(id));
const giveAnswer = (fight, card, standing, faces) =>
  fight.move(card, { kind: "pass", offer: card.wait.offers[0].id, standing }, faces);

describe("Dodge and Defend", () => {
  const ATTACKS = [{ weapon: "Dagger" }, { weapon: "Dagger", thrown: true }, { weapon: "Sling" }];
  function diceAfter(option, input) {
    const fight = begin(armed({ a: [fighter(14), ["Dagger", "Sling"]], b: [fighter(9), ["Staff"]] }));
    if (option) fight.start(option, "b");
    const dice = rolling(16);
    fight.start("strike", "a", { target: "b", ...input }, dice);
    return dice.counts[0];
  }

  test("each meet their own kind of attack", () => {
    expect(ATTACKS.map((input) => diceAfter("dodge", input))).toEqual([3, 4, 4]);
    expect(ATTACKS.map((input) => diceAfter("defend", input))).toEqual([4, 3, 3]);
  });

  test("leave the GM's `dodging` to meet any", () => {
    for (const option of [null, "dodge", "defend"]) {
      expect(ATTACKS.map((input) => diceAfter(option, { ...input, dodging: true }))).toEqual([4, 4, 4]);
    }
  });

  test("aren't widened by another player's `dodging`", () => {
    const fight = begin(armed({ a: [fighter(14)], b: [fighter(9)] }));
    fight.start("dodge", "b");
    fight.sender = { isGM: false, mayAnswer: (who) => who === "a" };
    const dice = rolling(16);
    fight.start("strike", "a", { target: "b", dodging: true }, dice);
    expect([dice.counts[0], fight.seat("b").against]).toEqual([3, "missiles"]);
  });

  test.each([
    ["bare hands", {}, [], "unarmed"],
    ["a dropped sword", fighter(9), [gear("Saber", { dropped: 1 })], "unarmed"],
    ["a stowed sword", fighter(9), [gear("Saber", { inUse: false })], "unarmed"],
    ["a typed weapon", { damage: { dice: 2, bonus: 0 } }, [], undefined],
  ])("Defend with %s", (_, state, items, code) => {
    const fight = begin(armed({ b: [state] }));
    fight.add("b", state, items);
    expect(refusal(() => fight.start("defend", "b"))).toBe(code);
  });

  test("an engaged figure is asked before it dodges", () => {
    const fight = begin(armed({ a: [fighter(14), [], [0, 0, EAST]], b: [fighter(9), [], [1, 0]] }));
    fight.sender = { confirmed: [] };
    expect(refusal(() => fight.start("dodge", "b"))).toBe("dodgesEngaged");
  });

  test.each([
    ["a sword", ["Saber"], "dodgesEngaged"],
    ["a dropped sword", [gear("Saber", { dropped: 1 })], undefined],
    ["bare hands", [], undefined],
  ])("only an armed enemy engages: %s", (_, items, code) => {
    const fight = armed({ a: [{}, [], [0, 0, EAST]], b: [fighter(9), [], [1, 0]] });
    begin(fight).add(
      "a",
      {},
      items.map((item) => (typeof item === "string" ? gear(item) : item)),
    );
    fight.sender = { confirmed: [] };
    expect(refusal(() => fight.start("dodge", "b"))).toBe(code);
  });
});

describe("Disengage", () => {
  const melee = (enemyDx, onMap = true) =>
    begin(armed({ a: [fighter(enemyDx), [], onMap && [0, 0, EAST]], b: [fighter(10), [], onMap && [1, 0, WEST]] }));
  const blow = (fight) => refusal(() => fight.start("strike", "a", { target: "b" }, rolling(16)));

  test("steps one hex away as the action, and Undo steps back", () => {
    const fight = melee(9);
    const card = fight.start("disengage", "b");
    expect([placeOf(fight, "b"), fight.order.current]).toEqual([[2, 0], "a"]);
    fight.undo(card);
    expect([placeOf(fight, "b"), fight.order.current]).toEqual([[1, 0], "b"]);
  });

  test.each([true, false])("escapes only slower enemies (on a map: %s)", (onMap) => {
    const [faster, equal, slower] = [11, 10, 9].map((adjDx) => melee(adjDx, onMap));
    expect(refusal(() => faster.start("disengage", "b"))).toBe("notYet");
    for (const fight of [equal, slower]) fight.start("disengage", "b");
    expect([faster, equal, slower].map(blow)).toEqual([undefined, undefined, onMap ? "notAdjacent" : "disengaged"]);
  });

  test("needs an enemy, and a free hex", () => {
    const [alone, walled] = [melee(9), melee(9)];
    alone.scene.put("a", hex(-5, 0));
    walled.scene.addWall([1.2, -2, 1.2, 2]);
    expect([alone, walled].map((fight) => refusal(() => fight.start("disengage", "b")))).toEqual([
      "notEngaged",
      "noRoom",
    ]);
  });
});

describe("a forced retreat", () => {
  const pair = (b = {}, onMap = true, a = {}) =>
    armed({ a: [fighter(14, a), ["Longbow"], onMap && [0, 0, EAST]], b: [fighter(9, b), [], onMap && [1, 0, WEST]] });
  /** `a` hits, and `b` strikes back on this total. Gives the card that asks. */
  function exchange(fight, { total = 16, input, face } = {}) {
    hitsDealt(begin(fight), input, face);
    if (!fight.order.over) fight.start("strike", "b", { target: "a" }, rolling(total));
    return fight.start("callRetreats", "");
  }

  test.each([
    [false, [0, 0]],
    [true, [1, 0]],
  ])("pushes the loser a hex, once, and Undo puts both back (following: %s)", (follow, victorAt) => {
    const fight = pair();
    const card = fight.answer(exchange(fight), "a", { follow });
    expect([placeOf(fight, "a"), placeOf(fight, "b")]).toEqual([victorAt, [2, 0]]);
    expect(refusal(() => fight.start("forceRetreat", "a"))).toBe("noRetreat");
    fight.undo(card);
    expect([placeOf(fight, "a"), placeOf(fight, "b")]).toEqual([
      [0, 0],
      [1, 0],
    ]);
  });

  test("is a line with no map, and the action answers the card", () => {
    const fight = pair({}, false);
    const card = exchange(fight);
    expect(fight.start("forceRetreat", "a")).toBe(card);
    expect([keysOn(card), card.wait]).toEqual([["tft.retreat.stays"], null]);
  });

  test.each([
    ["armour has stopped the blow", { armour: 3 }, {}],
    ["the victor is hurt too", {}, { total: 5 }],
    ["it was a shot", {}, { input: { weapon: "Longbow" } }],
    ["the loser is down", { st: full(4) }, {}],
  ])("isn't offered if %s", (_, b, how) => expect(exchange(pair(b), how).wait).toBeNull());

  test("waits until everyone has acted", () => {
    const fight = begin(pair());
    hitsDealt(fight);
    expect([fight.start("callRetreats", "").wait, refusal(() => fight.start("forceRetreat", "a"))]).toEqual([
      null,
      "turnNotOver",
    ]);
  });

  test("goes round someone who stands behind, and isn't offered against a wall", () => {
    const [crowded, walled] = [pair(), pair()];
    crowded.add("c", fighter(1, { st: { value: 1, max: 9 } }));
    crowded.scene.put("c", hex(2, 0));
    crowded.answer(exchange(crowded), "a");
    expect(placeOf(crowded, "b").map(Math.abs)).toEqual([1.5, 0.87]);
    walled.scene.addWall([1.2, -2, 1.2, 2]);
    expect(exchange(walled).wait).toBeNull();
  });

  test("goes by a standing answer from then on", () => {
    const [eager, content] = [pair(), pair()];
    giveAnswer(eager, exchange(eager), "forceBackAndFollow");
    giveAnswer(content, exchange(content), "neverForceBack");
    expect([eager, content].map((fight) => [exchange(fight).wait, placeOf(fight, "b")])).toEqual([
      [null, [3, 0]],
      [null, [1, 0]],
    ]);
  });

  test("that is left unanswered holds up no round", () => {
    const fight = pair();
    const card = exchange(fight);
    fight.sender = { isGM: true, confirmed: [] };
    fight.newRound();
    expect([card.wait, placeOf(fight, "b")]).toEqual([null, [1, 0]]);
  });
});

describe("a mob", () => {
  const ids = range(1, 6).map((n) => `Goblin (${n})`);
  const goblins = (adjDxs, hero, items = ["Club"], side = () => "Goblins") =>
    begin(
      armed({
        hero: [fighter(hero, { st: full(99) })],
        ...Object.fromEntries(ids.map((id, at) => [id, [fighter(adjDxs[at], { side: side(at) }), items]])),
      }),
    );
  const attack = (fight, id = ids[0]) => fight.start("mobAttack", id, {}, ({ count }) => Array(count).fill(2));
  const attackers = ({ events }) => eventsOfType(events, "attacked").map(({ figure }) => ids.indexOf(figure) + 1);

  test("attacks with its weapons on one card, the quickest first", () => {
    const fight = goblins([9, 11, 10, 11, 12, 9], 8, ["Dagger", "Hammer"]);
    expect(attackers(attack(fight))).toEqual([5, 2, 4, 3, 1, 6]);
    expect([fight.state("hero").st.value, fight.order.current]).toEqual([81, "hero"]);
  });

  test.each([
    ["no side", () => ""],
    ["its side spelt in two ways", (at) => (at % 2 ? "Goblins" : "goblins ")],
  ])("with %s doesn't turn on itself", (_, side) => {
    const fight = goblins([9, 9, 9, 9, 9, 9], 8, ["Club"], side);
    expect([attackers(attack(fight)), fight.state("hero").st.value]).toEqual([[1, 2, 3, 4, 5, 6], 87]);
  });

  test("leaves those who are slower than an enemy for later", () => {
    const fight = goblins([9, 11, 11, 11, 11, 9], 10);
    expect(attackers(attack(fight))).toEqual([2, 3, 4, 5]);
    fight.next();
    expect(attackers(attack(fight))).toEqual([1, 6]);
  });

  test("is asked once about a retreat", () => {
    const fight = goblins([11, 11, 11, 11, 11, 11], 12, [gear("Club", { bonus: -1 })]);
    fight.next();
    attack(fight);
    expect(fight.start("callRetreats", "").wait.offers).toHaveLength(1);
  });

  test("is refused before its moment", () => {
    expect(refusal(() => attack(goblins([9, 9, 9, 9, 9, 9], 10)))).toBe("notYet");
  });

  test("strikes what is near, shoots what is far, and throws only a spare weapon", () => {
    const goblin = (items, q, r) => [fighter(12, { side: "Goblins" }), items, [q, r]];
    const fight = armed({
      hero: [fighter(8, { st: full(99) }), [], [0, 0]],
      [ids[0]]: goblin(["Longbow", "Staff"], 1, 0),
      [ids[1]]: goblin(["Longbow", "Battleaxe"], 4, 0),
      [ids[2]]: goblin(["Mace"], 0, 3),
      [ids[3]]: goblin(["Javelin", "Staff"], -3, 0),
    });
    const { events } = attack(begin(fight));
    expect(eventsOfType(events, "damaged").map(({ amount }) => amount)).toEqual([2, 4, 1]);
    expect([itemState(fight, ids[2], "Mace").dropped, itemState(fight, ids[3], "Javelin").dropped]).toEqual([0, 1]);
  });
});

test("companions lay no cards, and aren't waited for", () => {
  const fight = new Fight({ a: psion(16), b: fighter(12), c: fighter(11) }).deal({ a: guard });
  expect(fight.encounter.state.phase).toBe("moving");
});

describe("a psion's standing answers", () => {
  const ones = ({ count }) => Array(count).fill(1);

  test("roll a battle at once, but none shows or withholds a card", () => {
    const fight = new Fight({ a: psion(16), b: psion(12) });
    const slot = () => fight.deal({ a: stab("b"), b: guard }).next();
    const first = slot();
    expect(first.wait.offers[0].standing).toBeUndefined();
    giveAnswer(fight, fight.showAll(first), "usualDice", ones);
    const second = fight.show(slot(), "a");
    fight.answer(second, "b", { secret: fight.plans.b.defence }, ones);
    expect([second.wait, eventsOfType(second.events, "willsFought").length]).toEqual([null, 1]);
  });

  test("resist at once", () => {
    const fight = new Fight({ a: psion(16), b: psion(12, { standingAnswers: ["resistAtOnce"] }) });
    const card = fight.start("wills", "a", { target: "b", x: 3 }, [1, 1, 1, 6, 6, 6]);
    expect([card.wait, eventsOfType(card.events, "willsFought")[0].outcome]).toEqual([null, "success"]);
  });
});
