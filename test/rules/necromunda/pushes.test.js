import { describe, expect, it } from "vitest";
import { copyOf, GM } from "../../../src/rules/core";
import { necromunda } from "../../../src/rules/necromunda";
import { askedOf, AT_DREDGE, composed, lapseIn, lineOf, scene } from "./scene";

const TEN = [6, 4];
/** Telekinesis then has a margin of 4. */
const FOURTEEN = [5, 5, 4];
const [HIT, NO_WOUND] = [6, 1];

/** Orla stands at the origin of a yard whose east wall is at 6″. Pim is out of the way. */
function yard(places, ...keys) {
  const box = scene(...keys).lay({ orla: [0], pim: [0, 30], ...places });
  box.scene.addWall([6, -10, 6, 10]);
  return box;
}

const hitsIn = ({ log }) =>
  log.flatMap(({ text }) => (text?.key === "necromunda.say.hits" ? [[text.data.who.who, text.data.strength]] : []));
const publicText = ({ log }) => JSON.stringify(log.filter(({ only }) => !only));

function aimingOf(box, input) {
  const { manifest } = necromunda.actions;
  return manifest.aiming(box.table(), "orla", copyOf(manifest.input, input));
}

describe("Assail", () => {
  it("throws its target straight away, asks nothing, and Undo brings it back", () => {
    const box = yard({ dredge: [2] }, "assail");
    const card = box.cast("assail", TEN, [HIT, 3], AT_DREDGE);
    expect([box.at("dredge"), box.state("dredge").status, card.wait]).toEqual([[4, 0], "pinned", null]);
    box.undo(card);
    expect([box.at("dredge"), box.state("dredge").status]).toEqual([[2, 0], "active"]);
  });

  it("stops at a wall with a S3 hit", () => {
    const box = yard({ dredge: [4] }, "assail");
    const card = box.cast("assail", TEN, [HIT, 6, NO_WOUND], AT_DREDGE);
    expect([box.at("dredge"), hitsIn(card), lineOf(card, "stopped").travelled]).toEqual([
      [5.5, 0],
      [["dredge", 3]],
      1.5,
    ]);
  });

  it("goes where the psyker aims, and hits and Pins the fighter that it meets", () => {
    const box = yard({ dredge: [4], pim: [4, 3] }, "assail");
    const card = box.cast("assail", TEN, [HIT, 6, NO_WOUND, NO_WOUND], { ...AT_DREDGE, towards: { x: 4, y: 1 } });
    expect([box.at("dredge"), box.state("pim").status]).toEqual([[4, 2], "pinned"]);
    expect(hitsIn(card)).toEqual([
      ["dredge", 3],
      ["pim", 3],
    ]);
  });

  it("passes over a fighter who is Out of Action", () => {
    const box = yard({ dredge: [2], pim: [3.5] }, "assail").set("pim", { status: "outOfAction" });
    box.cast("assail", TEN, [HIT, 6], AT_DREDGE);
    expect(box.at("dredge")).toEqual([5, 0]);
  });

  it("is stopped by a hidden fighter as by a wall, for all that players read", () => {
    const box = yard({ dredge: [2], pim: [4] }, "assail");
    box.figure("pim").hidden = true;
    const card = box.cast("assail", TEN, [HIT, 6, NO_WOUND, NO_WOUND], AT_DREDGE);
    expect([box.at("dredge"), box.state("pim").status]).toEqual([[3, 0], "pinned"]);
    expect(publicText(card)).toContain("say.collides");
    expect(publicText(card)).not.toContain("pim");
  });

  it("is left to the players on request, and the token then follows for nothing", () => {
    const box = yard({ dredge: [4] }, "assail");
    box.newRound([6, 1]);
    const card = box.cast("assail", TEN, [HIT, 6], { ...AT_DREDGE, pushByHand: true });
    expect([box.at("dredge"), askedOf(card)]).toEqual([
      [4, 0],
      ["collision", "orla"],
    ]);
    box.pass(card, "orla");
    box.start("endActivation", "orla");
    expect([box.drag("dredge", [{ y: 3 }]).log, box.state("dredge").ready]).toEqual([[], true]);
  });

  it("still asks about terrain on a scene that has no walls", () => {
    const box = scene("assail").lay({ orla: [0], dredge: [2] });
    const card = box.cast("assail", TEN, [HIT, 6], AT_DREDGE);
    expect([box.at("dredge"), box.state("dredge").status, askedOf(card)]).toEqual([
      [5, 0],
      "pinned",
      ["terrain", "orla"],
    ]);
    expect(hitsIn(box.answer(card, "orla", { outcome: "collision" }, [NO_WOUND]))).toEqual([["dredge", 3]]);
  });

  it("carries a Sanctuary along, and doesn't end it", () => {
    const box = yard({ dredge: [2] }, "assail").psyker("dredge", "Choir", ["sanctuary"]);
    box.pass(box.cast("sanctuary", FOURTEEN, [], {}, "dredge"), "orla");
    box.pass(box.cast("assail", TEN, [], AT_DREDGE), "dredge", [HIT, 1]);
    expect([box.at("dredge"), box.state("dredge").maintained.length]).toEqual([[3, 0], 1]);
  });

  it("shows its furthest push, and keeps the target while the direction is aimed", () => {
    const [aiming] = aimingOf(yard({ dredge: [4] }, "assail"), { power: "assail", ...AT_DREDGE });
    expect(aiming).toMatchObject({
      point: "towards",
      keepsTarget: true,
      pushes: [{ figure: "dredge", to: { x: 5.5 } }],
    });
  });
});

