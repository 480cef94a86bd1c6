import { describe, expect, test } from "vitest";
import { range } from "../../../src/rules/core";
import { entry, fightWith, PISTOL, pointsOn, skills, totalsOf } from "./fight-support";
import { lineOf, questionsIn, refusal } from "./support";

const SURE = { modifier: 10 };
const KNIFE = entry("weapon", "knife");
const RATED = { rated: true, possibilities: 2 };

describe("a shot", () => {
  test("hits on the target's dodge, and carries its bonus to the damage", () => {
    const thug = { otherSkills: skills({ Dodge: 6 }) };
    const [hit, missed] = [fightWith([PISTOL], { thug }), fightWith([PISTOL], { thug })];
    const card = hit.attack({}, [15]);
    expect(totalsOf(card)).toEqual([14, 14, 17]);
    expect(card.events).toContainEqual({ type: "attacked", figure: "rook", target: "thug", hit: true });
    expect(hit.state("thug")).toMatchObject({ wounds: { value: 1 }, shock: { value: 9 }, k: true });
    expect(totalsOf(missed.attack({}, [14]))).toEqual([13, 14, undefined]);
    expect(missed.state("thug").shock.value).toBe(0);
  });

  test("takes a Possibility, a counter and the buy-off on one card, which Undo takes back", () => {
    const box = fightWith([PISTOL], { rook: { possibilities: 1 }, thug: RATED });
    const before = structuredClone([box.state("rook"), box.state("thug")]);
    const card = box.attack({}, [17]);
    box.answer(card, "rook", { choice: 0 });
    expect(questionsIn(box)).toEqual(["counter thug"]);
    box.answer(card, "thug", { choice: 0 });
    expect(questionsIn(box)).toEqual(["buyOff thug"]);
    // Row 11 is a wound, an O and 4 shock.
    box.answer(card, "thug", { choice: 0 });
    expect(box.state("thug")).toMatchObject({ possibilities: 0, wounds: { value: 0 }, o: false, shock: { value: 1 } });
    box.undo(card);
    expect([box.state("rook"), box.state("thug")]).toEqual(before);
  });

  test("gets a Possibility's die for its damage too", () => {
    const box = fightWith([PISTOL], { rook: { possibilities: 1 } });
    const card = box.attack({}, [3]);
    box.answer(card, "rook", { choice: 0 }, [13]);
    expect(totalsOf(card)).toEqual([15, 8, 18]);
  });

  describe.each([
    ["revolver", 14, 10, 25, 50],
    ["pistol", 15, 10, 25, 40],
    ["uzi", 17, 15, 40, 100],
    ["m16", 20, 40, 250, 400],
  ])("with the %s", (key, damage, short, medium, long) => {
    const at = (apart) => fightWith([entry("weapon", key)], { apart }).attack(SURE);
    test.each([
      [short, 0],
      [short + 1, -3],
      [medium, -3],
      [medium + 1, -5],
      [long, -5],
    ])("at %i m is at %i", (apart, shift) => expect(totalsOf(at(apart))).toEqual([22 + shift, 8, damage + shift]));
    test("goes no further", () => expect(refusal(() => at(long + 1))).toBe("refusal.outOfReach"));
  });

  test("has a bonus of at least +1 at point-blank", () => {
    expect(totalsOf(fightWith([PISTOL], { apart: 2 }).attack({}, [1]))).toEqual([13, 8, 16]);
    expect(totalsOf(fightWith([PISTOL], { apart: 2 }).attack({}, [16]))).toEqual([15, 8, 18]);
    expect(totalsOf(fightWith([PISTOL], { apart: 3 }).attack({}, [1]))).toEqual([0, 8, undefined]);
  });

  test.each([
    ["measured", 12, 15],
    ["pointBlank", 13, 16],
    ["short", 12, 15],
    ["medium", 9, 12],
    ["long", 7, undefined],
  ])("with no map, at the range %s, totals %i", (range, total, damage) => {
    expect(totalsOf(fightWith().attack({ range }))).toEqual([total, 8, damage]);
  });

  test("is at the map's range unless the GM says otherwise", () => {
    const box = fightWith([PISTOL], { apart: 20 });
    expect(refusal(() => box.attack({ range: "short" }))).toBe("refusal.band");
    box.sender = { isGM: true };
    expect(totalsOf(box.attack({ range: "short" }))).toEqual([12, 8, 15]);
  });

  test("from a bow adds Strength, and rolls its own skill", () => {
    const bow = entry("weapon", "pistol", { skill: "missileWeapons", addsStrength: true, damage: 5 });
    expect(totalsOf(fightWith([bow]).attack())).toEqual([10, 8, 14]);
  });
});

