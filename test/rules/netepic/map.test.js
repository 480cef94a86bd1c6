import { describe, expect, test } from "vitest";
import * as core from "../../../src/rules/core";
import { netepic } from "../../../src/rules/netepic";
import { endings } from "../../../src/rules/netepic/endings";
import { guess as guessing } from "../../../src/rules/netepic/guess";
import { areaReached } from "../../../src/rules/netepic/powers/areas";
import { rolledAsKnown } from "../../../src/rules/netepic/powers/as-known";
import { unworded } from "../support/words";
import { addSamples, asked, lineKeys, scoreOf, teach, type, verdicts } from "./support";

const { asFraction, eventsOfType, knownTable, mentionsIn, oddsOf, refusalOf } = core;

/** Each place is `[x, y]` in centimetres, and bases are 2.5 across. Units named `mob…` are more Ork Boyz. */
function battlefield(places, walls = []) {
  const world = new core.Sandbox(netepic);
  addSamples(world, [...Object.keys(places), "boyz"]);
  const { state } = world.figure("boyz");
  if (!places.boyz) world.figures.delete("boyz");
  for (const [id, [x, y]] of Object.entries(places)) {
    if (id.startsWith("mob")) world.add(id, state);
    world.scene.put(id, { x, y });
  }
  for (const wall of walls) world.scene.addWall(wall);
  world.newRound();
  return world;
}

function cast(world, who, power, aim, faces, more = {}) {
  if (!world.figure(who).items.some(({ id }) => id === power)) teach(world, who, power);
  const card = world.start("activate", who, { powers: [{ power, ...aim }], ...more }, faces);
  expect(unworded([card.log, card.wait])).toEqual([]);
  return card;
}

const standsOf = (world, ...ids) => ids.map((id) => world.state(id).stands.value);
const struck = ({ events }) => eventsOfType(events, "powerLanded").map(({ target }) => target);
const zonesOf = (world, id) => netepic.zones(world.state(id));
const hide = (world, id) => world.figures.set(id, { ...world.figure(id), hidden: true });
const publicLines = ({ log }) => log.filter(({ only }) => !only);

function warningOf(world, ...given) {
  world.sender = { confirmed: [] };
  const refusal = refusalOf(() => cast(world, ...given));
  world.sender = {};
  return refusal?.firmness === "warning" ? refusal.code : refusal;
}

describe("range and sight", () => {
  const walled = () => battlefield({ farseer: [0, 0], boyz: [27.5, 0] }, [[10, -20, 10, 20]]);

  test("Mind Blast is measured between base edges, and needs no sight", () => {
    const world = walled();
    expect(warningOf(world, "farseer", "mindBlast", { target: "boyz" }, [4])).toBeNull();
    expect(standsOf(world, "boyz")).toEqual([9]);
  });

  test.each([{ target: "boyz" }, { at: { x: 20, y: 0 } }])("a power that needs sight asks first: %j", (aim) => {
    const world = walled();
    expect(warningOf(world, "farseer", "righteousFire", aim, [4])).toBe("map.noSight");
    expect(lineKeys(cast(world, "farseer", "righteousFire", aim, [4]))).toContain("map.despiteWalls");
  });

  test("a point on the map is measured, whatever distance is typed", () => {
    const card = cast(walled(), "farseer", "forceDome", { dice: 2, at: { x: 56, y: 0 }, distance: 1 }, [5, 1]);
    expect(verdicts(card).at(-1)).toBe("short");
  });
});

