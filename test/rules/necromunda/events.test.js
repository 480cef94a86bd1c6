import { describe, expect, it } from "vitest";
import { eventsOfType } from "../../../src/rules/core";
import { AT_DREDGE, scene } from "./scene";

const of = ({ events }, type) => eventsOfType(events, type).map(({ type: _, ...fields }) => fields);
const resultsOf = (card) => of(card, "powerUsed").map(({ result }) => result);

describe("a casting is reported once", () => {
  it("when it works", () => {
    const card = scene("fly").cast("fly", [4, 5]);
    expect(of(card, "manifestRolled")).toEqual([{ figure: "orla", power: "Fly", total: 9, success: true }]);
    expect(of(card, "powerUsed")).toEqual([{ figure: "orla", power: "Fly", result: "worked" }]);
  });

  it("when it fails, with or without Perils", () => {
    expect(resultsOf(scene("fly").cast("fly", [2]))).toEqual(["failed"]);
    const card = scene("fly").cast("fly", [1, 1], [6, 6]);
    expect([resultsOf(card), of(card, "perilSuffered")]).toEqual([
      ["failed"],
      [{ figure: "orla", peril: "possession" }],
    ]);
  });

  it("when it works despite Perils, and when Perils invert it", () => {
    expect(resultsOf(scene("fly").cast("fly", [6, 6], [6, 6]))).toEqual(["worked"]);
    expect(resultsOf(scene("enfeeble").cast("enfeeble", [6, 6], [2, 2], AT_DREDGE))).toEqual(["failed"]);
  });

  it.each([
    [[5, 5], true, "stopped"],
    [[2, 3], false, "worked"],
  ])("only after a Disrupt of %j", (dice, disrupted, result) => {
    const box = scene("fly").psyker("silt", "Choir");
    const card = box.cast("fly", [4, 5]);
    expect(resultsOf(card)).toEqual([]);
    box.answer(card, "silt", { count: 2 }, dice);
    expect([of(card, "disruptRolled"), resultsOf(card)]).toEqual([
      [{ figure: "silt", target: "orla", disrupted }],
      [result],
    ]);
  });
});

it("reports the end of a maintained power, which is no new casting", () => {
  const box = scene("levitate");
  box.cast("levitate", [4, 5]);
  const [{ id: held }] = box.state("orla").maintained;
  box.psyker("silt", "Choir");
  const card = box.start("disrupt", "silt", { caster: "orla", held, count: 2 }, [5, 5]);
  expect([of(card, "powerEnded"), resultsOf(card)]).toEqual([[{ figure: "orla", power: "Levitate" }], []]);
});

it("reports a shot, and the damage that gets past armour", () => {
  const shoot = (box, faces) => box.start("shoot", "orla", { weapon: "scrapRifle", ...AT_DREDGE }, faces);
  const attack = { figure: "orla", target: "dredge" };
  const hit = shoot(scene("scrapRifle"), [5, 2, 6]);
  expect([of(hit, "attacked"), of(hit, "damaged")]).toEqual([
    [{ ...attack, hit: true }],
    [{ figure: "dredge", amount: 1 }],
  ]);
  expect(of(shoot(scene("scrapRifle"), [1, 2]), "attacked")).toEqual([{ ...attack, hit: false }]);
  expect(of(shoot(scene("scrapRifle").set("dredge", { save: 2 }), [5, 2, 6, 6]), "damaged")).toEqual([]);
});

it("reports a re-rolled attack once, and a Reaction as an attack of its own", () => {
  const box = scene().set("orla", { rerolls: 1 });
  const card = box.start("fight", "orla", { target: "dredge" }, [1]);
  expect(of(card, "attacked")).toEqual([]);
  box.answer(card, "orla", { die: 0 }, [2]);
  box.answer(card, "dredge", { weapon: "" }, [6, 1]);
  expect(of(card, "attacked")).toEqual([
    { figure: "orla", target: "dredge", hit: false },
    { figure: "dredge", target: "orla", hit: true },
  ]);
});

it("reports a test", () => {
  const card = scene().start("test", "pim", { stat: "cool" }, [3, 4]);
  expect(of(card, "tested")).toEqual([{ figure: "pim", stat: "cool", passed: true }]);
});
