// Everyone here has WS 4+, S3, T3, Initiative 4+, one Attack and three Wounds. Every scripted die must be rolled.
import { describe, expect, it } from "vitest";
import { asFraction, oddsOf } from "../../../src/rules";
import { actionStart, Forecasting } from "../../../src/rules/core";
import { endings } from "../../../src/rules/necromunda/endings";
import { askedOf, item, lineOf, scene } from "./scene";

const blade = (traits, profile) => ({
  id: "blade",
  name: "Blade",
  kind: "weapon",
  state: { profile: { strength: 0, addsStrength: true, traits: { melee: true, ...traits }, ...profile } },
});
const two = (key) => ({ ...item(key), state: { ...item(key).state, quantity: 2 } });
const armed = (traits, profile) => scene().give("orla", blade(traits, profile));
const fight = (box, weapon, faces, input) => box.start("fight", "orla", { weapon, target: "dredge", ...input }, faces);
const woundsOf = (box, id = "dredge") => box.state(id).wounds.value;
const withStats = (box, id, stats) => box.set(id, { stats: { ...box.state(id).stats, ...stats } });

/** Each weapon that rolled, with its dice and what they needed. */
const attacksIn = ({ log }) =>
  log
    .filter(({ label }) => label?.key === "necromunda.roll.fight")
    .map(({ label: { data }, faces }) => [
      data.weapon.key ? "Unarmed" : data.weapon,
      faces.length,
      numberIn(data.needs),
    ]);
const numberIn = (value) => Number(JSON.stringify(value).match(/\d+/)[0]);

function engaged(box, ...pairs) {
  for (const [one, other] of pairs.flatMap((pair) => [pair, pair.toReversed()]))
    box.set(one, { status: "engaged", foes: [...box.state(one).foes, other] });
  return box;
}

describe("two weapons", () => {
  it("add a die and split them evenly, with the odd one to the first", () => {
    const box = withStats(scene("axe", "maul"), "orla", { attacks: 2 });
    expect(attacksIn(fight(box, "maul", [1, 1, 1]))).toEqual([
      ["Maul", 2, 4],
      ["Axe", 1, 4],
    ]);
  });

  it("each hit with their own profile", () => {
    const box = scene("axe", "maul");
    // The axe's S4 wounds on a 3, and the maul's S3 on a 4 for two Damage.
    box.set("dredge", { wounds: { value: 5, max: 5 } });
    fight(box, "axe", [4, 4, 3, 4]);
    expect(woundsOf(box)).toBe(2);
  });

  it("may be a pair of one item, or be declined", () => {
    expect(attacksIn(fight(scene().give("orla", two("axe")), "axe", [1, 1]))).toEqual([["Axe", 2, 4]]);
    expect(attacksIn(fight(scene("axe", "maul"), "axe", [1], { oneWeapon: true }))).toEqual([["Axe", 1, 4]]);
  });

  it("exclude an Unwieldy one, with nothing spent", () => {
    const box = scene("axe").give("orla", blade({ unwieldy: true }));
    box.newRound([6, 1]);
    expect(() => fight(box, "blade", [], { second: "axe" })).toThrow("no.secondWeapon");
    expect(() => fight(box, "axe", [], { second: "blade" })).toThrow("no.secondWeapon");
    expect(box.state("orla").ready).toBe(true);
    expect(attacksIn(fight(box, "blade", [1]))).toEqual([["Blade", 1, 4]]);
  });

  it("are offered once as a pair for Reaction attacks", () => {
    const [{ choices }] = fight(scene().fighter("dredge", "Choir", ["axe", "maul"]), "", [1]).wait.offers;
    expect(choices.map(({ input }) => input.weapon)).toEqual(["axe", ""]);
  });

  it("take a chainsword's +1 to hit for its own dice only", () => {
    expect(attacksIn(fight(scene("chainsword", "axe"), "chainsword", [1, 1]))).toEqual([
      ["Chainsword", 1, 3],
      ["Axe", 1, 4],
    ]);
  });
});

