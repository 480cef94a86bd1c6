import { describe, expect, it } from "vitest";
import { asFraction, oddsOf } from "../../../src/rules/core";
import { asItem, converted } from "../../../src/rules/migration/convert";
import { necromunda } from "../../../src/rules/necromunda";
import { endings } from "../../../src/rules/necromunda/endings";
import { askedOf, AT_DREDGE, eventsIn, lineOf, scene } from "./scene";

const gun = (profile, state = {}) => ({ id: "gun", name: "Gun", kind: "weapon", state: { profile, ...state } });
const shoot = (box, weapon, faces, input = {}) => box.start("shoot", "orla", { weapon, ...AT_DREDGE, ...input }, faces);
const reload = (box, weapon, faces, input = {}) => box.start("reload", "orla", { weapon, ...input }, faces);
const needsOn = ({ log }) =>
  log.flatMap(({ text }) => (/say\.shot(Hits|Misses)$/.test(text?.key) ? text.data.needs.value : []));
const hitIn = (card) => eventsIn(card, "attacked").flatMap(({ target, hit }) => (hit ? target : []));
const marksOf = (box, input) => oddsOf(box, { action: "shoot", actor: "orla", input }, endings).marks;
const actionsLeft = (box) => box.state("orla").activation?.actions ?? 0;
/** A miss and a Firepower die that shows no Ammo. */
const MISS = [1, 2];
/** The same with the Ammo face. The check follows. */
const AMMO = [1, 1];

function inRound(...keys) {
  const box = scene(...keys);
  box.newRound([6, 1]);
  return box;
}

describe("several profiles", () => {
  it("are picked by id or name, and the first is the usual one", () => {
    const strengthWith = (profile, faces) => lineOf(shoot(scene("plasmaGun"), "plasmaGun", faces, { profile }), "hits");
    expect(["", "Low", "maximal", "MAXIMAL"].map((name) => strengthWith(name, [4, 2, 1]).strength)).toEqual([
      5, 5, 7, 7,
    ]);
    expect(() => strengthWith("stun", [])).toThrow("necromunda.no.profile");
  });

  it("run out together, and are reloaded together", () => {
    const box = scene("shotgun");
    shoot(box, "shotgun", [...AMMO, 3], { profile: "scatter" });
    expect(() => shoot(box, "shotgun", [])).toThrow("necromunda.no.ammo");
    reload(box, "shotgun", [4]);
    expect(needsOn(shoot(box, "shotgun", MISS, { profile: "scatter" }))).toEqual([2]);
  });

  it("with Combi run out separately, on the worse of two dice", () => {
    const box = scene("combiBolterMelta");
    const fire = (profile, faces) => shoot(box, "combiBolterMelta", faces, { profile });
    fire("melta", [...AMMO, 4, 6]);
    fire("melta", [...AMMO, 6, 3]);
    expect(() => fire("melta", [])).toThrow("necromunda.no.scarce");
    fire("bolter", [...AMMO, 5, 6]);
    expect(() => fire("bolter", [])).toThrow("necromunda.no.ammo");
    reload(box, "combiBolterMelta", [6, 6]);
    fire("bolter", MISS);
    expect(() => fire("melta", [])).toThrow("necromunda.no.scarce");
    box.start("endGame", "");
    expect(needsOn(fire("melta", MISS))).toEqual([3]);
  });

  it("may be one to shoot with and one to fight with", () => {
    const bayonet = { id: "blade", profile: { strength: 5, traits: { melee: true } } };
    const box = scene().give("orla", gun({}, { otherProfiles: [bayonet] }));
    expect(() => shoot(box, "gun", [], { profile: "blade" })).toThrow("necromunda.no.profile");
    expect(lineOf(box.start("fight", "orla", { weapon: "gun", target: "dredge" }, [4, 1]), "hits").strength).toBe(5);
  });
});

it.each([{ inUse: false }, { quantity: 0 }])("a weapon can't be fired with %j", (state) => {
  expect(() => shoot(scene().give("orla", gun({}, state)), "gun", [])).toThrow("necromunda.no.gun");
});

