import { describe, expect, test } from "vitest";
import { actionStart, asNumber, eventsOfType, Forecasting, GM, mentionsIn, range } from "../../../src/rules/core";
import { sw } from "../../../src/rules/sw";
import { endings } from "../../../src/rules/sw/endings";
import { lineOf, playerOf, psychic, refusal, scene, use } from "./support";

const [WORKS, FAILS] = [20, 1];

/** Ann stands next to the ogre, and a wall runs north and south 30 ft east of her. */
function hall(power, state = {}) {
  const box = scene(state, [power]);
  box.scene.put("ann", { x: 0, y: 0 });
  box.scene.put("ogre", { x: 5, y: 0 });
  box.scene.addWall([30, -100, 30, 100]);
  box.at = (id) => ["x", "y"].map((axis) => Math.round(box.scene.bases.get(id)[axis] * 10) / 10 + 0);
  return box;
}

function whyNot(box, work) {
  box.sender = { confirmed: [] };
  return refusal(work)?.why;
}

describe("Teleportation", () => {
  const point = { x: 50, y: 10 };

  test("takes the psychic past a wall if it works, and Undo brings her back", () => {
    const box = hall("teleportation");
    use(box, [FAILS, 1, 1, 1], { at: point });
    expect(box.at("ann")).toEqual([0, 0]);
    const card = use(box, [WORKS], { at: point });
    expect([box.at("ann"), lineOf(card, "moved").distance]).toEqual([[50, 10], 51]);
    box.undo(card);
    expect(box.at("ann")).toEqual([0, 0]);
  });

  test("moves another's figure only once it has failed or waived its save", () => {
    const end = (reply) => {
      const box = hall("teleportation");
      box.sender = playerOf("ann");
      const card = use(box, [WORKS], { target: "ogre", at: point, willing: true });
      expect(box.at("ogre")).toEqual([5, 0]);
      box.sender = {};
      reply(box, card);
      return box.at("ogre")[0];
    };
    const saves = (face) => (box, card) => box.answer(card, "ogre", {}, [face]);
    expect([end(saves(WORKS)), end(saves(FAILS)), end((box, card) => box.pass(card, "ogre"))]).toEqual([5, 50, 50]);
  });

  test.each([
    ["teleportSeen", [21], 50],
    ["teleportSeen", [20, 6, 3], 50],
    ["teleportPictured", [75], 0],
  ])("as %s on %j leaves the token at x %i", (spell, faces, x) => {
    const box = hall("teleportation");
    use(box, [WORKS, ...faces], { spell, at: point });
    expect(box.at("ann")[0]).toBe(x);
  });

  test("refuses a portal that is too long or has no token to move, and asks about a point that is taken", () => {
    const box = hall("teleportation");
    box.add("far", psychic());
    const why = (input) => whyNot(box, () => use(box, [WORKS, 50], input));
    expect(why({ at: { x: 361, y: 0 } })).toBe("pointTooFar");
    expect(why({ at: point, target: "far" })).toBe("noToken");
    expect(why({ at: { x: 6, y: 0 } })).toBe("occupied");
    expect(why({ at: { x: 361, y: 0 }, spell: "teleportStudied" })).toBeUndefined();
    const other = hall("telepathy");
    expect(whyNot(other, () => use(other, [], { at: point }))).toBe("movesNobody");
  });
});

describe("Telekinesis", () => {
  const carry = (box, x) => use(box, [WORKS], { target: "ogre", willing: true, at: { x, y: 0 } });

  test.each([
    [20, 20, "moved"],
    [60, 27.5, "stoppedByWall"],
    [-20, 5, "stoppedShort"],
  ])("aimed at x %i leaves its subject at %f", (x, end, line) => {
    const box = hall("telekinesis");
    expect([lineOf(carry(box, x), line), box.at("ogre")]).toEqual([expect.any(Object), [end, 0]]);
  });

  test("asks about the weight, and keeps within its range of the psychic", () => {
    const box = hall("telekinesis");
    expect([20, 122].map((x) => whyNot(box, () => carry(box, x)))).toEqual(["weight", "pointTooFar"]);
  });
});