describe("a Sidearm", () => {
  it("takes one die on Weapon Skill with no accuracy, and leaves the rest unarmed", () => {
    const box = withStats(scene("stubGun"), "orla", { attacks: 3, ballisticSkill: 2 });
    expect(attacksIn(fight(box, "stubGun", [1, 1, 3, 2]))).toEqual([
      ["Unarmed", 2, 4],
      ["Stub Gun", 1, 4],
    ]);
  });

  it("counts as a second weapon, and rolls Firepower for Rapid Fire without Pinning", () => {
    const box = scene("axe", "autopistol");
    fight(box, "axe", [1, 4, 4, 4, 4]);
    expect([woundsOf(box), box.state("dredge").status]).toEqual([1, "engaged"]);
  });

  it("can run out on a miss, and then can't fight", () => {
    const box = scene("stubGun");
    box.pass(fight(box, "stubGun", [1, 1, 3]), "dredge");
    expect(() => fight(box, "stubGun", [])).toThrow("no.closeWeapon");
  });
});

describe("the hit roll", () => {
  const needs = (box, input) => attacksIn(fight(box, "", [1], input))[0][2];

  it("has +1 for a friend on the target, unless that friend has another foe", () => {
    expect(needs(engaged(scene(), ["pim", "dredge"]))).toBe(3);
    expect(needs(engaged(scene().fighter("silt", "Choir"), ["pim", "dredge"], ["pim", "silt"]))).toBe(4);
  });

  it("has −1 for another enemy on the attacker, unless that enemy has another foe", () => {
    const box = () => engaged(scene().fighter("silt", "Choir"), ["orla", "silt"]);
    expect([needs(box()), needs(engaged(box(), ["pim", "silt"]))]).toEqual([5, 4]);
  });

  it("has −1 for turning, which turns the token until Undo", () => {
    const box = scene().lay({ orla: [0], dredge: [1] });
    box.scene.put("orla", { facing: 180 });
    const card = fight(box, "", [1]);
    expect([attacksIn(card)[0][2], box.scene.bases.get("orla").facing]).toEqual([5, 0]);
    box.undo(card);
    expect(box.scene.bases.get("orla").facing).toBe(180);
    box.scene.put("orla", { facing: 45 });
    expect(needs(box, { turning: true })).toBe(4);
  });

  it("takes the players' word with no map, and makes a fighter struck from behind turn", () => {
    expect(needs(scene(), { turning: true })).toBe(5);
    const box = scene();
    const card = box.answer(fight(box, "", [1], { fromBehind: true }), "dredge", {}, [1]);
    expect(attacksIn(card).map(([, , each]) => each)).toEqual([4, 5]);
  });
});