describe("Aim", () => {
  const aim = (box) => box.start("act", "orla", { deed: "aim" });

  it("is a Basic action that gives the Shoot after it +1", () => {
    const box = inRound("lasgun");
    aim(box);
    expect(() => aim(box)).toThrow("necromunda.no.repeat");
    expect(needsOn(shoot(box, "lasgun", MISS))).toEqual([2]);
  });

  it("is lost with the activation", () => {
    const box = inRound("lasgun");
    shoot(box, "lasgun", MISS);
    aim(box);
    box.newRound([6, 1]);
    expect(needsOn(shoot(box, "lasgun", MISS))).toEqual([3]);
  });

  it("outside a round helps one shot, and isn't carried into a round", () => {
    const box = scene("lasgun");
    aim(box);
    expect([MISS, MISS].flatMap((faces) => needsOn(shoot(box, "lasgun", faces)))).toEqual([2, 3]);
    aim(box);
    box.newRound([6, 1]);
    expect(needsOn(shoot(box, "lasgun", MISS))).toEqual([3]);
  });
});

describe("Blind Fire", () => {
  it("is a Pinned fighter's Double action, at −2", () => {
    const box = inRound("lasgun").set("orla", { status: "pinned" });
    expect(() => shoot(box, "lasgun", [])).toThrow("necromunda.no.status");
    expect(needsOn(shoot(box, "lasgun", MISS, { blind: true }))).toEqual([5]);
    expect(box.state("orla")).toMatchObject({ status: "pinned", activation: null, ready: false });
  });

  it("isn't for a standing fighter", () => {
    expect(() => shoot(scene("lasgun"), "lasgun", [], { blind: true })).toThrow("necromunda.no.status");
  });
});

it("Unwieldy makes Shoot a Double action", () => {
  const [fresh, moved] = [inRound("heavyStubber"), inRound("heavyStubber")];
  shoot(fresh, "heavyStubber", [1, 2, 2]);
  expect(actionsLeft(fresh)).toBe(0);
  moved.start("act", "orla", { deed: "move" });
  expect(() => shoot(moved, "heavyStubber", [])).toThrow("necromunda.no.actions");
});

describe("two pistols", () => {
  const BOTH = { second: "laspistol" };

  it("are one Shoot at −1 each, each with its own accuracy and ammo", () => {
    const box = inRound("stubGun", "laspistol");
    const card = shoot(box, "stubGun", [3, 3, 2, 4, 1, 1], BOTH);
    expect([needsOn(card), hitIn(card), actionsLeft(box)]).toEqual([[3, 4], ["dredge"], 1]);
    expect(["stubGun", "laspistol"].map((key) => box.gun("orla", key).outOfAmmo)).toEqual([false, true]);
  });

  it("both roll before the first has Pinned the target", () => {
    const card = shoot(scene("stubGun", "laspistol"), "stubGun", [5, 5, 2, 1, 2, 1], { ...BOTH, longRange: true });
    expect([needsOn(card), hitIn(card).length]).toEqual([[5, 5], 2]);
  });

  it("may be two of one item, of which one runs out at a time", () => {
    const box = scene("stubGun");
    const TWIN = { second: "stubGun" };
    expect(() => shoot(box, "stubGun", [], TWIN)).toThrow("necromunda.no.twoPistols");
    box.gun("orla", "stubGun").quantity = 2;
    shoot(box, "stubGun", [1, 1, 1, 1, 2], TWIN);
    expect(() => shoot(box, "stubGun", [], TWIN)).toThrow("necromunda.no.twoPistols");
    shoot(box, "stubGun", MISS);
    reload(box, "stubGun", []);
    expect(needsOn(shoot(box, "stubGun", [1, 1, 2, 2], TWIN))).toEqual([3, 3]);
  });

  it("must be Sidearms, at one target, in range of both", () => {
    const box = scene("autopistol", "laspistol", "lasgun").give("orla", gun({ long: 6, traits: { sidearm: true } }));
    box.place("orla", "dredge", 7);
    expect(() => shoot(box, "autopistol", [], { second: "lasgun" })).toThrow("necromunda.no.twoPistols");
    expect(() => shoot(box, "lasgun", [], BOTH)).toThrow("necromunda.no.twoPistols");
    expect(() => shoot(box, "autopistol", [], { ...BOTH, targets: ["dredge", "pim"] })).toThrow("pistolTargets");
    expect(() => shoot(box, "autopistol", [], { second: "gun" })).toThrow("necromunda.no.range");
  });

  it("have the odds of two shots", () => {
    // 3+ and 4+ both miss one time in six.
    const marks = marksOf(scene("stubGun", "laspistol"), { weapon: "stubGun", ...BOTH, ...AT_DREDGE });
    expect(asFraction(marks.dredge.hit)).toBe("5/6");
  });
});

