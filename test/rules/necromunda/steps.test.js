import { describe, expect, it } from "vitest";
import { GM, validate } from "../../../src/rules/core";
import { necromunda } from "../../../src/rules/necromunda";
import { stepProblems } from "../../../src/rules/necromunda/powers/step-problems";
import { wording } from "../support/words";
import { AT_DREDGE, catalog, composed, lineOf, scene } from "./scene";

const TEN = [5, 5];
const HARMFUL = { target: "enemy", nature: "harmful" };
const AREA = { target: "enemies", nature: "harmful" };
const THREE = { targets: ["dredge", "second", "third"] };

const withPower = (steps, rules) => scene().give("orla", composed(steps, rules));
const withCrowd = (steps) => withPower(steps, AREA).fighter("second", "Choir").fighter("third", "Choir");
const problemsOf = (state) => stepProblems(validate(necromunda.items.power, state));
const woundsOf = (box, ids) => ids.map((id) => box.state(id).wounds.value);

describe("a field that the sheet hides", () => {
  it("rolls no die for a step that was a Wound and is now a status", () => {
    const box = withPower([{ kind: "status", status: "insane", die: "d6", amount: 2 }], HARMFUL);
    const card = box.cast("own", TEN, [], AT_DREDGE);
    expect([card.log.filter(({ kind }) => kind === "dice").length, box.state("dredge").insane]).toEqual([1, true]);
  });

  it("adds no margin to a test", () => {
    const steps = [
      { kind: "test", stat: "cool", plus: "margin" },
      { kind: "wound", when: "landed", amount: 1 },
    ];
    const box = withPower(steps, HARMFUL);
    box.cast("own", [6, 5, 1], [3, 3], AT_DREDGE);
    expect(box.state("dredge").wounds.value).toBe(2);
  });

  it("puts no condition on a zone", () => {
    const box = withPower([{ kind: "zone", amount: 6, when: "resisted", die: "d6" }], { continuous: true });
    box.cast("own", TEN);
    expect(box.state("orla").maintained[0].zone.radius).toBe(3);
  });
});

describe("a step that can do nothing", () => {
  const TEST = { kind: "test" };
  const ZONE = { kind: "zone", amount: 6 };

  it.each([
    ["noSave", [{ kind: "token", token: "ward" }]],
    ["noSave", [{ kind: "token", token: "ward", amount: 7 }]],
    ...["wound", "heal", "modifier", "actions", "move", "token"].map((kind) => ["noAmount", [{ kind }]]),
    ["noAmount", [{ kind: "wound", plus: "shortfall" }]],
    ["noAmount", [{ kind: "zone" }], { continuous: true }],
    ["noText", [{ kind: "note" }]],
    ["noDamage", [{ kind: "hit", profile: { damage: 0 } }]],
    ["unused", [TEST]],
    ["notContinuous", [ZONE]],
    ["secondZone", [ZONE, ZONE], { continuous: true }],
    ["neverResisted", [{ kind: "status", when: "resisted" }]],
    ["neverSelf", [{ kind: "status", when: "self" }], { target: "friend" }],
    ["neverOther", [{ kind: "status", when: "other" }]],
  ])("is flagged as %s: %j", (problem, steps, rules) => {
    expect(problemsOf({ steps, ...rules }).at(-1)).toBe(problem);
    expect(wording(`necromunda.stepProblem.${problem}`)).toEqual(expect.any(String));
  });

  it("is in none of the compendium's powers", () => {
    const flagged = catalog.filter(({ kind, state }) => kind === "power" && problemsOf(state).some(Boolean));
    expect(flagged).toEqual([]);
  });

  it("isn't one whose amount comes from a die, the margin or a test", () => {
    const amounts = [{ die: "d3" }, { plus: "margin" }, { plus: "shortfall" }];
    const steps = [TEST, ...amounts.map((amount) => ({ kind: "wound", ...amount }))];
    expect(problemsOf({ steps })).toEqual([null, null, null, null]);
  });

  it("gives no save at 0, and the card says so", () => {
    const box = withPower([{ kind: "token", token: "ward" }]);
    expect(lineOf(box.cast("own", TEN), "nothingCame")).toBeDefined();
    expect(box.state("orla").effects).toEqual([]);
  });

  it("never gives a save that a 1 passes", () => {
    const box = withPower([{ kind: "token", token: "ward", amount: 1 }]).fighter("dredge", "Choir", ["scrapRifle"]);
    box.cast("own", TEN);
    const card = box.start("shoot", "dredge", { weapon: "scrapRifle", targets: ["orla"] }, [6, 2]);
    box.answer(card, "orla", {}, [6, 1]);
    expect(box.state("orla").wounds.value).toBe(2);
  });
});

