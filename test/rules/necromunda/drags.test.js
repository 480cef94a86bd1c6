import { describe, expect, it } from "vitest";
import { range } from "../../../src/rules/core";
import { necromunda } from "../../../src/rules/necromunda";
import { unworded } from "../support/words";
import { askedOf, lineOf, scene } from "./scene";

const TEN = [6, 4];
const saidIn = (...cards) => cards.flatMap(({ log }) => log.flatMap(({ text }) => text?.key.split(".say.")[1] ?? []));
const actionsOf = (box, id = "orla") => box.state(id).activation?.actions ?? null;
const statusesOf = (box) => ["orla", "dredge"].map((id) => box.state(id).status);
/** Orla's token goes east an inch at a time, as with an arrow key. */
const walk = (box, from, to) => range(from + 1, to).map((x) => box.drag("orla", [{ x }]));

/** The Watch has the turn. Orla has Movement 5, and Dredge's base is 7″ east of hers. */
function round(...keys) {
  const box = scene(...keys).lay({ orla: [0], pim: [0, 20], dredge: [8] });
  box.newRound([6, 1]);
  return box;
}

describe("a drag in a fighter's turn", () => {
  it("activates a Ready fighter and spends a Move, which Undo takes back with the token", () => {
    const box = round();
    const card = box.drag("orla", [{ y: 3 }]);
    expect([saidIn(card), actionsOf(box), lineOf(card, "hasMoved")]).toMatchObject([
      ["activates", "hasMoved"],
      1,
      { gone: 3, allowed: 5 },
    ]);
    box.undo(card);
    expect([box.at("orla"), box.state("orla")]).toMatchObject([[0, 0], { ready: true, movement: null }]);
  });

  it("is measured along its waypoints and upwards", () => {
    const box = round();
    expect(lineOf(box.drag("orla", [{ y: 4 }, { y: 4, elevation: 3 }]), "hasMoved")).toMatchObject({ gone: 7 });
    expect(actionsOf(box)).toBeNull();
  });

  it("adds up steps, and speaks only of a new Move and of the first step too far", () => {
    const box = round().lay({ dredge: [40] });
    const spoken = walk(box, 0, 13).flatMap((card, at) => (card.log.length ? [[at + 1, saidIn(card)[0]]] : []));
    expect(spoken).toEqual([
      [1, "activates"],
      [6, "hasMoved"],
      [11, "overruns"],
    ]);
  });

  it("says by how much it is too far", () => {
    expect(lineOf(round().drag("orla", [{ y: 12.5 }]), "overruns")).toMatchObject({ excess: 2.5, allowed: 10 });
  });

  it.each([1, 2])("isn't paid again after Move was pressed %i times", (presses) => {
    const box = round();
    for (let left = presses; left; left--) box.start("act", "orla", { deed: "move" });
    expect([box.drag("orla", [{ y: 5 * presses }]).log, actionsOf(box)]).toEqual([[], presses === 1 ? 1 : null]);
  });

  it("loses the inches that were left to another action", () => {
    const box = round("quickening");
    box.drag("orla", [{ y: 1 }]);
    box.cast("quickening", TEN);
    box.drag("orla", [{ y: 2 }]);
    expect(actionsOf(box)).toBe(1);
  });

  it("forgives a slip of the hand", () => {
    const box = round();
    box.drag("orla", [{ y: 0.1 }]);
    expect(box.state("orla").ready).toBe(true);
    box.drag("orla", [{ y: 5.25 }]);
    expect(actionsOf(box)).toBe(1);
  });

  it.each(["pinned", "seriouslyInjured"])("is a Crawl for a fighter who is %s, and engages nobody", (status) => {
    const box = round()
      .set("orla", { status })
      .lay({ dredge: [4] });
    const card = box.drag("orla", [{ x: 3 }]);
    expect([card.title.key, lineOf(card, "overruns").excess]).toEqual(["necromunda.deed.crawl", 0.5]);
    expect(statusesOf(box)).toEqual([status, "active"]);
  });

  it("says so when the action can't be taken", () => {
    const box = round().set("orla", { status: "pinned" });
    box.start("act", "orla", { deed: "other" });
    expect([saidIn(...walk(box, 0, 2)), actionsOf(box)]).toEqual([["cannotPay"], 1]);
  });

  it("rolls a Broken fighter's run, and holds the token to it", () => {
    const box = round().set("orla", { broken: true });
    const card = box.drag("orla", [{ y: 9 }], [3, 4]);
    expect([lineOf(card, "overruns"), actionsOf(box)]).toMatchObject([{ excess: 2, allowed: 7 }, null]);
  });

  it("plays Blaze first, and counts as that run", () => {
    const box = round().set("orla", { blaze: true });
    expect(saidIn(box.drag("orla", [{ y: 8 }], [1, 4, 4, 6]))).toEqual(
      expect.arrayContaining(["hits", "runs.flames", "doused", "done"]),
    );
    expect(box.state("orla").movement).toMatchObject({ allowed: 8, gone: 8, warned: false });
  });

  it.each([
    [true, 1],
    [false, null],
  ])("asks for upkeep first, and Levitate kept (%s) leaves %s action after 8″", (isKept, left) => {
    const box = scene("levitate").lay({ orla: [0], dredge: [30] });
    box.cast("levitate", TEN);
    box.newRound([6, 1]);
    const card = box.drag("orla", [{ x: 8 }]);
    if (isKept) box.answer(card, "orla", card.wait.offers[0].choices[0].input);
    else box.pass(card, "orla");
    expect(actionsOf(box)).toBe(left);
  });

  it("is free for the 12″ of Fly", () => {
    const box = round("fly");
    box.cast("fly", TEN);
    expect([box.at("orla"), box.drag("orla", [{ y: 12 }]).log, actionsOf(box)]).toEqual([[0, 0], [], 1]);
  });

  it("spends a controlled fighter's borrowed action, and leaves it Ready", () => {
    const box = round("enforceWill");
    box.cast("enforceWill", TEN, [1, 1], { targets: ["dredge"] });
    box.drag("dredge", [{ y: 2 }]);
    box.start("endActivation", "orla");
    box.drag("dredge", [{ y: 5 }]);
    expect(box.state("dredge")).toMatchObject({ ready: true, borrowed: null, status: "pinned" });
  });
});

