import { describe, expect, it } from "vitest";
import { asStored } from "../../../src/rules/core";
import { necromunda } from "../../../src/rules/necromunda";
import { fallOf, injuryDice } from "../../../src/rules/necromunda/charts";
import { askedOf, AT_DREDGE, lineOf, scene } from "./scene";

const current = (box) => necromunda.turns.order(box.table()).current;
const moveTwice = (box, id) => [1, 2].forEach(() => box.start("act", id, { deed: "move" }));

describe("the round", () => {
  it("re-rolls a first tie for Priority, and later gives it to the side that lacked it", () => {
    const box = scene();
    expect(lineOf(box.newRound([3, 3, 2, 5]), "priority").side).toBe("Choir");
    expect(lineOf(box.newRound([4, 4]), "priority").side).toBe("Watch");
  });

  it("alternates sides in any order of fighters, and lets the longer side finish", () => {
    const box = scene().fighter("kesh", "watch ");
    box.sender = { confirmed: [] };
    box.newRound([6, 1]);
    expect(() => box.start("activate", "dredge")).toThrow("no.turn");
    const turns = ["pim", "dredge", "kesh", "orla"].map((id) => (moveTwice(box, id), current(box)));
    expect(turns).toEqual(["dredge", "orla", "orla", null]);
    expect(() => box.start("activate", "pim")).toThrow("notReady");
    expect(necromunda.turns.order(box.table()).over).toBe(true);
  });

  it("keeps the turn with a group until each has acted", () => {
    const box = scene().set("orla", { leads: 1 });
    box.newRound([6, 1]);
    box.start("groupActivation", "orla", { members: ["pim"] });
    expect(["pim", "orla"].map((id) => (moveTwice(box, id), current(box)))).toEqual(["orla", "dredge"]);
  });

  it("bars repeating a Basic power, and a Double with one action left", () => {
    const box = scene("fly", "regenerate", "levitate");
    box.newRound([6, 1]);
    box.cast("fly", [2]);
    expect(() => box.cast("fly", [2])).toThrow("no.repeat");
    expect(() => box.cast("regenerate", [2])).toThrow("no.actions");
    box.cast("levitate", [2]);
    expect(box.state("orla").activation).toBeNull();
  });

  it.each([
    [[2], { status: "pinned", fleshWounds: 1 }],
    [[5], { status: "seriouslyInjured", fleshWounds: 0 }],
    [[6], { status: "outOfAction" }],
    [[6, 1], { status: "pinned" }],
  ])("Recovery on %j gives %j", (faces, state) => {
    const box = scene().set("pim", { status: "seriouslyInjured" });
    box.place("pim", "orla", faces.length > 1 ? 1 : 2);
    const [bottle, nerve] = [[1], state.status === "outOfAction" ? [3, 4] : []];
    box.start("endPhase", "", {}, [...bottle, ...faces, ...nerve]);
    expect(box.state("pim")).toMatchObject(state);
  });

  it("rallies with +1 for a friend, once a round, and at the next round if it was skipped", () => {
    const box = scene().set("pim", { broken: true });
    box.place("pim", "orla", 3);
    box.newRound([6, 1]);
    box.start("endPhase", "", {}, [2, 3]);
    expect(() => box.start("endPhase", "")).toThrow("no.endPhase");
    box.newRound([6, 1]);
    expect(box.state("pim").broken).toBe(true);
    box.newRound([3, 3, 6, 1]);
    expect(box.state("pim").broken).toBe(false);
  });

  it("starts a game afresh", () => {
    const box = scene("levitate").set("pim", { status: "outOfAction", fleshWounds: 2, corruption: 1 });
    box.cast("levitate", [4, 5]);
    box.start("startGame", "");
    expect(box.state("orla")).toMatchObject({ maintained: [], effects: [], pool: { value: 5 } });
    expect(box.state("pim")).toMatchObject({ status: "active", fleshWounds: 0, corruption: 1 });
  });

  it("follows an edit of Mastery, and keeps spent dice spent", () => {
    const before = scene().state("orla");
    before.pool.value = 3;
    const state = { ...asStored(before), mastery: 4 };
    necromunda.recalculate(state, [], before);
    expect(state.pool).toMatchObject({ value: 4, max: 6 });
  });
});

describe("ordinary weapons", () => {
  const rifle = { weapon: "scrapRifle", ...AT_DREDGE };

  it("counts Injury dice and falls as the tables do", () => {
    expect([injuryDice(2, 1), injuryDice(2, 3), injuryDice(0, 2)]).toEqual([0, 2, 2]);
    expect([2, 2.5, 5, 6, 7, 8, 10, 40].map((inches) => fallOf(inches)?.strength)).toEqual([
      undefined,
      3,
      3,
      5,
      5,
      7,
      9,
      9,
    ]);
  });

  it("goes through hit, Firepower, wound, save, damage and injury", () => {
    const box = scene("scrapRifle").set("dredge", { save: 5, wounds: { value: 1, max: 1 } });
    box.start("shoot", "orla", rifle, [3, 6, 3, 4, 5, 4, 4, 3]);
    expect(box.state("dredge")).toMatchObject({ status: "seriouslyInjured", wounds: { value: 0 } });
  });

  it("needs a 6 and then the plain skill for an improbable shot", () => {
    const box = scene("scrapRifle").set("dredge", { status: "pinned" });
    box.place("orla", "dredge", 20);
    expect(lineOf(box.start("shoot", "orla", { ...rifle, cover: "full" }, [6, 3, 2]), "shotMisses")).toBeDefined();
    expect(lineOf(box.start("shoot", "orla", { ...rifle, cover: "full" }, [6, 4, 2, 1]), "shotHits")).toBeDefined();
  });

  it("runs out of ammo even on a miss, and reloads on a check", () => {
    const box = scene("scrapRifle");
    box.start("shoot", "orla", rifle, [1, 1, 3]);
    expect(() => box.start("shoot", "orla", rifle)).toThrow("no.ammo");
    box.start("reload", "orla", { weapon: "scrapRifle" }, [4]);
    expect(box.gun("orla", "scrapRifle").outOfAmmo).toBe(false);
  });

  it("charges with an extra die, engages, and draws Reaction attacks", () => {
    const box = scene("shiv");
    const card = box.start("charge", "orla", { target: "dredge" }, [3]);
    expect(lineOf(card, "charges").inches).toBe(7);
    box.answer(card, "orla", { weapon: "shiv" }, [4, 1, 4]);
    expect(askedOf(card)).toEqual(["reaction", "dredge"]);
    box.answer(card, "dredge", {}, [5, 6]);
    for (const id of ["orla", "dredge"])
      expect(box.state(id)).toMatchObject({ status: "engaged", wounds: { value: 2 } });
  });

  it("spends a burning fighter's activation on the fire", () => {
    const box = scene().set("pim", { blaze: true });
    box.start("activate", "pim", {}, [4, 2, 2, 6]);
    expect(box.state("pim")).toMatchObject({ blaze: false, activation: null, wounds: { value: 2 } });
  });
});
