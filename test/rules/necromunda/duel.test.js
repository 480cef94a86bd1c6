import { describe, expect, it } from "vitest";
import { GM } from "../../../src/rules/core";
import { necromunda } from "../../../src/rules/necromunda";
import { powersKnown } from "../../../src/rules/necromunda/dice/power-dice";
import { weaponsOf } from "../../../src/rules/necromunda/combat/weapons";
import { abilityOf } from "../../../src/rules/necromunda/stats";
import { askedOf, AT_DREDGE, item, lineOf, scene } from "./scene";

const duel = (...keys) => scene("levitate", ...keys).psyker("silt", "Choir", ["fly"]);
const aloft = (box) => box.state("orla").maintained.length;

describe("manifesting", () => {
  it.each([
    [6, "tooManyDice"],
    [0, "no.dice"],
    [-1, "no.dice"],
    ["1,5", "notWhole"],
  ])("refuses %s dice", (count, why) => {
    const box = duel();
    expect(() => box.start("manifest", "orla", { power: "levitate", count })).toThrow(why);
    expect(box.state("orla").pool.value).toBe(5);
  });

  it("counts Concentrate in the next action alone", () => {
    const box = scene("fly");
    box.start("act", "orla", { deed: "concentrate" });
    expect(lineOf(box.cast("fly", [3, 3]), "castWorks")).toBeDefined();
    expect(lineOf(box.cast("fly", [3, 3]), "castFails")).toBeDefined();
    expect(box.state("orla").pool.value).toBe(1);
  });

  it("is barred by being Pinned or Broken, and not by being Engaged", () => {
    expect(() => scene("fly").set("orla", { status: "pinned" }).cast("fly", [6])).toThrow("no.status");
    expect(() => scene("fly").set("orla", { broken: true }).cast("fly", [6])).toThrow("no.broken");
    expect(lineOf(scene("fly").set("orla", { status: "engaged" }).cast("fly", [6, 5]), "castWorks")).toBeDefined();
  });

  it("keeps to range unless the GM overrules it", () => {
    const box = scene("bloodBoil");
    box.place("orla", "dredge", 18.5);
    expect(() => box.cast("bloodBoil", [2], [], AT_DREDGE)).toThrow("no.range");
    box.sender = { overrule: true };
    expect(lineOf(box.cast("bloodBoil", [2], [], AT_DREDGE), "castFails")).toBeDefined();
  });
});

