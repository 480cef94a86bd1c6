import { describe, expect, it } from "vitest";
import { GM } from "../../../src/rules/core";
import { AT_DREDGE, askedOf, composed, lineOf, scene } from "./scene";

const OUT = { status: "outOfAction" };
const ONE_WOUND = { wounds: { value: 1, max: 1 } };
const STATLINE = {
  ...{ movement: 5, weaponSkill: 4, ballisticSkill: 4, strength: 3, toughness: 3, initiative: 4, attacks: 1 },
  ...{ leadership: 7, cool: 7, willpower: 7, intelligence: 7 },
};

const afterBattle = (box, faces = [], input = {}) => box.answer(box.start("endGame", ""), GM, input, faces);
const ledgerOf = (box, id) => box.state(id).ledger.map(({ reason, points }) => [reason.split(".").at(-1), points]);

/** Orla puts a fighter Out of Action with one wound that can't be saved. */
function slay(box, target = "dredge") {
  box.set(target, ONE_WOUND).set("orla", { pool: { value: 5, max: 5, filled: 0 } });
  return box.cast("own", [4, 4], [6], { targets: [target] });
}
const duel = () => scene().give("orla", composed([{ kind: "wound", amount: 1 }], { target: "anyone" }));

describe("a Lasting Injury", () => {
  const rolls = (from, to) =>
    Array.from({ length: to - from + 1 }, (_, at) => from + at).filter((roll) => roll % 10 >= 1 && roll % 10 <= 6);
  const rows = [
    [12, 26, "outCold", "fit", {}],
    [31, 45, "grievous", "inRecovery", {}],
    [46, 46, "humiliated", "inRecovery", { leadership: 8, cool: 8 }],
    [51, 51, "head", "inRecovery", { intelligence: 8, willpower: 8 }],
    [52, 52, "eye", "inRecovery", { ballisticSkill: 5 }],
    [53, 53, "hand", "inRecovery", { weaponSkill: 5 }],
    [54, 54, "hobbled", "inRecovery", { movement: 4 }],
    [55, 55, "spinal", "inRecovery", { strength: 2 }],
    [56, 56, "enfeebled", "inRecovery", { toughness: 2 }],
    [61, 65, "critical", "critical", {}],
    [66, 66, "memorableDeath", "dead", {}],
  ];

  it.each(rows.flatMap(([from, to, ...rest]) => rolls(from, to).map((roll) => [roll, ...rest])))(
    "of %i is %s",
    (roll, injury, fitness, changes) => {
      const box = scene().set("pim", OUT);
      const card = afterBattle(box, [Math.floor(roll / 10), roll % 10, ...(fitness === "critical" ? [1, 1] : [])]);
      expect(lineOf(card, "lastingInjury").injury.key).toBe(`necromunda.lastingInjury.${injury}`);
      expect(box.state("pim")).toMatchObject({
        fitness,
        status: fitness === "fit" ? "active" : "outOfAction",
        stats: { ...STATLINE, ...changes },
        injuries: Object.keys(changes).length ? [{ injury, worsened: Object.keys(changes) }] : [],
        experience: 0,
      });
    },
  );

  it.each([1, 2, 3, 4, 5, 6])("of 11 teaches D3 XP, on a %i", (face) => {
    const box = scene().set("pim", OUT);
    afterBattle(box, [1, 1, face]);
    expect(box.state("pim")).toMatchObject({ fitness: "inRecovery", experience: [1, 1, 2, 2, 3, 3][face - 1] });
  });

  it.each([
    [[4, 6], { leadership: 10, cool: 10 }],
    [[5, 1], { intelligence: 10, willpower: 10 }],
    [[5, 2], { ballisticSkill: 6 }],
    [[5, 3], { weaponSkill: 6 }],
    [[5, 4], { movement: 1 }],
    [[5, 5], { strength: 1 }],
    [[5, 6], { toughness: 1 }],
  ])("of %j stops at the worst score", (faces, worst) => {
    const box = scene().set("pim", { ...OUT, stats: { ...STATLINE, ...worst } });
    afterBattle(box, faces);
    expect(box.state("pim")).toMatchObject({ stats: worst, injuries: [{ worsened: [] }] });
  });

  it.each([1, 2, 3, 4, 5, 6])("is rolled for a Seriously Injured fighter only on 1 or 2: %i", (face) => {
    const box = scene().set("pim", { status: "seriouslyInjured" });
    afterBattle(box, face <= 2 ? [face, 3, 1] : [face]);
    expect(box.state("pim").fitness).toBe(face <= 2 ? "inRecovery" : "fit");
  });

  it("is rolled for one marked Defeated, but not for the fled, the webbed or the spared", () => {
    const box = scene().fighter("kesh", "Watch").set("orla", { defeated: true });
    box.set("pim", { ...OUT, fled: true }).set("dredge", { ...OUT, webbed: true });
    afterBattle(box.set("kesh", OUT), [6, 6], { spared: ["kesh"] });
    expect(box.all().map((id) => box.state(id).fitness)).toEqual(["dead", "fit", "fit", "fit"]);
  });

  it("follows the GM's chart, and a gap in that is refused before any roll", () => {
    const box = scene().set("pim", OUT);
    const card = box.start("endGame", "");
    box.settings = { lastingInjuries: [{ from: 11, to: 65 }] };
    expect(() => box.answer(card, GM)).toThrow("necromunda.no.row");
    box.settings = { lastingInjuries: [{ from: 11, to: 66, name: "Lost Ear", worsens: "initiative" }] };
    box.answer(card, GM, {}, [6, 6]);
    expect(box.state("pim")).toMatchObject({ stats: { initiative: 5 }, injuries: [{ name: "Lost Ear" }] });
  });

  it("can be taken off by the GM, with what it took", () => {
    const box = scene().set("pim", OUT);
    afterBattle(box, [5, 1]);
    const input = { fighter: "pim", injury: box.state("pim").injuries[0].id };
    box.start("removeInjury", "", input);
    expect(box.state("pim")).toMatchObject({ stats: STATLINE, injuries: [] });
    expect(() => box.start("removeInjury", "", input)).toThrow("necromunda.no.injury");
  });
});

