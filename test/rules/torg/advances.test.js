import { describe, expect, test } from "vitest";
import { GM, refusalOf } from "../../../src/rules/core";
import { EVEN, lineOf, powerOf, refusal, sandboxWith } from "./support";

const rich = (ada, settings = {}) =>
  Object.assign(sandboxWith([], { ada: { possibilities: 50, ...ada } }), { settings });
const skill = (name, adds, attribute = "dexterity") => ({ id: "own", name, attribute, adds });

/** What an action costs Ada, which the ledger must say too. */
function cost(box, action, input) {
  const before = box.ada().possibilities;
  box.start(action, "ada", input);
  const paid = before - box.ada().possibilities;
  expect(box.ada().ledger.at(-1).points).toBe(-paid);
  return paid;
}
const totalOf = (box, trait, faces = [EVEN], who = "ada") => {
  const card = box.start("roll", who, { trait }, faces);
  return lineOf(box.settle(card), "check.total").text.data.total.value;
};

describe("the standard skills", () => {
  const attributes = { dexterity: 1, strength: 2, toughness: 3, perception: 4, mind: 5, charisma: 6, spirit: 7 };
  test.each([
    [1, "acrobatics,flight,heavy weapons,melee weapons,unarmed combat,beast riding,dodge,energy weapons,fire combat"],
    [1, "lock picking,long jumping,maneuver,missile weapons,prestidigitation,running,stealth,swimming"],
    [2, "climbing,lifting"],
    [4, "air vehicles,alteration magic,divination magic,evidence analysis,find,first aid,land vehicles,language"],
    [4, "scholar,space vehicles,tracking,trick,water vehicles"],
    [5, "apportation magic,artist,conjuration magic,medicine,science,survival,test of will,willpower"],
    [6, "charm,persuasion,taunt"],
    [7, "faith,focus,intimidation,reality"],
  ])("roll unskilled on the attribute that is %i: %s", (value, names) => {
    const box = rich({ attributes });
    for (const name of names.split(",")) expect([name, totalOf(box, name)]).toEqual([name, value]);
  });

  test("roll again on a 20 only with an add", () => {
    const box = rich({ otherSkills: [skill("Dodge", 1)] });
    expect([totalOf(box, "stealth", [20]), totalOf(box, "dodge", [20, 1])]).toEqual([15, 17]);
  });

  test.each(["Fire Combat", " fire combat", "FIRE-COMBAT"])(
    "include one typed as %j, with its own attribute",
    (name) => {
      const box = rich({ otherSkills: [skill(name, 2, "mind")] });
      expect(["own", name, "fireCombat"].map((trait) => totalOf(box, trait))).toEqual([12, 12, 12]);
    },
  );

  test("can be barred to the unskilled by the GM's chart", () => {
    const box = rich({}, { unskilled: { barred: ["medicine"] } });
    expect(refusal(() => totalOf(box, "medicine"))).toBe("advance.barred");
    expect(cost(box, "raise", { trait: "medicine" })).toBe(10);
    expect(totalOf(box, "medicine")).toBe(11);
  });
});

