import { describe, expect, test } from "vitest";
import { ruleSets, Sandbox } from "../../../src/rules";
import { entryId, figureId, group, initialOf, itemId, list, refusalOf, shapeAt, text } from "../../../src/rules/core";
import { itemsLacked, withIds } from "../../../src/rules/core/references";
import { unworded } from "../support/words";

const shape = group({
  power: itemId("power"),
  targets: list(figureId()),
  caster: figureId(),
  own: entryId("running"),
  theirs: entryId("running", "caster"),
  note: text(),
});

const item = (id, name, state = {}, kind = "power") => ({ id, name, kind, state });
const figure = (id, name, more) => ({ id, name, state: {}, items: [], ...more });
const figures = [
  figure("a", "Ada", {
    state: { running: [{ id: "r1", name: "Flight" }] },
    items: [
      item("w1", "Telekinesis", {}, "weapon"),
      item("p1", "Lift", { key: "levitation", aliases: ["Telekinesis", "Float"] }),
      item("p2", "Telekinesis"),
    ],
  }),
  figure("b", "Cave Bear", { state: { running: [{ id: "r2", name: "Flight" }] } }),
  figure("g1", "Goblin"),
  figure("g2", "Goblin"),
  figure("secret", "Assassin"),
  figure("elsewhere", "Cave Bear"),
  figure("inn", "Innkeeper"),
];
const world = {
  figure: (id) => figures.find((each) => each.id === id),
  all: () => figures.map(({ id }) => id),
  inPlay: () => ["a", "b", "g1", "g2", "secret"],
};
const resolved = (input) => withIds(world, { knows: (id) => id !== "secret" }, "a", shape, input);

describe("a name stands for an id", () => {
  test.each([
    ["an item's, in any case, before another's alias", { power: " teleKINESIS " }, { power: "p2" }],
    ["an item's key", { power: "levitation" }, { power: "p1" }],
    ["an item's other name", { power: "float" }, { power: "p1" }],
    ["a figure's, those in play first", { targets: ["cave  bear", "Innkeeper"] }, { targets: ["b", "inn"] }],
    ["that of something running", { own: "Flight" }, { own: "r1" }],
    ["that of something of another's", { theirs: "Flight", caster: "Cave Bear" }, { theirs: "r2", caster: "b" }],
  ])("%s", (_, input, ids) => expect(resolved(input)).toEqual(ids));

  test("and ids, blanks and plain text stay as they are", () => {
    const input = { power: "p1", targets: ["g2"], caster: "", own: "r1", note: "Ada" };
    expect(resolved(input)).toEqual(input);
  });
});

test.each([
  [{ power: "Moonwalk" }, "itemLacked"],
  [{ own: "Moonwalk" }, "entryLacked"],
  [{ theirs: "Flight" }, "whose"],
  [{ caster: "Goblin" }, "severalNamed"],
  [{ caster: "Dragon" }, "nobodyNamed"],
  [{ caster: "Assassin" }, "nobodyNamed"],
])("%j is refused as %s", (input, code) => {
  const { reason } = refusalOf(() => resolved(input));
  expect([reason.key, unworded(reason)]).toEqual([`refusal.${code}`, []]);
});

test("a figure lacks the items that an input names and it doesn't have", () => {
  const lacked = (id) => itemsLacked(shape, { power: "Float", caster: "Dragon" }, world.figure(id));
  expect([lacked("a"), lacked("b")]).toEqual([[], ["Float"]]);
});

function textFields(shape, path = "") {
  if (shape.kind === "text") return [[path, shape]];
  if (shape.kind !== "group") return shape.of ? textFields(shape.of, path) : [];
  return Object.entries(shape.fields).flatMap(([key, field]) => textFields(field, path ? `${path}.${key}` : key));
}

describe.each(ruleSets)("the actions of $id", (rules) => {
  const fields = Object.entries(rules.actions).flatMap(([name, { input }]) => textFields(input, name));

  test("take a name for each item and target", () => {
    const box = new Sandbox(rules);
    box.add("one");
    const aimed = Object.entries(rules.actions).flatMap(([name, { input, targets }]) => {
      let lists = {};
      refusalOf(() => (lists = targets?.(box.table(), "one", initialOf(input)) ?? {}));
      return Object.keys(lists).map((path) => `${name}.${path}`);
    });
    // These take the name of a compendium's power as it is.
    const named = ["buyPower.power", "learnPower.power", "raiseMastery.power"];
    const needsName = (path) =>
      aimed.includes(path) || (/^\w+\.(power|weapon|item|targets?|figure)$/.test(path) && !named.includes(path));
    expect(fields.filter(([path, { refersTo }]) => needsName(path) && !refersTo).map(([path]) => path)).toEqual([]);
  });

  test("refer only to kinds of item and to lists that there are", () => {
    const isReal = ({ to, kind, list }) =>
      to === "figure" || (to === "item" ? kind in rules.items : shapeAt(rules.figure, `${list}.0.name`));
    expect(fields.filter(([, { refersTo }]) => refersTo && !isReal(refersTo))).toEqual([]);
  });
});