describe("a trait", () => {
  it.each([
    [0, 2],
    [180, 3],
  ])("Backstab: a 3 to wound a target that faces %i° leaves %i Wounds", (facing, left) => {
    const box = scene("fightingKnife").lay({ orla: [0], dredge: [1] });
    box.scene.put("orla", { facing: 0 });
    box.scene.put("dredge", { facing });
    fight(box, "fightingKnife", [4, 3]);
    expect(woundsOf(box)).toBe(left);
  });

  it.each([
    [3, 5],
    [5, 6],
  ])("Concussion: a hit takes Initiative %i+ to %i+ until the next round", (initiative, worse) => {
    const box = withStats(armed({ concussion: true }), "dredge", { initiative });
    box.pass(fight(box, "blade", [4, 1]), "dredge");
    expect(box.stat("dredge", "initiative")).toBe(worse);
    box.newRound([6, 1]);
    expect(box.stat("dredge", "initiative")).toBe(initiative);
  });

  it.each([
    [5, ["maul", ""]],
    [6, [""]],
  ])("Disarm: after a %i to hit, the target may strike back with %j", (face, weapons) => {
    const box = scene("axe").fighter("dredge", "Choir", ["maul"]);
    const card = fight(box, "axe", [face, 1]);
    expect(card.wait.offers[0].choices.map(({ input }) => input.weapon)).toEqual(weapons);
    box.pass(card, "dredge");
    box.newRound([6, 1]);
    expect(box.state("dredge").disarmed).toBe(false);
  });

  it.each([
    [5, 4],
    [6, 6],
  ])("Entangle: a %i isn't parried, and the answer needs %i+", (face, needs) => {
    const box = armed({ entangle: true }).fighter("dredge", "Choir", ["powerSword"]);
    const card = box.answer(fight(box, "blade", [face, 1]), "dredge", { weapon: "powerSword" }, [1]);
    expect(attacksIn(card)[1]).toEqual(["Power Sword", 1, needs]);
  });

  it("Parry: re-rolls one hit for each weapon, and two at most", () => {
    const against = (...keys) => withStats(scene().fighter("dredge", "Choir", keys), "orla", { attacks: 3 });
    const [one, three] = [against("sword"), against("sword", "chainsword", "powerSword")];
    fight(one, "", [4, 4, 4, 3, 4, 4]);
    fight(three, "", [4, 4, 4, 3, 3, 4]);
    expect([woundsOf(one), woundsOf(three)]).toEqual([1, 2]);
  });

  it("Parry: halves the chance of one hit on 4+", () => {
    const box = scene().fighter("dredge", "Choir", ["sword"]);
    const odds = oddsOf(box, { action: "fight", actor: "orla", input: { target: "dredge" } }, endings);
    expect(asFraction(odds.marks.dredge.hit)).toBe("1/4");
  });

  it("Power: is parried only by Power", () => {
    const [plain, power] = ["sword", "powerSword"].map((key) => scene("powerSword").fighter("dredge", "Choir", [key]));
    fight(plain, "powerSword", [4, 3]);
    fight(power, "powerSword", [4, 3]);
    expect([woundsOf(plain), woundsOf(power)]).toEqual([2, 3]);
  });

  it("Power: a 6 to hit has +1 Damage and passes armour, but not a ward", () => {
    const against = (state) => scene("powerSword").set("dredge", { save: 2, ...state });
    const [five, six] = [against(), against()];
    fight(five, "powerSword", [5, 3, 4]);
    fight(six, "powerSword", [6, 3]);
    const warded = against();
    warded.add("dredge", { ...warded.state("dredge"), effects: [{ kind: "ward", amount: 5 }] });
    warded.answer(fight(warded, "powerSword", [6]), "dredge", {}, [3, 5]);
    expect([five, six, warded].map((box) => woundsOf(box))).toEqual([3, 1, 3]);
  });

  it.each([
    [5, 2],
    [6, 1],
  ])("Rending: a %i to wound leaves %i Wounds", (face, left) => {
    const box = scene("chainsword");
    fight(box, "chainsword", [4, face]);
    expect(woundsOf(box)).toBe(left);
  });

  it.each([
    [1, "outOfAction"],
    [2, "engaged"],
  ])("Sever: a wound on a fighter with %i leaves it %s, with no Injury die", (value, status) => {
    const box = armed({ sever: true }).set("dredge", { wounds: { value, max: 3 } });
    fight(box, "blade", [4, 4]);
    expect(box.state("dredge").status).toBe(status);
  });

  it.each([
    [3, [2], 0],
    [3, [3, 4], 0],
    [3, [3, 3, 1], 1],
    [8, [5], 0],
    [8, [6, 3, 1], 1],
  ])("Toxin: against T%i and a 4+ save, %j gives %i Flesh Wounds and takes no Wound", (toughness, faces, count) => {
    const box = withStats(armed({ toxin: true }, { damage: 0 }), "dredge", { toughness }).set("dredge", { save: 4 });
    fight(box, "blade", [4, ...faces]);
    expect([box.state("dredge").fleshWounds, woundsOf(box)]).toEqual([count, 3]);
  });

  const shootWith = (traits, profile, faces) => {
    const box = armed({ melee: false, ...traits }, { addsStrength: false, ...profile }).set("dredge", { save: 2 });
    box.start("shoot", "orla", { weapon: "blade", targets: ["dredge"] }, [4, ...faces]);
    return box;
  };

  it("Gas: is as Toxin, with no save and no Pinning", () => {
    expect(shootWith({ gas: true }, {}, [3, 1]).state("dredge")).toMatchObject({
      status: "active",
      fleshWounds: 1,
      wounds: { value: 3 },
    });
  });

  it("Web: a wound is a Serious Injury with no save, and a Flesh Wound in Recovery frees", () => {
    expect(shootWith({ web: true }, { strength: 3 }, [3]).state("dredge").status).toBe("pinned");
    const box = shootWith({ web: true }, { strength: 3, damage: 0 }, [4]);
    expect(box.state("dredge")).toMatchObject({ status: "seriouslyInjured", webbed: true, wounds: { value: 3 } });
    box.start("endPhase", "", {}, [2]);
    expect(box.state("dredge")).toMatchObject({ status: "pinned", webbed: false, fleshWounds: 1 });
  });

  it("Web: Out of Action is Out Cold", () => {
    const box = shootWith({ web: true }, { strength: 3 }, [4]);
    box.start("coupDeGrace", "pim", { target: "dredge" });
    expect(box.start("endGame", "").wait.memory.reports).toContainEqual(
      expect.objectContaining({ id: "dredge", ended: "outCold" }),
    );
  });
});

