import { describe, expect, it } from "vitest";
import { actionStart, asFraction, Forecasting, oddsOf, range } from "../../../src/rules/core";
import { chargeOdds } from "../../../src/rules/necromunda/combat/charge-odds";
import { endPhaseOdds } from "../../../src/rules/necromunda/phases/end-phase-odds";
import { endings, manifestOdds, standsOdds } from "../../../src/rules/necromunda/public";
import { AT_DREDGE, composed, scene } from "./scene";

const fractions = (chances) => Object.fromEntries(Object.entries(chances).map(([name, n]) => [name, asFraction(n)]));
const oddsIn = (box, action, input) => oddsOf(box, { action, actor: "orla", input }, endings);
const endingsOf = (id, ...call) => fractions(oddsIn(...call).endings[id]);
const gun = (profile) => ({ id: "gun", name: "Gun", kind: "weapon", state: { profile } });
const SHOT = { weapon: "gun", ...AT_DREDGE };
/** On two dice, 20 rolls in 36 reach 7 with no double, and a double 6 works unless its Perils roll is 4 or 5. */
const WORKS = "749/1296";
const HALF_OF_WORKS = "749/2592";

describe("an attack", () => {
  it("with Shock wounds on a 6 to hit, with no roll", () => {
    const box = scene().give("orla", gun({ traits: { shock: true } }));
    expect(endingsOf("dredge", box, "shoot", SHOT)).toEqual({ unhurt: "2/3", hurt: "1/3" });
  });

  it("that only Pins leaves its target unhurt, and one that sets it ablaze affects it", () => {
    const box = scene().give("orla", gun({ ammo: 5, traits: { blaze: true } }));
    const { endings, marks } = oddsIn(box, "shoot", SHOT);
    expect(fractions(endings.dredge)).toEqual({ unhurt: "5/8", affected: "1/8", hurt: "1/4" });
    expect([marks.dredge, marks.orla].map(fractions)).toEqual([{ hit: "1/2" }, { outOfAmmo: "1/9" }]);
  });

  it("meets a ward from the front", () => {
    const box = scene().give("orla", gun({}));
    box.state("dredge").effects.push({ kind: "ward", amount: 5 });
    expect(endingsOf("dredge", box, "shoot", SHOT).hurt).toBe("1/6");
  });

  it("in close combat is answered, unless it has felled its target", () => {
    const box = scene().set("dredge", { wounds: { value: 1, max: 1 } });
    const { endings } = oddsIn(box, "fight", { target: "dredge" });
    expect(fractions(endings.dredge)).toEqual({ unhurt: "3/4", hurt: "1/12", serious: "1/8", out: "1/24" });
    expect(fractions(endings.orla)).toEqual({ unhurt: "19/24", hurt: "5/24" });
  });

  it("by charging has to reach first", () => {
    const box = scene();
    expect(
      chargeOdds(box.table().figure("orla")).map(({ inches, chance }) => `${inches} ${asFraction(chance)}`),
    ).toEqual(["6 1/1", "7 2/3", "8 1/3"]);
    box.place("orla", "dredge", 8);
    expect(asFraction(oddsIn(box, "charge", { target: "dredge" }).marks.dredge.hit)).toBe("1/4");
  });
});

it("passes or fails a test and a reload", () => {
  const box = scene("flamer");
  box.gun("orla", "flamer").outOfAmmo = true;
  expect(endingsOf("orla", box, "test", { stat: "cool", modifier: 1 })).toEqual({ passed: "13/18", failed: "5/18" });
  expect(endingsOf("orla", box, "reload", { weapon: "flamer" })).toEqual({ passed: "1/3", failed: "2/3" });
});

describe("a power", () => {
  it("hurts whoever fails its test, and affects whoever it only Pins", () => {
    const { endings, marks } = oddsIn(scene("bloodBoil"), "manifest", { power: "bloodBoil", count: 2, ...AT_DREDGE });
    expect(fractions(endings.dredge)).toEqual({ unhurt: "547/1296", affected: HALF_OF_WORKS, hurt: HALF_OF_WORKS });
    expect(fractions(marks.orla)).toEqual({ works: WORKS, perils: "1/18" });
    expect(fractions(endings.orla)).toMatchObject({ unhurt: "17/18", possessed: "1/648", out: "1/216" });
  });

  it.each([
    ["helped", { kind: "heal", amount: 1 }],
    ["helped", { kind: "modifier", amount: 1 }],
    ["affected", { kind: "modifier", amount: -1 }],
    ["affected", { kind: "note", text: "Sneezes." }],
    ["hurt", { kind: "wound", amount: 1 }],
  ])("of the GM's own leaves its target %s: %j", (ending, step) => {
    const box = scene().give("orla", composed([step], { target: "anyone", nature: "harmful" }));
    expect(endingsOf("dredge", box, "manifest", { power: "own", count: 2, ...AT_DREDGE })[ending]).toBe(WORKS);
  });

  it("keeps its margin where a step adds it", () => {
    const box = scene().give("orla", composed([{ kind: "modifier", plus: "margin" }]));
    const odds = oddsIn(box, "manifest", { power: "own", count: 2 });
    const amounts = odds.chancesBy((end) => end.after("orla").effects[0]?.amount);
    // A double 6 leaves nothing on a Perils roll of 2 to 5.
    expect([1, 4, 5].map((margin) => asFraction(amounts.get(margin)))).toEqual(["5/36", "1/18", "13/648"]);
  });

  it("keeps the total of a failure that Immaterium Inverse turns on its psyker", () => {
    const odds = oddsIn(scene("enfeeble"), "manifest", { power: "enfeeble", count: 3, ...AT_DREDGE });
    const totals = odds.chancesBy((end) => end.after("orla").maintained[0]?.total);
    expect([3, 4].map((total) => asFraction(totals.get(total)))).toEqual(["7/7776", "7/2592"]);
  });

  it("costs Corruption in place of Perils, for a Master of the Dark Arts", () => {
    const cast = { power: "bloodBoil", count: 2, ...AT_DREDGE };
    const box = scene("bloodBoil", "masterOfTheDarkArts");
    expect(endingsOf("orla", box, "manifest", cast)).toEqual({ unhurt: "17/18", corrupted: "1/18" });
  });

  it("brings the mildest Perils that Soul-Bound can reach", () => {
    const odds = oddsIn(scene("bloodBoil", "soulBound"), "manifest", { power: "bloodBoil", count: 2, ...AT_DREDGE });
    // Mastery 3 reaches Whispers from a 5 or more, which is 30 rolls in 36.
    expect(asFraction(odds.chanceOf((end) => end.after("orla").insane))).toBe("5/108");
    expect(Object.keys(odds.endings.orla)).toEqual(["unhurt", "perils", "hurt"]);
  });
});

