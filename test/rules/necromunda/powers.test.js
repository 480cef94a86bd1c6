import { describe, expect, it } from "vitest";
import { GM } from "../../../src/rules/core";
import { necromunda } from "../../../src/rules/necromunda";
import { weaponsOf } from "../../../src/rules/necromunda/combat/weapons";
import { idsOf } from "../../../src/rules/necromunda/fighters/ids";
import { sidesOf } from "../../../src/rules/necromunda/activation/order";
import { askedOf, AT_DREDGE, catalog, item, lineOf, scene } from "./scene";

const SEVEN = [3, 4];
const TEN = [5, 5];
const release = (box) => box.start("release", "orla", { held: box.state("orla").maintained[0].id });

it("has the source's 27 powers, with their action, Difficulty and range", () => {
  const line = ({ name, state: { action = "basic", difficulty = 0, continuous, range = 0 } }) =>
    `${name} ${action} ${difficulty} ${range}${continuous ? " C" : ""}`;
  expect(
    catalog
      .filter(({ kind }) => kind === "power")
      .map(line)
      .sort(),
  ).toEqual(
    `Assail basic 0 12; Banishment basic 3 9; Beastmaster pregame 3 0 C; Blood Boil basic 0 18; Burning Fist basic 0 0 C;
    Demoralise basic 0 12; Enfeeble basic 3 18 C; Enforce Will basic 3 18; Fly basic 0 0; Force Blast basic 0 3;
    Freeze Time double 3 6 C; Gaze of Death basic 0 24; Hammerhand basic 0 0 C; Levitate basic 0 0 C;
    Machine Curse basic 0 12; Machine Empathy basic 0 0 C; Precognition basic 3 0; Psychic Ward basic 0 6 C;
    Quickening basic 3 0; Regenerate double 0 6; Sanctuary double 3 0 C; Scouring basic 0 0;
    Storm of Lightning basic 3 16; Telekinesis double 3 18; Visions of Torment basic 0 12; Ware double 3 18;
    Warp Strength basic 3 0 C`.split(/;\s+/),
  );
});