describe("the Doc", () => {
  function critical(money = 100) {
    const box = scene().set("pim", { ...OUT, money });
    return [box, afterBattle(box, [6, 1, 3, 4])];
  }

  it.each([
    [[1], "dead", {}],
    ...[2, 3, 4, 5].map((face) => [[face, 4], "inRecovery", { movement: 4 }]),
    [[2, 6], "inRecovery", { toughness: 2 }],
    [[6], "inRecovery", {}],
  ])("takes 2D6 × 10 credits, and on %j leaves the patient %s", (faces, fitness, changes) => {
    const [box, card] = critical();
    box.answer(card, "pim", {}, faces);
    expect(box.state("pim")).toMatchObject({ money: 30, fitness, stats: { ...STATLINE, ...changes } });
  });

  it("is needed: without one the patient dies", () => {
    const [box, card] = critical();
    box.pass(card, "pim");
    expect(box.state("pim")).toMatchObject({ money: 100, fitness: "dead" });
  });

  it("is paid by the patient and then by friends, but only those whom the user owns", () => {
    const [box, card] = critical(20);
    box.set("orla", { money: 80 }).set("dredge", { money: 500 });
    box.sender = { mayAnswer: (who) => who !== "orla" };
    expect(() => box.answer(card, "pim")).toThrow("necromunda.no.fee");
    box.sender = {};
    box.answer(card, "pim", {}, [6]);
    expect(box.all().map((id) => box.state(id).money)).toEqual([30, 0, 500]);
  });

  it("waits through the clock and the next game, which the patient misses", () => {
    const [box, card] = critical();
    box.advance(86_400);
    box.start("startGame", "");
    afterBattle(box);
    expect([askedOf(card), box.state("pim").status]).toEqual([["doc", "pim"], "outOfAction"]);
  });
});

