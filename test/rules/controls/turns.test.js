import { describe, expect, test } from "vitest";
import { necromunda, netepic, sw, torg } from "../../../src/rules";
import { askedOf, scene } from "../necromunda/scene";
import { Fight, fighter, HIT, psion } from "../tft/table";
import { boxOf, keysOf, refusal } from "./support";

describe.each([
  [torg, { side: "villains" }, []],
  [sw, { side: "foes" }, [5, 2]],
])("turns by side %#", (rules, foe, dice) => {
  function begun() {
    const box = boxOf(rules, { ann: {}, bo: {}, orc: foe });
    box.newRound(dice);
    return box;
  }
  const after = (box, action, who = "") => (box.start(action, who), box.order.current);

  test("each figure ends its own turn, and the side's ends with the last", () => {
    const box = begun();
    expect(refusal(() => box.start("endTurn", "orc"))).toBe("turns.notNow");
    expect(after(box, "endTurn", "ann")).toBe("bo");
    expect(refusal(() => box.start("endTurn", "ann"))).toBe("turns.notNow");
    expect(after(box, "endTurn", "bo")).toBe("orc");
    expect(after(box, "endTurn", "orc")).toBeNull();
    expect(box.order.over).toBe(true);
    expect(["orc", "bo", "ann"].map(() => after(box, "previousTurn"))).toEqual(["orc", "bo", "ann"]);
    expect(refusal(() => box.start("previousTurn", ""))).toBe("turns.first");
  });

  test("a side's turn that the GM ended is given back as it stood, and a new round forgets it", () => {
    const box = begun();
    box.start("endTurn", "ann");
    expect([after(box, "nextTurn"), after(box, "previousTurn"), after(box, "nextTurn")]).toEqual(["orc", "bo", "orc"]);
    box.newRound(dice);
    expect(box.order.current).toBe("ann");
  });

  test("one who is marked Defeated has no turn until the mark is gone", () => {
    const box = begun();
    box.state("ann").defeated = box.state("orc").defeated = true;
    expect(box.order).toMatchObject({ current: "bo", over: true });
    expect(Object.keys(box.order.initiatives)).toEqual(["ann", "bo", "orc"]);
    expect(refusal(() => box.start("endTurn", "ann"))).toBe("refusal.defeated");
    box.state("ann").defeated = false;
    expect(box.order.current).toBe("ann");
  });
});

describe("Necromunda", () => {
  function begun(...keys) {
    const box = scene(...keys);
    box.newRound([6, 1]);
    return box;
  }
  const current = (box) => necromunda.turns.order(box.table()).current;

  test.each([
    ["endActivation", "orla"],
    ["endTurn", "orla"],
    ["nextTurn", ""],
  ])("an activation ended by %s comes back with the actions that it had left", (action, who) => {
    const box = begun();
    box.start("act", "orla", { deed: "concentrate" });
    const before = structuredClone(box.state("orla"));
    box.start(action, who);
    expect(current(box)).toBe("dredge");
    box.start("previousTurn", "");
    expect([box.state("orla"), current(box)]).toEqual([before, "orla"]);
    expect(refusal(() => box.start("previousTurn", ""))).toBe("necromunda.no.stillActing");
  });

  test("Ready fighters who were skipped are Ready again, one by one", () => {
    const box = begun();
    const steps = ["nextTurn", "nextTurn", "previousTurn", "previousTurn"];
    expect(steps.map((step) => (box.start(step, ""), current(box)))).toEqual(["dredge", "pim", "dredge", "orla"]);
    expect(box.state("orla")).toMatchObject({ ready: true, activated: 0, activation: null });
    expect(refusal(() => box.start("previousTurn", ""))).toBe("turns.first");
  });

  test("a turn that was used up, or whose ending caused something, is left to Undo", () => {
    const box = begun();
    for (const deed of ["move", "other"]) box.start("act", "orla", { deed });
    expect(refusal(() => box.start("previousTurn", ""))).toBe("turns.acted");
    box.start("activate", "dredge");
    box.state("dredge").activation.sanityTest = true;
    box.start("nextTurn", "", {}, [1, 1]);
    expect(refusal(() => box.start("previousTurn", ""))).toBe("turns.acted");
    box.start("nextTurn", "");
    box.start("endPhase", "");
    expect(refusal(() => box.start("previousTurn", ""))).toBe("necromunda.no.roundClosed");
  });

  test("upkeep can't be skipped by ending the turn", () => {
    const box = begun().set("orla", { maintained: [{ id: "m", name: "Fly" }] });
    expect(refusal(() => box.start("endTurn", "orla"))).toBe("necromunda.no.activateFirst");
  });

  test("the Defeated get no turn, Disrupt or Recovery, and come back with the round's dice", () => {
    const box = scene("levitate").psyker("silt", "Choir");
    box.set("silt", { defeated: true, pool: { value: 1, max: 5, filled: 0 } });
    box.set("dredge", { defeated: true, status: "seriouslyInjured" });
    box.newRound();
    expect(askedOf(box.cast("levitate", [4, 5]))).toBeNull();
    box.start("nextTurn", "");
    expect(current(box)).toBe("pim");
    box.start("endPhase", "");
    box.set("silt", { defeated: false });
    expect([current(box), box.state("silt").pool.value]).toEqual(["silt", 5]);
  });

  test("a Defeated psyker's foe is free at once, and its powers lapse with the round", () => {
    const box = begun("enfeeble");
    box.cast("enfeeble", [5, 5, 4], [], { targets: ["dredge"] });
    box.set("orla", { defeated: true, status: "engaged", foes: ["dredge"] });
    box.set("dredge", { status: "engaged", foes: ["orla"] });
    box.advance(0);
    expect([box.state("dredge").status, box.state("dredge").effects.length > 0]).toEqual(["active", true]);
    // The first die is the Bottle check of the end phase that was skipped.
    box.newRound([1, 6, 1]);
    expect([box.state("orla").maintained, box.state("dredge").effects]).toEqual([[], []]);
    box.start("endGame", "");
    expect(box.state("orla").defeated).toBe(false);
  });
});