describe("a blow", () => {
  test.each([
    ["knife", 3, 17],
    ["club", 3, 18],
    ["spear", 4, 18],
    ["broadsword", 6, 20],
  ])("with a %s is Strength +%i, up to %i before the bonus", (key, adds, maximum) => {
    const damageAt = (strength) =>
      totalsOf(fightWith([entry("weapon", key)], { rook: { attributes: { strength } } }).attack({}, [15]))[2];
    expect([damageAt(9), damageAt(16)]).toEqual([9 + adds + 2, maximum + 2]);
  });

  test("with no weapon is unarmed combat, and Strength", () => {
    expect(totalsOf(fightWith([]).attack({}, [15]))).toEqual([12, 8, 11]);
  });

  test("meets melee weapons only in a target who has one at hand, and never dodge", () => {
    const thug = { otherSkills: skills({ Dodge: 5, "Melee weapons": 3, "Unarmed combat": 1 }) };
    const against = (...worn) => totalsOf(fightWith([KNIFE], { thug, worn }).attack())[1];
    expect([against(KNIFE), against(PISTOL), against(entry("weapon", "knife", { inUse: false }))]).toEqual([11, 9, 9]);
  });

  test("reaches 2 m", () => {
    expect(totalsOf(fightWith([KNIFE], { apart: 2 }).attack({}, [9]))).toEqual([10, 8, 11]);
    expect(refusal(() => fightWith([KNIFE], { apart: 3 }).attack())).toBe("refusal.outOfReach");
  });

  test("reaches as far as the GM's chart says", () => {
    const at = (apart) => Object.assign(fightWith([KNIFE], { apart }), { settings: { rangeBands: { reach: 4 } } });
    expect(totalsOf(at(4).attack({}, [9]))).toEqual([10, 8, 11]);
    expect(refusal(() => at(5).attack())).toBe("refusal.outOfReach");
  });
});

describe("armour", () => {
  test.each([
    ["leather", 2, 19],
    ["chainMail", 3, 20],
    ["plate", 5, 22],
    ["kevlar", 5, 22],
  ])("%s is Toughness +%i, up to %i", (key, adds, maximum) => {
    const pointsAt = (toughness) =>
      pointsOn(fightWith([PISTOL], { thug: { attributes: { toughness } }, worn: [entry("armour", key)] }).attack())[0];
    expect([8, 18, 25].map(pointsAt)).toEqual([15 - 8 - adds, 15 - maximum, 15 - 25]);
  });

  const worn = [entry("armour", "leather"), entry("armour", "chainMail"), entry("armour", "plate", { inUse: false })];

  test("is the best piece that is worn", () => expect(pointsOn(fightWith([PISTOL], { worn }).attack())).toEqual([4]));

  test.each([
    [{}, 3],
    [{ armour: 5 }, 1],
    [{ ignoresArmour: true }, 4],
  ])("counts in Take damage with %o", (input, shock) => {
    const box = fightWith([], { worn });
    box.start("damage", "thug", { total: input.ignoresArmour ? 14 : 15, ...input });
    expect(box.state("thug").shock.value).toBe(shock);
  });

  test("stops a grenade's dice too", () => {
    const grenade = {
      id: "grenade",
      name: "Grenade",
      kind: "kit",
      state: { dice: { count: 2, plus: 9 }, does: "damage" },
    };
    const box = fightWith([grenade], { worn });
    box.start("useKit", "rook", { kit: "grenade", targets: ["thug"] }, [3, 3]);
    expect(box.state("thug")).toMatchObject({ shock: { value: 3 }, o: true });
  });
});

describe("the combat options", () => {
  test.each([
    [KNIFE, { allOut: true }, 14, 13],
    [PISTOL, { aim: true }, 15, 15],
    [PISTOL, { sweep: true }, 17, 10],
    [PISTOL, { vital: 1 }, 10, 16],
    [PISTOL, { vital: 4, modifier: 4 }, 8, 19],
    [KNIFE, { allOut: true, vital: 2 }, 10, 15],
  ])("%#: total and damage follow the chart", (weapon, input, total, damage) => {
    expect(totalsOf(fightWith([weapon]).attack(input))).toEqual([total, 8, damage]);
  });

  const backAt = (box) => totalsOf(box.start("attack", "thug", { target: "rook" }, [15]));
  const tough = { thug: { attributes: { toughness: 30 } } };

  test.each([
    [KNIFE, { allOut: true }],
    [PISTOL, { aim: true }],
  ])("%#: expose the attacker to +3/+3 for the round", (weapon, input) => {
    const box = fightWith([weapon], tough);
    box.newRound();
    box.attack(input);
    expect(backAt(box)).toEqual([13, expect.any(Number), 13]);
    box.newRound();
    box.advance(0);
    expect(box.state("rook").exposedUntil).toBeNull();
    expect(backAt(box)[0]).toBe(10);
  });

  test("expose one whose side goes last through the next round", () => {
    const box = fightWith([PISTOL], tough);
    box.newRound();
    box.start("lead", "", { first: "villains" });
    box.start("nextTurn", "");
    box.attack({ aim: true });
    box.newRound();
    expect(backAt(box)[0]).toBe(13);
    box.newRound();
    expect(backAt(box)[0]).toBe(10);
  });

  test("follow the GM's charts", () => {
    const box = fightWith([PISTOL], { apart: 20 });
    box.settings = { rangeBands: { medium: { attack: -3, damage: -1 } }, combatOptions: { aim: { attack: 6 } } };
    expect(totalsOf(box.attack({ aim: true }))).toEqual([15, 8, 14]);
  });
});

