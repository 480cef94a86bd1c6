import { describe, expect, test } from "vitest";
import { saveOf } from "../../../src/rules/sw/stats";
import { POWERS, TRAITS } from "../../../src/rules/sw/charts";
import { sw } from "../../../src/rules/sw";
import { loadPack } from "../../../tools/packs/load";
import { wording } from "../support/words";
import { lineOf, refusal, scene, score, use } from "./support";

const keys = (box, id = "ann") => box.figure(id).items.map(({ state }) => state.key);

test("Roll All Dice makes the author's second example, and names what each die gave", () => {
  const box = scene({ fuel: null }, []);
  const card = box.start("generate", "ann", {}, [3, 5, 5, 6, 1, 17]);
  expect(box.state("ann")).toMatchObject({
    fuel: "constitution",
    focus: "intelligenceCharisma",
    rejuvenation: "clapping",
    enhancer: "gong",
    consequence: "paralysis",
  });
  expect(keys(box)).toEqual(["pyrokinesis"]);
  expect(card.log.slice(0, 6).map(({ sides, label }) => [sides, label.data.row.key ?? label.data.row])).toEqual([
    [4, "sw.fuel.constitution"],
    [6, "sw.focus.intelligenceCharisma"],
    [8, "sw.rejuvenation.clapping"],
    [10, "sw.enhancer.gong"],
    [12, "sw.consequence.paralysis"],
    [20, "Pyrokinesis"],
  ]);
  expect(lineOf(card, "gains").power).toBe("Pyrokinesis");
});

test("it asks before replacing a result, keeps homemade powers, and can be undone", () => {
  const box = scene({}, ["telepathy", { id: "own", name: "Own", kind: "power", state: {} }]);
  box.sender = { confirmed: [] };
  expect(refusal(() => box.start("generate", "ann")).why).toBe("replace");
  box.sender = {};
  const card = box.start("generate", "ann", {}, [2, 1, 1, 1, 1, 1]);
  expect(keys(box)).toEqual(["", "astralProjection"]);
  box.undo(card);
  expect([box.state("ann").fuel, ...keys(box)]).toEqual(["strength", "", "telepathy"]);
});

test("a further power is rolled again on a duplicate, until all twenty are known", () => {
  const box = scene();
  box.start("furtherPower", "ann", {}, [19, 19, 3]);
  expect(keys(box)).toEqual(["telepathy", "clairaudience"]);
  expect(refusal(() => scene({}, POWERS).start("furtherPower", "ann")).why).toBe("allPowers");
});

test("a monster rolls the fuel and focus that it lacks, for its owner's eyes", () => {
  const box = scene();
  const card = box.start("generate", "ogre", {}, [1, 3, 1, 1, 1, 1, ...[4, 4, 4], ...[1, 2, 3]]);
  expect(box.state("ogre")).toMatchObject({ strength: score(12), charisma: score(6), dexterity: score(0) });
  expect(card.log.slice(-2).map(({ only }) => only)).toEqual(["ogre", "ogre"]);
});

test("a monster imported with only a power rolls the rest at its first use", () => {
  const box = scene();
  box.add("ann", { calling: "monster", level: 4, hitPoints: score(19) }, box.figure("ann").items);
  expect(lineOf(use(box, [4, 1, 1, 1, 1, ...[3, 3, 4], 15]), "use.made")).toBeDefined();
  expect(box.state("ann").hitPoints).toEqual(score(18, 19));
});

test("fuel that is rolled as a single point isn't spent unasked", () => {
  const box = scene({ calling: "monster", fuel: "hitPoints", hitPoints: score(0) });
  expect(lineOf(use(box, [1]), "tooWeak")).toBeDefined();
  expect(box.state("ann").hitPoints).toEqual(score(1));
});

test.each([
  ["fighter", 1, 14],
  ["fighter", 15, 5],
  ["cleric", 10, 6],
  ["magicUser", 12, 4],
  ["thief", 4, 11],
  ["elf", 9, 7],
  ["monster", 4, 15],
  ["monster", 30, 3],
])("a %s of level %i saves on %i", (calling, level, save) => {
  const charts = scene().table().settings;
  expect(saveOf({ calling, level, save: null }, charts)).toBe(save);
  expect(saveOf({ calling, level, save: 17 }, charts)).toBe(17);
});

test.each([
  [score(0), score(14, 0), score(14)],
  [score(0), score(0, 14), score(14)],
  [score(12), score(12, 13), score(13)],
  [score(9, 12), score(9, 13), score(9, 13)],
  [score(12), score(15, 12), score(15)],
  [score(12), score(7, 12), score(7, 12)],
  [score(9, 12), score(15, 12), score(12)],
  [score(9, 12), score(9, 0), score(0)],
])("a score of %j typed over as %j becomes %j", (was, typed, settled) => {
  const before = scene({ strength: was }).state("ann");
  const state = { ...structuredClone(before), strength: { ...typed } };
  sw.recalculate(state, [], before, scene().table().settings);
  expect(state.strength).toEqual(settled);
});

describe("the compendium's tables", () => {
  const tables = loadPack("sw", "tables");
  const rows = (name) => tables.find((table) => table.name.includes(name)).results;

  test.each(Object.entries(TRAITS))("%s has the rules' rows in order", (trait, names) => {
    expect(rows(trait).map(({ name }) => name)).toEqual(names.map((name) => wording(`sw.${trait}.${name}`)));
  });

  test("each face of the d20 links to its power", () => {
    const keyOf = new Map(loadPack("sw", "powers").map(({ _id, system }) => [_id, system.key]));
    expect(rows("power").map(({ documentUuid }) => keyOf.get(documentUuid.split(".").at(-1)))).toEqual(POWERS);
  });
});
