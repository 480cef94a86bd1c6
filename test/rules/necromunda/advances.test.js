import { describe, expect, it } from "vitest";
import { valueOf } from "../../../src/rules/necromunda/campaign/advances";
import { askedOf, catalog, item, scene } from "./scene";

function veteran(rank = "champion", experience = 100, ...keys) {
  const box = scene(...keys).set("orla", { rank, experience });
  box.catalog = catalog;
  return box;
}
const buy = (box, characteristic) => box.start("advance", "orla", { characteristic });
const scoreOf = (box, which) => (which === "wounds" ? box.state("orla").wounds.max : box.state("orla").stats[which]);
const spent = (box) => 100 - box.state("orla").experience;
const worth = (box) => valueOf(box.table().figure("orla"));
const namesOf = (box) => box.figure("orla").items.map(({ name }) => name);

describe("a chosen advance", () => {
  it.each([
    ["willpower", 3, 5, 6],
    ["intelligence", 3, 5, 6],
    ["leadership", 4, 10, 6],
    ["cool", 4, 10, 6],
    ["initiative", 5, 10, 3],
    ["movement", 5, 10, 6],
    ["weaponSkill", 6, 20, 3],
    ["ballisticSkill", 6, 20, 3],
    ["strength", 8, 30, 4],
    ["toughness", 8, 30, 4],
    ["wounds", 12, 45, 4],
    ["attacks", 12, 45, 2],
  ])("in %s costs %i XP and adds %i credits", (which, points, credits, score) => {
    const box = veteran();
    const card = buy(box, which);
    expect([spent(box), worth(box), scoreOf(box, which)]).toEqual([points, credits, score]);
    box.undo(card);
    expect(box.state("orla")).toEqual(veteran().state("orla"));
  });

  it.each(Object.entries({ leader: 15, champion: 15, specialist: 15, hiredGun: 15, juve: 9 }))(
    "costs 2 more for each earlier one, except for a Juve: three for a %s cost %i",
    (rank, points) => {
      const box = veteran(rank);
      for (const which of ["willpower", "willpower", "willpower"]) buy(box, which);
      expect(spent(box)).toBe(points);
    },
  );

  it.each(Object.entries({ movement: 2, strength: 2, toughness: 2, wounds: 1, attacks: 1 }))(
    "in %s is capped at +%i",
    (which, most) => {
      const box = veteran();
      for (let count = 0; count < most; count++) buy(box, which);
      expect(() => buy(box, which)).toThrow("necromunda.no.capped");
    },
  );

  it.each(
    Object.entries({
      ...{ movement: 8, weaponSkill: 2, ballisticSkill: 2, strength: 6, toughness: 6, wounds: 6, initiative: 2 },
      ...{ attacks: 10, leadership: 3, cool: 3, willpower: 3, intelligence: 3 },
    }),
  )("in %s stops at %i", (which, best) => {
    const startingAt = (score) => {
      const box = veteran();
      if (which === "wounds") box.state("orla").wounds.max = score;
      else box.state("orla").stats[which] = score;
      return box;
    };
    const box = startingAt(best > 3 ? best - 1 : best + 1);
    buy(box, which);
    expect(scoreOf(box, which)).toBe(best);
    expect(() => buy(startingAt(best), which)).toThrow("necromunda.no.capped");
  });

  it("may make up for an injury, beyond the cap", () => {
    const box = veteran().set("orla", { injuries: [{ id: "a", injury: "spinal", name: "", worsened: ["strength"] }] });
    for (const which of ["strength", "strength", "strength"]) buy(box, which);
    expect(spent(box)).toBe(8 + 10 + 12);
  });

  it.each([
    ["party.refusal.tooFew", (box) => box.set("orla", { experience: 2 })],
    ["necromunda.no.mustRoll", (box) => box.set("orla", { rank: "ganger" })],
    ["necromunda.no.dead", (box) => box.set("orla", { fitness: "dead" })],
    ["necromunda.no.midGame", (box) => box.newRound([6, 1])],
    ["necromunda.no.price", (box) => (box.settings = { advances: [] })],
  ])("is refused: %s", (code, prepare) => {
    const box = veteran();
    prepare(box);
    expect(() => buy(box, "willpower")).toThrow(code);
  });
});

