import { describe, expect, test } from "vitest";
import { eventsOfType, knownTable, oddsOf, range, rollDataOf, Table } from "../../../src/rules/core";
import { asFigure, converted } from "../../../src/rules/migration/convert";
import { sw } from "../../../src/rules/sw";
import { endings } from "../../../src/rules/sw/endings";
import { guess } from "../../../src/rules/sw/guess";
import { item, lineOf, psychic, refusal, ROUTINE, scene, score } from "./support";

/** Ann is a fighter with no bonuses, and the ogre has armour class 9 [10] and 20 hit points. */
function armed(items, state = {}) {
  const box = scene();
  box.add("ann", psychic(state), items);
  return box;
}
const strike = (box, faces, input = {}, actor = "ann") =>
  box.start("strike", actor, { target: "ogre", ...input }, faces);
const hits = (card) => eventsOfType(card.events, "attacked").map(({ hit }) => hit);
const lost = (box, id = "ogre") => box.state(id).hitPoints.max - box.state(id).hitPoints.value;

/** The lowest face that hits, found by playing each and taking it back. */
function needed(box, input = {}, actor = "ann") {
  return range(1, 20).find((face) => {
    const card = strike(box, ({ count, sides }) => Array(count).fill(sides === 20 ? face : 1), input, actor);
    box.undo(card);
    return hits(card)[0];
  });
}

function placed(box, feet) {
  box.scene.put("ann", { x: 0 });
  box.scene.put("ogre", { x: feet });
  return box;
}

describe.each([
  ["dagger", -1, null, 1],
  ["shortSword", -1, null, 1],
  ["shortBow", -1, 50, 2],
  ["lightCrossbow", -1, 60, 1],
  ["club", 0, null, 1],
  ["mace", 0, null, 1],
  ["longSword", 0, null, 1],
  ["staff", 0, null, 1],
  ["spear", 0, 20, 1],
  ["handAxe", 0, 10, 1],
  ["sling", 0, 30, 1],
  ["longBow", 0, 70, 2],
  ["battleAxe", 1, null, 1],
  ["twoHandedSword", 1, null, 1],
  ["polearm", 1, null, 1],
  ["heavyCrossbow", 1, 80, 1],
])("a %s", (key, plus, feet, shots) => {
  test(`does 1d6 and ${plus}, ${shots} times a round`, () => {
    const box = armed([item(key)]);
    strike(
      box,
      range(1, shots).flatMap(() => [10, 6]),
    );
    expect(lost(box)).toBe(shots * (6 + plus));
  });

  if (feet)
    test(`has a range of ${feet} ft, and reaches twice that at −2`, () => {
      const at = (distance) => placed(armed([item(key)]), distance);
      expect([feet, feet + 5, 2 * feet].map((distance) => needed(at(distance)))).toEqual([10, 12, 12]);
      expect(refusal(() => strike(at(2 * feet + 5)))).toMatchObject({ why: "tooFar", range: 2 * feet });
      expect(needed(armed([item(key)]), { longRange: true })).toBe(12);
    });
  else
    test("asks first from beyond 10 ft", () => {
      const box = placed(armed([item(key)]), 15);
      box.sender = { confirmed: [] };
      expect(refusal(() => strike(box)).why).toBe("outOfReach");
    });
});

test("a hit does at least 1", () => {
  const box = armed([item("dagger")]);
  strike(box, [10, 1]);
  expect(lost(box)).toBe(1);
});

test.each([
  ["lightCrossbow", [true, false, true, false, true]],
  ["heavyCrossbow", [true, false, false, false, true]],
  ["longSword", [true, true, true, true, true]],
])("two tries in each round with a %s go %j", (key, expected) => {
  const box = armed([item(key)]);
  const tries = range(0, 4).map((at) => {
    if (at % 2 === 0) box.newRound([1, 2]);
    return refusal(() => strike(box, () => [1]))?.why !== "reloading";
  });
  expect(tries).toEqual(expected);
});

test.each([
  ["fighter", [0, 1, 2, 2, 3, 4, 4, 5, 6, 6]],
  ["cleric", [0, 0, 0, 1, 1, 2, 2, 3, 4, 5]],
  ["magicUser", [0, 0, 0, 0, 1, 1, 2, 2, 3, 3]],
  ["thief", [0, 0, 0, 1, 1, 2, 2, 3, 4, 5]],
  ["elf", [0, 1, 2, 2, 3, 4, 4, 5, 5, 5]],
])("a %s's attack bonuses are %j, with a weapon or without", (calling, bonuses) => {
  for (const items of [[], [item("club")]]) {
    expect(range(1, 10).map((level) => 10 - needed(armed(items, { calling, level })))).toEqual(bonuses);
  }
});

