import { expect, test } from "vitest";
import { fightWith, PISTOL } from "./fight-support";
import { EVEN, HIGH, questionsIn, sandboxWith } from "./support";

// Fire combat 12 against 8: these faces are a failure, and a Minimal, an Average and a Good success.
test.each([
  ["", [true, true, true, true]],
  ["noPossibilityAfterGood", [true, true, true, false]],
  ["noPossibilityAfterSuccess", [true, false, false, false]],
  ["noPossibility", [false, false, false, false]],
])("with %j, a Possibility is offered %j", (name, offered) => {
  const isOffered = (face, modifier) => {
    const box = fightWith([PISTOL], { rook: { possibilities: 1, standingAnswers: [name] } });
    return !!box.attack({ modifier }, [face]).wait;
  };
  expect([isOffered(5, 0), isOffered(5, 1), isOffered(7, 0), isOffered(9, 0)]).toEqual(offered);
});

test("neverCounter lets a Possibility's die be rolled", () => {
  const thug = { possibilities: 1, standingAnswers: ["neverCounter"] };
  const box = fightWith([PISTOL], { rook: { possibilities: 1 }, thug });
  box.answer(box.attack({}, [2]), "rook", { choice: 0 }, [11]);
  expect(questionsIn(box)).toEqual(["buyOff thug"]);
});

// Against Toughness 8, a total of 12 is 2 shock, and 17 is a wound, a K and 3 shock.
test.each([
  ["", "asks", "asks", "asks"],
  ["takeLightBlows", "takes", "asks", "asks"],
  ["buyOffGraveBlows", "takes", "buys", "buys"],
  ["alwaysBuyOff", "buys", "buys", "buys"],
  ["neverBuyOff", "takes", "takes", "takes"],
])("with %j, a character %s about shock, %s about a wound and %s about a knockout", (name, ...expected) => {
  const outcome = (total, shock) => {
    const box = fightWith([], { rook: { possibilities: 1, shock: { value: shock }, standingAnswers: [name] } });
    if (box.start("damage", "rook", { total }).wait) return "asks";
    const after = box.state("rook");
    expect(after.shock.value === shock).toBe(after.possibilities === 0);
    return after.possibilities ? "takes" : "buys";
  };
  expect([outcome(12, 0), outcome(17, 0), outcome(12, 6)]).toEqual(expected);
});

test("alwaysResist rolls at once", () => {
  const box = sandboxWith([], { power: { resistedBy: "mind" } });
  box.state("bo").standingAnswers = ["alwaysResist"];
  const card = box.use({ targets: ["bo"] }, [EVEN, HIGH, HIGH]);
  expect(card.events).toContainEqual({ type: "resistanceRolled", figure: "bo", resisted: true });
});

test.each([
  ["alwaysMaintain", 1],
  ["neverMaintain", 0],
])("%s leaves %i running, with no question", (name, running) => {
  const box = sandboxWith([], { ada: { standingAnswers: [name] } });
  box.use({}, [EVEN, HIGH]);
  box.advance(60, running ? [HIGH] : []);
  expect(questionsIn(box)).toEqual([]);
  expect(box.ada().running).toHaveLength(running);
});

test("alwaysRegain rolls willpower in each round of an outbreak", () => {
  const box = sandboxWith([{ type: "uncontrollable", amount: 15 }], { ada: { standingAnswers: ["alwaysRegain"] } });
  box.start("stress", "", { figures: ["ada"] }, [2, HIGH]);
  expect(box.ada().outbreaks).toHaveLength(1);
  box.advance(10, [HIGH]);
  expect(box.ada().outbreaks).toEqual([]);
});