describe("a step on the psyker", () => {
  const COST = { kind: "wound", on: "psyker", amount: 1 };
  const HARM = { kind: "wound", amount: 1 };

  it.each([
    ["first", [COST, HARM]],
    ["last", [HARM, COST]],
  ])("is played once for three targets when it comes %s", (_, steps) => {
    const box = withCrowd(steps);
    box.answer(box.cast("own", TEN), GM, THREE);
    expect(woundsOf(box, ["orla", ...THREE.targets])).toEqual([2, 2, 2, 2]);
  });

  it("is played when nobody is caught", () => {
    const box = withCrowd([HARM, COST]);
    box.answer(box.cast("own", TEN), GM, { targets: [] });
    expect(box.state("orla").wounds.value).toBe(2);
  });

  it("is played once if the power lands on anyone", () => {
    const box = withCrowd([
      { kind: "test", stat: "toughness" },
      { ...COST, when: "landed" },
    ]);
    box.answer(box.cast("own", TEN), GM, THREE, [1, 6, 6]);
    expect(box.state("orla").wounds.value).toBe(2);
  });

  it("leaves a harmful power's extra actions with the psyker's player", () => {
    const box = withPower([HARM, { kind: "actions", on: "psyker", amount: 1 }], HARMFUL);
    box.newRound([6, 1]);
    box.cast("own", TEN, [], AT_DREDGE);
    expect(box.state("orla")).toMatchObject({ activation: { actions: 2 }, borrowed: null });
    expect(necromunda.controllerOf(box.state("orla"), "act")).toBeNull();
  });
});

it("goes on to a power's other targets when one is deleted during its test", () => {
  const steps = [
    { kind: "test", stat: "toughness" },
    { kind: "wound", when: "landed", amount: 1 },
  ];
  const box = withCrowd(steps).set("dredge", { rerolls: 1 });
  box.answer(box.cast("own", TEN), GM, THREE, [6]);
  box.delete("dredge", [6, 1]);
  expect(woundsOf(box, ["second", "third"])).toEqual([2, 3]);
});

describe("zones", () => {
  it("slow the psyker when the Inverse turns Freeze Time, and nobody else", () => {
    const box = scene("freezeTime");
    box.place("orla", "dredge", 2);
    const card = box.cast("freezeTime", [1, 1], [2, 2]);
    expect([lineOf(card, "zone.slow"), lineOf(card, "zone.turned").who.who]).toEqual([undefined, "orla"]);
    box.answer(box.start("activate", "orla"), "orla", { held: box.state("orla").maintained[0].id });
    box.start("activate", "dredge");
    expect(["orla", "dredge"].map((id) => box.state(id).activation.actions)).toEqual([1, 2]);
  });

  it("give the second action back when a turned Freeze Time isn't kept", () => {
    const box = scene("freezeTime");
    box.cast("freezeTime", [1, 1], [2, 2]);
    box.pass(box.start("activate", "orla"), "orla");
    expect(box.state("orla")).toMatchObject({ maintained: [], activation: { actions: 2 } });
  });
});

it("asks for the height of a ledge before anyone falls", () => {
  const box = scene("forceBlast");
  const card = box.answer(box.cast("forceBlast", TEN), GM, AT_DREDGE, [1]);
  expect(() => box.answer(card, "orla", { outcome: "ledge" })).toThrow("no.height");
  box.answer(card, "orla", { outcome: "ledge", height: 2 }, [1]);
  expect(lineOf(card, "falls").height).toBe(2);
});

describe("borrowed actions", () => {
  it("are the psyker's alone under Enforce Will, though the victim's player still defends", () => {
    const box = scene("enforceWill");
    box.cast("enforceWill", TEN, [1, 2], AT_DREDGE);
    const victim = box.state("dredge");
    const controllers = (names) => new Set(names.map((name) => necromunda.controllerOf(victim, name)));
    expect(controllers(["act", "shoot", "manifest", "endActivation", "endTurn"])).toEqual(new Set(["orla"]));
    expect(controllers(["disrupt", "reaction", "reroll"])).toEqual(new Set([null]));
    expect(necromunda.sharesControl(victim)).toBe(false);
  });

  it("are shared with a friend's player under Ware", () => {
    const box = scene("ware");
    box.cast("ware", TEN, [], { targets: ["pim"] });
    expect(necromunda.sharesControl(box.state("pim"))).toBe(true);
  });
});