test("a monster adds its hit dice, up to 15, and not its Strength", () => {
  const bonus = (level) => {
    const box = armed([item("club")], { calling: "monster", level, strength: score(18) });
    box.state("ogre").armourClass = 20;
    return 20 - needed(box);
  };
  expect([0, 4, 15, 20].map(bonus)).toEqual([0, 4, 15, 15]);
});

test("Strength counts in melee and Dexterity for a throw, as they now are, unless the chart says not", () => {
  const state = { strength: score(15), dexterity: score(8, 13) };
  const box = armed([item("spear", { bonus: 2 })], state);
  expect([needed(box), needed(box, { thrown: true }), needed(placed(box, 15))]).toEqual([7, 9, 9]);
  const other = armed([item("spear")], state);
  other.settings = { fighting: { toHit: false, damage: true } };
  expect(needed(other)).toBe(10);
  strike(other, [10, 3]);
  expect(lost(other)).toBe(4);
});

test("a weapon that is put away, or used up, is refused", () => {
  for (const state of [{ inUse: false }, { quantity: 0 }]) {
    expect(refusal(() => strike(armed([item("mace", state)]), [], { weapon: "mace" })).why).toBe("notAtHand");
  }
});

describe("armour", () => {
  const against = (items, state) => needed(armed(items, state), { target: "ann", modifier: -4 }, "ogre");

  test.each([
    [[], 9, 10],
    [["leatherArmour"], 7, 12],
    [["chainMail"], 5, 14],
    [["plateMail"], 3, 16],
    [["shield"], 8, 11],
    [["plateMail", "shield"], 2, 17],
    [["leatherArmour", "chainMail"], 5, 14],
  ])("of %j is %i [%i]", (keys, descending, ascending) => {
    const items = keys.map((key) => item(key));
    expect(against(items)).toBe(ascending);
    const card = strike(armed(items), [1], { target: "ann" }, "ogre");
    expect(lineOf(card, "againstArmour").need.value.data).toEqual({ descending, ascending });
    expect(rollDataOf(sw, psychic(), {}, () => items).ac).toBe(ascending);
  });

  test("replaces a typed number only while it is worn, and one shield counts", () => {
    const typed = { armourClass: 15 };
    const shields = [item("shield"), { ...item("shield"), id: "spare" }];
    expect(against([item("leatherArmour")], typed)).toBe(12);
    expect(against([item("leatherArmour", { inUse: false })], typed)).toBe(15);
    expect(against([...shields, item("chainMail", { kind: "other", bonus: 2 })], typed)).toBe(18);
  });

  test("takes Dexterity's bonus as it now is", () => {
    const values = [13, 12, 8].map((value) => against([item("chainMail")], { dexterity: score(value, 13) }));
    expect(values).toEqual([15, 14, 13]);
  });
});

describe("a routine", () => {
  test("is two claws and a bite on one card, with one concentration save after them", () => {
    const box = armed(ROUTINE);
    box.state("ogre").held = [{ id: "p", name: "Levitation", power: "levitation", spell: null, subject: "" }];
    const card = strike(box, [10, 3, 9, 10, 6]);
    expect([hits(card), lost(box), card.wait.stage]).toEqual([[true, false, true], 9, "hold"]);
    expect(box.pass(card, "ogre").wait).toBeNull();
    box.undo(card);
    expect(lost(box)).toBe(0);
  });

  test("goes round its targets, passes over the dead, and stops when none is left", () => {
    const box = armed(ROUTINE);
    for (const id of ["rat", "bat", "gnat"]) box.add(id, { hitPoints: score(1) });
    const card = strike(box, [1, 10, 1, 1], { others: ["rat"] });
    expect(eventsOfType(card.events, "attacked").map(({ target }) => target)).toEqual(["ogre", "rat", "ogre"]);
    expect(hits(strike(box, [10, 1, 10, 1], { target: "bat", others: ["gnat"] }))).toEqual([true, true]);
  });

  test("gives way to a weapon that is named, and is refused to one who has none", () => {
    expect(hits(strike(armed(ROUTINE), [1], { weapon: "bite" }))).toEqual([false]);
    expect(refusal(() => strike(armed([item("mace")]), [], { routine: true })).why).toBe("noRoutine");
  });

  test("misses three times in (9/20)³", () => {
    const odds = oddsOf(armed(ROUTINE), { action: "strike", actor: "ann", input: { target: "ogre" } }, endings);
    expect(odds.endings.ogre.unhurt.toFraction()).toBe("729/8000");
  });
});