describe("Disrupt", () => {
  it("is offered to enemy psykers within 18″ who are Active or Pinned and have dice", () => {
    const box = duel().psyker("friend", "Watch");
    const others = { down: { status: "pinned" }, busy: { status: "engaged" }, dry: { pool: { value: 0 } }, far: {} };
    for (const [id, state] of Object.entries(others)) box.psyker(id, "Choir").set(id, state);
    box.place("orla", "silt", 18);
    box.place("orla", "far", 18.5);
    const card = box.cast("levitate", [4, 5]);
    expect(askedOf(card)).toEqual(["disrupt", "silt", "down", GM]);
    expect(askedOf(box.answer(card, GM, { admit: "far" }))).toEqual(["disrupt", "silt", "down", "far"]);
  });

  it.each([
    [19, ["disrupt", "silt"]],
    [19.1, null],
  ])(
    "is measured between the edges of bases whose middles are %d″ apart, and never waits for the GM alone",
    (x, asked) => {
      const box = duel();
      box.scene.put("orla", { x: 0 });
      box.scene.put("silt", { x });
      expect(askedOf(box.cast("levitate", [4, 5]))).toEqual(asked);
    },
  );

  it.each([
    [1, [5], ["disrupt", "silt"]],
    [1, [6], null],
    [2, [6, 5, 5], ["disrupt", "silt"]],
  ])("is offered to %i dice against %j only if they could win", (value, faces, asked) => {
    const box = duel();
    box.state("orla").stats.willpower = 5;
    box.state("silt").pool.value = value;
    const card = box.cast("levitate", faces);
    expect([askedOf(card), lineOf(card, "loneDie")?.total]).toEqual([asked, asked ? undefined : 6]);
  });

  it.each([
    [[4, 5], 1],
    [[5, 5], 0],
  ])("against 9 with %j leaves %i powers, and Undo pays both back", (faces, left) => {
    const box = duel();
    const card = box.answer(box.cast("levitate", [4, 5]), "silt", { count: 2 }, faces);
    expect([aloft(box), box.state("silt").pool.value]).toEqual([left, 3]);
    box.undo(card);
    expect([aloft(box), box.state("silt").pool.value, box.state("orla").pool.value]).toEqual([0, 5, 5]);
  });

  it("lets one die keep one power, which each enemy may then Disrupt once a round", () => {
    const box = duel("burningFist");
    box.newRound([6, 1]);
    for (const power of ["levitate", "burningFist"]) box.pass(box.cast(power, [4, 5]), "silt");
    box.newRound([6, 1]);
    expect(() => box.start("act", "orla", { deed: "move" })).toThrow("activateFirst");
    const held = box.state("orla").maintained[0].id;
    const card = box.answer(box.start("activate", "orla"), "orla", { held });
    expect([aloft(box), box.state("orla").pool.value]).toEqual([1, 4]);
    box.answer(card, "silt", { count: 1 }, [6]);
    const again = () => box.start("disrupt", "silt", { caster: "orla", held, count: 2 }, [5, 5]);
    expect(again).toThrow("triedAlready");
    box.newRound([6, 1]);
    again();
    expect(box.state("orla")).toMatchObject({ maintained: [], effects: [], status: "pinned" });
  });

  it("can't touch a power from a double 6", () => {
    const box = duel();
    expect(box.cast("levitate", [6, 6], [4, 4]).wait).toBeNull();
    const held = box.state("orla").maintained[0].id;
    expect(() => box.start("disrupt", "silt", { caster: "orla", held })).toThrow("undisruptable");
  });

  it("warns before the die for upkeep is spent", () => {
    const box = duel();
    box.pass(box.cast("levitate", [4, 5]), "silt");
    box.newRound([1, 6]);
    const card = box.cast("fly", [4, 5], [], {}, "silt");
    box.sender = { confirmed: [] };
    expect(() => box.answer(card, "orla", { count: 5 })).toThrow("upkeepDie");
  });

  it("ends the powers of a psyker who is marked Broken by hand", () => {
    const box = scene("levitate");
    box.cast("levitate", [4, 5]);
    box.set("orla", { broken: true }).advance(0);
    expect(box.state("orla")).toMatchObject({ maintained: [], status: "pinned" });
  });
});