describe("Force Blast", () => {
  const blasted = (places, faces, prepare = () => {}) => {
    const box = yard({}, "forceBlast")
      .fighter("thug", "Choir")
      .lay({ thug: [40], ...places });
    box.newRound([6, 1]);
    prepare(box);
    return [box, box.cast("forceBlast", TEN, faces, { towards: { x: 9, y: 9 } })];
  };

  it.each([
    ["dredge", "thug"],
    ["thug", "dredge"],
  ])("pushes %s behind %s with no collision, whatever their order", (near, far) => {
    const [box, card] = blasted({ [near]: [-2], [far]: [-3.5] }, [3, 3]);
    expect([box.at(near), box.at(far), hitsIn(card)]).toEqual([[-5, 0], [-6.5, 0], []]);
  });

  it("hits as hard as the distance rolled at a wall, and then asks about no ledge", () => {
    const [box, card] = blasted({ dredge: [4] }, [6, NO_WOUND]);
    expect([box.at("dredge"), box.state("dredge").status, hitsIn(card), card.wait]).toEqual([
      [5.5, 0],
      "pinned",
      [["dredge", 4]],
      null,
    ]);
  });

  it("parts a close combat", () => {
    const [box] = blasted({ dredge: [-1] }, [1], (each) => {
      each.set("orla", { status: "engaged", foes: ["dredge"] }).set("dredge", { status: "engaged", foes: ["orla"] });
    });
    expect([box.state("orla").status, box.state("dredge").status]).toEqual(["active", "active"]);
  });

  it("asks once about ledges, and a fall may be reported for each", () => {
    const [box, card] = blasted({ dredge: [-2], thug: [0, 2] }, [1, 1]);
    expect(askedOf(card)).toEqual(["terrain", "orla"]);
    box.answer(card, "orla", { moved: "thug", outcome: "ledge", height: 4 }, [1, NO_WOUND]);
    expect([hitsIn(card), card.wait.memory.pushed.map(({ id }) => id)]).toEqual([[["thug", 3]], ["dredge"]]);
    expect(() => box.answer(card, "orla", { moved: "pim", outcome: "ledge", height: 4 })).toThrow("notPushed");
  });

  it("has the psyker's next action pass that question unasked", () => {
    const [box, card] = blasted({ dredge: [-2] }, [1]);
    box.sender = { confirmed: [] };
    box.start("act", "orla", { deed: "other" });
    expect(card.wait).toBeNull();
  });

  it("ends the turn without the answer, and drops the question at the next activation", () => {
    const [box, card] = blasted({ dredge: [-2] }, [1], (each) => each.start("act", "orla", { deed: "other" }));
    expect([box.state("orla").activation, askedOf(card)]).toEqual([null, ["terrain", "orla"]]);
    box.drag("thug", [{ y: 2 }]);
    expect([card.wait, lapseIn(card)]).toEqual([null, "necromunda.lapse.movedOn"]);
  });

  it("doesn't ask about a fighter who can't fall", () => {
    const [, card] = blasted({ dredge: [-2] }, [1], (box) => box.state("dredge").effects.push({ kind: "aloft" }));
    expect(card.wait).toBeNull();
  });

  it("shows players nothing of a hidden fighter's push, not even its die", () => {
    const [box, card] = blasted({ dredge: [-2] }, [1], (each) => (each.figure("dredge").hidden = true));
    expect([box.at("dredge"), card.wait.offers]).toMatchObject([[-4, 0], [{ who: GM, unseen: true }]]);
    expect(publicText(card)).not.toMatch(/dredge|roll\.d3/);
  });

  it("shows where each would go", () => {
    const box = yard({ dredge: [4] }, "forceBlast")
      .fighter("thug", "Choir")
      .lay({ thug: [2] });
    const [{ pushes, point }] = aimingOf(box, { power: "forceBlast" });
    expect([point, pushes.map(({ figure, to }) => [figure, to.x])]).toEqual([
      undefined,
      [
        ["dredge", 5.5],
        ["thug", 4.5],
      ],
    ]);
  });
});