describe("harmful powers", () => {
  it("Assail throws and Pins on a hit, and a collision is S3 for both", () => {
    const box = scene("assail");
    expect(box.cast("assail", SEVEN, [3], AT_DREDGE).wait).toBeNull();
    expect(box.state("dredge").status).toBe("active");
    const card = box.cast("assail", SEVEN, [4, 5], AT_DREDGE);
    expect(lineOf(card, "shoved").inches).toBe(3);
    box.answer(card, "orla", { others: ["pim"] }, [4, 3]);
    expect(box.state("dredge")).toMatchObject({ status: "pinned", wounds: { value: 2 } });
    expect(box.state("pim")).toMatchObject({ status: "pinned", wounds: { value: 3 } });
  });

  it("Banishment wounds a daemon by its shortfall, through armour", () => {
    const box = scene("banishment");
    expect(() => box.cast("banishment", TEN, [], AT_DREDGE)).toThrow("notDaemonic");
    box.set("dredge", { daemonic: true, save: 2 }).cast("banishment", TEN, [2, 3], AT_DREDGE);
    expect(box.state("dredge").wounds.value).toBe(1);
  });

  it.each([
    [3, 3],
    [4, 2],
  ])("Blood Boil Pins, and a Toughness roll of %i leaves %i Wounds", (face, value) => {
    const box = scene("bloodBoil").set("dredge", { save: 2 });
    box.cast("bloodBoil", SEVEN, [face], AT_DREDGE);
    expect(box.state("dredge")).toMatchObject({ status: "pinned", wounds: { value } });
  });

  it("never Pins an Engaged fighter", () => {
    const box = scene("bloodBoil").set("dredge", { status: "engaged" });
    box.cast("bloodBoil", SEVEN, [1], AT_DREDGE);
    expect(box.state("dredge").status).toBe("engaged");
  });

  it("Demoralise is resisted only by a pass that reaches the casting total", () => {
    const box = scene("demoralise");
    expect(box.cast("demoralise", [4, 5], [4, 5], AT_DREDGE).wait).toBeNull();
    box.answer(box.cast("demoralise", [4, 5], [4, 4], AT_DREDGE), "orla", { stat: "cool" });
    expect([box.stat("dredge", "cool"), box.stat("dredge", "willpower")]).toEqual([10, 7]);
  });

  it("Enfeeble stops at 1, leaves the stored value alone, and lifts cleanly (B05)", () => {
    const box = scene("enfeeble");
    Object.assign(box.state("dredge").stats, { strength: 2, toughness: 4 });
    box.cast("enfeeble", TEN, [], AT_DREDGE);
    expect([box.stat("dredge", "strength"), box.stat("dredge", "toughness")]).toEqual([1, 2]);
    expect(box.state("dredge").stats.toughness).toBe(4);
    release(box);
    expect([box.stat("dredge", "strength"), box.stat("dredge", "toughness")]).toEqual([2, 4]);
  });

  it("Enfeeble and a Flesh Wound take a fighter Out of Action for good", () => {
    const box = scene("enfeeble").set("dredge", { fleshWounds: 1 });
    box.cast("enfeeble", TEN, [], AT_DREDGE);
    release(box);
    expect(box.state("dredge").status).toBe("outOfAction");
  });

  it("Enforce Will lends one action, keeps Ready, and Pins either way", () => {
    const box = scene("enforceWill");
    box.cast("enforceWill", TEN, [3, 3], AT_DREDGE);
    expect(necromunda.controllerOf(box.state("dredge"), "shoot")).toBe("orla");
    box.start("act", "dredge", { deed: "move" });
    expect(box.state("dredge")).toMatchObject({ status: "pinned", borrowed: null, ready: true });
    box.set("dredge", { status: "active" }).cast("enforceWill", TEN, [3, 4], AT_DREDGE);
    expect(box.state("dredge")).toMatchObject({ status: "pinned", borrowed: null });
  });

  it("Force Blast pushes enemies within 3″, and a wall hits as hard as the distance", () => {
    const box = scene("forceBlast").fighter("far", "Choir");
    for (const [id, inches] of Object.entries({ dredge: 3, pim: 1, far: 3.5 })) box.place("orla", id, inches);
    const card = box.pass(box.cast("forceBlast", SEVEN), GM, [6]);
    box.answer(card, "orla", {}, [3]);
    expect(lineOf(card, "hits")).toMatchObject({ strength: 4, damage: 1 });
    expect(["dredge", "pim", "far"].map((id) => box.state(id).status)).toEqual(["pinned", "active", "active"]);
  });

  it.each([
    [[4], 3],
    [[3, 2], 1],
  ])("Force Blast at an 8″ ledge: %j leaves %i Wounds", (faces, value) => {
    const box = scene("forceBlast");
    const card = box.answer(box.cast("forceBlast", SEVEN), GM, AT_DREDGE, [1]);
    box.answer(card, "orla", { outcome: "ledge", height: 8 }, faces);
    expect(box.state("dredge")).toMatchObject({ status: "pinned", wounds: { value } });
  });

  it("Freeze Time leaves one action to whoever activates within 6″, or is listed", () => {
    const box = scene("freezeTime");
    box.place("orla", "dredge", 9);
    box.pass(box.cast("freezeTime", TEN, [], { targets: ["pim"] }), GM);
    box.place("orla", "dredge", 6);
    for (const id of ["dredge", "pim", "orla"]) box.start("activate", id);
    expect(["dredge", "pim", "orla"].map((id) => box.state(id).activation.actions)).toEqual([1, 1, 2]);
  });

  it("Gaze of Death is a S6 AP −1 D2 shot with no Firepower die", () => {
    const box = scene("gazeOfDeath").set("dredge", { save: 4 });
    box.cast("gazeOfDeath", SEVEN, [5, 2, 4], { ...AT_DREDGE, cover: "partial" });
    expect(box.state("dredge")).toMatchObject({ status: "pinned", wounds: { value: 1 } });
  });

  it("Machine Curse checks the ammo of the weapon that the psyker picks", () => {
    const box = scene("machineCurse").fighter("dredge", "Choir", ["scrapPistol", "flamer", "shiv"]);
    box.answer(box.cast("machineCurse", SEVEN, [], AT_DREDGE), "orla", { weapon: "flamer" }, [4]);
    expect(["scrapPistol", "flamer"].map((key) => box.gun("dredge", key).outOfAmmo)).toEqual([false, true]);
  });

  it("Scouring hits all under the template at S4, and may set them alight", () => {
    const box = scene("scouring");
    box.pass(box.cast("scouring", SEVEN, [], { targets: ["dredge", "pim"] }), GM, [2, 3, 3, 4]);
    expect(box.state("dredge")).toMatchObject({ status: "pinned", blaze: true, wounds: { value: 2 } });
    expect(box.state("pim")).toMatchObject({ status: "pinned", blaze: false, wounds: { value: 3 } });
  });

  it("Storm of Lightning is Reckless, Shock, Rapid Fire (3) and Unstable", () => {
    const box = scene("stormOfLightning");
    const card = box.cast("stormOfLightning", TEN, [], { targets: ["pim", "dredge"] });
    box.pass(card, GM, [2, 6, 1, 2, 3, 3]);
    expect(["dredge", "pim"].map((id) => box.state(id).wounds.value)).toEqual([1, 2]);
    expect(box.state("orla").status).toBe("outOfAction");
  });

  it("Telekinesis moves by the margin, and a large object goes half as far and hits twice as hard", () => {
    const box = scene("telekinesis");
    const card = box.cast("telekinesis", [5, 5, 5, 2], [], { large: true });
    expect(lineOf(card, "shoved").inches).toBe(3.5);
    box.answer(card, "orla", { others: ["dredge"] }, [2]);
    expect(lineOf(card, "hits")).toMatchObject({ strength: 10, damage: 2 });
    expect(box.state("dredge").wounds.value).toBe(1);
    box.set("dredge", { status: "engaged" });
    expect(() => box.cast("telekinesis", [6], [], AT_DREDGE)).toThrow("targetEngaged");
  });

  it.each([
    [[3, 4], { status: "pinned", broken: false }],
    [[3, 3, 1, 1], { status: "active", broken: true, ready: false }],
  ])("Visions of Torment with a Cool roll of %j", (faces, state) => {
    const box = scene("visionsOfTorment");
    box.cast("visionsOfTorment", SEVEN, faces, AT_DREDGE);
    expect(box.state("dredge")).toMatchObject(state);
  });

  it.each([
    ["active", [4, 5], [9, undefined]],
    ["pinned", [], [undefined, 2.5]],
    ["engaged", [], [undefined, undefined]],
  ])("a fighter who is Broken while %s is told how far to flee", (status, faces, inches) => {
    const box = scene("visionsOfTorment").set("dredge", { status });
    const card = box.cast("visionsOfTorment", SEVEN, [3, 3, ...faces], AT_DREDGE);
    expect([lineOf(card, "runs.cover")?.inches, lineOf(card, "runs.crawls")?.inches]).toEqual(inches);
  });
});