describe("Coup de Grace", () => {
  const fallen = () => scene().set("dredge", { status: "seriouslyInjured" });
  const weak = () => scene().set("dredge", { wounds: { value: 1, max: 3 } });

  it("is a Simple action within 1″, which is credited to its fighter", () => {
    const box = fallen();
    box.newRound([6, 1]);
    box.place("orla", "dredge", 1);
    box.start("coupDeGrace", "orla", { target: "dredge" });
    expect(box.state("dredge")).toMatchObject({ status: "outOfAction", takenOutBy: "orla" });
    expect(box.state("orla").activation.actions).toBe(1);
  });

  it("is refused from afar, on the standing, on a friend and while Engaged", () => {
    const coup =
      (box, target = "dredge") =>
      () =>
        box.start("coupDeGrace", "orla", { target });
    const far = fallen();
    far.place("orla", "dredge", 1.5);
    expect(coup(far)).toThrow("no.range");
    expect(coup(scene())).toThrow("no.notHelpless");
    expect(coup(scene().set("pim", { status: "seriouslyInjured" }), "pim")).toThrow("no.notEnemy");
    expect(coup(engaged(fallen().fighter("silt", "Choir"), ["orla", "silt"]))).toThrow("no.status");
  });

  it("is free after a Fight", () => {
    const box = weak();
    box.newRound([6, 1]);
    box.answer(fight(box, "", [4, 4, 3]), "orla");
    expect([box.state("dredge").takenOutBy, box.state("orla").activation.actions]).toEqual(["orla", 1]);
  });

  it("may be given up for a move of 2″", () => {
    const box = weak().lay({ orla: [0], dredge: [1] });
    box.scene.put("orla", { facing: 0 });
    box.pass(fight(box, "", [4, 4, 3]), "orla");
    expect([box.state("dredge").status, box.state("orla").movement.allowed]).toEqual(["seriouslyInjured", 2]);
  });

  it("isn't offered to a fighter who has another foe", () => {
    const box = engaged(weak().fighter("silt", "Choir"), ["orla", "silt"]);
    expect(askedOf(fight(box, "", [5, 4, 3]))).toEqual(["nerve", "gm"]);
  });

  it("follows a standing answer, as Reaction attacks do", () => {
    const box = weak()
      .set("orla", { standingAnswers: ["alwaysCoup"] })
      .set("dredge", { standingAnswers: ["alwaysReacts"] });
    expect([fight(box, "", [1, 4, 4]).wait, woundsOf(box, "orla")]).toEqual([null, 2]);
    expect([fight(box, "", [4, 4, 3]).wait, box.state("dredge").status]).toEqual([null, "outOfAction"]);
  });
});