describe("a stray shot", () => {
  const PLACES = { orla: [0], dredge: [12], pim: [8, 1.5], near: [4, -1], wide: [6, 1.6], behind: [14] };
  const crowded = () =>
    ["near", "wide", "behind"].reduce((box, id) => box.fighter(id, "Choir"), scene("lasgun")).lay(PLACES);

  it("hits the first within 1″ of the line who rolls 1 to 3, nearest the shooter first", () => {
    expect(hitIn(shoot(crowded(), "lasgun", [...MISS, 3, 1]))).toEqual(["near"]);
    expect(hitIn(shoot(crowded(), "lasgun", [...MISS, 4, 4]))).toEqual([]);
    const box = crowded();
    expect(hitIn(shoot(box, "lasgun", [...MISS, 4, 1, 4]))).toEqual(["pim"]);
    expect(box.state("pim")).toMatchObject({ status: "pinned", wounds: { value: 2 } });
  });

  it("doesn't follow a hit", () => {
    expect(hitIn(shoot(crowded(), "lasgun", [3, 2, 1]))).toEqual(["dredge"]);
  });

  it("spares whoever is behind a wall, far below, hidden or Out of Action", () => {
    const spared = [
      (box) => box.scene.addWall([1, -0.6, 7, -0.6]),
      (box) => box.scene.put("near", { x: 4, y: -1, width: 1, elevation: -3 }),
      (box) => (box.figure("near").hidden = true),
      (box) => box.set("near", { status: "outOfAction" }),
    ];
    for (const spare of spared) {
      const box = crowded().lay({ near: [4, -1.3] });
      spare(box);
      expect(hitIn(shoot(box, "lasgun", [...MISS, 1, 1], { cover: "none" }))).toEqual(["pim"]);
    }
  });

  it("with no map may hit those who are named, and then whoever is Engaged with the target", () => {
    const box = scene("lasgun").fighter("near", "Choir");
    box.set("dredge", { status: "engaged", foes: ["pim"] }).set("pim", { status: "engaged", foes: ["dredge"] });
    const input = { weapon: "lasgun", ...AT_DREDGE, inLine: ["near"] };
    const marks = marksOf(box, input);
    expect(["dredge", "near", "pim"].map((id) => asFraction(marks[id].hit))).toEqual(["1/2", "1/4", "1/8"]);
    expect(hitIn(shoot(box, "lasgun", [...MISS, 2, 1]))).toEqual(["pim"]);
  });
});

