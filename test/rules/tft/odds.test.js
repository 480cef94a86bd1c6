import { expect, test } from "vitest";
import { asFraction, enumerate } from "../../../src/rules/core";
import { adviseX, strikeOdds, testOdds, willsOdds } from "../../../src/rules/tft/odds";
import { rollAgainst } from "../../../src/rules/tft/rolls/attribute";
import { blowOf } from "../../../src/rules/tft/rolls/to-hit";
import { battleOfWills } from "../../../src/rules/tft/rolls/bare-wills";
import { refusal } from "./table";

test.each([
  [3, 1],
  [1, 2],
  [30, 3],
  [4, 4],
  [16, 5],
])("a score of %i on %i dice", (score, count) => {
  const slow = enumerate(
    () => rollAgainst(score, count),
    ({ made }) => made,
  );
  expect(asFraction(testOdds(score, count))).toBe(asFraction(slow.of(true)));
});

test.each([
  { attacker: 12, defender: 6, x: 3, offset: -1 },
  { attacker: 14, defender: 3, x: 4, offset: -3 },
])("a Battle of Wills, %j", (wills) => {
  const slow = enumerate(() => battleOfWills(wills), String);
  for (const [outcome, odds] of Object.entries(willsOdds(wills))) {
    expect(asFraction(odds)).toBe(asFraction(slow.of(outcome)));
  }
});

test.each([3, 4])("a roll to hit on %i dice", (count) => {
  const slow = enumerate(
    () => rollAgainst(0, count),
    ({ total }) => blowOf(11, count, total),
  );
  for (const [blow, odds] of Object.entries(strikeOdds(11, count))) {
    expect(asFraction(odds)).toBe(asFraction(slow.of(blow)));
  }
});

test("the best X for equals is the one that is nearest to even, and wins one time in four", () => {
  const best = adviseX(17, [{ defender: 17, offset: 0 }]).filter((row) => row.best);
  expect(best.map(({ x, success }) => [x, asFraction(success)])).toEqual([[5, "1/4"]]);
});

test("too many dice are refused", () => {
  expect(refusal(() => testOdds(10, 31))).toBe("outOfRange");
});