describe("a template", () => {
  const places = { farseer: [0, 0], boyz: [30, 0], mobNear: [34, 0], mobFar: [30, 5], librarian: [27, -2] };

  test("rolls to hit friend and foe, takes saves and scores, and Undo takes it back", () => {
    const world = battlefield(places, [[32, -10, 32, 10]]);
    type(world, "boyz", "stands.value", 2);
    type(world, "librarian", "save", "1");
    const card = cast(world, "farseer", "daKrunch", { target: "boyz" }, [5, 3, 2, 6, 5]);
    expect(standsOf(world, "boyz", "mobNear", "mobFar", "librarian")).toEqual([0, 10, 10, 1]);
    expect(lineKeys(card)).toEqual(expect.arrayContaining(["missed", "saved", "scores"]));
    expect(eventsOfType(card.events, "areaPlaced")).toMatchObject([{ area: { x: 30, start: 0, length: 3 } }]);
    expect(scoreOf(world)).toEqual({ blue: 2, red: 0 });
    world.undo(card);
    expect([standsOf(world, "boyz"), scoreOf(world).blue]).toEqual([[2], 0]);
  });

  test("grows with successes, and its odds say so", () => {
    const world = battlefield(places);
    teach(world, "farseer", "daKrunch");
    const input = { powers: [{ power: "daKrunch", dice: 2, target: "boyz" }] };
    const odds = oddsOf(world, { action: "activate", actor: "farseer", input }, endings).endings;
    // One success in two dice 5 times in 9, two once in 9, and then a hit 2 times in 3.
    expect([odds.mobNear.losesStands, odds.mobFar.losesStands].map(asFraction)).toEqual(["10/27", "2/27"]);
    cast(world, "farseer", "daKrunch", input.powers[0], [5, 6, 3, 3, 3, 1]);
    expect(standsOf(world, "boyz", "mobNear", "mobFar")).toEqual([6, 6, 6]);
  });

  test("lands though an earlier power has destroyed its target", () => {
    const world = battlefield(places);
    teach(world, "farseer", "promiseOfSlaanesh");
    type(world, "boyz", "stands.value", 1);
    const powers = [
      { power: "mindBlast", dice: 2, target: "boyz" },
      { power: "promiseOfSlaanesh", target: "boyz" },
    ];
    expect(struck(world.start("activate", "farseer", { powers }, [4, 4, 3]))).toEqual(["mobNear", "librarian"]);
  });

  test("leaves the hits on a unit with special saves to the tabletop", () => {
    const world = battlefield({ weirdboy: [0, 0], titan: [40, 0] });
    type(world, "titan", "dice.value", 0);
    const card = cast(world, "weirdboy", "daKrunch", { target: "titan" }, [5, 3]);
    expect([verdicts(card).at(-1), standsOf(world, "titan")]).toEqual(["savesByHand", [1]]);
  });

  test("catches a hidden unit, and the players read what they would have without it", () => {
    const play = (others, faces) => {
      const world = battlefield({ farseer: [0, 0], ...others });
      for (const id of Object.keys(others)) hide(world, id);
      return [world, cast(world, "farseer", "daKrunch", { at: { x: 30, y: 0 } }, faces)];
    };
    const [world, card] = play({ boyz: [30, 0] }, [5, 3]);
    expect(standsOf(world, "boyz")).toEqual([7]);
    expect(publicLines(card)).toEqual(publicLines(play({}, [5])[1]));
  });

  test("catches whom the GM says, and no player may say", () => {
    const world = battlefield(places);
    const aim = { target: "boyz", caught: ["mobFar", "mobFar", "nobody"] };
    expect(refusalOf(() => cast(world, "farseer", "promiseOfSlaanesh", aim)).code).toBe("netepic.refusal.caughtByGM");
    world.sender = { isGM: true };
    expect(struck(cast(world, "farseer", "promiseOfSlaanesh", aim, [3]))).toEqual(["mobFar"]);
  });

  test("falls on its target alone if that has no token", () => {
    const world = battlefield(places);
    world.scene.bases.delete("boyz");
    const card = cast(world, "farseer", "daKrunch", { target: "boyz" }, [5]);
    expect([struck(card), standsOf(world, "boyz")]).toEqual([["boyz"], [10]]);
  });
});