describe("a Disrupt", () => {
  function duel(dice, against) {
    const box = scene("gazeOfDeath").psyker("novice", "Choir").psyker("silt", "Choir").psyker("far", "Choir");
    for (const [id, value] of Object.entries({ orla: dice, novice: 1, silt: against, far: 20 })) {
      box.set(id, { pool: { value, max: value } });
    }
    box.place("orla", "far", 19);
    return box;
  }
  const gaze = (count) => ({ power: "gazeOfDeath", count, ...AT_DREDGE });

  it.each([
    [2, 2, false],
    [4, 3, true],
    [12, 12, false],
  ])("is as the picker has it, for %i dice against %i", (count, against, concentrated) => {
    const attempt = { willpower: 7, difficulty: 0, concentrated };
    const { marks } = oddsIn(
      duel(count, against).set("orla", { concentrating: concentrated }),
      "manifest",
      gaze(count),
    );
    const { success, perils } = manifestOdds(attempt, count);
    expect(success.sub(marks.silt.disrupts)).toEqual(standsOdds(attempt, count, against));
    expect(marks.orla.perils).toEqual(perils);
    expect(Object.keys(marks)).toEqual(["dredge", "silt", "orla"]);
  });

  it("of twelve dice against twelve takes little work", () => {
    const box = scene("gazeOfDeath").psyker("silt", "Choir");
    for (const id of ["orla", "silt"]) box.set(id, { pool: { value: 12, max: 12 } });
    const start = actionStart({ action: "manifest", actor: "orla", input: gaze(12) });
    expect(new Forecasting(box.table(), start, endings, { steps: 1500, plays: 1 }).finish().plays).toBe(0);
  });

  it("from a card shows what the power would do if it failed", () => {
    const box = scene("bloodBoil").psyker("silt", "Choir");
    const card = box.cast("bloodBoil", [4, 5], [], AT_DREDGE);
    const odds = oddsOf(box, { card, who: "silt", input: { count: 2 } }, endings);
    expect(fractions(odds.endings.dredge)).toEqual({ unhurt: "1/6", affected: "5/12", hurt: "5/12" });
    expect(fractions(odds.marks.silt)).toEqual({ disrupts: "1/6", perils: "1/18" });
  });
});

it("doesn't take a test that a power forces for the fighter's own", () => {
  const box = scene("visionsOfTorment").psyker("silt", "Choir");
  const card = box.cast("visionsOfTorment", [4, 5], [], { targets: ["silt"] });
  const odds = oddsOf(box, { card, who: "silt", input: null }, endings);
  expect(fractions(odds.endings.silt)).toEqual({ unhurt: "7/12", affected: "5/12" });
});

it("gives each of ten fallen fighters its own exact end phase", () => {
  const box = scene();
  for (const n of range(1, 10)) box.fighter(`f${n}`, "").set(`f${n}`, { status: "seriouslyInjured", broken: true });
  box.set("f3", { fleshWounds: 2, broken: false });
  const rows = endPhaseOdds(box.table(), [{ id: "f2", friends: 1 }], [{ id: "f2", friends: 2 }]);
  expect(rows).toHaveLength(10);
  const chancesOf = (side) =>
    Object.fromEntries([...side.endings, ...side.marks].map(({ name, chance }) => [name, chance]));
  expect(rows.slice(0, 3).map((side) => [side.figure, fractions(chancesOf(side))])).toEqual([
    ["f1", { recovers: "1/3", staysDown: "1/2", out: "1/6", rallies: "35/72" }],
    ["f2", { recovers: "5/9", staysDown: "5/12", out: "1/36", rallies: "175/216" }],
    // Another Flesh Wound would take its last Toughness.
    ["f3", { staysDown: "1/2", out: "1/2" }],
  ]);
});
