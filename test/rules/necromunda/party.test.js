import { describe, expect, it } from "vitest";
import { necromunda } from "../../../src/rules/necromunda";
import { eventsIn, scene } from "./scene";

const MOB = ["scum (1)", "scum (2)", "scum (3)"];
const misses = ({ count }) => Array.from({ length: count }, () => 2);

/** The Choir has Priority, unless it is given to the Watch. */
function ambush(weapons = ["scrapRifle"], priority = [1, 6]) {
  const box = scene();
  for (const id of MOB) box.fighter(id, "Choir", weapons);
  box.newRound(priority);
  box.sender = { confirmed: [] };
  return box;
}
const attack = (box, input = { targets: ["pim"] }) => box.start("mobAttack", MOB[0], input, misses);
const attackersIn = (card) => eventsIn(card, "attacked").map(({ figure }) => figure);

it("kit mends for an action, and is used up", () => {
  const box = scene().fighter("pim", "Watch", ["fieldDressing"]).set("orla", { fleshWounds: 1 });
  box.newRound([6, 1]);
  box.start("useKit", "pim", { kit: "fieldDressing", targets: ["orla"] });
  expect([box.state("orla").fleshWounds, box.state("pim").activation.actions]).toEqual([0, 1]);
  expect(() => box.start("useKit", "pim", { kit: "fieldDressing" })).toThrow("party.refusal.noneLeft");
});

describe("a mob's attack", () => {
  it("is one card, spends each member's activation, and passes the turn once", () => {
    const box = ambush();
    const card = attack(box);
    expect(attackersIn(card)).toEqual(MOB);
    for (const id of MOB) expect(box.state(id)).toMatchObject({ ready: false, activation: null });
    expect(box.state("dredge").ready).toBe(true);
    expect(necromunda.turns.order(box.table()).current).toBe("orla");
    expect(card.log.filter(({ text }) => text?.key === "necromunda.say.nextSide")).toHaveLength(1);
    box.undo(card);
    expect(MOB.map((id) => box.state(id).ready)).toEqual([true, true, true]);
  });

  it("asks first when it is another side's turn", () => {
    const box = ambush(["scrapRifle"], [6, 1]);
    expect(() => attack(box)).toThrow("necromunda.no.turn");
    box.sender = { confirmed: ["necromunda.no.turn"] };
    expect(attackersIn(attack(box))).toEqual(MOB);
  });

  it("leaves out one who has activated or is burning, and lets the Pinned stand up", () => {
    const box = ambush().set(MOB[0], { status: "pinned" }).set(MOB[1], { ready: false }).set(MOB[2], { blaze: true });
    expect(attackersIn(attack(box))).toEqual([MOB[0]]);
    expect([box.state(MOB[0]).status, box.state(MOB[2]).ready]).toEqual(["active", true]);
    expect(() => attack(box)).toThrow("necromunda.no.notReady");
  });

  it("takes in one who has already moved", () => {
    const box = ambush();
    box.start("act", MOB[0], { deed: "move" });
    expect(attackersIn(attack(box))).toEqual(MOB);
    expect(box.state(MOB[0]).activation).toBeNull();
  });

  it("on a map, shoots, fights or charges as each member can, and leaves out one who can't reach", () => {
    const box = ambush([]).fighter(MOB[0], "Choir", ["lasgun"]).fighter("far", "Choir", ["grenadeLauncher"]);
    box.lay({ pim: [0], [MOB[0]]: [0, 20], [MOB[1]]: [1], [MOB[2]]: [-5], far: [0, -40], orla: [30], dredge: [40] });
    const card = attack(box, { attackers: [...MOB, "far"], targets: ["pim"] });
    while (card.wait) {
      const [{ who, choices }] = card.wait.offers;
      if (who === "pim") box.pass(card, who, misses);
      else box.answer(card, who, choices[0].input, misses);
    }
    // The missed shot strays into the one who stands beside its target.
    expect([attackersIn(card), box.state("pim").foes]).toEqual([[MOB[0], ...MOB], MOB.slice(1)]);
    expect([box.at(MOB[2]), box.state("far").ready]).toEqual([[-1, 0], true]);
    box.undo(card);
    expect([box.at(MOB[2]), box.state("pim").status]).toEqual([[-5, 0], "active"]);
  });

  it("is a Fight for those with no gun, whom the target may strike back at", () => {
    const box = ambush(["shiv"]);
    const card = attack(box);
    while (card.wait) box.pass(card, "pim", misses);
    expect([attackersIn(card), box.state("pim").foes]).toEqual([MOB, MOB]);
  });
});
