import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as library from "../../src/rules";

const RECORD = new URL("../fixtures/public-api.json", import.meta.url);

const inputsOf = (steps) => Object.fromEntries(steps.map(([id, { input }]) => [id, Object.keys(input.fields)]));

const surface = {
  exports: Object.keys(library),
  ...Object.fromEntries(
    library.ruleSets.map(({ id, actions, stages }) => [
      id,
      {
        exports: Object.keys(library[`${id}Rules`]),
        endings: Object.keys(library[`${id}Rules`].endings.grades),
        marks: library[`${id}Rules`].endings.shown,
        actions: inputsOf(Object.entries(actions)),
        stages: inputsOf(stages.map((stage) => [stage.id, stage])),
      },
    ]),
  ),
};

const namesIn = (tree, path = "") =>
  Array.isArray(tree)
    ? [path, ...tree.map((name) => `${path}.${name}`)]
    : Object.entries(tree).flatMap(([key, inner]) => namesIn(inner, `${path}.${key}`));

test("no name that a macro or a program may use has gone", () => {
  const offered = new Set(namesIn(surface));
  const promised = existsSync(RECORD) ? namesIn(JSON.parse(readFileSync(RECORD, "utf8"))) : [];
  expect(promised.filter((name) => !offered.has(name))).toEqual([]);
  // RECORD_API=1 adds the new names, and only after the check above.
  if (process.env.RECORD_API) writeFileSync(RECORD, `${JSON.stringify(surface, null, 1)}\n`);
  else expect([...offered].filter((name) => !promised.includes(name))).toEqual([]);
});

test("the examples in the API's page", () => {
  const { success } = library.necromundaRules.manifestOdds({ willpower: 7, difficulty: 0, concentrated: false }, 2);
  expect(library.asFraction(success)).toBe("7/12");

  const sandbox = new library.Sandbox(library.necromunda);
  const profile = { strength: 3, traits: { shock: true } };
  sandbox.add("kesh", {}, [{ id: "gun", name: "Gun", kind: "weapon", state: { profile } }]);
  sandbox.add("rat");
  const call = { action: "shoot", actor: "kesh", input: { weapon: "gun", targets: ["rat"] } };
  const odds = library.oddsOf(sandbox, call, library.necromundaRules.endings);
  const pinned = odds.chanceOf((end) => end.after("rat").status === "pinned");
  expect([odds.endings.rat.out, pinned].map(library.asFraction)).toEqual(["1/18", "5/18"]);
});
