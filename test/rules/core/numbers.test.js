import { expect, test } from "vitest";
import {
  decimal,
  moneyShape,
  unlessRefused,
  validate,
  group,
  list,
  maybe,
  oneOf,
  parseNumber,
  refusalOf,
  whole,
} from "../../../src/rules/core";
import { unworded } from "../support/words";

test.each([
  ["+2", 2],
  [" 2 ", 2],
  ["-2", -2],
  ["−2", -2],
  ["– 2", -2],
  ["-0", 0],
  ["7+", 7],
  ['5"', 5],
  ["5”", 5],
  ["1,5", 1.5],
  ["1.5 m", 1.5],
  [",5", 0.5],
  ["0,125", 0.125],
  ["70%", 70],
])("%j reads as %d", (text, value) => expect(parseNumber(text)).toBe(value));

test.each(["", "two", "1,500", "1.2.3", "1e3", "0x10", "2d6", "--2", "1 2", "Infinity"])("%j is no number", (text) =>
  expect(parseNumber(text)).toBeNull(),
);

const shape = group({ dice: whole(1, 12), sides: list(oneOf(["a", "b"], "")), limit: maybe(whole(0, 3)) });

test("data that fits gains its defaults and loses what the shape doesn't name", () => {
  expect(validate(shape, { dice: "+3", stray: 1 })).toEqual({ dice: 3, sides: [], limit: null });
});

test.each([
  [{ dice: "1,5" }, "refusal.notWhole", "dice"],
  [{ dice: 13 }, "refusal.outOfRange", "dice"],
  [{ dice: NaN }, "refusal.notNumber", "dice"],
  [{ dice: null }, "refusal.notNumber", "dice"],
  [{ sides: ["a", "c"] }, "refusal.notAChoice", "sides.1"],
  [{ sides: "a" }, "refusal.wrongKind", "sides"],
])("%j is refused, naming the field", (value, key, field) => {
  const { reason } = refusalOf(() => validate(shape, value));
  expect(reason).toMatchObject({ key, data: { field } });
  expect(unworded(reason)).toEqual([]);
});

test("thousands may be grouped where a number has no thousandths", () => {
  const read = (shape, text) => unlessRefused(() => validate(shape, text));
  expect(["1,500", "12 000", "+1,250,000", "1,50"].map((text) => read(whole(0, 1e9), text))).toEqual([
    1500,
    12_000,
    1_250_000,
    undefined,
  ]);
  expect(["1,500.25", "1,5"].map((text) => read(moneyShape, text))).toEqual([1500.25, 1.5]);
  expect(read(decimal(0, 1e9), "1,500")).toBeUndefined();
});
