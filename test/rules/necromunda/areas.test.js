import { describe, expect, it } from "vitest";
import { copyOf, GM } from "../../../src/rules/core";
import { necromunda } from "../../../src/rules/necromunda";
import { askedOf, AT_DREDGE, composed, eventsIn, lineOf, scene } from "./scene.js";

const SEVEN = [3, 4];
const TEN = [4, 6];
const LOW = { sight: "clear" };
/** Fails to wound, and to set alight. */
const HARMLESS = [1, 1];

/** Orla stands at the origin. Whoever else isn't in the usual cast is an enemy. */
function yard(keys, places, ...walls) {
  const box = scene(...keys);
  for (const id of Object.keys(places)) if (!box.figures.has(id)) box.fighter(id, "Choir");
  for (const wall of walls) box.scene.addWall(wall);
  return box.lay({ orla: [0, 0], ...places });
}

const caughtOn = ({ log }) =>
  log
    .filter(({ text }) => text?.key === "necromunda.say.caught")
    .flatMap(({ text }) => text.data.names.map(({ who }) => who));
const areaOn = (card) => eventsIn(card, "areaPlaced").at(-1)?.area;
const aimingOf = (box, action, input) => {
  const { aiming, input: shape } = necromunda.actions[action];
  return aiming(box.table(), "orla", copyOf(shape, input))[0];
};
const harmless = (count) => Array(count).fill(HARMLESS).flat();

describe("the flame template", () => {
  const PLACES = { dredge: [6, 0], pim: [3, 0.7], tip: [9.2, 0], beyond: [9.3, 0], aside: [3, 2], sheltered: [7, 1.5] };
  const burning = (...keys) => yard(keys, PLACES, [6.3, 0.6, 6.3, 3]);

  it("catches friend and foe under it, nearest first, but nobody behind a wall, and asks nothing", () => {
    const box = burning("scouring");
    const card = box.cast("scouring", SEVEN, harmless(3), AT_DREDGE);
    expect([card.wait, caughtOn(card)]).toEqual([null, ["pim", "dredge", "tip"]]);
    expect(areaOn(card)).toMatchObject({ kind: "teardrop", start: 0.5, length: 8.25, width: 2.75, direction: 0 });
    expect(["pim", "sheltered"].map((id) => box.state(id).status)).toEqual(["pinned", "active"]);
  });

  it("shows the dialog what it will catch", () => {
    const box = burning("scouring", "flamer");
    const expected = { point: "at", range: null, caught: ["pim", "dredge", "tip"], areas: [{ kind: "teardrop" }] };
    expect(aimingOf(box, "manifest", { power: "scouring", ...AT_DREDGE })).toMatchObject(expected);
    expect(aimingOf(box, "shoot", { weapon: "flamer", at: { x: 1, y: 0 } })).toMatchObject(expected);
  });

  it("may be aimed at a point, and also catches whoever is named and has no token", () => {
    const box = yard(["flamer"], { dredge: [0, 5], east: [5, 0] });
    const input = { weapon: "flamer", at: { x: 0, y: 1 }, targets: ["pim", "east"] };
    expect(caughtOn(box.start("shoot", "orla", input, [2, ...harmless(2)]))).toEqual(["dredge", "pim"]);
  });

  it("is laid between two targets to cover both", () => {
    const box = yard(["scouring"], { dredge: [7, 1.5], other: [7, -1.5] });
    const caught = (...targets) => aimingOf(box, "manifest", { power: "scouring", targets }).caught;
    expect([caught("dredge"), caught("dredge", "other")]).toEqual([["dredge"], ["dredge", "other"]]);
  });

  it("gives each fighter the save of their own cover", () => {
    const box = yard(["scouring"], { dredge: [3, 0], other: [7, 0] });
    box.scene.addWall([6, -2, 6, 2], LOW);
    for (const id of ["dredge", "other"]) box.set(id, { save: 4 });
    box.cast("scouring", SEVEN, [6, 4, 1, 6, 4, 1], AT_DREDGE);
    expect(["dredge", "other"].map((id) => box.state(id).wounds.value)).toEqual([2, 3]);
  });

  it("starts from a Psychic Link, whom it spares", () => {
    const box = yard(["scouring", "psychicLink"], { pim: [20, 0], dredge: [20, 5] });
    expect(caughtOn(box.cast("scouring", SEVEN, HARMLESS, { ...AT_DREDGE, link: "pim" }))).toEqual(["dredge"]);
  });

  it("is laid once the Disrupt is over, on those who are there then", () => {
    const box = yard(["scouring"], { dredge: [5, 0], late: [5, 9] }).psyker("silt", "Choir");
    const card = box.cast("scouring", SEVEN, [], AT_DREDGE);
    expect(areaOn(card)).toBeUndefined();
    box.scene.put("late", { x: 7, y: 0 });
    expect(caughtOn(box.pass(card, "silt", harmless(2)))).toEqual(["dredge", "late"]);
  });

  it("wants an aim from a user, and says whom it won't reach", () => {
    const box = burning("scouring");
    box.sender = { confirmed: [] };
    expect(() => box.cast("scouring", SEVEN)).toThrow("no.unaimed");
    expect(() => box.cast("scouring", SEVEN, [], { targets: ["beyond"] })).toThrow("no.notCovered");
  });

  it("is left to the GM by a macro that doesn't aim it", () => {
    expect(askedOf(burning("scouring").cast("scouring", SEVEN))).toEqual(["area", GM]);
  });

  it.each([
    ["the dialog", { askGM: true }, {}],
    ["the setting", {}, { checksAreas: true }],
  ])("can be corrected by the GM, where %s says so", (_, input, settings) => {
    const box = Object.assign(burning("scouring"), { settings });
    const card = box.cast("scouring", SEVEN, [], { ...AT_DREDGE, ...input });
    expect(card.wait.memory.targets).toEqual(["pim", "dredge", "tip"]);
    expect(caughtOn(box.answer(card, GM, { targets: ["aside"] }, HARMLESS))).toEqual(["aside"]);
  });

  it("burns a hidden fighter without telling the players", () => {
    const box = yard(["scouring"], { dredge: [5, 0] });
    box.figures.get("dredge").hidden = true;
    const { log } = box.cast("scouring", SEVEN, HARMLESS, { at: { x: 1, y: 0 } });
    expect(box.state("dredge").status).toBe("pinned");
    const open = log.filter(({ only }) => !only);
    expect(JSON.stringify(open)).not.toContain("dredge");
    expect(lineOf({ log: open }, "nobodyCaught")).toBeDefined();
  });
});

