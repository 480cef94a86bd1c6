import { expect, test } from "vitest";
import { buildOf, EVEN, HIGH, sandboxWith } from "./support";

const inputsFor = (box, name, who = "ada") =>
  box.legalActions(who).flatMap(({ action, input }) => (action === name ? [input] : []));

test("a power can be aimed at whoever is in range, and shared only with Share", () => {
  const box = sandboxWith([]);
  box.place("ada", "bo", 13);
  box.place("ada", "cy", 14);
  expect(inputsFor(box, "use")).toEqual([{ power: "power" }, { power: "power", targets: ["bo"] }]);
  const sharing = sandboxWith([{ type: "share" }], { base: { rank: "self" } });
  expect(inputsFor(sharing, "use")).toEqual([
    { power: "power" },
    { power: "power", shared: "bo" },
    { power: "power", shared: "cy" },
  ]);
});

test("a running power can be ended, and a psychic who is concentrating can only finish or give up", () => {
  const box = sandboxWith([]);
  expect(inputsFor(box, "end")).toEqual([]);
  box.use({}, [EVEN, HIGH]);
  expect(inputsFor(box, "end")).toEqual([{ running: box.ada().running[0].id }]);
  box.use({ rounds: 2 });
  expect(["use", "finish", "giveUp"].map((action) => inputsFor(box, action))).toEqual([[], [], [{}]]);
  box.advance(10);
  expect(inputsFor(box, "finish")).toEqual([{}]);
});

test("any trait can be rolled, except psionic manipulation by the unskilled", () => {
  const box = sandboxWith([], { ada: { otherSkills: [{ id: "dodge", name: "Dodge" }] } });
  expect(inputsFor(box, "roll")).toEqual(
    expect.arrayContaining([{ trait: "psionicManipulation" }, { trait: "dodge" }]),
  );
  expect(inputsFor(box, "roll", "bo")).toHaveLength(9);
});

test("only a draft can be proposed", () => {
  const draft = buildOf([{ type: "setDuration" }]);
  expect(inputsFor(sandboxWith([]), "propose")).toEqual([]);
  expect(inputsFor(sandboxWith([], { power: { draft } }), "propose")).toEqual([{ power: "power", build: draft }]);
});