describe("raising", () => {
  test("a skill costs its new adds", () => {
    const box = rich({ otherSkills: [skill("Fire Combat", 2)] });
    expect(["fireCombat", "own", "psionicManipulation"].map((trait) => cost(box, "raise", { trait }))).toEqual([
      3, 4, 4,
    ]);
    expect(box.ada()).toMatchObject({ otherSkills: [{ adds: 4 }], skills: { psionicManipulation: { value: 14 } } });
  });

  test("an attribute costs three times its new value, and Undo gives it back", () => {
    const box = rich();
    expect(cost(box, "raise", { trait: "toughness" })).toBe(27);
    expect(box.ada()).toMatchObject({ attributes: { toughness: 9 }, shock: { max: 9 } });
    box.undo(box.cards.at(-1));
    expect(box.ada()).toMatchObject({ attributes: { toughness: 8 }, possibilities: 50, ledger: [] });
  });

  test.each([
    ["stealth", true, false, 2],
    ["stealth", false, false, 5],
    ["stealth", true, true, 4],
    ["willpower", false, true, 10],
    ["psionicManipulation", true, false, 5],
    ["psionicManipulation", false, false, 10],
    ["psionicManipulation", false, true, 20],
  ])("the first add of %s, taught %s and foreign %s, costs %i", (trait, taught, foreign, price) => {
    const box = rich({ skills: {}, attributes: {} });
    expect(cost(box, "raise", { trait, taught, foreign })).toBe(price);
    expect(totalOf(box, trait)).toBe(9);
  });

  test("follows the GM's prices", () => {
    expect(cost(rich({}, { prices: { attribute: 1 } }), "raise", { trait: "mind" })).toBe(11);
  });

  test.each([
    [{ possibilities: 26 }, "strength", "party.refusal.tooFew"],
    [{ wounds: { value: 4 } }, "strength", "torg.hindrance.dead"],
    [{ attributes: { strength: 99 } }, "strength", "torg.advance.highest"],
    [{}, "juggling", "torg.refusal.noSkill"],
    [{}, "", "torg.advance.noTrait"],
  ])("is refused for %j and %j", (ada, trait, code) => {
    const box = rich(ada);
    expect(refusalOf(() => box.start("raise", "ada", { trait })).code).toBe(code);
    expect(box.ada().ledger).toEqual([]);
  });
});

describe("buying a power", () => {
  const entry = (name, groups, options = []) => ({ ...powerOf(options, {}, { groups }, name), name });
  function shop(settings) {
    const box = rich({}, settings);
    box.catalog = [
      entry("Lift", "Kinesis"),
      entry("Push", "Body Control, kinesis"),
      entry("Odd", "Telepathy", [{ type: "setDuration" }]),
    ];
    box.bought = () => box.figure("ada").items.at(-1);
    return box;
  }

  test("costs 1 with its group or without, and 2 in a reality with no psionics", () => {
    const box = shop();
    const inputs = [{ power: "Lift" }, { power: "Push" }, { power: "Odd", foreign: true }];
    expect(inputs.map((input) => cost(box, "buyPower", input))).toEqual([1, 1, 2]);
    expect(refusal(() => box.start("buyPower", "ada", { power: "Lift" }))).toBe("advance.notOnOffer");
  });

  test("charges for a group only once", () => {
    const box = shop({ prices: { group: 7, power: 3 } });
    expect(["Lift", "Push"].map((power) => cost(box, "buyPower", { power }))).toEqual([7, 3]);
    expect(box.openCards()).toEqual([]);
  });

  test("leaves a finished power's options for the GM to approve", () => {
    const box = shop();
    const card = box.start("buyPower", "ada", { power: "Odd" });
    expect(box.bought().state.build.options).toEqual([]);
    box.answer(card, GM);
    expect(box.bought().state).toMatchObject({ draft: null, build: { options: [{ type: "setDuration" }] } });
    box.undo(card);
    expect([box.bought().name, box.ada().possibilities]).toEqual(["Probe", 50]);
    expect(shop({ approval: false }).start("buyPower", "ada", { power: "Odd" }).wait).toBeNull();
  });

  test("pays once for one that is on the sheet, and needs psionic manipulation", () => {
    const box = shop();
    expect([cost(box, "buyPower", { power: "power" }), box.figure("ada").items.length]).toEqual([1, 1]);
    expect(refusal(() => box.start("buyPower", "ada", { power: "power" }))).toBe("advance.notOnOffer");
    expect(refusal(() => box.start("buyPower", "bo", { power: "Lift" }))).toBe("hindrance.unskilled");
  });
});

test("an award of Possibilities goes into each ledger", () => {
  const box = rich();
  box.start("award", "", { figures: ["ada", "bo"], points: 3 });
  expect(["ada", "bo"].map((id) => box.state(id))).toMatchObject([
    { possibilities: 53, ledger: [{ points: 3 }] },
    { possibilities: 3, ledger: [{ points: 3 }] },
  ]);
});