describe("other outlines", () => {
  const row = { farseer: [0, 0], boyz: [8, 0], mobBehind: [19, 0], mobAside: [8, 6], mobFar: [28, 0] };

  test("Inferno of Change pours from the psyker, grows, and stops at a wall", () => {
    const aim = { dice: 2, at: { x: 90, y: 0 } };
    const caught = (faces, walls) => struck(cast(battlefield(row, walls), "farseer", "infernoOfChange", aim, faces));
    expect(caught([4, 1])).toEqual(["boyz", "mobBehind"]);
    expect(caught([4, 4])).toEqual(["boyz", "mobBehind", "mobFar"]);
    expect(caught([4, 4], [[14, -9, 14, 9]])).toEqual(["boyz"]);
  });

  test("a teardrop that grows still catches what the smallest would", () => {
    const aim = { dice: 4, at: { x: 90, y: 0 } };
    const caught = (faces) =>
      struck(cast(battlefield({ farseer: [0, 0], boyz: [17, 4.5] }), "farseer", "infernoOfChange", aim, faces));
    expect([caught([4, 1, 1, 1]), caught([4, 4, 4, 4])]).toEqual([["boyz"], ["boyz"]]);
  });

  test("a user who gives it no direction is asked", () => {
    expect(warningOf(battlefield(row), "farseer", "infernoOfChange", {}, [4])).toBe("netepic.refusal.noDirection");
  });

  test("Energy Pulse lies along the line of fire, with its middle on the target", () => {
    const world = battlefield({ ...row, mobBefore: [13, 0], mobAfter: [25, 0] });
    const card = cast(world, "farseer", "energyPulse", { target: "mobBehind" }, [4]);
    expect(struck(card)).toEqual(["mobBehind", "mobBefore", "mobAfter"]);
  });

  test("a line that is typed on a power's sheet removes stands from each enemy on it", () => {
    const world = battlefield({ ...row, librarian: [4, 0] });
    teach(world, "farseer", "righteousFire", {
      effect: "stands",
      area: { shape: "line", size: { base: 20, step: 0 }, width: 1, catches: "enemies" },
    });
    cast(world, "farseer", "righteousFire", { target: "mobFar" }, [4]);
    expect(standsOf(world, ...Object.keys(row), "librarian")).toEqual([1, 9, 9, 10, 10, 1]);
  });

  test.each([
    ["embolden", ["weirdboy", "boyz", "daemon"]],
    ["waaaargh", ["weirdboy", "boyz"]],
    ["theHorror", ["farseer", "knights"]],
    ["psychicScream", ["farseer", "librarian"]],
  ])("%s catches those round the psyker whom it is meant for, through walls", (power, caught) => {
    const world = battlefield(
      {
        weirdboy: [0, 0],
        boyz: [17, 0],
        daemon: [0, 9],
        mobFar: [18, 0],
        farseer: [22, 0],
        knights: [9, 0],
        librarian: [42, 0],
      },
      [[5, -50, 5, 50]],
    );
    type(world, "knights", "mastery", 0);
    const card = world.settle(cast(world, "weirdboy", power, {}, [6]));
    expect(struck(card)).toEqual(caught);
    expect(eventsOfType(card.events, "powerLanded")[0].friendly).toBe(caught[0] === "weirdboy");
  });
});