describe("a drag into contact", () => {
  it("is a Charge with its D3, engages both, and offers the free Fight", () => {
    const box = round();
    const card = box.drag("orla", [{ x: 7 }], [3]);
    expect([card.title.key, askedOf(card), statusesOf(box)]).toEqual([
      "necromunda.deed.charge",
      ["contact", "orla"],
      ["engaged", "engaged"],
    ]);
    box.pass(box.answer(card, "orla", { weapon: "" }, [1, 1]), "dredge");
    expect(actionsOf(box)).toBeNull();
  });

  it("engages nobody if the D3 leaves it short, and may be moved back for nothing", () => {
    const box = round();
    const card = box.drag("orla", [{ x: 7 }], [1]);
    expect([lineOf(card, "chargeShort").excess, card.wait, statusesOf(box)]).toEqual([1, null, ["active", "active"]]);
    expect(box.drag("orla", [{ x: 6 }]).log).toEqual([]);
  });

  it.each([
    [3, 1, true],
    [7, 1, false],
    [7, 3, true],
  ])("turns %i steps into one Charge, which on a %i arrives: %s", (steps, face, arrives) => {
    const box = round().lay({ dredge: [steps + 1] });
    walk(box, 0, steps - 1);
    const card = box.drag("orla", [{ x: steps }], [face]);
    expect([card.title.key, !!card.wait, box.state("dredge").status === "engaged"]).toEqual([
      "necromunda.deed.charge",
      arrives,
      arrives,
    ]);
  });

  it("is neither paid nor offered twice after Charge was pressed", () => {
    const box = round();
    const pressed = box.start("charge", "orla", { target: "dredge" }, [3]);
    const dragged = box.drag("orla", [{ x: 7 }]);
    expect([askedOf(pressed), dragged.wait, saidIn(dragged)]).toEqual([["contact", "orla"], null, ["engaged"]]);
  });

  it("gives no free Fight to a fighter with one action left", () => {
    const box = round().lay({ dredge: [4] });
    box.start("act", "orla", { deed: "other" });
    const card = box.drag("orla", [{ x: 3 }]);
    expect([saidIn(card).includes("noCharge"), card.wait, statusesOf(box)]).toEqual([
      true,
      null,
      ["engaged", "engaged"],
    ]);
  });

  it.each([
    ["a wall between", (box) => box.scene.addWall([3.5, -2, 3.5, 2])],
    ["a friend", (box) => box.set("dredge", { side: "Watch" })],
    ["a Seriously Injured enemy", (box) => box.set("dredge", { status: "seriouslyInjured" })],
    ["a hidden enemy", (box) => (box.figure("dredge").hidden = true)],
  ])("is only a Move with %s", (_, prepare) => {
    const box = round().lay({ dredge: [4] });
    prepare(box);
    expect([saidIn(box.drag("orla", [{ x: 3 }])), box.state("orla").status]).toEqual([
      ["activates", "hasMoved"],
      "active",
    ]);
  });

  it("costs nothing round the foe's base, and a Retreat away from it", () => {
    const box = scene().lay({ orla: [0], dredge: [8] });
    box.drag("orla", [{ x: 7 }]);
    box.newRound([6, 1]);
    expect([box.drag("orla", [{ x: 8, y: 1 }]).log, box.state("orla").ready]).toEqual([[], true]);
    expect(box.drag("orla", [{ y: 4 }], [4, 3, 3]).title.key).toBe("necromunda.deed.retreat");
    expect([actionsOf(box), statusesOf(box)]).toEqual([1, ["active", "active"]]);
  });

  it("loses its Fight when the token moves off again", () => {
    const box = round();
    const card = box.drag("orla", [{ x: 7 }], [3]);
    box.drag("orla", [{ x: 4 }]);
    expect([card.wait, unworded(card), statusesOf(box)]).toEqual([null, [], ["active", "active"]]);
  });
});

