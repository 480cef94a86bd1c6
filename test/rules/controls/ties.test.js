import { expect, test } from "vitest";
import { necromunda, netepic, ruleSets, sw, tft, torg } from "../../../src/rules";
import { clearedForCopy } from "../../../src/rules/core";
import { scene } from "../necromunda/scene";
import { boxOf, full } from "./support";

const TIED = [
  [torg, { running: [{ id: "r" }], focus: { use: { targets: ["bo"] } }, traces: [{ id: "t" }] }, { possibilities: 3 }],
  [tft, { conditions: [{ id: "c", kind: "dizzy" }], hits: 4, countedSt: 6 }, { st: { value: 6, max: 10 } }],
  [sw, { held: [{ id: "h", subject: "bo" }], master: { id: "bo" }, attackedIn: "e/1" }, { wisdom: full(2) }],
  [
    necromunda,
    {
      status: "engaged",
      foes: ["bo"],
      effects: [{ caster: "bo" }],
      maintained: [{}],
      borrowed: { by: "bo" },
      link: "bo",
    },
    { fleshWounds: 1 },
  ],
  [netepic, { effects: [{ id: "e" }] }, { backlash: 1 }],
];

test.each(TIED)("a copy has no ties, and keeps the rest %#", (rules, ties, own) => {
  const box = boxOf(rules, { tied: { ...ties, ...own, passing: ["0:x"] }, free: own });
  const copy = { ...box.state("tied"), applied: ["command"] };
  expect({ ...copy, ...clearedForCopy(rules, copy) }).toEqual({ ...box.state("free"), applied: [] });
});

test.each(ruleSets)("$id names only ties that it stores", ({ resetOnCopy: ties, figure }) => {
  expect(Object.keys(figure.fields)).toEqual(expect.arrayContaining([...ties]));
});

function enfeebled() {
  const box = scene("enfeeble");
  box.cast("enfeeble", [5, 5, 4], [], { targets: ["dredge"] });
  expect([box.state("dredge").effects.length > 0, box.advance(0)]).toEqual([true, null]);
  return box;
}

test("a deleted psyker's effects end, and its foe and its puppet are free", () => {
  const box = enfeebled().set("pim", { status: "engaged", foes: ["orla"] });
  box.add("pawn", { borrowed: { by: "orla", actions: 1 } });
  box.figures.delete("orla");
  box.advance(0);
  expect(["dredge", "pim", "pawn"].flatMap((id) => necromunda.statusesOf(box.state(id)))).toEqual([]);
  expect(box.advance(0)).toBeNull();
});

test("a power whose only victim was deleted ends", () => {
  const box = enfeebled();
  box.figures.delete("dredge");
  box.advance(0);
  expect(box.state("orla").maintained).toEqual([]);
});

test("a copy that was saved with its original's power can't cure the victim", () => {
  const box = enfeebled();
  box.add("twin", box.state("orla"));
  box.start("release", "twin", { held: box.state("twin").maintained[0].id });
  expect(necromunda.statusesOf(box.state("dredge"))).toEqual(["afflicted"]);
});

test("a deleted master's robot is free, and a power on a deleted subject ends", () => {
  const held = ["gone", "wolf", ""].map((subject) => ({ id: `on ${subject}`, name: "Fly", subject }));
  const box = boxOf(sw, { wolf: { wisdom: { value: 2, max: 7 }, master: { id: "gone" } }, ann: { held } });
  box.advance(0);
  expect([box.state("wolf").master, box.state("ann").held.map(({ subject }) => subject)]).toEqual([null, ["wolf", ""]]);
  expect(box.advance(0)).toBeNull();
});