test("a master's odds use its robot's own weapon and class, whatever level is guessed", () => {
  const box = scene();
  const robot = { level: 9, strength: score(15), wisdom: score(2, 9), master: { id: "ann" } };
  box.add("guard", robot, [item("mace")]);
  const viewer = { knows: () => true, observes: (id) => id !== "guard" };
  const { world } = knownTable(box.table(), { viewer, guessing: guess, acting: "guard" });
  const call = { action: "strike", actor: "guard", input: { target: "ogre" } };
  const known = { table: () => new Table(sw, world) };
  expect(oddsOf(known, call, endings).endings.ogre.hurt.toFraction()).toBe("9/10");
});

describe("a mob", () => {
  function goblins(box) {
    const ids = range(1, 6).map((at) => `Goblin ${at}`);
    for (const id of ids) box.add(id, { calling: "monster", level: 0 }, [item("shortSword"), item("sling")]);
    return ids;
  }

  test("of six goblins attacks on one card, less any that has broken", () => {
    const box = scene();
    const [first, second] = goblins(box);
    expect(hits(box.start("mobAttack", first, {}, [10, 3, 9, 9, 9, 9, 10, 4]))).toHaveLength(6);
    expect(lost(box, "ann")).toBe(5);
    box.state(second).brokenAt = 0;
    expect(hits(box.start("mobAttack", first, {}, [1, 1, 1, 1, 1]))).toHaveLength(5);
  });

  test("strikes from close by, and shoots from further off", () => {
    const box = placed(scene(), 500);
    const ids = goblins(box);
    ids.forEach((id, at) => box.scene.put(id, { x: [5, 30, 60, 65, 100, 100][at] }));
    const card = box.start("mobAttack", ids[0], {}, [10, 3, 10, 3, 11]);
    expect([hits(card), lost(box, "ann")]).toEqual([[true, true, false], 5]);
  });
});

describe("a released actor", () => {
  const released = (data) => converted(asFigure(sw), { ...psychic(), level: 5, armourClass: 15, ...data }, 1);
  const weapon = { name: "Axe", bonus: null, missile: false, count: 2, sides: 4, plus: 1 };

  test.each([
    ["a fighter with no typed bonus", { calling: "fighter", weapon, strength: score(18) }, 10],
    ["one with a typed bonus", { calling: "fighter", weapon: { ...weapon, bonus: 4 } }, 6],
    ["one who is drained", { calling: "thief", weapon: { ...weapon, missile: true }, dexterity: score(12, 13) }, 11],
    ["a monster", { calling: "monster", weapon }, 5],
  ])("attacks as before: %s", (_, data, face) => {
    const box = armed([], released(data));
    expect(needed(box)).toBe(face);
    strike(box, [face, 4, 4]);
    expect(lost(box)).toBe(9);
  });

  test("keeps its armour class and its saving throw", () => {
    const box = armed([], released({ calling: "fighter", dexterity: score(18), save: 7 }));
    expect(needed(box, { target: "ann" }, "ogre")).toBe(11);
    expect(lineOf(box.start("save", "ann", {}, [7]), "save.made")).toBeDefined();
  });

  test("takes its class's bonus with a weapon item, and with its own attack from its next level", () => {
    const box = armed([item("mace")], { ...released({ calling: "fighter", weapon }), experience: 32_000 });
    expect([needed(box), needed(box, { weapon: "mace" })]).toEqual([10, 7]);
    box.start("advance", "ann", {}, [1]);
    expect(needed(box)).toBe(6);
  });

  test.each([
    ["fighter", 1, 2000],
    ["fighter", 5, 16_000],
    ["cleric", 2, 1500],
    ["magicUser", 11, 1_280_000],
    ["thief", 4, 5000],
    ["elf", 3, 10_000],
  ])("who is a %s of level %i needs %i more experience for the next", (calling, level, points) => {
    const box = armed([], released({ calling, level }));
    const award = (points) => lineOf(box.start("award", "", { figures: ["ann"], points }), "canAdvance")?.level;
    expect([award(points - 1), award(1)]).toEqual([undefined, level + 1]);
  });

  test("gets the experience of its chart's last level at most, and none as a monster", () => {
    const experience = (calling) => released({ calling, level: 99 }).experience;
    expect(["fighter", "monster"].map(experience)).toEqual([512_000, undefined]);
  });

  test("is left alone where a token or a card has only its scores", () => {
    expect(converted(asFigure(sw), { hitPoints: { value: 3 } }, 1)).toEqual({ hitPoints: { value: 3 } });
  });
});
