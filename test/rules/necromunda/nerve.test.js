// Everyone here has Cool 7+. Every scripted die must be rolled.
import { describe, expect, it } from "vitest";
import { asFraction, oddsOf } from "../../../src/rules";
import { GM } from "../../../src/rules/core";
import { endings } from "../../../src/rules/necromunda/endings";
import { endPhaseOdds } from "../../../src/rules/necromunda/phases/end-phase-odds";
import { askedOf, eventsIn, lineOf, scene } from "./scene";

const GUN = { id: "gun", name: "Gun", kind: "weapon", state: {} };
const [SEVEN, SIX, FIVE] = [
  [3, 4],
  [3, 3],
  [2, 3],
];
const OUT = { status: "outOfAction" };

/** Dredge has one Wound, and these friends. */
function gang(...ids) {
  const box = scene()
    .give("orla", GUN)
    .set("dredge", { wounds: { value: 1, max: 3 } });
  for (const id of ids) box.fighter(id, "Choir");
  return box;
}
const shoot = (box, injury, after = []) =>
  box.start("shoot", "orla", { weapon: "gun", targets: ["dredge"] }, [4, 4, injury, ...after]);
const brokenIn = (box) => box.all().filter((id) => box.state(id).broken);
const fledIn = (box) => box.all().filter((id) => box.state(id).fled);

describe("a Nerve test on a map", () => {
  const laid = (places) => gang(...Object.keys(places)).lay({ orla: [-9], pim: [0, -2], dredge: [0], ...places });

  it.each([3, 6])("follows an Injury die of %i, for friends within 3″ alone, and asks nothing", (injury) => {
    const box = laid({ near: [4], far: [0, 4.1] });
    box.newRound([6, 1]);
    const card = shoot(box, injury, [...SIX, 2, 5]);
    expect([card.wait, brokenIn(box)]).toEqual([null, ["near"]]);
    expect([box.state("near").ready, lineOf(card, "runs.cover").inches]).toEqual([false, 7]);
    box.undo(card);
    expect([brokenIn(box), box.state("near").ready]).toEqual([[], true]);
  });

  it("lets the Broken be dragged to cover with no warning, and keeps a shot's odds exact", () => {
    const box = laid({ ann: [2], bo: [0, 2], cy: [2, 2], di: [2, -2] });
    const call = { action: "shoot", actor: "orla", input: { weapon: "gun", targets: ["dredge"] } };
    expect(asFraction(oddsOf(box, call, endings).endings.dredge.out)).toBe("1/24");
    const pair = laid({ near: [2] });
    pair.newRound([6, 1]);
    shoot(pair, 6, [...SIX, 2, 5]);
    expect(pair.drag("near", [{ x: 9 }]).log).toEqual([]);
  });

  it("doesn't follow a Flesh Wound, and isn't taken by the Broken", () => {
    expect(eventsIn(shoot(laid({ near: [2] }), 1), "shaken")).toEqual([]);
    expect(eventsIn(shoot(laid({ near: [2] }).set("near", { broken: true }), 6), "shaken")).toEqual([]);
  });

  it("has +1 for each steady friend within 3″", () => {
    const box = laid({ ann: [2], bo: [2, 2] });
    shoot(box, 3, [...SIX, ...FIVE, 1, 1]);
    expect(brokenIn(box)).toEqual(["bo"]);
  });

  it("is taken once for a friend who is felled and then finished off by one action", () => {
    const box = laid({ near: [0, 2] }).lay({ orla: [-1] });
    box.scene.put("orla", { facing: 0 });
    const card = box.answer(box.start("fight", "orla", { target: "dredge" }, [4, 4, 3]), "orla", {}, SEVEN);
    expect(eventsIn(card, "shaken")).toHaveLength(1);
  });

  it("is forced on nobody but pets by the loss of a pet", () => {
    const box = laid({ near: [2], rat: [0, 2] })
      .set("dredge", { rank: "pet" })
      .set("rat", { rank: "pet" });
    expect(eventsIn(shoot(box, 6, SEVEN), "shaken").map(({ figure }) => figure)).toEqual(["rat"]);
  });
});

