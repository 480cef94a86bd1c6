import { beforeEach, expect, test } from "vitest";
import * as core from "../../../src/rules/core";
import { rules } from "./hexers";

let box;
beforeEach(() => {
  box = new core.Sandbox(rules);
  for (const [id, x] of Object.entries({ a: 0, b: 2, c: -3 })) {
    box.add(id);
    box.scene.put(id, { x, facing: 0 });
  }
  box.scene.addWall([7, -5, 7, 5]);
});

const xOf = (id) => box.scene.bases.get(id).x;
const shove = (face) => box.start("shove", "a", { target: "b" }, [face]);

test("Undo moves a pushed token back, with the later pushes that built on it", () => {
  const first = shove(3);
  shove(6);
  expect([xOf("b"), box.state("b").life.value]).toEqual([6.5, 9]);
  box.undo(first);
  expect([xOf("b"), box.state("b").life.value]).toEqual([2, 10]);
});

test("a token that has been put elsewhere by hand stays, and the card says so", () => {
  const card = shove(6);
  box.scene.put("b", { y: 3 });
  box.undo(card);
  expect([xOf("b"), box.state("b").life.value]).toEqual([6.5, 10]);
  expect(card.log.at(-1).text.key).toBe("undo.moved");
});

test("a drag is measured along its path, and Undo takes back it, its turning and its cost", () => {
  const card = box.drag("a", [{ y: 3 }, { x: 3, y: 3, facing: 90 }]);
  expect([xOf("a"), box.state("a").wards]).toEqual([3, 1]);
  box.undo(card);
  expect([box.scene.bases.get("a"), box.state("a").wards]).toMatchObject([{ x: 0, y: 0, facing: 0 }, 2]);
});

test("odds follow a push to the wall, and move nothing", () => {
  const endings = { answer: () => undefined, marksOf: () => undefined };
  const start = core.actionStart({ action: "shove", actor: "a", input: { target: "b" } });
  const forecast = new core.Forecasting(box.table(), start, endings, core.USUAL_EFFORT).finish();
  expect(core.asFraction(forecast.chanceOf((end) => end.after("b").life.value === 9))).toBe("1/3");
  expect(xOf("b")).toBe(2);
});

test("a token that the viewer can't see is on neither their map nor their lists", () => {
  const viewer = { knows: () => true, observes: () => true, sees: (id) => id !== "c" };
  const known = core.knownTable(box.table(), { viewer, guessing: {}, acting: "a" });
  expect([known.map.figures(), known.world.inPlay()]).toEqual([
    ["a", "b"],
    ["a", "b"],
  ]);
  expect([known.distance({ id: "a" }, { id: "b" }), known.distance({ id: "a" }, { id: "c" })]).toEqual([1, null]);
});

test("facing tells front from rear, and a wall parts bases that touch", () => {
  const [a, b, c] = ["a", "b", "c"].map((id) => ({ id }));
  expect([b, c, { x: 0, y: 4 }].map((other) => core.angleFromFront(box.table(), a, other))).toEqual([0, 180, 90]);
  box.scene.put("b", { x: 1, y: 1 });
  expect(core.areTouching(box.table(), a, b)).toBe(true);
  box.scene.addWall([0.5, -2, 0.5, 2], { sight: "clear" });
  expect(core.areTouching(box.table(), a, b)).toBe(false);
});