describe("a charm on a crowd", () => {
  /** Four goblins in a row westwards, one out of range, one behind the wall, and a friend. */
  function crowded() {
    const box = hall("mindControl");
    const places = { g1: -10, g2: -20, g3: -30, g4: -40, far: -65, walled: 35 };
    for (const [id, x] of Object.entries(places)) {
      box.add(id, { calling: "monster", level: 1 });
      box.scene.put(id, { x });
    }
    box.add("friend", psychic());
    box.scene.put("friend", { y: 5 });
    return box;
  }
  const charm = (box, die, input) => use(box, [WORKS, die, die, die], { spell: "charmCrowd", ...input });
  const asked = (card) => card.wait?.offers.map(({ who }) => who);

  test("takes weak foes in sight and range, nearest first, as many as its dice allow", () => {
    expect(asked(charm(crowded(), 6))).toEqual(["g1", "g2", "g3", "g4"]);
    expect(asked(charm(crowded(), 1, { target: "g4" }))).toEqual(["g4", "g3", "g2"]);
    expect(asked(charm(crowded(), 1, { spared: ["g2"] }))).toEqual(["g1", "g3", "g4"]);
    const card = charm(crowded(), 1, { target: "ogre" });
    expect([asked(card), lineOf(card, "tooMighty").who.who]).toEqual([["g1", "g2", "g3"], "ogre"]);
  });

  test("has each save for itself, in any order, and keeps a hidden one from the players", () => {
    const box = crowded();
    box.figure("g3").hidden = true;
    const card = charm(box, 1);
    box.answer(card, "g3", {}, [FAILS]);
    box.start("save", "g1", {}, [WORKS]);
    box.pass(card, "g2");
    expect(eventsOfType(card.events, "affected").map(({ figure }) => figure)).toEqual(["g3", "g2"]);
    expect(mentionsIn(card.log.filter(({ only }) => !only))).not.toContain("g3");
    expect([card.wait, box.state("ann").held.length, eventsOfType(card.events, "areaPlaced").length]).toEqual([
      null,
      1,
      1,
    ]);
  });

  test("has odds in which the fourth is safe only from a roll of 3", () => {
    const start = actionStart({ action: "use", actor: "ann", input: { power: "mindControl", spell: "charmCrowd" } });
    const forecast = new Forecasting(crowded().table(), start, endings).finish();
    const [first, fourth] = ["g1", "g4"].map((id) => asNumber(forecast.chanceOf((end) => end.has(id, "affected"))));
    expect(first).toBeCloseTo((7 / 20) * (17 / 20), 9);
    expect(fourth).toBeCloseTo((first * 215) / 216, 9);
  });
});

test("Mind Reading is a zone while it lasts, and only the GM is told who is in range", () => {
  const box = hall("mindReading");
  const held = [{ id: "shield", name: "Shield", power: "mindShield", spell: null, subject: "" }];
  for (const [id, x, state] of [
    ["walled", 40],
    ["far", 70],
    ["shielded", -10, { held }],
  ]) {
    box.add(id, psychic(state));
    box.scene.put(id, { x });
  }
  const card = use(box, [WORKS]);
  expect(["thoughts", "thoughtsBehind"].map((key) => mentionsIn(lineOf(card, key)))).toEqual([["ogre"], ["walled"]]);
  expect(mentionsIn(card.log.filter(({ only }) => only !== GM))).not.toContain("walled");
  expect(sw.zones(box.state("ann"))).toEqual([{ id: "mindReading", name: "Mind Reading", radius: 60 }]);
  box.start("release", "ann");
  expect(sw.zones(box.state("ann"))).toEqual([]);
});

test.each([
  ["mindControl", "noSight"],
  ["psychicInvisibility", "noSight"],
  ["cellularAdjustment", "wallBetween"],
  ["telepathy", undefined],
])("%s through a wall asks about %s", (power, why) => {
  const box = hall(power);
  box.scene.addWall([2.5, -20, 2.5, 20]);
  expect(whyNot(box, () => use(box, [WORKS], { target: "ogre" }))).toBe(why);
});

test("a blow asks first from out of reach or through a wall, and a missile only if it can't see", () => {
  const why = (missile, ann, ogre) => {
    const box = hall("telepathy", { weapon: { missile } });
    box.scene.put("ann", { x: ann });
    box.scene.put("ogre", ogre);
    return whyNot(box, () => box.start("strike", "ann", { target: "ogre" }, [FAILS]));
  };
  const places = [
    [0, { x: 10 }],
    [0, { x: 15 }],
    [0, { x: 12.5, width: 20 }],
    [27, { x: 33 }],
  ];
  expect(places.map((each) => why(false, ...each))).toEqual([undefined, "outOfReach", undefined, "wallBetween"]);
  expect(places.map((each) => why(true, ...each))).toEqual([undefined, undefined, undefined, "noSight"]);
});

test("a dizzy psychic staggers a step by the compass, unless she falls or someone is in the way", () => {
  const ends = range(1, 9).map((face) => {
    const box = hall("telepathy", { consequence: "dizzy" });
    use(box, [FAILS, 1, face]);
    return box.at("ann").join();
  });
  expect(ends).toEqual(["0,-5", "0,0", "0,0", "0,0", "0,5", "-3.5,3.5", "-5,0", "-3.5,-3.5", "0,0"]);
});
