import { expect, test } from "vitest";
import { refusalOf } from "../../../src/rules/core";
import { psychic, scene, score, use } from "./support";

const legal = (box, name, actor = "ann") =>
  box
    .legalActions(actor)
    .filter(({ action }) => action === name)
    .map(({ input }) => input);

test("each power may be used as each of its spells, on whoever is in range", () => {
  const box = scene({}, ["mindControl", "telepathy"]);
  box.place("ann", "ogre", 100);
  const spellsAt = (id) =>
    legal(box, "use").flatMap(({ power, spell, target }) => (target === id ? [spell ?? power] : []));
  expect(spellsAt("ann")).toEqual(["charmPerson", "charmMonster", "charmCrowd", "telepathy"]);
  expect(spellsAt("ogre")).toEqual(["charmPerson", "telepathy"]);
});

test("attacks may be made on the living, and psychic ones by psychics alone", () => {
  const box = scene();
  box.add("corpse", psychic({ hitPoints: score(0, 5) }));
  expect([legal(box, "attack"), legal(box, "strike")]).toEqual([[{ target: "ogre" }], [{ target: "ogre" }]]);
  expect([legal(box, "attack", "ogre"), legal(box, "strike", "ogre")]).toEqual([[], [{ target: "ann" }]]);
});

test("what is kept up may be let go, and an affliction ended", () => {
  const box = scene();
  expect([legal(box, "release"), legal(box, "concentrate"), legal(box, "endAffliction")]).toEqual([[], [], []]);
  use(box, [14]);
  use(box, [1, 1, 1, 1]);
  expect([legal(box, "release"), legal(box, "concentrate"), legal(box, "endAffliction")]).toEqual([
    [{ power: "telepathy" }],
    [{}],
    [{ name: "nosebleed" }],
  ]);
});

test.each(["attack", "strike"])("%s with no target only lacks a choice", (action) => {
  const firmness = (target) => refusalOf(() => scene().start(action, "ann", { target })).firmness;
  expect([firmness(""), firmness("ann")]).toEqual(["incomplete", "firm"]);
});
