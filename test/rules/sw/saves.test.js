import { describe, expect, test } from "vitest";
import { MINUTE } from "../../../src/rules/core";
import { ENHANCERS, FUELS } from "../../../src/rules/sw/charts";
import { lineOf, refusal, scene, score, statuses, use } from "./support";

const works = (box, face, input) => Boolean(lineOf(use(box, face, input), "use.made"));

test.each(FUELS)("%s as fuel loses a point at every try", (fuel) => {
  const box = scene({ fuel });
  use(box, [14]);
  use(box, [13, 1, 1, 1]);
  expect(FUELS.map((each) => box.state("ann")[each].value)).toEqual(FUELS.map((each) => (each === fuel ? 10 : 12)));
});

test.each([
  ["intelligence", 1],
  ["wisdom", -1],
  ["charisma", 1],
  ["intelligenceWisdom", 0],
  ["intelligenceCharisma", 2],
  ["wisdomCharisma", 0],
])("%s as focus adds %i", (focus, bonus) => {
  const state = { focus, intelligence: score(13), wisdom: score(8, 14), charisma: score(18) };
  expect(works(scene(state), [14 - bonus])).toBe(true);
  expect(works(scene(state), [13 - bonus, 1, 1, 1])).toBe(false);
});

test("White Box's table gives nothing for 13", () => {
  const box = scene({ intelligence: score(13) });
  box.settings = { bonusTable: "whiteBox" };
  expect(works(box, [13, 1, 1, 1])).toBe(false);
});

test.each(ENHANCERS)("%s adds 1 only while present", (enhancer) => {
  expect(works(scene({ enhancer, enhancerPresent: true }), [13])).toBe(true);
  expect(works(scene({ enhancer }), [13, 1, 1, 1])).toBe(false);
});

test("a natural 1 or 20 is nothing special", () => {
  expect(works(scene(), [1], { modifier: 13 })).toBe(true);
  expect(works(scene(), [20, 1, 1, 1], { modifier: -7 })).toBe(false);
});

test("the last point is asked about, and kills", () => {
  const box = scene({ strength: score(1, 12) });
  box.sender = { confirmed: [] };
  expect(refusal(() => use(box)).why).toBe("lastPoint");
  box.sender = {};
  expect(works(box, [20])).toBe(true);
  expect(statuses(box)).toEqual(["dead"]);
  expect(refusal(() => use(box)).why).toBe("dead");
});

test("a drained attribute loses its bonus", () => {
  const box = scene({ strength: score(13) });
  expect(lineOf(use(box, [20]), "bonusNow").bonus).toBe("+0");
  expect(lineOf(box.start("strike", "ann", { target: "ogre" }, [10]), "strike.failed")).toBeDefined();
  const clumsy = scene({ dexterity: score(8, 13) });
  expect(lineOf(clumsy.start("strike", "ogre", { target: "ann" }, [4, 1]), "strike.made")).toBeDefined();
});

describe("consequences", () => {
  describe.each([
    ["paralysis", [6, 6, 6], 6, true],
    ["nosebleed", [6, 6, 6], 6, false],
    ["doubleVision", [6, 6, 6], 6, false],
    ["mute", [6, 6, 6], 6, false],
    ["unconscious", [6, 6, 6], 6, true],
    ["dizzy", [4], 4, false],
    ["stunned", [6], 6, true],
    ["blind", [8], 8, false],
    ["deaf", [10], 10, false],
    ["headache", [12], 12, true],
    ["nausea", [20], 20, true],
  ])("%s", (consequence, faces, sides, bars) => {
    const rounds = faces.length * sides;
    const failed = () => {
      const box = scene({ consequence });
      use(box, [20]);
      return [box, use(box, [1, ...faces, ...(consequence === "dizzy" ? [3] : [])])];
    };

    test(`lasts ${faces.length}d${sides} rounds`, () => {
      const [box, card] = failed();
      expect(card.log.filter(({ kind }) => kind === "dice")[1]).toMatchObject({ sides, faces });
      box.advance(rounds * MINUTE - 1);
      expect(statuses(box)).toContain(consequence);
      expect(lineOf(box.advance(1), "recovers")).toBeDefined();
      expect(statuses(box)).not.toContain(consequence);
    });

    test(bars ? "ends concentration and bars use" : "leaves powers alone", () => {
      const [box] = failed();
      expect(statuses(box).includes("concentrating")).toBe(!bars);
      expect(refusal(() => use(box, [20]))?.count).toBe(bars ? rounds : undefined);
      box.time += rounds * MINUTE;
      expect(works(box, [20])).toBe(true);
    });
  });

  test.each([
    ["doubleVision", 2],
    ["blind", 4],
  ])("%s offers a penalty of %i", (name, penalty) => {
    const afflicted = () => scene({ afflictions: [{ id: name, name, until: MINUTE }] });
    expect(works(afflicted(), [14])).toBe(true);
    expect(works(afflicted(), [14 + penalty], { impaired: true })).toBe(true);
    expect(works(afflicted(), [13 + penalty, 1, 1, 1], { impaired: true })).toBe(false);
    expect(
      lineOf(afflicted().start("strike", "ann", { target: "ogre" }, [9 + penalty]), "strike.failed"),
    ).toBeDefined();
  });

  test("the dizzy stagger or fall each round", () => {
    const box = scene({ consequence: "dizzy" });
    expect(lineOf(use(box, [1, 2, 3]), "staggers").way.key).toBe("sw.compass.3");
    expect(lineOf(box.newRound([1, 2, 9]), "falls")).toBeDefined();
  });

  test("injury costs 1d6 hit points, on top of the fuel if that is the same", () => {
    const box = scene({ consequence: "injury", fuel: "hitPoints", hitPoints: score(12) });
    use(box, [1, 6]);
    expect(box.state("ann").hitPoints.value).toBe(5);
    use(box, [1, 4]);
    expect(statuses(box)).toEqual(["dead"]);
  });

  test("the same one twice lasts until the later end", () => {
    const box = scene();
    use(box, [1, 3, 3, 3]);
    use(box, [1, 1, 1, 1]);
    expect(box.state("ann").afflictions).toMatchObject([{ until: 9 * MINUTE }]);
  });
});

describe("concentration", () => {
  const holding = () => {
    const box = scene();
    use(box, [20]);
    return box;
  };

  test("injury prompts a save, which drains fuel", () => {
    const box = holding();
    box.answer(box.start("damage", "ann", { points: 3 }), "ann", {}, [14]);
    expect(box.state("ann")).toMatchObject({ hitPoints: { value: 9 }, strength: { value: 10 } });
    expect(statuses(box)).toEqual(["concentrating"]);
  });

  test("a save that the GM calls for fails like any other", () => {
    const box = holding();
    box.answer(box.start("callSave", "", { target: "ann" }), "ann", {}, [13, 1, 1, 1]);
    expect(statuses(box)).toEqual(["nosebleed"]);
  });

  test("letting go is free", () => {
    const box = holding();
    box.pass(box.start("strike", "ogre", { target: "ann" }, [6, 2]), "ann");
    expect([box.state("ann").strength.value, ...statuses(box)]).toEqual([11]);
  });
});
