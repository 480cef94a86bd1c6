import { describe, expect, it } from "vitest";
import { askedOf, AT_DREDGE, lineOf, scene } from "./scene.js";

const SEVEN = [3, 4];
const RIFLE = { weapon: "scrapRifle", ...AT_DREDGE };
const LOW = { sight: "clear" };
/** A missed hit roll, and a Firepower die that asks for no Ammo check. */
const MISS = [1, 2];

const apart = (x, ...keys) => scene("scrapRifle", ...keys).lay({ orla: [0, 0], dredge: [x, 0], pim: [0, 10] });
const needs = (box, input) =>
  lineOf(box.start("shoot", "orla", { ...RIFLE, ...input }, MISS), "shotMisses").needs.value;

describe("range", () => {
  it.each([
    [9, 3],
    [9.1, 4],
  ])("is short or long from edge to edge, with middles %d″ apart", (x, expected) => {
    expect(needs(apart(x), { longRange: expected === 3 })).toBe(expected);
  });

  it("ends at the edge of a wide base", () => {
    const box = apart(26);
    expect(() => needs(box)).toThrow("no.range");
    box.scene.put("dredge", { width: 3 });
    expect(needs(box)).toBe(4);
  });
});

describe("cover", () => {
  const WALLS = [
    ["no wall", null, {}, 4],
    ["a low wall close by", [11, -2, 11, 2], LOW, 5],
    ["a low wall far off", [4, -2, 4, 2], LOW, 4],
    ["a corner that hides a little", [11, 0.3, 11, 2], {}, 5],
    ["a corner that hides most", [11, -0.3, 11, 2], {}, 6],
  ];

  it.each(WALLS)("comes from the map, with %s", (_, wall, kind, expected) => {
    const box = apart(12);
    if (wall) box.scene.addWall(wall, kind);
    expect(needs(box)).toBe(expected);
  });

  it("is the player's where they give it", () => {
    const box = apart(12);
    box.scene.addWall([11, -0.3, 11, 2]);
    expect(needs(box, { cover: "none" })).toBe(4);
  });

  it("asks before a shot at a fighter who is Prone behind it", () => {
    const box = apart(5).set("dredge", { status: "pinned" });
    box.sender = { confirmed: [] };
    expect(needs(box)).toBe(3);
    box.scene.addWall([4, -2, 4, 2], LOW);
    expect(() => needs(box)).toThrow("no.hiding");
  });
});

describe("sight", () => {
  function walled(...keys) {
    const box = apart(6, ...keys);
    box.scene.addWall([3, -3, 3, 3]);
    box.sender = { confirmed: [] };
    return box;
  }

  it("is asked about for a shot, which then finds full cover", () => {
    const box = walled();
    expect(() => needs(box)).toThrow("map.noSight");
    box.sender = { confirmed: ["map.noSight"] };
    expect(needs(box)).toBe(5);
  });

  it("is asked about only for a power that needs it", () => {
    const box = walled("bloodBoil", "psychicWard");
    expect(() => box.cast("bloodBoil", [2], [], AT_DREDGE)).toThrow("map.noSight");
    box.set("dredge", { side: "Watch" }).cast("psychicWard", SEVEN, [], AT_DREDGE);
    expect(box.state("dredge").effects).toHaveLength(1);
  });

  it("takes no account of the way that the shooter faces", () => {
    const box = apart(12);
    box.scene.put("orla", { facing: 180 });
    box.sender = { confirmed: [] };
    expect(needs(box)).toBe(4);
  });

  it("is left to the players only where the map can't tell", () => {
    const said = (box) => !!lineOf(box.cast("bloodBoil", [2], [], AT_DREDGE), "aimsInSight");
    expect([said(apart(6, "bloodBoil")), said(scene("bloodBoil"))]).toEqual([false, true]);
  });

  it("comes with range and cover from a Psychic Link", () => {
    const box = walled("gazeOfDeath", "psychicLink");
    box.scene.put("orla", { x: -30 });
    box.scene.put("pim", { x: 6, y: 10 });
    box.scene.addWall([4, 1, 8, 1], LOW);
    const card = box.cast("gazeOfDeath", SEVEN, [1], { ...AT_DREDGE, link: "pim" });
    expect(lineOf(card, "shotMisses").needs.value).toBe(5);
  });
});

describe("Psychic Ward", () => {
  function warded(facing) {
    const box = scene("psychicWard")
      .fighter("gunner", "Choir", ["scrapPistol", "scrapLauncher"])
      .lay({
        orla: [0, 0],
        gunner: [5, 0],
      });
    box.scene.put("orla", { facing });
    box.cast("psychicWard", SEVEN);
    return box;
  }
  const AT_ORLA = { weapon: "scrapPistol", targets: ["orla"] };

  it.each([
    [45, [5], 3],
    [-45, [4], 2],
    [46, [], 2],
    [180, [], 2],
  ])("saves or not with its bearer turned %d° from the attacker", (facing, save, wounds) => {
    const box = warded(facing);
    expect(box.start("shoot", "gunner", AT_ORLA, [6, 2, 6, ...save]).wait).toBeNull();
    expect(box.state("orla").wounds.value).toBe(wounds);
  });

  it("is asked about for a token that can't be turned", () => {
    expect(askedOf(warded(null).start("shoot", "gunner", AT_ORLA, [6, 2]))).toEqual(["frontArc", "orla"]);
  });

  it("faces a Blast marker's middle, not its shooter", () => {
    const card = warded(0).start("shoot", "gunner", { weapon: "scrapLauncher", at: { x: -1, y: 0 } }, [6, 2, 6]);
    expect(lineOf(card, "outOfArc")).toBeDefined();
  });
});