describe("experience", () => {
  it.each(Object.entries({ leader: 2, champion: 2, specialist: 1, ganger: 1, juve: 1, hiredGun: 1, pet: 1 }))(
    "for putting a %s Out of Action is %i",
    (rank, points) => {
      const box = duel().set("dredge", { rank });
      slay(box);
      expect(box.state("orla").experience).toBe(0);
      afterBattle(box, [1, 2]);
      expect([box.state("orla").experience, box.state("pim").experience]).toEqual([points, 0]);
    },
  );

  it("is 1 more for a kill, and another for a Memorable Death", () => {
    const [memorable, critical] = [duel(), duel()];
    [memorable, critical].forEach((box) => slay(box));
    afterBattle(memorable, [6, 6]);
    critical.pass(afterBattle(critical, [6, 2, 1, 1]), "dredge");
    expect(ledgerOf(memorable, "orla").flat()).toEqual(["tookOut", 1, "kill", 1, "memorable", 1]);
    expect(ledgerOf(critical, "orla").flat()).toEqual(["tookOut", 1, "kill", 1]);
  });

  it("comes from a shot, and from a power that takes the last Toughness", () => {
    const box = scene("enfeeble").fighter("pim", "Watch", ["scrapRifle"]).fighter("silt", "Choir");
    box.set("dredge", ONE_WOUND).set("silt", { fleshWounds: 1 });
    box.start("shoot", "pim", { weapon: "scrapRifle", ...AT_DREDGE }, () => [6]);
    box.cast("enfeeble", [5, 5, 4], [], { targets: ["silt"] });
    afterBattle(box, [1, 2, 1, 2]);
    expect([box.state("pim").experience, box.state("orla").experience]).toEqual([1, 1]);
  });

  it("is 1 for rallying", () => {
    const box = scene().set("pim", { broken: true }).set("dredge", { broken: true });
    box.start("endPhase", "", {}, [6, 6, 1, 1]);
    afterBattle(box);
    expect([ledgerOf(box, "pim"), ledgerOf(box, "dredge")]).toEqual([[["rallied", 1]], []]);
  });

  it.each([
    ["a friend", (box) => slay(box, "pim"), [1, 2], 0],
    ["a card that was undone", (box) => box.undo(slay(box)), [], 0],
    ["an enemy whom the GM put back", (box) => slay(box) && box.edit("dredge", { status: "active" }), [], 0],
    ["an enemy who was deleted", (box) => slay(box) && box.delete("dredge"), [], 1],
  ])("for %s", (_, play, faces, points) => {
    const box = duel();
    box.start("startGame", "");
    play(box);
    afterBattle(box, faces);
    expect(box.state("orla").experience).toBe(points);
  });

  it("from the scenario goes to the living who took part, with credits shared out", () => {
    const box = scene().fighter("kesh", "Watch").set("kesh", { fitness: "inRecovery" }).set("dredge", OUT);
    const card = box.start("endGame", "");
    expect(() => box.answer(card, GM, { points: 2 })).toThrow("party.refusal.nobody");
    box.answer(card, GM, { forTakingPart: 1, winners: ["orla", "pim"], points: 2, credits: 45 }, [6, 6]);
    expect(box.all().flatMap((id) => [box.state(id).experience, box.state(id).money])).toEqual([
      3, 23, 3, 22, 0, 0, 0, 0,
    ]);
  });
});

describe("the next game", () => {
  function bereaved() {
    const box = scene().fighter("kesh", "Watch").set("pim", OUT).set("kesh", OUT);
    afterBattle(box, [3, 1, 6, 6]);
    return box;
  }
  const statusesIn = (box) => ["pim", "kesh"].map((id) => box.state(id).status);

  it("is missed by the dead and by those in Recovery, who are back after it", () => {
    const box = bereaved();
    expect(lineOf(box.start("startGame", ""), "missing.inRecovery").names).toMatchObject([{ who: "pim" }]);
    box.newRound([6, 1]);
    expect([statusesIn(box), box.state("pim").ready]).toEqual([["outOfAction", "outOfAction"], false]);
    expect(() => box.start("act", "pim", { deed: "move" })).toThrow();
    afterBattle(box);
    expect(statusesIn(box)).toEqual(["active", "outOfAction"]);
  });

  it("isn't a second press of End game", () => {
    const box = bereaved();
    expect(box.start("endGame", "").wait).toBeNull();
    expect(statusesIn(box)).toEqual(["outOfAction", "outOfAction"]);
  });

  it("plays a post-battle sequence that was left waiting", () => {
    const box = scene().set("pim", OUT);
    box.start("endGame", "");
    box.start("startGame", "", {}, [6, 6]);
    expect(box.state("pim")).toMatchObject({ fitness: "dead", status: "outOfAction" });
  });

  it("takes back a fighter whom the GM makes fit, and no other", () => {
    const box = bereaved();
    box.edit("pim", { fitness: "fit" });
    box.edit("kesh", { status: "active" });
    expect(statusesIn(box)).toEqual(["active", "outOfAction"]);
  });
});

it("a one-off game skips it all with one click, and one Undo takes back the whole sequence", () => {
  const box = duel();
  slay(box);
  const before = structuredClone(box.all().map((id) => ({ ...box.state(id), pool: null })));
  box.undo(afterBattle(box, [6, 6]));
  expect(box.all().map((id) => ({ ...box.state(id), pool: null }))).toEqual(before);
  box.pass(box.start("endGame", ""), GM);
  expect(box.state("dredge")).toMatchObject({ status: "active", fitness: "fit", wounds: { value: 1 } });
  expect(box.state("orla")).toMatchObject({ experience: 0, takenOut: [] });
});