describe("a lasting area", () => {
  const at = { x: 30, y: 0 };

  test("Eldritch Storm throws units to its rim or a wall, and blocks sight until the turn ends", () => {
    const places = { farseer: [0, 0], titan: [0, 3], boyz: [30, 0], mobUp: [30, -3], mobBeyond: [48, 0] };
    const world = battlefield(places, [[20, -4.75, 40, -4.75]]);
    const card = cast(world, "farseer", "eldritchStorm", { at }, [3]);
    const placeOf = (id) => ["x", "y"].map((axis) => Math.round(world.scene.bases.get(id)[axis] * 100) / 100);
    expect([placeOf("boyz"), placeOf("mobUp")]).toEqual([
      [34.35, 0],
      [30, -3.5],
    ]);
    expect(lineKeys(card).slice(-2)).toEqual(["thrownAtWall", "thrown"]);
    expect(zonesOf(world, "farseer")).toMatchObject([{ name: "Eldritch Storm", area: { ...at, length: 3 } }]);
    expect(warningOf(world, "titan", "doom", { target: "mobBeyond" }, [1])).toBe("netepic.refusal.barrier");
    world.undo(card);
    expect([placeOf("boyz"), zonesOf(world, "farseer")]).toEqual([[30, 0], []]);
    cast(world, "farseer", "eldritchStorm", { at }, [3]);
    world.newRound();
    expect(zonesOf(world, "farseer")).toEqual([]);
  });

  test("Force Dome keeps powers out, and says when a token crosses it", () => {
    const world = battlefield({ farseer: [0, 0], titan: [0, 5], boyz: [35, 0], mobOut: [38, 0] });
    cast(world, "farseer", "forceDome", { at }, [5]);
    expect(warningOf(world, "titan", "doom", { target: "boyz" }, [1])).toBe("netepic.refusal.barrier");
    expect(struck(cast(world, "titan", "promiseOfSlaanesh", { target: "mobOut" }, [6]))).toEqual(["mobOut"]);
    const said = (id, ...points) => lineKeys(world.drag(id, points));
    expect(said("boyz", { x: 27 })).toEqual([]);
    expect(said("boyz", { x: 20 })).toEqual(["crossesBarrier"]);
    expect(said("mobOut", { y: 9 }, { x: 22, y: 9 }, { x: 22, y: -3 })).toEqual([]);
    expect(said("mobOut", { x: 38 })).toEqual(["crossesBarrier"]);
  });

  test("Psychic Shield is an aura, which ends with its status", () => {
    const world = battlefield({ farseer: [0, 0], titan: [30, 0] });
    cast(world, "farseer", "psychicShield", { dice: 2 }, [3, 3]);
    expect([zonesOf(world, "farseer"), world.state("titan").effects]).toMatchObject([[{ radius: 35 }], []]);
    type(world, "farseer", "effects", []);
    expect(zonesOf(world, "farseer")).toEqual([]);
  });
});

describe("a dispel", () => {
  const askedAt = (x, power, aim, faces, more) =>
    asked(
      cast(battlefield({ farseer: [0, 0], daemon: [x, 0] }, [[45, -9, 45, 9]]), "farseer", power, aim, faces, more),
    );
  const at = { x: 20, y: 0 };

  test.each([
    ["a point", "righteousFire", { at }, [4], 46.25],
    ["a template's rim", "forceDome", { at }, [5], 52.25],
    ["the rim that its successes give", "forceDome", { at, dice: 2 }, [5, 5], 53.75],
    ["the edge of what surrounds the psyker", "embolden", {}, [3], 42.5],
    ["a teardrop's end", "infernoOfChange", { at }, [4], 47.4],
  ])("is measured to %s", (_, power, aim, faces, furthest) => {
    expect([furthest, furthest + 0.2].map((x) => askedAt(x, power, aim, faces))).toEqual([["daemon"], []]);
  });

  test("can be offered at any distance", () => {
    expect(askedAt(200, "forceDome", { at }, [5], { anyDispel: true })).toEqual(["daemon"]);
  });

  test("shrinks an area", () => {
    const world = battlefield({ farseer: [0, 0], weirdboy: [20, 5], boyz: [20, 0] });
    const card = cast(world, "farseer", "promiseOfSlaanesh", { at, dice: 2 }, [3, 3]);
    expect(struck(world.answer(card, "weirdboy", { dice: 1 }, [4]))).toEqual(["boyz"]);
  });

  test("shows the area on its plan, unless that would show where a hidden psyker stands", () => {
    const world = battlefield({ farseer: [0, 0], daemon: [10, 0] });
    const { wait } = cast(world, "farseer", "theHorror", {}, [3]);
    const planFor = (knows) => {
      const known = knownTable(world.table(), { viewer: { knows, observes: knows }, guessing });
      return core.stageOf(netepic, "dispel").aiming(known, wait.memory, "daemon", {});
    };
    expect(planFor(() => true)).toMatchObject([{ range: 25, areas: [{ length: 20 }], caught: ["daemon"] }]);
    expect(planFor((id) => id === "daemon")).toEqual([{ label: "The Horror", range: 25 }]);
  });
});