describe("a Nerve test with no map", () => {
  it("asks the GM once, after the turn has ended, and holds nobody up", () => {
    const box = gang("ann");
    box.newRound([6, 1]);
    box.start("act", "orla", { deed: "move" });
    const card = shoot(box, 6);
    expect([askedOf(card), box.state("orla").activation]).toEqual([["nerve", GM], null]);
    box.start("act", "ann", { deed: "move" });
    box.answer(card, GM, { near: ["ann"] }, [...SIX, 1, 1]);
    expect(box.state("ann")).toMatchObject({ broken: true, activation: { actions: 0 } });
  });

  it("counts those who are named as near each other, and refuses an enemy", () => {
    const box = gang("ann", "bo", "cy");
    const card = shoot(box, 3);
    expect(() => box.answer(card, GM, { near: ["pim"] })).toThrow("no.notShaken");
    box.answer(card, GM, { near: ["ann", "bo"] }, [...SIX, ...FIVE, 1, 1]);
    expect(brokenIn(box)).toEqual(["bo"]);
  });

  it("asks nothing about a fighter with no friends", () => expect(shoot(gang(), 6).wait).toBeNull());

  it("can be taken from the sheet", () => {
    const box = gang();
    box.start("nerveTest", "pim", { modifier: 1 }, SIX);
    box.start("nerveTest", "orla", {}, [...SIX, 1, 1]);
    expect(brokenIn(box)).toEqual(["orla"]);
  });
});

describe("a Bottle check", () => {
  const endPhase = (box, faces) => box.start("endPhase", "", {}, faces);
  /** A crew of four, with one Out of Action. */
  const mauled = () => gang("ann", "bo", "cy").set("dredge", OUT);

  it("isn't due with nobody down, or for a side of one", () => {
    expect(endPhase(gang("ann"), []).log).toHaveLength(1);
    expect(lineOf(endPhase(gang().set("dredge", { status: "seriouslyInjured" }), [3]), "bottleSum")).toBeUndefined();
  });

  it("is passed if the die and the fallen only reach the crew's size", () => {
    expect(lineOf(endPhase(mauled(), [3]), "bottleSum")).toEqual({ face: 3, down: 1, crew: 4 });
  });

  it("once failed has each fighter test Cool or flee, in every end phase, with no Nerve test or injury", () => {
    const box = mauled();
    const card = endPhase(box, [4, ...SEVEN, ...SIX, ...SEVEN]);
    expect([card.wait, fledIn(box), box.state("bo").status]).toEqual([null, ["bo"], "outOfAction"]);
    endPhase(box, [...SIX, ...SEVEN]);
    expect(fledIn(box)).toEqual(["ann", "bo"]);
    const { reports } = box.start("endGame", "").wait.memory;
    expect([reports.find(({ id }) => id === "bo").ended, box.state("cy").bottled]).toEqual(["unhurt", false]);
  });

  it("counts the Seriously Injured, before they recover, and no pets", () => {
    const box = gang("ann", "rat")
      .set("dredge", { status: "seriouslyInjured" })
      .set("rat", { rank: "pet", ...OUT });
    expect(lineOf(endPhase(box, [1, 1]), "bottleSum")).toEqual({ face: 1, down: 1, crew: 2 });
  });

  it.each([
    ["leader", 12],
    ["champion", 6],
  ])("has a %s test first, and keep those within %i″", (rank, inches) => {
    const box = mauled()
      .set("cy", { rank })
      .lay({ cy: [0], ann: [inches + 1], bo: [0, inches + 1.1] });
    endPhase(box, [6, ...SEVEN, ...SIX]);
    expect(fledIn(box)).toEqual(["bo"]);
    endPhase(box, [...SIX, ...SIX]);
    expect(fledIn(box)).toEqual(["ann", "bo", "cy"]);
  });

  it("keeps its numbers from the players if one of the crew is hidden", () => {
    const box = mauled();
    box.figure("cy").hidden = true;
    expect(endPhase(box, [1]).log.find(({ text }) => text?.key.endsWith("bottleSum")).only).toBe(GM);
  });

  it("is in the end phase's odds", () => {
    const rows = endPhaseOdds(mauled().set("cy", { rank: "leader" }).table(), [], []);
    const flees = rows.map(({ figure, endings: ways }) => [
      figure,
      asFraction(ways.find(({ name }) => name === "flees").chance),
    ]);
    // A half to bottle, 5/12 to fail Cool, and the others only if the Leader fails too.
    expect(flees).toEqual([
      ["cy", "5/24"],
      ["ann", "25/288"],
      ["bo", "25/288"],
    ]);
  });
});