describe("Perils", () => {
  it("A Tear in Reality removes the psyker, wounds those under the template, and the power still resolves", () => {
    const box = scene("bloodBoil").set("pim", { save: 2 });
    box.place("orla", "pim", 2.5);
    box.place("orla", "dredge", 3);
    box.pass(box.cast("bloodBoil", [6, 6], [1, 2], AT_DREDGE), GM, [1, 3, 4]);
    expect(box.state("orla").status).toBe("outOfAction");
    expect(box.state("pim").wounds.value).toBe(2);
    expect(box.state("dredge")).toMatchObject({ status: "pinned", wounds: { value: 3 } });
  });

  it("Immaterium Inverse turns a harmful power, even on a double 1", () => {
    const box = scene("bloodBoil");
    box.cast("bloodBoil", [1, 1], [2, 2, 6], AT_DREDGE);
    expect(box.state("orla")).toMatchObject({ status: "pinned", wounds: { value: 2 } });
    expect(box.state("dredge").status).toBe("active");
  });

  it("Immaterium Inverse replaces a beneficial power with a S6 D2 hit through armour", () => {
    const box = scene("levitate").set("orla", { save: 2 });
    box.cast("levitate", [6, 6], [2, 3, 2]);
    expect(box.state("orla")).toMatchObject({ status: "pinned", wounds: { value: 1 }, maintained: [] });
  });

  it("Seared by the Flame wounds, Pins and ends the activation", () => {
    const box = scene("fly");
    box.newRound([6, 1]);
    box.cast("fly", [1, 1], [3, 4]);
    expect(box.state("orla")).toMatchObject({ status: "pinned", wounds: { value: 2 }, activation: null, ready: false });
  });

  it.each([
    [[2, 3, 4], { broken: true, activation: null }],
    [[3], { activation: { by: "dredge", actions: 2 } }],
    [[5], { activation: { by: "", sanityTest: true } }],
  ])("Whispers from the Warp brings Insanity, and then %j gives %j", (faces, state) => {
    const box = scene("fly");
    box.start("activate", "orla");
    box.cast("fly", [1, 1], [4, 5]);
    expect(box.state("orla")).toMatchObject({ insane: true, activation: null });
    box.start("activate", "orla", {}, faces);
    expect(box.state("orla")).toMatchObject(state);
  });

  it("Insanity lifts on a Willpower test after a 5 or 6, and drives off a Broken fighter on a 1 or 2", () => {
    const box = scene().set("orla", { insane: true }).set("pim", { insane: true, broken: true });
    box.start("activate", "orla", {}, [6]);
    box.start("endActivation", "orla", {}, [3, 4]);
    box.start("activate", "pim", {}, [1]);
    expect([box.state("orla").insane, box.state("pim").status]).toEqual([false, "outOfAction"]);
  });

  it("Warp Surge is free, can change target and chain, and each Surge's hit comes after", () => {
    const box = scene("bloodBoil").fighter("other", "Choir");
    const card = box.cast("bloodBoil", [1, 1], [5, 5], AT_DREDGE);
    box.answer(card, "orla", { targets: ["other"] }, [6, 6, 5, 6]);
    expect([askedOf(card), box.state("orla").status]).toEqual([["surge", "orla"], "active"]);
    box.pass(card, "orla", [3, 1, 3]);
    expect(box.state("orla")).toMatchObject({ status: "pinned", wounds: { value: 1 }, pool: { value: 3 } });
    expect(["other", "dredge"].map((id) => box.state(id).status)).toEqual(["pinned", "active"]);
  });

  it("Warp Surge's stronger casting of a Continuous power is the one that stays", () => {
    const box = scene("warpStrength");
    box.answer(box.cast("warpStrength", [6, 6, 1], [5, 5]), "orla", {}, [6, 5, 4, 1]);
    expect([box.stat("orla", "strength"), aloft(box)]).toEqual([8, 1]);
  });

  it("a disrupter's Warp Surge manifests a power of their own, and doesn't stop the caster's", () => {
    const box = duel();
    const card = box.answer(box.cast("levitate", [4, 5]), "silt", { count: 2 }, [1, 1, 5, 5]);
    box.pass(box.answer(card, "silt", { power: "fly" }, [4, 4]), "orla", [1]);
    expect([lineOf(card, "moves").inches, aloft(box), box.state("silt").status]).toEqual([12, 1, "pinned"]);
  });

  it("a disrupter's Inverse is the hit, and their Perils ends no activation", () => {
    const box = duel("fly");
    box.start("activate", "orla");
    box.answer(box.cast("levitate", [4, 5]), "silt", { count: 2 }, [1, 1, 2, 2, 2]);
    expect([box.state("silt").wounds.value, aloft(box), box.state("orla").activation.actions]).toEqual([1, 1, 1]);
  });

  it("Daemonic Possession changes the statline and weapons, under the GM, until the game ends", () => {
    const box = scene("fly", "shiv");
    box.cast("fly", [1, 1], [6, 6]);
    const line = () =>
      ["movement", "strength", "toughness", "attacks", "weaponSkill"].map((stat) => box.stat("orla", stat));
    expect(line()).toEqual([8, 6, 6, 4, 2]);
    expect(weaponsOf(box.table().figure("orla"))).toMatchObject([{ profile: { ap: -1, damage: 2 } }]);
    expect(necromunda.controllerOf(box.state("orla"), "manifest")).toBe(GM);
    box.start("endGame", "");
    expect(line()).toEqual([5, 3, 3, 1, 4]);
  });
});