describe("Telekinesis", () => {
  it("hits as hard as the inches really flown, and Pins nobody", () => {
    const box = yard({ dredge: [3] }, "telekinesis");
    const card = box.cast("telekinesis", FOURTEEN, [NO_WOUND], AT_DREDGE);
    expect([box.at("dredge"), hitsIn(card), box.state("dredge").status]).toEqual([[5.5, 0], [["dredge", 4]], "active"]);
  });

  it("does no harm to a fighter who stands against the wall already", () => {
    expect(hitsIn(yard({ dredge: [5.5] }, "telekinesis").cast("telekinesis", FOURTEEN, [], AT_DREDGE))).toEqual([]);
  });

  it.each([
    [false, [["dredge", 3]]],
    [true, [["dredge", 6]]],
  ])("throws scenery (large: %s) from its point into whoever is in the way", (large, hits) => {
    const box = yard({ dredge: [3, 2.5] }, "telekinesis");
    const card = box.cast("telekinesis", FOURTEEN, [NO_WOUND], { at: { x: 3, y: 0 }, towards: { x: 3, y: 9 }, large });
    expect([hitsIn(card), card.wait]).toEqual([hits, null]);
  });

  it("has a wall stop scenery", () => {
    const card = yard({ dredge: [7] }, "telekinesis").cast("telekinesis", FOURTEEN, [], { at: { x: 4, y: 0 } });
    expect([hitsIn(card), lineOf(card, "stopped").travelled]).toEqual([[], 1.5]);
  });

  it("asks about scenery that wasn't placed", () => {
    expect(askedOf(yard({ dredge: [7] }, "telekinesis").cast("telekinesis", FOURTEEN))).toEqual(["collision", "orla"]);
  });

  it.each([
    [{ x: -30, y: 0 }, "no.pointRange"],
    [{ x: 9, y: 0 }, "map.noSight"],
  ])("objects to scenery at %j", (at, code) => {
    const box = yard({ dredge: [3] }, "telekinesis");
    box.sender = { confirmed: [] };
    expect(() => box.cast("telekinesis", FOURTEEN, [], { at })).toThrow(code);
  });

  it("is aimed at the scenery first, and then shows whom that would hit", () => {
    const box = yard({ dredge: [4] }, "telekinesis");
    expect(aimingOf(box, { power: "telekinesis" })).toMatchObject([{ point: "at" }]);
    expect(aimingOf(box, { power: "telekinesis", at: { x: 2, y: 0 } })).toMatchObject([
      { point: "at", caught: ["dredge"], areas: [{ kind: "circle" }, { kind: "line" }] },
      { point: "towards" },
    ]);
  });
});

describe("Sanctuary", () => {
  it.each([
    ["out of its 2″", [0, 1.5], [0, 2.6], "expelled"],
    ["as far as a wall", [1.5], [2, 0], "heldInside"],
  ])("pushes a daemon %s, with no hit but its own", (_, start, end, line) => {
    const box = yard({ dredge: start }, "sanctuary").set("dredge", { daemonic: true });
    box.scene.addWall([2.5, -1, 2.5, 1]);
    box.cast("sanctuary", FOURTEEN);
    box.start("activate", "dredge");
    const card = box.start("endActivation", "dredge", {}, [1, NO_WOUND]);
    expect([box.at("dredge"), !!lineOf(card, line), hitsIn(card)]).toEqual([end, true, [["dredge", 5]]]);
    box.undo(card);
    expect(box.at("dredge")).toEqual([start[0], start[1] ?? 0]);
  });
});

describe("a composed power", () => {
  const cast = (rules) => {
    const box = yard({ dredge: [3], pim: [0, 2] }).give("orla", composed([{ kind: "move", amount: 5 }], rules));
    box.cast("own", TEN, [], { targets: [rules.target === "enemy" ? "dredge" : "pim"] });
    return box;
  };

  it("pushes an enemy harmlessly up to a wall", () => {
    const box = cast({ target: "enemy", nature: "harmful" });
    expect([box.at("dredge"), box.state("dredge").status]).toEqual([[5.5, 0], "active"]);
  });

  it("leaves a friend's move to its player", () => {
    const box = cast({ target: "friend" });
    expect([box.at("pim"), box.state("pim").movement.allowed]).toEqual([[0, 2], 5]);
  });
});