describe("a Ganger's advance", () => {
  const roll = (box, total) => box.start("rollAdvance", "orla", {}, [Math.floor(total / 2), Math.ceil(total / 2)]);

  it.each([
    ...[3, 4].map((total) => [total, { weaponSkill: 3, ballisticSkill: 3 }, 20]),
    ...[5, 6].map((total) => [total, { strength: 4, toughness: 4 }, 30]),
    [7, { initiative: 3, movement: 6 }, 10],
    ...[8, 9].map((total) => [total, { willpower: 6, intelligence: 6 }, 5]),
    ...[10, 11].map((total) => [total, { leadership: 6, cool: 6 }, 10]),
  ])("costs 6 XP, and on %i gives one of %j", (total, scores, credits) => {
    for (const [at, [characteristic, score]] of Object.entries(scores).entries()) {
      const box = veteran("ganger");
      const card = roll(box, total);
      if (at) box.answer(card, "orla", { characteristic });
      else box.pass(card, "orla");
      expect([spent(box), worth(box), scoreOf(box, characteristic)]).toEqual([6, credits, score]);
    }
  });

  it.each([2, 12])("of %i makes a Specialist, who chooses from then on", (total) => {
    const box = veteran("ganger");
    roll(box, total);
    buy(box, "cool");
    expect([box.state("orla").rank, spent(box)]).toEqual(["specialist", 10]);
    expect(() => roll(box, 7)).toThrow("necromunda.no.chooses");
  });

  it("asks nothing where only one can improve, and makes a Specialist where neither can", () => {
    const box = veteran("pet");
    Object.assign(box.state("orla").stats, { weaponSkill: 2, ballisticSkill: 3 });
    expect([askedOf(roll(box, 3)), scoreOf(box, "ballisticSkill")]).toEqual([null, 2]);
    roll(box, 3);
    expect(box.state("orla").rank).toBe("specialist");
  });

  it("is refused for a gap in the chart", () => {
    const box = veteran("ganger");
    box.settings = { rolledAdvances: [{ from: 2, to: 11 }] };
    expect(() => roll(box, 7)).toThrow("necromunda.no.row");
  });
});

describe("a skill", () => {
  const withAccess = (shooting) => {
    const box = veteran();
    box.state("orla").skillSets.shooting = shooting;
    return box;
  };

  it.each([
    ["primary", "", 6, 20],
    ["primary", "gunfighter", 9, 20],
    ["secondary", "", 9, 35],
    ["none", "", 15, 50],
  ])("of a %s set, chosen as %j, costs %i XP and adds %i credits", (access, skill, points, credits) => {
    const box = withAccess(access);
    box.start("learnSkill", "orla", { set: "shooting", skill }, skill ? [] : [2]);
    expect([spent(box), worth(box), namesOf(box)]).toEqual([points, credits, ["Gunfighter"]]);
  });

  it("is chosen only from a primary set, never learned twice, and psychic only for a psyker", () => {
    const box = withAccess("secondary").give("orla", item("gunfighter"));
    const learn = (input, who = "orla") => box.start("learnSkill", who, { set: "shooting", ...input });
    expect(() => learn({ skill: "fastShot" })).toThrow("necromunda.no.notPrimary");
    learn();
    expect(namesOf(box)).toEqual(["Gunfighter", "Fast Shot"]);
    expect(() => learn()).toThrow("necromunda.no.skillsLeft");
    box.set("pim", { rank: "leader", experience: 20 });
    expect(() => learn({ set: "psychic" }, "pim")).toThrow("necromunda.no.psyker");
  });

  it("of Raw Power adds its die at once", () => {
    const box = veteran();
    box.start("learnSkill", "orla", { set: "psychic", skill: "Raw Power" });
    expect(box.state("orla").pool).toMatchObject({ value: 6, max: 6 });
  });
});

describe("a level of Mastery", () => {
  const psyker = () => veteran("ganger", 100, "assail", "levitate", "fly");

  it("costs 12 XP and then 14, adds 45 credits, and brings a die and a power", () => {
    const box = psyker();
    const card = box.start("raiseMastery", "orla", { power: "scouring" });
    expect(box.state("orla")).toMatchObject({ mastery: 4, pool: { value: 6, max: 6 } });
    expect([spent(box), worth(box), namesOf(box).at(-1)]).toEqual([12, 45, "Scouring"]);
    box.start("raiseMastery", "orla");
    box.start("learnPower", "orla", { power: "Quickening" });
    expect([spent(box), namesOf(box).length]).toEqual([26, 5]);
    box.undo(card);
    expect([spent(box), namesOf(box).length, box.state("orla").pool.max]).toEqual([0, 3, 5]);
  });

  it("is needed for another power, is only for psykers, and isn't spent on a power that is known", () => {
    const box = psyker().set("pim", { experience: 50 });
    expect(() => box.start("learnPower", "orla", { power: "scouring" })).toThrow("necromunda.no.powersFull");
    expect(() => box.start("raiseMastery", "pim")).toThrow("necromunda.no.psyker");
    expect(() => box.start("raiseMastery", "orla", { power: "fly" })).toThrow("necromunda.no.lesson");
    expect(spent(box)).toBe(0);
  });
});

it("a fighter's value has its hire cost and its gear", () => {
  const knives = { ...item("shiv"), state: { ...item("shiv").state, price: 15, quantity: 2 } };
  expect(worth(veteran().set("orla", { hireCost: 100 }).give("orla", knives))).toBe(130);
});

it("a new rank brings its group size, unless the fighter has one of its own", () => {
  const box = scene().set("pim", { leads: 3 });
  const leadsAs = (id, rank) => (box.edit(id, { rank }), box.state(id).leads);
  expect(["leader", "champion", "ganger"].map((rank) => leadsAs("orla", rank))).toEqual([2, 1, 0]);
  expect(leadsAs("pim", "leader")).toBe(3);
});
