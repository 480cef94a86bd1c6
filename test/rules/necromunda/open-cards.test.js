import { describe, expect, it } from "vitest";
import { GM } from "../../../src/rules/core";
import { necromunda } from "../../../src/rules/necromunda";
import { askedOf, AT_DREDGE, eventsIn, lapseIn, lineOf, scene } from "./scene";

const TEN = [5, 5];
const OUT = { status: "outOfAction" };
const reminder = (box) => necromunda.rounds.reminder(box.table());
const duel = (...keys) => scene(...keys).psyker("silt", "Choir");

describe("a Disrupt that is left open", () => {
  it("is settled before End game, after a question, so that nothing outlives the game", () => {
    const box = duel("enfeeble");
    const card = box.cast("enfeeble", TEN, [], AT_DREDGE);
    box.sender = { confirmed: ["necromunda.no.endGame"] };
    expect(() => box.start("endGame", "")).toThrow("refusal.stillOpen");
    box.sender = {};
    box.start("endGame", "");
    expect(() => box.pass(card, "silt")).toThrow("refusal.answered");
    expect([box.state("orla").maintained, box.state("dredge").effects]).toEqual([[], []]);
  });

  it.each([
    ["endPhase", (box) => box.start("endPhase", "")],
    ["startGame", (box) => box.start("startGame", "")],
    ["a new round", (box) => box.newRound([6, 1])],
    ["the psyker's next action", (box) => box.start("act", "orla", { deed: "move" })],
    ["the tracker's next turn", (box) => box.start("nextTurn", "")],
  ])("is passed before %s", (_, next) => {
    const box = duel("fly");
    box.newRound([6, 1]);
    const card = box.cast("fly", TEN);
    next(box);
    expect(eventsIn(card, "powerUsed")).toMatchObject([{ result: "worked" }]);
  });

  it.each([
    ["its caster is taken out", (box) => box.edit("orla", OUT), "lapse.out"],
    ["its caster is Seriously Injured", (box) => box.edit("orla", { status: "seriouslyInjured" }), "lapse.down"],
    ["its caster is deleted", (box) => box.delete("orla"), "lapse.deleted"],
    ["its target is taken out", (box) => box.edit("dredge", OUT), "lapse.noTarget"],
  ])("lapses, with nobody hurt and no dice spent, when %s", (_, change, why) => {
    const box = duel("bloodBoil");
    const card = box.cast("bloodBoil", TEN, [], AT_DREDGE);
    change(box);
    expect([card.wait, lapseIn(card)]).toEqual([null, expect.stringContaining(why)]);
    expect([box.state("dredge").wounds.value, box.state("silt").pool.value]).toEqual([3, 5]);
  });

  it.each([OUT, { status: "engaged" }, { pool: { value: 0, max: 5 } }])(
    "lets the power through once the disrupter has %j",
    (change) => {
      const box = duel("levitate");
      box.cast("levitate", TEN);
      box.edit("silt", change);
      expect(box.state("orla").maintained).toMatchObject([{ name: "Levitate" }]);
    },
  );

  it("lapses when the maintained power is released", () => {
    const box = duel("levitate");
    box.pass(box.cast("levitate", TEN), "silt");
    const [{ id: held }] = box.state("orla").maintained;
    const card = box.answer(box.start("activate", "orla"), "orla", { held });
    box.start("release", "orla", { held });
    expect([card.wait, lapseIn(card)]).toEqual([null, "necromunda.lapse.powerGone"]);
  });

  it("still brings a failed disrupter's Perils if the caster is deleted", () => {
    const box = duel("fly").psyker("flicker", "Choir");
    box.answer(box.cast("fly", TEN), "silt", { count: 2 }, [1, 1]);
    box.delete("orla", [3, 4]);
    expect(box.state("silt")).toMatchObject({ status: "pinned", wounds: { value: 2 } });
  });
});

describe("harm that is owed", () => {
  it("is suffered before the psyker's next action", () => {
    const box = scene("fly", "soulBound");
    box.cast("fly", [1, 1], [4, 4]);
    box.start("act", "orla", { deed: "move" });
    expect(box.state("orla").insane).toBe(true);
  });

  it("includes a Surge's hit when the round moves on", () => {
    const box = scene("fly");
    box.cast("fly", [1, 1], [5, 5]);
    box.newRound([6, 6, 1]);
    expect(box.state("orla")).toMatchObject({ status: "pinned", wounds: { value: 2 } });
  });

  it("includes Insanity when the tracker moves on during upkeep", () => {
    const box = scene("levitate");
    box.cast("levitate", TEN);
    box.set("orla", { insane: true }).newRound([6, 1]);
    box.start("activate", "orla");
    box.start("nextTurn", "", {}, [1, 3, 3]);
    expect(box.state("orla").broken).toBe(true);
  });

  it("includes a Tear's wounds when its psyker is deleted", () => {
    const box = scene("fly");
    box.place("orla", "pim", 1);
    box.cast("fly", [1, 1], [1, 1]);
    box.delete("orla");
    expect(box.state("pim").wounds.value).toBe(2);
  });

  it("includes a collision, which the GM reports once the psyker is out", () => {
    const box = scene("assail");
    const card = box.cast("assail", TEN, [4, 5], AT_DREDGE);
    box.edit("orla", OUT);
    box.answer(card, GM, {}, [6]);
    expect(box.state("dredge").wounds.value).toBe(2);
  });

  it("includes the hits that a ward would have faced, once the ward is gone", () => {
    const box = scene("psychicWard").fighter("dredge", "Choir", ["scrapRifle"]);
    box.cast("psychicWard", TEN);
    const card = box.start("shoot", "dredge", { weapon: "scrapRifle", targets: ["orla"] }, [6, 2]);
    box.start("release", "orla", { held: box.state("orla").maintained[0].id }, [6]);
    expect([lapseIn(card), box.state("orla").wounds.value]).toEqual(["necromunda.lapse.noWard", 2]);
  });

  it("can still be shifted when the psyker loses the other skill", () => {
    const box = scene("fly", "soulBound", "masterOfTheDarkArts");
    const card = box.cast("fly", [1, 1], [4, 4]);
    box.figure("orla").items.pop();
    box.advance(0);
    const inputs = card.wait.offers[0].choices.map(({ input }) => Object.keys(input));
    expect(new Set(inputs.flat())).toEqual(new Set(["shift"]));
  });
});

