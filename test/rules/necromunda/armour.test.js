import { describe, expect, it } from "vitest";
import { askedOf, eventsIn, item, lineOf, scene } from "./scene";

const gun = (profile) => ({ id: "gun", name: "Gun", kind: "weapon", state: { profile } });
const THREATS = { shot: [{}, [4]], template: [{ traits: { template: true } }, []], blast: [{ blast: 3 }, [4]] };

/** Dredge wears these, 4″ east of Orla. */
function wearing(keys, facing = 0) {
  const box = scene()
    .fighter("dredge", "Choir", keys)
    .lay({ orla: [0], pim: [-9], dredge: [4] });
  box.scene.put("dredge", { facing });
  return box;
}

/** The lowest roll that saves a wound. */
function lowestSave(makeBox, threat = "shot", more = {}) {
  const [profile, toHit] = THREATS[threat];
  return [1, 2, 3, 4, 5, 6].find((face) => {
    const box = makeBox().give("orla", gun({ ...profile, ...more }));
    box.start("shoot", "orla", { weapon: "gun", targets: ["dredge"] }, [...toHit, 6, face]);
    return box.state("dredge").wounds.value === 3;
  });
}

describe("a save", () => {
  it.each([
    ["flakArmour", 6, 6, 5],
    ["meshArmour", 5, 5, 5],
    ["lightCarapace", 4, 4, 4],
    ["heavyCarapace", 4, 3, 4],
    ["furnacePlates", 6, 5, 6],
    ["hazardSuit", 6, 6, 6],
    ["armouredUndersuit", 6, 6, 6],
  ])("of %s is %i+ from behind, %i+ in front and %i+ against a Template or a Blast", (key, behind, front, area) => {
    const [away, facing] = [0, 180].map((angle) => () => wearing([key], angle));
    expect([lowestSave(away), lowestSave(facing)]).toEqual([behind, front]);
    expect([lowestSave(away, "template"), lowestSave(away, "blast")]).toEqual([area, area]);
  });

  it("is improved by an undersuit, and worsened by AP", () => {
    const box = () => wearing(["meshArmour", "armouredUndersuit"]);
    expect([lowestSave(box), lowestSave(box, "shot", { ap: -1 })]).toEqual([4, 5]);
  });

  it("is the best of the typed one and those worn", () => {
    const typed = (save, keys) => lowestSave(() => wearing(keys).set("dredge", { save }));
    expect([typed(5, []), typed(3, ["meshArmour"]), typed(6, ["flakArmour", "meshArmour"])]).toEqual([5, 3, 5]);
    expect(typed(5, ["armouredUndersuit"])).toBe(4);
  });

  it("isn't given by armour that is only carried", () => {
    const carried = { ...item("lightCarapace"), state: { ...item("lightCarapace").state, inUse: false } };
    expect(lowestSave(() => wearing(["flakArmour"]).give("dredge", carried))).toBe(6);
  });

  it("in front is asked about with no map, unless the answer is known", () => {
    const plated = () => scene().fighter("dredge", "Choir", ["furnacePlates"]);
    const punch = (box, faces, input) => box.start("fight", "orla", { target: "dredge", ...input }, faces);
    const [asked, behind, standing] = [
      plated(),
      plated(),
      plated().set("dredge", { standingAnswers: ["alwaysInFront"] }),
    ];
    const card = punch(asked, [4]);
    expect(askedOf(card)).toEqual(["frontArc", "dredge"]);
    asked.answer(card, "dredge", {}, [4, 5]);
    punch(behind, [4, 4, 5], { fromBehind: true });
    punch(standing, [4, 4, 5]);
    expect([asked, behind, standing].map((box) => box.state("dredge").wounds.value)).toEqual([3, 2, 3]);
  });
});

it("heavy carapace costs 1 Initiative and 1″ of a Charge", () => {
  const box = scene("heavyCarapace");
  const passes = (face) => eventsIn(box.start("test", "orla", { stat: "initiative" }, [face]), "tested")[0].passed;
  expect([passes(4), passes(5)]).toEqual([false, true]);
  expect(lineOf(box.start("charge", "orla", { target: "dredge" }, [6]), "chargesInArmour").inches).toBe(7);
});

it("a hazard suit never rolls to catch fire", () => {
  const box = wearing(["hazardSuit"]).give("orla", gun({ traits: { blaze: true } }));
  const card = box.start("shoot", "orla", { weapon: "gun", targets: ["dredge"] }, [4, 1]);
  expect([box.state("dredge").blaze, !!lineOf(card, "fireproof")]).toEqual([false, true]);
});