describe("beneficial powers", () => {
  it("Beastmaster has one try from its own pool, and its pets leave when it ends", () => {
    const box = scene("beastmaster");
    box.cast("beastmaster", TEN, [], { targets: ["pim"] });
    expect(box.state("orla").pool.value).toBe(5);
    expect(() => box.cast("beastmaster", TEN)).toThrow("oneTry");
    box.start("startGame", "");
    box.newRound([6, 1]);
    expect(() => box.start("activate", "pim")).toThrow("no.pet");
    const card = box.start("activate", "orla");
    expect(box.state("pim").grouped).toBe(true);
    box.pass(card, "orla");
    expect(box.state("pim").status).toBe("outOfAction");
  });

  it.each([
    [SEVEN, []],
    [
      [6, 6],
      [2, 2, 1],
    ],
  ])("Beastmaster's pets stay away on %j and %j", (dice, then) => {
    const box = scene("beastmaster");
    box.cast("beastmaster", dice, then, { targets: ["pim"] });
    expect(box.state("pim").status).toBe("outOfAction");
  });

  it.each(["Watch", ""])("Beastmaster's pets join a psyker whose side is %j, and no enemy can be one", (side) => {
    const box = scene("beastmaster").set("orla", { side }).set("pim", { side: "" });
    expect(() => box.cast("beastmaster", TEN, [], AT_DREDGE)).toThrow("notPet");
    box.cast("beastmaster", TEN, [], { targets: ["pim"] });
    box.newRound([6, 1]);
    expect(sidesOf(box.table()).map(({ fighters }) => idsOf(fighters))).toEqual([["orla", "pim"], ["dredge"]]);
  });

  it("Burning Fist makes bare hands S4 and Melta", () => {
    const box = scene("burningFist").set("dredge", { wounds: { value: 1, max: 1 } });
    box.cast("burningFist", SEVEN);
    box.start("fight", "orla", { target: "dredge" }, [4, 3]);
    expect(["dredge", "orla"].map((id) => box.state(id).status)).toEqual(["outOfAction", "active"]);
  });

  it("Fly is a move of 12″", () => {
    expect(lineOf(scene("fly").cast("fly", SEVEN), "moves").inches).toBe(12);
  });

  it("Hammerhand's Arc Hammer bars other close combat weapons, and Pulverises", () => {
    const box = scene("hammerhand", "shiv", "scrapPistol");
    box.cast("hammerhand", SEVEN);
    const arms = weaponsOf(box.table().figure("orla"));
    expect(arms.map(({ name }) => name)).toEqual(["Arc Hammer", "Scrap Pistol"]);
    box.start("fight", "orla", { target: "dredge", weapon: arms[0].id }, [4, 2, 1, 3]);
    expect(box.state("dredge")).toMatchObject({ status: "seriouslyInjured", fleshWounds: 0 });
  });

  it("Levitate adds 3″ and stops Pinning, and Pins only if it is lost unwillingly", () => {
    const box = scene("levitate").fighter("dredge", "Choir", ["scrapPistol"]);
    box.cast("levitate", SEVEN);
    box.start("shoot", "dredge", { weapon: "scrapPistol", targets: ["orla"] }, [6, 2, 1]);
    expect([box.stat("orla", "movement"), box.state("orla").status]).toEqual([8, "active"]);
    release(box);
    expect([box.stat("orla", "movement"), box.state("orla").status]).toEqual([5, "active"]);
    box.cast("levitate", [2, 3, 4]);
    box.start("activate", "orla");
    expect(box.state("orla")).toMatchObject({ status: "pinned", maintained: [] });
  });

  it("Machine Empathy adds 3 to Intelligence tests with machinery", () => {
    const box = scene("machineEmpathy");
    const test = (machinery) => box.start("test", "orla", { stat: "intelligence", machinery }, [2, 2]);
    expect(() => test(true)).toThrow("empathy");
    box.cast("machineEmpathy", SEVEN);
    expect(lineOf(test(true), "passes")).toBeDefined();
    expect(lineOf(test(false), "fails")).toBeDefined();
  });

  it("Precognition re-rolls one die before the result applies, and only once", () => {
    const box = scene("precognition", "fly");
    box.cast("precognition", TEN);
    expect(box.start("test", "orla", { stat: "toughness" }, [1]).wait).toBeNull();
    const card = box.cast("fly", [1, 1]);
    expect(askedOf(card)).toEqual(["reroll", "orla"]);
    box.answer(card, "orla", { die: 0 }, [6]);
    expect(lineOf(card, "castWorks")).toBeDefined();
    expect([card.wait, box.state("orla").rerolls]).toEqual([null, 0]);
  });

  it("Precognition can spoil an enemy's roll against the psyker", () => {
    const box = scene().set("orla", { rerolls: 1 }).fighter("dredge", "Choir", ["scrapPistol"]);
    const card = box.start("shoot", "dredge", { weapon: "scrapPistol", targets: ["orla"] }, [6]);
    box.answer(card, "orla", { die: 0 }, [1, 2]);
    expect(box.state("orla")).toMatchObject({ status: "active", rerolls: 0 });
  });

  it("Psychic Ward is a 5+ that AP can't touch, from the front only", () => {
    const box = scene("psychicWard").psyker("silt", "Choir", ["gazeOfDeath"]);
    box.pass(box.cast("psychicWard", [2, 3, 4], [], { targets: ["pim"] }), "silt");
    const gaze = () => box.pass(box.cast("gazeOfDeath", SEVEN, [], { targets: ["pim"] }, "silt"), "orla", [6]);
    box.answer(gaze(), "pim", {}, [6, 5]);
    expect(box.state("pim").wounds.value).toBe(3);
    box.pass(gaze(), "pim", [6]);
    expect(box.state("pim").wounds.value).toBe(1);
  });

  it("Quickening adds two actions", () => {
    const box = scene("quickening");
    box.start("activate", "orla");
    box.cast("quickening", TEN);
    expect(box.state("orla").activation.actions).toBe(3);
  });

  it("Regenerate mends D3 on the psyker, and one on a friend", () => {
    const hurt = () => ({ wounds: { value: 0, max: 3 }, fleshWounds: 2 });
    const box = scene("regenerate").set("orla", hurt()).set("pim", hurt());
    box.pass(box.cast("regenerate", SEVEN, [4]), "orla");
    box.answer(box.cast("regenerate", SEVEN, [], { targets: ["pim"] }), "orla");
    expect(box.state("orla")).toMatchObject({ wounds: { value: 2 }, fleshWounds: 2 });
    expect(box.state("pim")).toMatchObject({ wounds: { value: 0 }, fleshWounds: 1 });
  });

  it("Sanctuary is as wide as the margin, burns daemons, and ends with any other action", () => {
    const box = scene("sanctuary").set("dredge", { daemonic: true });
    box.cast("sanctuary", [5, 5, 4]);
    for (const [inches, faces] of [
      [2.5, []],
      [2, [2, 3, 2]],
    ]) {
      box.place("orla", "dredge", inches);
      box.start("activate", "dredge");
      box.start("endActivation", "dredge", {}, faces);
    }
    expect(box.state("dredge").wounds.value).toBe(2);
    box.start("act", "orla", { deed: "move" });
    expect(box.state("orla").maintained).toEqual([]);
    expect(() => box.set("orla", { daemonic: true }).cast("sanctuary", [6])).toThrow("daemonic");
  });

  it("Ware gives a friend two actions and leaves them Ready, once a game", () => {
    const box = scene("ware");
    box.newRound([6, 1]);
    box.cast("ware", TEN, [], { targets: ["pim"] });
    for (let move = 0; move < 2; move++) box.start("act", "pim", { deed: "move" });
    expect(box.state("pim")).toMatchObject({ ready: true, borrowed: null, status: "active" });
    box.newRound([6, 1]);
    expect(() => box.cast("ware", TEN, [], { targets: ["pim"] })).toThrow("oncePerTarget");
  });

  it("Warp Strength adds the margin, under any name (B26)", () => {
    const box = scene();
    const renamed = [
      { ...item("warpStrength"), name: "Force du Warp" },
      { ...item("rawPower"), name: "Pouvoir brut" },
    ];
    box.add("orla", { mastery: 2 }, renamed);
    box.newRound([6, 1, 1]);
    expect(box.state("orla").pool.value).toBe(5);
    box.cast("warpStrength", [5, 5, 3]);
    expect(box.stat("orla", "strength")).toBe(6);
  });
});

it("plays a 28th power composed from steps", () => {
  const steps = [
    { kind: "test", stat: "initiative" },
    { kind: "hit", when: "landed", amount: 2, profile: { strength: 6 } },
    { kind: "modifier", on: "psyker", stat: "attacks", plus: "margin" },
    { kind: "note", amount: 1, plus: "margin", text: "Echoes for {amount} rounds." },
  ];
  const box = scene();
  box.add("orla", box.state("orla"), [{ id: "own", name: "Knell", kind: "power", state: { target: "enemy", steps } }]);
  const card = box.cast("own", [4, 5], [1, 2, 2], AT_DREDGE);
  expect([box.state("dredge").wounds.value, box.stat("orla", "attacks")]).toEqual([1, 3]);
  expect(lineOf(card, "note").text).toBe("Echoes for 3 rounds.");
});