describe("a drag outside a fighter's turn", () => {
  it("only makes and breaks contact before the first round, without a word", () => {
    const box = scene().lay({ orla: [0], dredge: [30] });
    expect([box.drag("orla", [{ x: 29 }]).log, statusesOf(box)]).toEqual([[], ["engaged", "engaged"]]);
    expect([box.drag("dredge", [{ x: 50 }]).log, statusesOf(box)]).toEqual([[], ["active", "active"]]);
  });

  it.each([
    [false, ["outOfTurn"]],
    [true, []],
  ])("costs nothing, and if by the GM (%s) says %j", (isGM, said) => {
    const box = round();
    box.sender = { isGM };
    const cards = range(1, 3).map((y) => box.drag("dredge", [{ y }]));
    expect([saidIn(...cards), box.state("dredge").ready]).toEqual([said, true]);
  });

  it("doesn't activate a friend of a fighter who is still acting", () => {
    const box = round().set("dredge", { ready: false });
    box.drag("orla", [{ y: 2 }]);
    box.drag("pim", [{ x: 2 }]);
    expect(box.state("pim").ready).toBe(true);
  });

  it("is free for a run that a power has caused, even when the runner's side is next", () => {
    const box = round("visionsOfTorment");
    box.cast("visionsOfTorment", TEN, [1, 1, 3, 3], { targets: ["dredge"] });
    box.start("endActivation", "orla");
    expect(saidIn(box.drag("dredge", [{ y: 6 }]), box.drag("dredge", [{ y: 7 }]))).toEqual(["overruns"]);
  });
});