describe("a Retreat", () => {
  const retreat = (box, faces) => box.start("act", "orla", { deed: "retreat" }, faces);
  const locked = () => engaged(scene(), ["orla", "dredge"]);

  it("that fails its Initiative test draws no attack, and goes nowhere", () => {
    const box = locked();
    expect([retreat(box, [3]).wait, box.state("orla").status]).toEqual([null, "engaged"]);
  });

  it("goes D6″, unhindered by a foe who fails its own test", () => {
    const box = locked();
    expect(lineOf(retreat(box, [4, 3, 2]), "retreat").inches).toBe(2);
    expect(["orla", "dredge"].map((id) => box.state(id).status)).toEqual(["active", "active"]);
  });

  it("is first struck by a foe who passes, and may be cut down", () => {
    const box = locked().set("orla", { wounds: { value: 1, max: 3 } });
    const card = box.answer(retreat(box, [4, 4]), "dredge", {}, [4, 4, 3]);
    expect([box.state("orla").status, lineOf(card, "retreat")]).toEqual(["seriouslyInjured", undefined]);
  });

  it("that is dragged and fails leaves both Engaged, and the token may go back", () => {
    const box = locked().lay({ orla: [0], dredge: [1] });
    box.newRound([6, 1]);
    expect(lineOf(box.drag("orla", [{ x: -3 }], [3]), "moveBack")).toBeDefined();
    expect(box.drag("orla", [{ x: 0 }]).log).toEqual([]);
    expect(box.state("orla")).toMatchObject({ status: "engaged", activation: { actions: 1 } });
  });
});

it("Take Cover is a Basic action that moves half Movement and Pins", () => {
  const box = scene().lay({ orla: [0] });
  box.newRound([6, 1]);
  box.start("act", "orla", { deed: "takeCover" });
  box.drag("orla", [{ x: 2.5 }]);
  expect(box.state("orla")).toMatchObject({
    status: "pinned",
    activation: { actions: 1 },
    movement: { allowed: 2.5, warned: false },
  });
});

describe("Knockback in close combat", () => {
  const hammer = (attacks = 1, strength = 5) =>
    withStats(withStats(armed({ knockback: true }), "orla", { attacks }), "dredge", { strength });
  const touching = (box, others) => box.lay({ orla: [0], dredge: [1], ...others });

  it("pushes 1″ on a hit die of the target's Strength, out of reach of Reaction attacks", () => {
    const box = touching(hammer());
    const card = fight(box, "blade", [5, 4]);
    expect([box.at("dredge"), woundsOf(box), card.wait]).toEqual([[2, 0], 2, null]);
    expect(["orla", "dredge"].map((id) => box.state(id).status)).toEqual(["active", "active"]);
    box.undo(card);
    expect(box.at("dredge")).toEqual([1, 0]);
  });

  it("does nothing on a lower hit", () => {
    const box = touching(hammer());
    expect([askedOf(fight(box, "blade", [4, 4])), box.at("dredge")]).toEqual([
      ["reaction", "dredge"],
      [1, 0],
    ]);
  });

  it("adds 1 Damage to the hits that were high enough, if someone is in the way", () => {
    const box = touching(hammer(2), { pim: [2] }).set("dredge", { wounds: { value: 5, max: 5 } });
    expect([askedOf(fight(box, "blade", [4, 5, 4, 4])), woundsOf(box)]).toEqual([["reaction", "dredge"], 2]);
  });

  it.each([
    [false, 2, "active"],
    [true, 1, "engaged"],
  ])("with no map, and cornered %s, leaves %i Wounds", (cornered, wounds, status) => {
    const box = hammer();
    fight(box, "blade", [5, 4], { cornered });
    expect([woundsOf(box), box.state("dredge").status]).toEqual([wounds, status]);
  });

  it("goes by the die that a Parry has re-rolled", () => {
    const box = touching(hammer().give("dredge", item("sword")));
    fight(box, "blade", [6, 4, 4]);
    expect([box.at("dredge"), woundsOf(box)]).toEqual([[1, 0], 2]);
  });

  it("comes from a Sidearm too", () => {
    const box = touching(armed({ melee: false, sidearm: true, knockback: true }, { long: 12 }));
    fight(box, "blade", [4, 4], { oneWeapon: true });
    expect(box.at("dredge")).toEqual([2, 0]);
  });

  it("is in the odds", () => {
    const box = hammer();
    box.set("dredge", { wounds: { value: 2, max: 2 } });
    const call = { action: "fight", actor: "orla", input: { weapon: "blade", target: "dredge", cornered: true } };
    const forecast = new Forecasting(box.table(), actionStart(call), endings).finish();
    // A 5 or a 6 to hit, and 4+ to wound.
    expect(asFraction(forecast.chanceOf(({ finish }) => finish.figure("dredge").state.wounds.value === 0))).toBe("1/6");
  });
});