describe("a Blast marker", () => {
  const SHOT = { weapon: "scrapLauncher", ...AT_DREDGE };
  const PLACES = { dredge: [10, 0], pim: [10, 2], sheltered: [10, -1.5], east: [15, 0] };
  const shelled = () => yard(["scrapLauncher"], PLACES, [8, -0.8, 12, -0.8]);
  const fire = (box, faces, input = SHOT) => box.start("shoot", "orla", input, faces);

  it("hits all under it whom no wall shelters from its middle", () => {
    const card = fire(shelled(), [4, 2, 1, 1]);
    expect([card.wait, caughtOn(card)]).toEqual([null, ["dredge", "pim"]]);
    expect(areaOn(card)).toMatchObject({ kind: "circle", x: 10, y: 0, start: 0, length: 1.5 });
  });

  it("scatters on a miss", () => {
    const card = fire(shelled(), [3, 3, 4, 2, 1]);
    expect([areaOn(card).x, caughtOn(card)]).toEqual([14, ["east"]]);
    expect(eventsIn(card, "attacked").map(({ target, hit }) => [target, hit])).toEqual([
      ["dredge", false],
      ["east", true],
    ]);
  });

  it("stops at a wall", () => {
    const card = fire(shelled(), [3, 12, 6, 2, 1]);
    expect(areaOn(card).y).toBeCloseTo(-0.75);
    expect([caughtOn(card), !!lineOf(card, "scattersToWall")]).toEqual([["dredge"], true]);
  });

  it.each([
    ["is a dud", [2, 2], []],
    ["goes off over its shooter", [1, 2, 1], ["orla"]],
  ])("%s when it misfires", (_, faces, caught) => {
    expect(caughtOn(fire(shelled(), [3, 6, 1, ...faces]))).toEqual(caught);
  });

  it("is harder to aim at a point, which must be in sight", () => {
    const box = shelled();
    const at = (x, y) => ({ weapon: "scrapLauncher", at: { x, y } });
    box.sender = { confirmed: [] };
    expect(() => fire(box, [], at(20, -1.6))).toThrow("map.noSight");
    const card = fire(box, [6, 2, 1], at(14, 0));
    expect([lineOf(card, "shotHits").needs.value, caughtOn(card)]).toEqual([6, ["east"]]);
  });

  it.each([[{ at: { x: 30, y: 0 } }], [AT_DREDGE]])("is pulled back to long range from %j", (aim) => {
    const box = yard(["fragGrenade"], { dredge: [20, 0], pim: [10, 1] });
    const input = { weapon: "fragGrenade", ...aim };
    box.sender = { confirmed: [] };
    const card = fire(box, [6, 1, 1, 6], input);
    // Strength 3 throws 9″, from the edge of a base an inch wide.
    expect([lineOf(card, "pulledBack").inches, lineOf(card, "shotHits").needs.value]).toEqual([9, 6]);
    expect([areaOn(card).x, areaOn(card).y, caughtOn(card)]).toEqual([9.5, 0, ["pim"]]);
  });

  it("stays on a fighter at just its long range", () => {
    const card = fire(yard(["fragGrenade"], { dredge: [10, 0] }), [4, 1, 1, 6], { ...SHOT, weapon: "fragGrenade" });
    expect([lineOf(card, "pulledBack"), areaOn(card).x]).toEqual([undefined, 10]);
  });

  it("gives the save of cover from its middle", () => {
    const box = shelled();
    box.scene.addWall([9.5, 1, 12, 1], LOW);
    fire(box, [4, 2, 6, 6, 6]);
    expect(["dredge", "pim"].map((id) => box.state(id).wounds.value)).toEqual([2, 3]);
  });

  it.each([
    [[4], ["dredge"]],
    [[3, 2, 5], []],
  ])("is listed for the GM with no map, after %j", (faces, targets) => {
    const box = scene("scrapLauncher");
    const card = fire(box, faces);
    expect([askedOf(card), card.wait.memory.targets]).toEqual([["area", GM], targets]);
    box.answer(card, GM, { targets: ["pim"] }, [2, 6]);
    expect(["dredge", "pim"].map((id) => box.state(id).wounds.value)).toEqual([3, 2]);
  });

  describe("on a composed power", () => {
    const steps = [
      { kind: "attack", profile: { strength: 0, blast: 3 } },
      { kind: "status", when: "landed", status: "blaze" },
    ];
    const armed = () => shelled().give("orla", composed(steps, { target: "enemy", nature: "harmful" }));
    const alight = (box) => [...box.figures.keys()].filter((id) => box.state(id).blaze);

    it("lands the later steps on all whom it strikes", () => {
      const box = armed();
      box.cast("own", SEVEN, [3, 3, 4], AT_DREDGE);
      expect(alight(box)).toEqual(["east"]);
    });

    it("isn't laid when Immaterium Inverse turns the power", () => {
      const box = armed();
      box.scene.put("pim", { x: 1, y: 0 });
      box.cast("own", [1, 1], [2, 2, 6], AT_DREDGE);
      expect(alight(box)).toEqual(["orla"]);
    });
  });
});

