import { expect, it } from "vitest";
import { offeredActions, offeredPowers, turnAction } from "../../../src/rules/necromunda/actions/offered";
import { idsOf } from "../../../src/rules/necromunda/fighters/ids";
import { scene } from "./scene";

const inputsOf = (box, who, name) =>
  box.legalActions(who).flatMap(({ action, input }) => (action === name ? [input] : []));

it("finds each power and weapon, at those whom it can reach", () => {
  const box = scene("fly", "visionsOfTorment", "scrapRifle").fighter("far", "Choir");
  box.place("orla", "far", 100);
  expect(inputsOf(box, "orla", "manifest")).toEqual([
    { power: "fly" },
    { power: "visionsOfTorment", targets: ["dredge"] },
  ]);
  expect(inputsOf(box, "orla", "shoot")).toEqual([{ weapon: "scrapRifle", targets: ["dredge"] }]);
  expect(inputsOf(box, "orla", "fight")).toContainEqual({ weapon: "", target: "dredge" });
  expect(inputsOf(box, "pim", "manifest")).toEqual([]);
});

it("finds what a status and an empty gun allow", () => {
  const box = scene("fly", "scrapRifle").set("orla", { status: "pinned" });
  box.gun("orla", "scrapRifle").outOfAmmo = true;
  expect(inputsOf(box, "orla", "act").map(({ deed }) => deed)).toEqual(["standUp", "crawl", "flee", "other"]);
  expect(inputsOf(box, "orla", "reload")).toEqual([{ weapon: "scrapRifle" }]);
  expect([...inputsOf(box, "orla", "shoot"), ...inputsOf(box, "orla", "manifest")]).toEqual([]);
});

it("finds a maintained power, for its psyker to end and an enemy to Disrupt", () => {
  const box = scene("levitate");
  box.cast("levitate", [4, 5]);
  box.psyker("silt", "Choir");
  const [{ id: held }] = box.state("orla").maintained;
  expect(inputsOf(box, "orla", "release")).toEqual([{ held }]);
  expect(inputsOf(box, "silt", "disrupt")).toEqual([{ caster: "orla", held }]);
});

it("offers the actions that suit a fighter", () => {
  const box = scene("fly", "scrapRifle");
  const offered = (id) => {
    const who = box.table().figure(id);
    return idsOf([...offeredPowers(who), ...offeredActions(box.table(), who)]);
  };
  expect(offered("orla")).toEqual([
    "fly",
    "move",
    "shoot",
    "aim",
    "fight",
    "charge",
    "takeCover",
    "concentrate",
    "other",
  ]);
  expect(offered("pim")).toEqual(["move", "fight", "charge", "takeCover", "other"]);
  box.set("orla", { broken: true });
  expect(offered("orla")).toEqual(["flee"]);
});

it("offers to start an activation, then to end it, and then neither", () => {
  const box = scene();
  const offered = () => turnAction(box.table(), box.table().figure("orla"));
  box.newRound([6, 1]);
  expect(offered()).toBe("activate");
  box.start("activate", "orla");
  expect(offered()).toBe("endActivation");
  box.start("endActivation", "orla");
  expect(offered()).toBeNull();
});