describe("a grenade", () => {
  it("is thrown three times the fighter's Strength", () => {
    const box = scene("krakGrenade");
    box.place("orla", "dredge", 12);
    expect(() => shoot(box, "krakGrenade", [])).toThrow("necromunda.no.range");
    box.state("orla").stats.strength = 4;
    expect(needsOn(shoot(box, "krakGrenade", [1, 4]))).toEqual([5]);
  });

  it("rolls no Firepower die, always checks its ammo, and is never reloaded", () => {
    const box = scene("krakGrenade");
    shoot(box, "krakGrenade", [1, 4]);
    shoot(box, "krakGrenade", [1, 3]);
    expect(() => shoot(box, "krakGrenade", [])).toThrow("necromunda.no.grenade");
    expect(() => reload(box, "krakGrenade", [])).toThrow("necromunda.no.grenade");
  });

  it("lasts for as many failed checks as its quantity, and is back for the next game", () => {
    const box = scene("krakGrenade");
    box.gun("orla", "krakGrenade").quantity = 2;
    expect(lineOf(shoot(box, "krakGrenade", [1, 3]), "spareLeft").spares).toBe(1);
    expect(lineOf(shoot(box, "krakGrenade", [1, 3]), "noGrenades")).toBeDefined();
    box.start("endGame", "");
    expect(lineOf(shoot(box, "krakGrenade", [1, 3]), "spareLeft").spares).toBe(1);
  });

  it("that is a dud still checks its ammo", () => {
    const box = scene("fragGrenade");
    const card = shoot(box, "fragGrenade", [1, 3, 1, 2, 1]);
    expect([!!lineOf(card, "dud"), hitIn(card), box.gun("orla", "fragGrenade").outOfAmmo]).toEqual([true, [], true]);
  });

  it("with no map scatters, and the GM says who is under it", () => {
    const box = scene("fragGrenade");
    const card = shoot(box, "fragGrenade", [1, 2, 5]);
    expect([lineOf(card, "scatters"), askedOf(card)[0]]).toMatchObject([{ inches: 5, hour: 2 }, "area"]);
    box.answer(card, askedOf(card)[1], { targets: ["pim"] }, [3, 4, 4]);
    expect([!!lineOf(card, "knockedBack"), box.state("pim").wounds.value]).toEqual([true, 2]);
  });

  it("with Demolition hits scenery with no roll, as a Fight", () => {
    const box = inRound("krakGrenade", "fragGrenade");
    expect(() => shoot(box, "fragGrenade", [], { plant: true })).toThrow("necromunda.no.demolition");
    const card = shoot(box, "krakGrenade", [3], { plant: true, targets: [] });
    expect(lineOf(card, "plants")).toMatchObject({ strength: 6, ap: -2, damage: 2 });
    expect([box.state("orla").activation.used, box.gun("orla", "krakGrenade").outOfAmmo]).toEqual([["fight"], true]);
  });
});

describe("ammunition", () => {
  it("that is Plentiful reloads with no roll", () => {
    const box = inRound("lasgun");
    shoot(box, "lasgun", [...AMMO, 1]);
    reload(box, "lasgun", []);
    expect([box.gun("orla", "lasgun").outOfAmmo, actionsLeft(box)]).toEqual([false, 0]);
  });

  it("that is Scarce can't be reloaded", () => {
    const box = scene("meltagun");
    shoot(box, "meltagun", [...AMMO, 3]);
    expect(() => reload(box, "meltagun", [])).toThrow("necromunda.no.scarce");
  });

  it("that is Limited is gone for good, while the weapon's other ammunition can be loaded", () => {
    const rare = { id: "rare", profile: { ammo: 6, traits: { limited: true } } };
    const box = scene().give("orla", gun({ ammo: 3 }, { otherProfiles: [rare] }));
    const RARE = { profile: "rare" };
    shoot(box, "gun", [...AMMO, 5], RARE);
    expect(() => shoot(box, "gun", [])).toThrow("necromunda.no.ammo");
    expect(() => reload(box, "gun", [], RARE)).toThrow("necromunda.no.usedUp");
    reload(box, "gun", [3]);
    shoot(box, "gun", MISS);
    box.start("endGame", "");
    expect(() => shoot(box, "gun", [], RARE)).toThrow("necromunda.no.usedUp");
  });

  it("of Limited grenades costs one of their quantity", () => {
    const box = scene().give("orla", gun({ ammo: 4, traits: { grenade: true, limited: true } }, { quantity: 2 }));
    shoot(box, "gun", [1, 3]);
    box.start("endGame", "");
    expect(box.gun("orla", "gun")).toMatchObject({ quantity: 1, usedUp: false });
  });

  it("jams on two failed checks, but never takes a spare weapon with it", () => {
    const [one, two] = [scene("heavyStubber"), scene("heavyStubber")];
    shoot(one, "heavyStubber", [1, 1, 1, 1, 1]);
    expect(() => reload(one, "heavyStubber", [])).toThrow("necromunda.no.jammed");
    two.gun("orla", "heavyStubber").quantity = 2;
    shoot(two, "heavyStubber", [1, 1, 1, 1]);
    expect(two.gun("orla", "heavyStubber")).toMatchObject({ emptied: 1, outOfAmmo: false, jammed: false });
  });
});

it("Rapid Fire asks before spreading to someone who is harder to hit", () => {
  const box = scene("autogun").lay({ orla: [0], dredge: [8], pim: [10, 2] });
  box.sender = { confirmed: [] };
  expect(() => shoot(box, "autogun", [], { targets: ["dredge", "pim"] })).toThrow("necromunda.no.harderToHit");
  expect(hitIn(shoot(box, "autogun", [4, 4, 1, 1], { targets: ["pim", "dredge"] }))).toEqual(["pim", "dredge"]);
});