test("a dispeller who can't read the caster's sheet gets the odds of the area that the card printed", () => {
  const world = battlefield({ farseer: [0, 0], daemon: [0, 20], boyz: [24, 6] });
  teach(world, "farseer", "infernoOfChange", { area: { shape: "teardrop", size: { base: 10, step: 20 }, width: 4 } });
  const { wait } = cast(world, "farseer", "infernoOfChange", { dice: 2, at: { x: 90, y: 0 } }, [4, 4]);
  const viewer = { knows: () => true, observes: (id) => id !== "farseer" };
  const known = knownTable(world.table(), { viewer, guessing });
  const guessed = rolledAsKnown(wait.memory, known, viewer);
  expect(guessed.casting.power.area.size.step).not.toBe(20);
  const { length, width } = areaReached(known, guessed);
  expect([length, width]).toEqual([30, expect.closeTo(12)]);
});

describe("a Weirdboy", () => {
  const mob = { weirdboy: [0, 0], boyz: [27.5, 0], mobFar: [0, 28], mobBikes: [5, 0], mobOther: [-5, 0] };

  test("draws on the Orks within 25 cm each turn, unasked, and a typed number overrules that", () => {
    const world = battlefield(mob, [[10, -9, 10, 9]]);
    Object.assign(world.state("mobBikes"), { troops: "vehicle" }).stands.value = 5;
    Object.assign(world.state("mobOther"), { troops: "gargant" }).stands.value = 1;
    const card = world.newRound([4]);
    expect([card.wait, world.state("weirdboy")]).toMatchObject([null, { powerPoints: 16, dice: { value: 5 } }]);
    const { text, only } = card.log.find(({ text }) => text?.key === "netepic.card.mobs");
    const gifts = text.data.mobs.map(({ data }) => `${data.who.who} ${data.points.value}`);
    expect([gifts, only, unworded(card.log)]).toEqual([["boyz 10", "mobBikes 2.5", "mobOther 4"], "weirdboy", []]);
    cast(world, "weirdboy", "waaaargh", {}, [2], { powerPoints: 30 });
    expect(world.state("weirdboy").dice.max).toBe(8);
  });

  test("draws nothing from enemies, flyers, the fallen or the hidden", () => {
    const world = battlefield({ ...mob, mobHidden: [0, 5] });
    type(world, "boyz", "stands.value", 0);
    type(world, "mobBikes", "troops", "flyer");
    type(world, "mobOther", "side", "blue");
    hide(world, "mobHidden");
    const { log } = world.newRound();
    expect(world.state("weirdboy").powerPoints).toBe(0);
    expect(log.filter((line) => mentionsIn(line).includes("mobHidden")).map(({ only }) => only)).toEqual([core.GM]);
  });

  test("counts for himself outside a battle, and is asked if he has no token", () => {
    const world = battlefield(mob);
    world.scene.bases.delete("weirdboy");
    expect(asked(world.newRound())).toEqual(["weirdboy"]);
    world.scene.put("weirdboy", { x: 0, y: 50 });
    world.encounter = null;
    world.start("refresh", "weirdboy");
    expect(world.state("weirdboy").powerPoints).toBe(10);
  });
});

test("each declared power has an aim of its own", () => {
  const world = battlefield({ weirdboy: [0, 0], boyz: [5, 0], farseer: [30, 0] });
  teach(world, "weirdboy", "eldritchStorm");
  const powers = [
    { power: "weirdboysBolt", dice: 2 },
    { power: "waaaargh" },
    { power: "eldritchStorm", dice: 2, at: { x: 29, y: 0 } },
  ];
  const input = core.copyOf(netepic.actions.activate.input, { powers });
  expect(netepic.actions.activate.aiming(world.table(), "weirdboy", input)).toMatchObject([
    { label: "Weirdboy's Bolt", range: 50, needsSight: true, target: "powers.0.target", point: "powers.0.at" },
    { label: "Waaaargh!", range: null, target: "", caught: ["weirdboy", "boyz"] },
    { areas: [{ length: 4 }, { length: 3 }], caught: ["farseer"], pushes: [{ to: { x: expect.closeTo(34.35) } }] },
  ]);
});
