import { expect, it } from "vitest";
import { knownTable } from "../../../src/rules/core";
import { guess as guessing } from "../../../src/rules/necromunda/guess";
import { weaponsOf } from "../../../src/rules/necromunda/combat/weapons";
import { scene } from "./scene";

const viewer = { knows: () => true, observes: () => false };

it.each(["burningFist", "hammerhand"])("whoever controls a fighter sees the weapons that %s gives it", (power) => {
  const box = scene(power);
  const before = weaponsOf(box.table().figure("orla"));
  box.cast(power, [5, 5, 4]);
  const seenBy = (acting) => weaponsOf(knownTable(box.table(), { viewer, guessing, acting }).figure("orla"));
  expect(seenBy("orla")).toEqual(weaponsOf(box.table().figure("orla")));
  expect(seenBy("orla")).not.toEqual(before);
  expect(seenBy("dredge")).toEqual([before.at(-1)]);
});
