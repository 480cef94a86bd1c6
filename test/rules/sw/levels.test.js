import { expect, test } from "vitest";
import { range } from "../../../src/rules/core";
import { tableSave } from "../../../src/rules/sw/public";
import { lineOf, refusal, scene, score, type, use } from "./support";

const advance = (box, faces) => box.start("advance", "ann", {}, faces);
const award = (box, points) => box.start("award", "", { figures: ["ann"], points });
const saves = (box, face) => lineOf(box.start("save", "ann", {}, [face]), "save.made") !== undefined;
const fours = ({ count }) => Array(count).fill(4);

const CLERIC = [4, 4, 1, 3, 4, 4, 1, 3, 4];

// With every d6 a 4, a level gives 4 for a new die, 1 for a plus, and 3 for a die in place of a plus.
test.each([
  ["fighter", 2000, 14, [3, 4, 4, 4, 4, 4, 4, 4, 4]],
  ["cleric", 1500, 15, CLERIC],
  ["magicUser", 2500, 15, [1, 3, 1, 3, 1, 3, 1, 3, 1, 1, 1]],
  ["thief", 1250, 14, CLERIC],
  ["elf", 5000, 14, [4, 4, 4, 4, 4, 4, 4]],
])("a %s needs %i for level 2, and double for each after", (calling, second, save, gains) => {
  const box = scene({ calling });
  for (const [at, gain] of gains.entries()) {
    const { experience, hitPoints } = structuredClone(box.state("ann"));
    expect(lineOf(award(box, second * 2 ** at - 1 - experience), "canAdvance")).toBeUndefined();
    expect(refusal(() => advance(box)).why).toBe("needsExperience");
    expect(lineOf(award(box, 1), "canAdvance").level).toBe(at + 2);
    expect(lineOf(advance(box, fours), "advances").level).toBe(at + 2);
    expect(box.state("ann").hitPoints).toEqual(score(hitPoints.max + gain));
    expect([saves(box, save - at - 2), saves(box, save - at - 1)]).toEqual([false, true]);
  }
  award(box, 1e7);
  expect(refusal(() => advance(box)).why).toBe("noLevel");
});

test.each([
  [13, 3, 3, 4],
  [8, 3, 3, 2],
  [8, 3, 1, 1],
])("Constitution %i at level %i turns a %i into %i hit points", (constitution, level, face, gain) => {
  const box = scene({ level, experience: 8000, constitution: score(constitution), hitPoints: score(5, 12) });
  const card = advance(box, [face]);
  expect(box.state("ann")).toMatchObject({ level: 4, experience: 8000, hitPoints: score(5 + gain, 12 + gain) });
  box.undo(card);
  expect(box.state("ann")).toMatchObject({ level: 3, hitPoints: score(5, 12) });
});

test("a level with no new die takes nothing from Constitution", () => {
  const box = scene({ calling: "magicUser", experience: 2500, constitution: score(18) });
  advance(box);
  expect(box.state("ann").hitPoints.max).toBe(13);
});

test("a drained Constitution's bonus on the new die comes when it recovers", () => {
  const box = scene({ level: 2, experience: 4000, constitution: score(13) });
  type(box, "ann", { constitution: 12 });
  advance(box, [3]);
  expect(box.state("ann").hitPoints.max).toBe(13);
  type(box, "ann", { constitution: 13 });
  expect(box.state("ann").hitPoints).toEqual(score(16));
});

test("first hit points take Constitution's bonus on each die", () => {
  const box = scene({ level: 3, constitution: score(13), hitPoints: score(0) });
  box.start("rollScores", "ann", {}, [1, 2, 3]);
  expect(box.state("ann").hitPoints).toEqual(score(9));
});

test("typed numbers move with the class's, and powers and psychic attacks improve", () => {
  const box = scene({ experience: 2000, save: 10, weapon: { bonus: 3 } }, ["telekinesis"]);
  expect(lineOf(advance(box, [2]), "levelGivesPsychic")).toEqual({ level: 2 });
  expect(box.state("ann")).toMatchObject({ save: 9, weapon: { bonus: 4 } });
  expect(use(box, [9]).log.find(({ text }) => text?.key === "sw.works.telekinesis").text.data.figure).toBe(40);
  expect(lineOf(box.start("attack", "ann", { target: "ogre" }, [9, 1]), "hitsWisdom")).toBeDefined();
});

test("an award says when a typed level is ahead of the experience", () => {
  const box = scene({ level: 3 });
  expect(lineOf(award(box, 3999), "belowLevel")).toMatchObject({ level: 3, points: { data: { count: 4000 } } });
  expect(lineOf(award(box, 1), "belowLevel")).toBeUndefined();
});

test("the public saving throws are the printed ones, with the last standing beyond a chart's end", () => {
  const saves = (calling) => [0, 1, 8, 10, 12, 20].map((level) => tableSave(calling, level));
  expect(["fighter", "cleric", "magicUser", "thief", "elf", "monster"].map(saves)).toEqual([
    [14, 14, 7, 5, 5, 5],
    [15, 15, 8, 6, 6, 6],
    [15, 15, 8, 6, 4, 4],
    [14, 14, 7, 5, 5, 5],
    [14, 14, 7, 7, 7, 7],
    [19, 18, 11, 9, 7, 3],
  ]);
});

test("two levels' experience is two rolls, and monsters and the dead gain none", () => {
  const box = scene({ experience: 4000 });
  expect(range(1, 2).map(() => lineOf(advance(box, [3]), "canAdvance")?.level)).toEqual([3, undefined]);
  type(box, "ann", { hitPoints: 0 });
  expect(["ann", "ogre"].map((id) => refusal(() => box.start("advance", id)).why)).toEqual(["dead", "monsterLevel"]);
});

test("an edited chart is followed, a gap in it is refused, and an emptied one leaves the printed saves", () => {
  const box = scene({ experience: 10 });
  const row = (level, experience, hitDice, save) => ({ level, experience, hitDice, save });
  box.settings = { fighter: [row(4, 10, 9, 2), row(2, 10, 3, 5), row(1, 0, 1, 20)] };
  advance(box, [6, 6]);
  expect([box.state("ann").hitPoints.max, saves(box, 5), refusal(() => advance(box)).why]).toEqual([
    24,
    true,
    "noLevel",
  ]);
  box.settings = { fighter: [] };
  expect([saves(box, 12), saves(box, 13), refusal(() => advance(box)).why]).toEqual([false, true, "noLevel"]);
});