describe("the dead", () => {
  it.each(["orla", "dredge"])("make and take no Reaction attack: %s", (id) => {
    const box = scene();
    const card = box.start("fight", "orla", { target: "dredge" }, [1]);
    expect(askedOf(card)).toEqual(["reaction", "dredge"]);
    box.edit(id, OUT);
    expect([card.wait, eventsIn(card, "attacked").length]).toEqual([null, 1]);
  });

  it("finish no shot that was waiting for a re-roll", () => {
    const box = scene("scrapRifle").set("dredge", { rerolls: 1 });
    const card = box.start("shoot", "orla", { weapon: "scrapRifle", ...AT_DREDGE }, [6]);
    box.edit("orla", OUT);
    expect([card.wait, box.state("dredge").status]).toEqual([null, "active"]);
  });

  it("try no pre-game power, and channel no dice", () => {
    const box = scene("beastmaster", "channelling").psyker("pim", "Watch", ["channelling"]).set("orla", OUT);
    expect(() => box.cast("beastmaster", TEN)).toThrow("no.status");
    expect(() => box.start("channel", "orla", { friend: "pim" })).toThrow("no.out");
  });

  it.each([
    ["taken out", (box) => box.edit("silt", OUT)],
    ["deleted", (box) => box.delete("silt")],
  ])("stop no power with a Disrupt that was waiting for a re-roll: %s", (_, remove) => {
    const box = duel("levitate").set("silt", { rerolls: 1 });
    const card = box.answer(box.cast("levitate", TEN), "silt", { count: 2 }, [4, 5]);
    remove(box);
    expect([eventsIn(card, "disruptRolled"), box.state("orla").maintained.length]).toEqual([[], 1]);
  });

  it("catch nobody under a template", () => {
    const box = scene("flamer");
    const card = box.start("shoot", "orla", { weapon: "flamer", ...AT_DREDGE });
    box.edit("orla", OUT);
    expect([card.wait, box.state("dredge").status]).toEqual([null, "active"]);
  });

  it("don't recover on a roll that was waiting", () => {
    const box = scene().set("pim", { status: "seriouslyInjured", rerolls: 1 });
    box.start("endPhase", "", {}, [1, 3]);
    box.edit("pim", OUT);
    expect([box.openCards(), box.state("pim").status]).toEqual([[], "outOfAction"]);
  });

  it("control nobody, though the victim is still Pinned", () => {
    const box = scene("enforceWill");
    box.cast("enforceWill", TEN, [1, 2], AT_DREDGE);
    expect(lineOf(box.edit("orla", OUT), "freed")).toBeDefined();
    expect(box.state("dredge")).toMatchObject({ borrowed: null, status: "pinned" });
  });

  it("still have a power resolved when its own Tear removed them", () => {
    const box = scene("enforceWill");
    box.pass(box.cast("enforceWill", [6, 6], [1, 1], AT_DREDGE), GM, [1, 2]);
    box.advance(0);
    expect([box.state("orla").status, box.state("dredge").borrowed.by]).toEqual(["outOfAction", "orla"]);
  });
});

describe("leaving a round", () => {
  it("asks while anyone is Ready or has actions left", () => {
    const box = scene().set("pim", OUT);
    box.newRound([6, 1]);
    box.sender = { confirmed: [] };
    expect(reminder(box).data.count).toBe(2);
    box.start("endTurn", "orla");
    box.start("act", "dredge", { deed: "move" });
    expect(reminder(box).data).toMatchObject({ count: 1, who: { who: "dredge" } });
    expect(() => box.start("endPhase", "")).toThrow("no.stillReady");
    box.start("endActivation", "dredge");
    expect(reminder(box)).toBeNull();
    box.start("endPhase", "", {}, [1]);
  });

  it("doesn't ask again after the end phase, or before the first round", () => {
    const box = scene();
    box.encounter = { id: "encounter", round: 0, state: {} };
    expect(reminder(box)).toBeNull();
    box.newRound([6, 1]);
    box.start("endPhase", "");
    expect(reminder(box)).toBeNull();
  });

  it.each(["endGame", "startGame"])("by %s makes the next round the first, with an end phase of its own", (action) => {
    const box = scene();
    box.newRound([6, 1]);
    box.newRound([6, 1]);
    box.start("endPhase", "");
    box.start(action, "");
    expect(box.encounter).toMatchObject({ round: 0, state: { sides: [], ended: 0 } });
    expect(box.newRound([6, 1]).title.data.round).toBe(1);
    expect(lineOf(box.start("endPhase", ""), "quietEndPhase")).toBeDefined();
  });
});