describe("a zone", () => {
  /** Dredge maintains it, and the Watch has the turn. Sanctuary's radius is 2″. */
  function under(power, places) {
    const box = scene()
      .psyker("dredge", "Choir", [power])
      .set("orla", { mastery: 0, pool: { value: 0, max: 0 } });
    box.lay({ pim: [0, 40], ...places });
    const card = box.cast(power, [5, 5, 4], [], {}, "dredge");
    if (card.wait) box.settle(card);
    box.newRound([6, 1]);
    return box;
  }

  it("is shown round its psyker", () => {
    const zones = (power) => necromunda.zones(under(power, { orla: [0], dredge: [20] }).state("dredge"));
    expect([zones("sanctuary"), zones("freezeTime"), zones("levitate")]).toMatchObject([
      [{ name: "Sanctuary", radius: 2, isMarker: true }],
      [{ name: "Freeze Time", radius: 6 }],
      [],
    ]);
  });

  it("takes the second action of a fighter who walks into Freeze Time", () => {
    const box = under("freezeTime", { orla: [0], dredge: [10] });
    expect([saidIn(box.drag("orla", [{ x: 5 }])).includes("slowed"), actionsOf(box)]).toEqual([true, null]);
  });

  it("gives it back to one who walks out, step by step", () => {
    const box = under("freezeTime", { orla: [0], dredge: [-5] });
    expect(saidIn(...walk(box, 0, 3))).toEqual(["activatesSlowed", "hasMoved", "unslowed"]);
    expect(actionsOf(box)).toBe(1);
  });

  it("lets the next side move on while a slowed fighter could still walk out", () => {
    const box = under("freezeTime", { orla: [0], dredge: [-5] });
    box.fighter("thug", "Choir").lay({ thug: [40] });
    walk(box, 0, 1);
    box.drag("thug", [{ y: 1 }]);
    expect([actionsOf(box), actionsOf(box, "thug")]).toEqual([null, 1]);
  });

  it("goes with its psyker when the GM tidies up", () => {
    const box = under("freezeTime", { orla: [0], dredge: [20] });
    box.start("activate", "orla");
    box.sender = { isGM: true };
    expect([5, 20].map((x) => (box.drag("dredge", [{ x }]), actionsOf(box)))).toEqual([1, 2]);
  });

  it.each([
    ["its player", false, 0],
    ["the GM tidying up", true, 1],
  ])("of Sanctuary, moved by %s", (_, isGM, kept) => {
    const box = under("sanctuary", { orla: [0], dredge: [20] });
    box.sender = { isGM, confirmed: [] };
    box.drag("dredge", [{ y: 1 }]);
    expect(box.state("dredge").maintained).toHaveLength(kept);
  });

  it("of Sanctuary ends with the psyker's own Move, with no question", () => {
    const box = under("sanctuary", { orla: [0], dredge: [20] });
    box.start("endTurn", "orla");
    box.sender = { isGM: true, confirmed: [] };
    expect([box.drag("dredge", [{ y: 1 }]).wait, box.state("dredge").maintained]).toEqual([null, []]);
  });

  it("warns a daemon that walks into a Sanctuary", () => {
    const box = under("sanctuary", { orla: [0], dredge: [4.5] }).set("orla", { daemonic: true });
    expect(walk(box, 0, 3).map((card) => saidIn(card).includes("trespasses"))).toEqual([false, true, false]);
  });

  it("spares a daemon whose last Move takes it out", () => {
    const box = under("sanctuary", { orla: [0], dredge: [-2] }).set("orla", { daemonic: true });
    box.start("act", "orla", { deed: "other" });
    box.start("act", "orla", { deed: "move" });
    walk(box, 0, 2);
    expect([actionsOf(box), box.state("orla").wounds.value]).toEqual([null, 3]);
  });
});