describe("an active defence", () => {
  const thug = { attributes: { toughness: 30 }, otherSkills: skills({ Dodge: 1, "Unarmed combat": 2 }) };
  const defended = (against, face) => {
    const box = fightWith([PISTOL], { thug });
    box.newRound();
    box.start("defend", "thug", { against }, [face]);
    return box;
  };
  const defencesIn = (box) => [{}, { weapon: "" }].map((input) => totalsOf(box.attack(input))[1]);

  test("isn't carried into a new fight, and nor is being exposed", () => {
    const box = defended("shots", 18);
    box.attack({ aim: true }, [2]);
    box.encounter = null;
    box.newRound();
    expect([box.time, box.state("thug").defending, box.state("rook").exposedUntil]).toEqual([0, null, null]);
  });

  test("is one total against all attacks of its kind, for the round", () => {
    const box = defended("shots", 18);
    expect([...defencesIn(box), ...defencesIn(box)]).toEqual([14, 10, 14, 10]);
    expect(refusal(() => box.start("defend", "thug", {}, [19]))).toBe("refusal.defended");
    box.newRound();
    box.advance(0);
    expect(box.state("thug").defending).toBeNull();
    expect(defencesIn(box)).toEqual([9, 10]);
  });

  test("has a bonus of at least +1", () => expect(defencesIn(defended("blows", 1))).toEqual([9, 11]));

  test("is no parry for the unskilled", () => {
    expect(refusal(() => fightWith().start("defend", "thug", { against: "blows" }, [5]))).toBe("refusal.noParry");
  });

  test("is given up by attacking, after a question", () => {
    const box = defended("shots", 18);
    const strike = (confirmed) => {
      box.sender = { confirmed };
      box.start("attack", "thug", { target: "rook" }, [2]);
    };
    expect(refusal(() => strike([]))).toBe("refusal.dropsDefence");
    strike("all");
    expect(defencesIn(box)).toEqual([9, 10]);
  });

  test("is worth nothing to one who is knocked out", () => {
    const box = defended("shots", 18);
    box.state("thug").ko = true;
    expect(defencesIn(box)).toEqual([3, 3]);
  });
});

test.each([
  ["refusal.noTarget", { target: "" }],
  ["refusal.self", { target: "rook" }],
  ["refusal.noItem", { weapon: "gone" }],
  ["refusal.allOutShot", { allOut: true }],
  ["refusal.aimedBlow", { weapon: "", aim: true }],
  ["refusal.vital", { vital: 5 }],
  ["refusal.deadTarget", {}, { thug: { wounds: { value: 4 } } }],
  ["hindrance.out", {}, { rook: { ko: true } }],
  ["hindrance.trance", {}, { rook: { under: { depth: "lightTrance" } } }],
  ["refusal.notAtHand", {}, {}, { quantity: 0 }],
])("an attack is refused with %s", (key, input, options, changes) => {
  expect(refusal(() => fightWith([entry("weapon", "pistol", changes)], options).attack(input))).toBe(key);
});

test("a weapon whose skill the GM has barred to the unskilled is refused", () => {
  const box = fightWith([entry("weapon", "pistol", { skill: "heavyWeapons" })]);
  box.settings = { unskilled: { barred: ["heavyWeapons"] } };
  expect(refusal(() => box.attack())).toBe("advance.barred");
});

test("a target who is deleted while the card waits takes nothing", () => {
  const box = fightWith([PISTOL], { rook: { possibilities: 1 } });
  const card = box.attack();
  box.figures.delete("thug");
  box.pass(card, "rook");
  expect(lineOf(card, "attack.gone")).toBeDefined();
});

test("six gunmen attack on one card, each with the best weapon that reaches", () => {
  const box = fightWith([], { rook: { attributes: { toughness: 12 } }, apart: 50 });
  const attackers = range(1, 6).map((at) => `gunman${at}`);
  attackers.forEach((id, y) => {
    box.add(id, { rated: false, side: "villains" }, [KNIFE, entry("weapon", "revolver")]);
    box.scene.put(id, { x: 5, y });
  });
  const card = box.start("mobAttack", "gunman1", { attackers, targets: ["rook"] }, [11, 2, 3, 15, 4, 5]);
  expect(pointsOn(card)).toEqual([2, 4]);
  expect(card.events.filter(({ type }) => type === "attacked")).toHaveLength(6);
  expect(box.state("rook").shock.value).toBe(3);
});