describe("skills", () => {
  it("Channelling gives one die to each friend with the skill, per activation", () => {
    const box = scene("channelling").psyker("tallow", "Watch", ["channelling"]).psyker("plain", "Watch");
    const give = (friend) => () => box.start("channel", "orla", { friend });
    box.newRound([6, 1]);
    expect(give("tallow")).toThrow("channelWhen");
    box.start("activate", "orla");
    give("tallow")();
    expect(["orla", "tallow"].map((id) => box.state(id).pool.value)).toEqual([4, 6]);
    expect(give("tallow")).toThrow("no.channel");
    expect(give("plain")).toThrow("no.channel");
  });

  it("Master of the Dark Arts ignores the first Perils for Corruption, and leaves Soul-Bound unspent", () => {
    const box = scene("levitate", "masterOfTheDarkArts", "soulBound");
    box.answer(box.cast("levitate", [6, 6], [1, 1]), "orla", { ignore: true });
    expect([box.state("orla").corruption, aloft(box), box.state("orla").status]).toEqual([1, 1, "active"]);
    const { wait } = box.cast("levitate", [1, 1], [3, 4]);
    expect(wait.offers[0].choices.map(({ input }) => input)).toEqual([{ shift: -2 }, { shift: 1 }, { shift: 3 }]);
    box.start("endGame", "");
    expect(box.state("orla")).toMatchObject({ corruption: 1, game: { perilsRolled: false } });
  });

  it("Soul-Bound shifts the first Perils only", () => {
    const box = scene("fly", "soulBound");
    box.answer(box.cast("fly", [1, 1], [3, 4]), "orla", { shift: 1 });
    expect(box.state("orla")).toMatchObject({ insane: true, wounds: { value: 3 } });
    expect(box.cast("fly", [1, 1], [3, 4]).wait).toBeNull();
  });

  it.each([
    ["bloodBoil", "turned"],
    ["fly", "inverse"],
  ])("Soul-Bound says what the Inverse would do to %s", (power, effect) => {
    const { wait } = scene(power, "soulBound").cast(power, [1, 1], [2, 2], AT_DREDGE);
    expect(wait.offers[0].prompt.data.effect.key).toBe(`necromunda.perilDoes.${effect}`);
  });

  it("Psychic Link measures from a friend who is no Null, and Pins them when the activation ends", () => {
    const box = scene("bloodBoil", "psychicLink");
    const through = () => box.cast("bloodBoil", [3, 4], [1], { ...AT_DREDGE, link: "pim" });
    box.place("orla", "dredge", 30);
    box.place("pim", "dredge", 10);
    box.start("activate", "orla");
    box.set("pim", { isNull: true });
    expect(through).toThrow("no.link");
    box.set("pim", { isNull: false });
    through();
    expect(["dredge", "pim"].map((id) => box.state(id).status)).toEqual(["pinned", "active"]);
    box.start("endActivation", "orla");
    expect(box.state("pim").status).toBe("pinned");
  });

  it("Raw Power adds a die, and Skilled Practitioner a power", () => {
    const box = scene("rawPower");
    box.newRound([6, 1]);
    expect(box.state("orla").pool).toMatchObject({ value: 6, max: 6 });
    expect(powersKnown(abilityOf(box.state("orla"), [item("skilledPractitioner")]))).toBe(4);
  });
});