describe("A Tear in Reality", () => {
  const torn = () => yard(["levitate"], { pim: [3, 0], dredge: [0, 3.1], walled: [-2, 0] }, [-1, -2, -1, 2]);
  const tear = (box, nerve = []) => box.cast("levitate", [1, 1], [1, 1, ...nerve]);

  it("wounds whoever its 5″ marker touches, walls or not", () => {
    const box = torn();
    const card = tear(box, [3, 4]);
    expect([card.wait, areaOn(card)]).toMatchObject([null, { start: 0, length: 2.5 }]);
    expect(["pim", "dredge", "walled"].map((id) => box.state(id).wounds.value)).toEqual([2, 3, 2]);
  });

  it("asks the GM if a fighter in the encounter has no token", () => {
    const box = torn().fighter("absent", "Choir");
    box.encounter = { id: "encounter", round: 0, state: {} };
    expect(tear(box).wait).toMatchObject({ stage: "area", memory: { targets: ["walled", "pim"] } });
  });
});

describe("a radius", () => {
  const PLACES = { pim: [2, 0], dredge: [0, 4], walled: [-3, 0], far: [0, -7.1] };
  const ringed = (...keys) => yard(keys, PLACES, [-1.5, -2, -1.5, 2]);

  it("gives Force Blast the enemies within 3″ of the base, whoever is targeted", () => {
    const box = ringed("forceBlast");
    const card = box.cast("forceBlast", SEVEN, [1, 1], { targets: ["pim", "far"] });
    expect([caughtOn(card), areaOn(card)]).toMatchObject([["walled", "dredge"], { start: 0.5, length: 3 }]);
  });

  it("gives Freeze Time everyone within 6″ of its psyker, even through a Psychic Link", () => {
    const box = ringed("freezeTime", "psychicLink");
    box.scene.put("pim", { x: 0, y: -6 });
    const card = box.cast("freezeTime", TEN, [], { link: "pim" });
    expect([card.wait, caughtOn(card)]).toEqual([null, ["walled", "dredge", "pim"]]);
    expect(box.state("orla").maintained[0].zone.corrected).toEqual([]);
  });

  it("stops at walls for a composed power that needs sight", () => {
    const power = composed([{ kind: "status" }], { target: "everyone", range: 4, sight: true });
    expect(caughtOn(ringed().give("orla", power).cast("own", SEVEN))).toEqual(["pim", "dredge"]);
  });

  it("draws a Reckless shot among those in sight, and lays nothing on the map", () => {
    const box = ringed("stormOfLightning");
    box.figures.get("far").hidden = true;
    const card = box.cast("stormOfLightning", TEN, [2, 1, 2, 2, 2]);
    expect([caughtOn(card), areaOn(card)]).toEqual([["pim", "dredge"], undefined]);
    expect(lineOf(card, "shotMisses").target.who).toBe("dredge");
  });

  it("leaves only those with no token to be named", () => {
    const box = ringed("forceBlast").fighter("absent", "Choir");
    const { targets, input } = necromunda.actions.manifest;
    const listed = targets(box.table(), "orla", copyOf(input, { power: "forceBlast" })).targets;
    expect(listed.map(({ id }) => id)).toEqual(["absent"]);
  });
});