it("a released weapon shoots, runs out and reloads as it did", () => {
  const profile = { short: 8, long: 24, shortAccuracy: 1, strength: 3, ap: 0, damage: 1, ammo: 4, rapidFire: 1 };
  const released = { profile: { ...profile, traits: { melee: false } }, outOfAmmo: true, jammed: false, format: 1 };
  const state = converted(asItem(necromunda, "weapon"), released, 1);
  const box = scene().give("orla", { ...gun(), state });
  expect(() => shoot(box, "gun", [])).toThrow("necromunda.no.ammo");
  reload(box, "gun", [4]);
  const card = shoot(box, "gun", [3, 4, 4, 3]);
  expect([needsOn(card), lineOf(card, "hits").count, box.state("dredge").wounds.value]).toEqual([[3], 2, 2]);
  shoot(box, "gun", [...AMMO, 3]);
  expect(box.gun("orla", "gun")).toMatchObject({ outOfAmmo: true, jammed: false });
});

it("Scattershot makes D6 wound rolls for a hit", () => {
  const box = scene("shotgun");
  const card = shoot(box, "shotgun", [2, 2, 4, 5, 4, 6, 1], { profile: "scatter" });
  expect([lineOf(card, "hits").count, box.state("dredge").wounds.value]).toEqual([4, 1]);
});

describe("Knockback", () => {
  const placed = (key = "shotgun") => scene(key).lay({ orla: [0], dredge: [5], pim: [0, 9] });

  it("pushes 1″ when the hit roll is at least the target's Strength", () => {
    const whereAfter = (face) => {
      const box = placed();
      box.state("dredge").stats.strength = 4;
      expect(lineOf(shoot(box, "shotgun", [face, 2, 1]), "hits").damage).toBe(2);
      return box.at("dredge")[0];
    };
    expect([3, 4].map(whereAfter)).toEqual([5, 6]);
  });

  it("adds 1 Damage if a wall or a fighter is in the way", () => {
    const [walled, crowded] = [placed(), placed().lay({ pim: [6.5] })];
    walled.scene.addWall([6, -3, 6, 3]);
    for (const box of [walled, crowded]) {
      expect(lineOf(shoot(box, "shotgun", [3, 2, 1]), "hits").damage).toBe(3);
      expect(box.at("dredge")[0]).toBeCloseTo(5.5, 1);
    }
  });

  it("is taken back by Undo", () => {
    const box = placed();
    box.undo(shoot(box, "shotgun", [3, 2, 1]));
    expect([box.at("dredge"), box.state("dredge").status]).toEqual([[5, 0], "active"]);
  });

  it("with no map parts a close combat, or adds its Damage if the dialog says that there is no room", () => {
    const engaged = () =>
      scene("shotgun")
        .set("dredge", { status: "engaged", foes: ["pim"] })
        .set("pim", { status: "engaged", foes: ["dredge"] });
    const [free, cornered] = [engaged(), engaged()];
    expect(lineOf(shoot(free, "shotgun", [4, 2, 1]), "hits").damage).toBe(2);
    expect(lineOf(shoot(cornered, "shotgun", [4, 2, 1], { cornered: true }), "hits").damage).toBe(3);
    expect([free, cornered].map((box) => box.state("pim").status)).toEqual(["active", "engaged"]);
  });

  it("under a Blast rolls a D6 for each, furthest first, and pushes away from its middle", () => {
    const [both, one] = [placed("fragGrenade"), placed("fragGrenade")];
    shoot(both.lay({ pim: [5, 1.5] }), "fragGrenade", [4, 3, 1, 3, 1, 4]);
    expect([both.at("pim"), both.at("dredge")]).toEqual([
      [5, 2.5],
      [6, 0],
    ]);
    shoot(one.lay({ pim: [5, 1.5] }), "fragGrenade", [4, 2, 1, 3, 1, 4]);
    expect([one.at("pim"), one.at("dredge")]).toEqual([
      [5, 1.5],
      [6, 0],
    ]);
  });
});
