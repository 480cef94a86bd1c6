import { describe, expect, it } from "vitest";
import { AT_DREDGE, item, lineOf, scene } from "./scene";

const rollsOn = ({ log }) => log.filter(({ kind }) => kind === "dice");
const rollOf = (card, key) => rollsOn(card).find(({ label }) => label.key === `necromunda.roll.${key}`);
/** Gives these faces, and then 1s for as long as dice are wanted. */
const thenOnes =
  (...faces) =>
  ({ count }) =>
    Array.from({ length: count }, () => faces.shift() ?? 1);

function traitsOf(key, profile) {
  const { state } = item(key);
  const { traits } = (state.otherProfiles.find(({ id }) => id === profile) ?? state).profile;
  return Object.keys(traits)
    .filter((trait) => traits[trait])
    .sort()
    .join(" ");
}

describe.each([
  // Short and long range, their accuracy, Strength, AP, Damage, Ammo, Firepower dice, traits.
  ["autogun", "", 8, 24, 1, 0, 3, 0, 1, 4, 1, ""],
  ["lasgun", "", 18, 24, 1, 0, 3, 0, 1, 2, 0, "plentiful"],
  ["boltgun", "", 12, 24, 1, 0, 4, -1, 2, 6, 1, ""],
  ["shotgun", "solid", 8, 16, 1, 0, 4, 0, 2, 4, 0, "knockback"],
  ["shotgun", "scatter", 4, 8, 2, 0, 2, 0, 1, 4, 0, "scattershot"],
  ["autopistol", "", 4, 12, 1, 0, 3, 0, 1, 4, 1, "sidearm"],
  ["laspistol", "", 8, 12, 1, 0, 3, 0, 1, 2, 0, "plentiful sidearm"],
  ["stubGun", "", 6, 12, 2, 0, 3, 0, 1, 4, 0, "plentiful sidearm"],
  ["boltPistol", "", 6, 12, 1, 0, 4, -1, 2, 6, 0, "sidearm"],
  ["plasmaGun", "low", 12, 24, 2, 0, 5, -1, 2, 5, 1, "scarce"],
  ["plasmaGun", "maximal", 12, 24, 1, 0, 7, -2, 3, 5, 0, "scarce unstable"],
  ["meltagun", "", 6, 12, 1, 0, 8, -4, 3, 4, 0, "melta scarce"],
  ["heavyStubber", "", 20, 40, 0, -1, 4, -1, 1, 4, 2, "unwieldy"],
  ["grenadeLauncher", "frag", 6, 24, -1, 0, 3, 0, 1, 6, 0, "knockback"],
  ["grenadeLauncher", "krak", 6, 24, -1, 0, 6, -2, 2, 6, 0, ""],
  ["fragGrenade", "", 1, 9, 0, 0, 3, 0, 1, 4, 0, "grenade knockback"],
  ["krakGrenade", "", 1, 9, -1, -1, 6, -2, 2, 4, 0, "demolition grenade"],
  ["stormWelder", "", 8, 16, 1, 0, 5, 0, 1, 3, 3, "reckless shock unstable"],
])("%s %s", (weapon, profile, short, long, near, far, strength, ap, damage, ammo, rapidFire, traits) => {
  function fireFrom(inches, ...faces) {
    const box = scene(weapon).lay({ orla: [0], dredge: [inches + 1], pim: [0, 60] });
    return box.start("shoot", "orla", { weapon, profile, ...AT_DREDGE }, thenOnes(...faces));
  }
  const needsAt = (inches) => lineOf(fireFrom(inches, 5), "shotHits")?.needs.value;

  it("has its ranges and accuracy", () => {
    expect([short, short + 0.5, long].map(needsAt)).toEqual([4 - near, 4 - far, 4 - far]);
    if (traits.includes("reckless")) expect(needsAt(long + 0.5)).toBeUndefined();
    else if (profile === "frag" || weapon === "fragGrenade")
      expect(lineOf(fireFrom(long + 0.5, 5), "pulledBack").inches).toBe(long);
    else expect(() => needsAt(long + 0.5)).toThrow("necromunda.no.range");
  });

  it("has its Strength, AP, Damage, Ammo and traits", () => {
    const card = fireFrom(short, 5);
    expect(lineOf(card, "hits")).toMatchObject({ count: rapidFire || 1, strength, ap: ap || "–", damage });
    expect(rollOf(card, "ammo").label.data.needs).toBe(ammo);
    expect(traitsOf(weapon, profile)).toBe(traits);
  });

  it(`${rapidFire ? "has" : "hasn't"} Rapid Fire`, () => {
    const card = fireFrom(short, 5, ...Array(rapidFire || 1).fill(6));
    expect(lineOf(card, "hits").count).toBe(3 * rapidFire || 1);
  });
});

it.each([
  ["grenadeLauncher", "frag", 1.5],
  ["fragGrenade", "", 1.5],
  ["grenadeLauncher", "krak", undefined],
  ["krakGrenade", "", undefined],
])("%s %s lays a marker of radius %s", (weapon, profile, radius) => {
  const box = scene(weapon).lay({ orla: [0], dredge: [8], pim: [0, 60] });
  const { events } = box.start("shoot", "orla", { weapon, profile, ...AT_DREDGE }, thenOnes(6));
  expect(events.find(({ type }) => type === "areaPlaced")?.area.length).toBe(radius);
});

it("the flamer hits with no roll at S4, AP −1, D1, sets fire, and checks Ammo on 5+", () => {
  const box = scene("flamer").lay({ orla: [0], dredge: [5], pim: [0, 60] });
  const card = box.start("shoot", "orla", { weapon: "flamer", ...AT_DREDGE }, [1, 1, 4, 4]);
  expect(lineOf(card, "hits")).toMatchObject({ count: 1, strength: 4, ap: -1, damage: 1 });
  expect([box.state("dredge").blaze, box.gun("orla", "flamer").outOfAmmo]).toEqual([true, true]);
});

it.each([
  // A S3 fighter's Strength, AP, Damage, the least roll that hits with WS 4+, traits.
  ["fightingKnife", 3, -1, 1, 4, "backstab melee"],
  ["sword", 3, -1, 1, 3, "melee parry"],
  ["axe", 4, 0, 1, 4, "disarm melee"],
  ["maul", 3, 0, 2, 4, "melee"],
  ["chainsword", 3, -1, 1, 3, "melee parry rending"],
  ["powerSword", 4, -2, 1, 4, "melee parry power"],
  ["arcHammer", 6, -1, 3, 4, "melee pulverise versatile"],
])("%s strikes at S%i, AP %i, D%i on %i+", (weapon, strength, ap, damage, needs, traits) => {
  const hitsOn = (face) =>
    lineOf(scene(weapon).start("fight", "orla", { weapon, target: "dredge" }, thenOnes(face)), "hits");
  expect(hitsOn(needs)).toMatchObject({ count: 1, strength, ap: ap || "–", damage });
  expect(hitsOn(needs - 1)).toBeUndefined();
  expect(traitsOf(weapon)).toBe(traits);
});

it.each([
  ["Heavy Stubber*", "heavyStubber"],
  ["Shotgun - Solid/Scatter", "shotgun"],
  ["Shotgun - Solid Slug", "shotgun"],
  ["Grenade Launcher w/Frag+Krak", "grenadeLauncher"],
  ["Frag Grenades", "fragGrenade"],
])("a roster's %s is the compendium's %s", (name, key) => {
  expect(item(key).state.aliases).toContain(name);
});