describe("a summoned pet", () => {
  function summoned(places) {
    const box = scene("beastmaster").fighter("rat", "").lay(places);
    box.cast("beastmaster", [5, 5, 4], [], { targets: ["rat"] });
    return box;
  }
  const endsTurn = (box, faces) => {
    box.start("activate", "rat");
    return box.start("endActivation", "rat", {}, faces);
  };

  it("that ends within 3″ of its owner takes no test", () => {
    expect(eventsIn(endsTurn(summoned({ orla: [0], rat: [4] })), "shaken")).toEqual([]);
  });

  it("that ends further off tests its nerve, runs back if Broken, and rallies within 3″", () => {
    const box = summoned({ orla: [0], rat: [8] });
    expect(lineOf(endsTurn(box, [...SIX, 2, 3]), "runs.owner").inches).toBe(5);
    box.drag("rat", [{ x: 5 }]);
    expect(brokenIn(box)).toEqual(["rat"]);
    box.drag("rat", [{ x: 4 }]);
    expect(brokenIn(box)).toEqual([]);
  });

  it("may drag a move that it has paid for before it is measured", () => {
    const box = summoned({ orla: [0], rat: [8] });
    box.start("activate", "rat");
    box.start("act", "rat", { deed: "move" });
    box.start("act", "rat", { deed: "move" });
    box.drag("rat", [{ x: 3 }]);
    expect(box.state("rat")).toMatchObject({ activation: null, broken: false });
  });

  it("is asked with no map, unless it always stays near", () => {
    const box = summoned({});
    box.answer(endsTurn(box), "rat", {}, [...SIX, 1, 1]);
    expect(brokenIn(box)).toEqual(["rat"]);
    expect([endsTurn(box.set("rat", { standingAnswers: ["staysNearOwner"] })).wait, brokenIn(box)]).toEqual([null, []]);
  });
});

describe("a fighter of the pet rank", () => {
  const kennel = (places = { orla: [0], rat: [8] }) =>
    scene().fighter("rat", "Watch").set("rat", { rank: "pet", owner: "orla" }).lay(places);
  const endsTurn = (box, faces) => {
    box.start("activate", "rat");
    return box.start("endActivation", "rat", {}, faces);
  };

  it("has the leash of its owner", () => {
    const box = kennel();
    expect(lineOf(endsTurn(box, [...SIX, 2, 3]), "runs.owner").inches).toBe(5);
    box.drag("rat", [{ x: 4 }]);
    expect(brokenIn(box)).toEqual([]);
  });

  it.each([
    ["has no owner", (box) => box.set("rat", { owner: "" })],
    ["has been given another rank", (box) => box.set("rat", { rank: "ganger" })],
    ["has an enemy for an owner", (box) => box.set("orla", { side: "Choir" })],
    ["has an owner in Recovery", (box) => box.edit("orla", { fitness: "inRecovery" })],
    ["has a deleted owner", (box) => box.delete("orla")],
  ])("roams if it %s", (_, change) => {
    const box = kennel();
    change(box);
    expect(eventsIn(endsTurn(box), "shaken")).toEqual([]);
  });

  it("activates with its owner, and not before", () => {
    const box = kennel({ orla: [0], rat: [2] });
    box.newRound([6, 1]);
    box.sender = { confirmed: [] };
    expect(() => box.start("activate", "rat")).toThrow("necromunda.no.pet");
    box.start("activate", "orla");
    box.start("endActivation", "orla");
    box.start("activate", "rat");
    expect(box.state("rat").activation.actions).toBe(2);
  });

  it("leaves unharmed when its owner goes Out of Action, until Undo", () => {
    const box = kennel({ orla: [0], rat: [2], dredge: [-1], pim: [20] }).set("orla", { status: "seriouslyInjured" });
    const card = box.start("coupDeGrace", "dredge", { target: "orla" });
    expect(box.state("rat")).toMatchObject({ status: "outOfAction", fled: true });
    box.undo(card);
    expect(box.state("rat").status).toBe("active");
  });
});
