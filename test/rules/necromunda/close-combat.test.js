import { describe, expect, it } from "vitest";
import { clearedForCopy, switchStatus } from "../../../src/rules/core";
import { necromunda } from "../../../src/rules/necromunda";
import { askedOf, lineOf, scene } from "./scene";

const engagedIn = (box) => box.all().filter((id) => necromunda.statusesOf(box.state(id)).includes("engaged"));
const missWith = (box, weapon, input) => box.start("fight", "orla", { weapon, target: "dredge", ...input }, [1]);

/** Each of these fights Dredge. */
function brawl(...attackers) {
  const box = scene();
  for (const id of attackers) box.pass(box.start("fight", id, { target: "dredge" }, [1]), "dredge");
  return box;
}

describe("who is Engaged", () => {
  it.each([
    { status: "outOfAction" },
    { status: "seriouslyInjured" },
    { status: "pinned" },
    { status: "active" },
    { fleshWounds: 3 },
    { defeated: true },
  ])("follows an edit to %j, and the old value typed back", (change) => {
    const box = brawl("orla");
    const [key] = Object.keys(change);
    const old = { [key]: box.state("dredge")[key] };
    box.edit("dredge", change);
    expect(engagedIn(box)).toEqual([]);
    box.edit("dredge", old);
    expect(engagedIn(box)).toEqual(["orla", "dredge"]);
  });

  it("follows the status menu", () => {
    const box = brawl("orla");
    const set = (active) =>
      box.edit("dredge", switchStatus(necromunda, box.figure("dredge"), "outOfAction", active, 0).edit);
    set(true);
    expect(engagedIn(box)).toEqual([]);
    set(false);
    expect(engagedIn(box)).toEqual(["orla", "dredge"]);
  });

  it("keeps a fighter who has another foe, until that one is deleted", () => {
    const box = brawl("orla", "pim");
    box.edit("orla", { status: "outOfAction" });
    expect(engagedIn(box)).toEqual(["pim", "dredge"]);
    box.delete("pim");
    expect(engagedIn(box)).toEqual([]);
  });

  it("forgets an old foe once the fighter has acted apart", () => {
    const box = brawl("orla");
    box.edit("dredge", { status: "active" });
    box.start("act", "dredge", { deed: "move" });
    box.edit("dredge", { status: "engaged" });
    expect(engagedIn(box)).toEqual(["dredge"]);
  });

  it("leaves out a copy", () => {
    const box = brawl("orla");
    box.add("twin", { ...box.state("dredge"), ...clearedForCopy(necromunda, box.state("dredge")) });
    box.advance(0);
    expect(engagedIn(box)).toEqual(["orla", "dredge"]);
  });
});

describe("reach", () => {
  it.each([
    ["", 29],
    ["", 1],
    ["arcHammer", 2],
  ])("refuses a Fight with %j at %i″, with nothing spent", (weapon, inches) => {
    const box = scene("arcHammer");
    box.newRound([6, 1]);
    box.place("orla", "dredge", inches);
    expect(() => missWith(box, weapon)).toThrow("no.outOfReach");
    expect([engagedIn(box), box.state("orla").ready]).toEqual([[], true]);
  });

  it("lets the GM overrule the map", () => {
    const box = scene();
    box.place("orla", "dredge", 29);
    box.sender = { isGM: true, overrule: true };
    missWith(box, "");
    expect(engagedIn(box)).toEqual(["orla", "dredge"]);
  });

  it.each([0, null])("has an Arc Hammer at %s″ engage, and draw a Reaction attack", (inches) => {
    const box = scene("arcHammer");
    if (inches !== null) box.place("orla", "dredge", inches);
    expect(askedOf(missWith(box, "arcHammer"))).toEqual(["reaction", "dredge"]);
    expect(engagedIn(box)).toEqual(["orla", "dredge"]);
  });

  it("answers a blow across a gap only with a weapon that reaches as far", () => {
    const box = scene("arcHammer");
    expect([missWith(box, "arcHammer", { atReach: true }).wait, engagedIn(box)]).toEqual([null, []]);
    box.fighter("dredge", "Choir", ["shiv", "arcHammer"]).place("orla", "dredge", 1);
    const [{ choices }] = missWith(box, "arcHammer").wait.offers;
    expect(choices.map(({ input }) => input.weapon)).toEqual(["arcHammer"]);
  });

  it.each([
    [7, ["contact", "orla"]],
    [8, null],
  ])("has a 7″ charge at a token %i″ away ask %j", (inches, asked) => {
    const box = scene();
    box.place("orla", "dredge", inches);
    const card = box.start("charge", "orla", { target: "dredge" }, [3]);
    expect([askedOf(card), !lineOf(card, "fallsShort")]).toEqual([asked, !!asked]);
  });
});