describe("The Fantasy Trip", () => {
  const STAB = { attack: "Mental Stab", target: "bo" };
  function begun() {
    const fight = new Fight({ bo: fighter(16), ann: psion(14), cy: fighter(9) }).deal({ ann: STAB });
    fight.next();
    return fight;
  }

  test("a turn ended by mistake comes back, and the slot that it opened waits again", () => {
    const fight = begun();
    fight.next();
    const slot = fight.start("callSlot", "");
    expect(refusal(() => fight.start("endTurn", "ann"))).toBe("tft.refusal.cardFirst");
    fight.start("previousTurn", "");
    expect([fight.order.current, fight.seat("ann").attack]).toEqual(["bo", "faceDown"]);
    expect([slot.wait, keysOf(slot.log).at(-1)]).toEqual([null, "card.lapsed"]);
    expect(fight.pool("ann")).toBe(20);
    fight.start("endTurn", "bo");
    expect(fight.start("callSlot", "").wait.stage).toBe("declare");
  });

  test("it goes back to the movement, but never past an action or the locking of the plans", () => {
    const fight = begun();
    fight.start("previousTurn", "");
    expect(fight.encounter.state.phase).toBe("moving");
    expect(refusal(() => fight.start("previousTurn", ""))).toBe("tft.refusal.locked");
    fight.next();
    fight.start("strike", "bo", { target: "cy" }, [...HIT, 1]);
    expect(refusal(() => fight.start("previousTurn", ""))).toBe("turns.acted");
  });

  test("a Defeated psion holds up no plans, and has no turn", () => {
    const fight = new Fight({ ann: psion(14), bo: psion(12), cy: fighter(16) }).deal({ ann: {} });
    fight.start("callSlot", "");
    expect(fight.encounter.state.phase).toBe("planning");
    fight.state("bo").defeated = fight.state("cy").defeated = true;
    fight.start("callSlot", "");
    fight.next();
    expect(fight.order.current).toBe("ann");
    fight.state("cy").defeated = false;
    expect(fight.order.current).toBe("cy");
  });
});

test("a Fantasy Trip plan outlasts a Defeated mark that is taken off in the same turn", () => {
  const fight = new Fight({ ann: psion(14), bo: psion(12) }).deal({ ann: { attack: "Mental Stab", target: "bo" } });
  fight.state("ann").defeated = true;
  fight.plan("bo", {});
  fight.state("ann").defeated = false;
  expect(fight.next().wait.offers).toMatchObject([{ who: "ann" }]);
});

test("Torg asks the Defeated nothing, and an outbreak costs them no strain", () => {
  const running = [{ id: "r", name: "Scan", ends: 10, seconds: 10, maintainable: true }];
  const outbreaks = [{ id: "o", name: "Fire", strain: 20, seconds: 10, checkAt: 10 }];
  const card = boxOf(torg, { ann: { running, outbreaks, defeated: true } }).advance(10);
  expect([card.wait, keysOf(card.log)]).toEqual([null, ["torg.running.ends"]]);
});

test("NetEpic asks a Defeated Ork for no power points, and End battle takes the mark off", () => {
  const box = boxOf(netepic, { ork: { race: "ork", mastery: 2, defeated: true } });
  expect(box.newRound().wait).toBeNull();
  box.start("endBattle", "");
  expect(box.state("ork").defeated).toBe(false);
});
