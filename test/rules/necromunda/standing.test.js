import { describe, expect, it } from "vitest";
import { askedOf, eventsIn, scene } from "./scene";

const duel = (standingAnswers, dice = 5) =>
  scene("levitate")
    .psyker("silt", "Choir")
    .set("silt", { standingAnswers, pool: { value: dice, max: 5, filled: 0 } });

/** A total of 5, which even one die could beat. */
function weakCast(box) {
  box.state("orla").stats.willpower = 4;
  return box.cast("levitate", [2, 3]);
}

describe("a standing answer", () => {
  it.each([
    [[], 1, true],
    [["keepLastDie"], 1, false],
    [["keepLastDie"], 2, true],
    [["neverDisrupt"], 5, false],
    [["neverDisruptMaintained"], 5, true],
  ])("of %j, with %i dice, is asked to Disrupt: %s", (answers, dice, isAsked) => {
    expect(askedOf(weakCast(duel(answers, dice)))).toEqual(isAsked ? ["disrupt", "silt"] : null);
  });

  it("can be given on the card", () => {
    const box = duel([], 1);
    const card = weakCast(box);
    box.move(card, { kind: "pass", offer: card.wait.offers[0].id, standing: "keepLastDie" });
    expect([card.wait, box.state("silt").standingAnswers]).toEqual([null, ["keepLastDie"]]);
  });

  it("keeps up a power, and lets it stand, with no question", () => {
    const box = duel(["neverDisruptMaintained"]).set("orla", { standingAnswers: ["alwaysMaintain"] });
    box.pass(weakCast(box), "silt");
    expect(box.start("activate", "orla").wait).toBeNull();
    expect(box.state("orla")).toMatchObject({ pool: { value: 2 }, maintained: [{ name: "Levitate" }] });
  });

  it("passes every re-roll", () => {
    const box = scene().set("orla", { rerolls: 1, standingAnswers: ["neverReroll"] });
    expect(box.start("test", "orla", { stat: "cool" }, [2, 3]).wait).toBeNull();
    expect(box.state("orla").rerolls).toBe(1);
  });

  it("ignores the first Perils, or lets a Warp Surge go by", () => {
    const dark = scene("levitate", "masterOfTheDarkArts").set("orla", { standingAnswers: ["alwaysDarkArts"] });
    expect(eventsIn(dark.cast("levitate", [6, 6], [3, 4]), "perilSuffered")).toEqual([]);
    expect(dark.state("orla").corruption).toBe(1);
    const calm = scene("levitate").set("orla", { standingAnswers: ["neverSurge"] });
    expect(calm.cast("levitate", [6, 6], [5, 5, 1]).wait).toBeNull();
  });
});
