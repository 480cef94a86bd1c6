import { describe, expect, test } from "vitest";
import { characterOf, entriesFor, readCharacters, readerFor, writeRoster } from "../../../src/rules/import";
import { english } from "../../../tools/read/english";
import { samples, world } from "./support.js";

const reader = readerFor(world);
const read = (text) => readCharacters(reader, text).characters;
const importing = (text, ...figures) =>
  entriesFor(
    read(text),
    world.map((contents) => ({ ...contents, figures })),
  );
const made = (text) =>
  importing(text).entries.map(({ character, state, powers }, at) => ({
    figure: { id: `${at}`, name: character.name, state, items: powers },
  }));

test.each(world)("$rules.id has a place and a label for every stat that is read", ({ rules, imports }) => {
  const stats = Object.keys(imports.vocabulary.stats);
  expect(Object.keys(imports.paths).sort()).toEqual(stats.toSorted());
  for (const stat of stats) expect(english({ key: `${rules.id}.import.stats.${stat}` })).not.toBe("undefined");
});

describe.each(samples)("$name", ({ text, expected }) => {
  test("reads as expected with the compendiums' powers", () => expect(read(text)).toEqual(expected));

  test("reaches its sheets, and neither it nor its export changes them", () => {
    const figures = made(text);
    const { rules } = importing(text).entries[0];
    const ruleSet = world.find((each) => each.rules === rules);
    const exported = figures.map(({ figure }) => characterOf(ruleSet, figure));
    expect(exported).toMatchObject(expected.map(({ name, stats }) => ({ name, stats })));
    for (const again of [text, writeRoster(ruleSet.imports.vocabulary, exported)]) {
      const own = [{ ...ruleSet, figures }];
      expect(entriesFor(read(again), own).entries.map(({ update }) => [update.stats, update.powers])).toEqual(
        figures.map(() => [[], []]),
      );
    }
  });
});

describe("a gang", () => {
  const gang = (...rows) => ["Name,M,WS,W,Wil,Mastery,Powers", ...rows].join("\n");
  const updates = (text, figures) => importing(text, ...figures).entries.map(({ update }) => update);

  test("gets powers by any of their names, once each, and blanks for the rest", () => {
    const [{ powers }] = importing(gang("Pell,5,4,2,7,1,dominate; ENFORCE WILL; Rust Storm")).entries;
    expect(powers.map(({ id, name }) => [id !== "", name])).toEqual([
      [true, expect.stringContaining("Enforce Will")],
      [false, "Rust Storm"],
    ]);
  });

  test("loses a fighter whose sheet can't hold a stat", () => {
    const { entries, leftOut } = importing(gang("Pell,5,4,2,7,9999,", "Nell,5,4,2,7,1,"));
    expect(entries.map(({ character }) => character.name)).toEqual(["Nell"]);
    expect(english(leftOut[0].reason)).toMatch(/^Mastery is 9999, and its sheet takes 0 to \d+\.$/);
  });

  test("keeps wounds taken, dice spent and renamed powers through an update", () => {
    const figures = made(gang("Pell,5,4,2,7,1,Assail"));
    const { state, items } = figures[0].figure;
    state.wounds.value -= 1;
    state.pool.value -= 1;
    items[0] = { ...items[0], name: "Shove" };
    const text = gang("Pell,5,4,3,7,2,Assail; Levitate");
    const [{ system, powers }] = updates(text, figures);
    const { max } = made(text)[0].figure.state.pool;
    expect(system).toEqual({ mastery: 2, wounds: { value: 2, max: 3 }, pool: { ...state.pool, value: max - 1, max } });
    expect(powers.map(({ name }) => name)).toEqual(["Levitate"]);
  });

  test("pairs namesakes by likeness, and creates the extra one", () => {
    const figures = made(gang("Juve,5,4,1,7,0,", "Juve,6,5,1,9,0,"));
    const found = updates(gang("Juve,6,5,1,8,0,", "Juve,4,3,2,6,0,", "Juve,5,4,1,7,0,"), figures);
    expect(found.map((update) => update?.id)).toEqual(["1", undefined, "0"]);
  });

  test("finds a renamed fighter, but prefers the original to its copy", () => {
    const [{ figure }] = made(gang("Pell,5,4,1,7,0,"));
    const copy = { figure: { ...figure, id: "copy", name: "Pell (Copy)" }, importedAs: "Pell" };
    expect(updates(gang("Pell,5,4,1,6,0,"), [copy])[0].id).toBe("copy");
    expect(updates(gang("Pell,5,4,1,6,0,"), [copy, { figure }])[0].id).toBe("0");
  });
});
