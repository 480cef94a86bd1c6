import { describe, expect, test } from "vitest";
import * as core from "../../../src/rules/core";
import { unworded } from "../support/words.js";
import { rules } from "./company.js";

const { DAY, HOUR, NIGHT, Sandbox } = core;
const life = (value, max = 10) => ({ life: { value, max } });
const item = (kind, id, state) => ({ id, name: id, kind, state });
const codeOf = (work) => core.refusalOf(work)?.code;
const attacksOn = (card) => core.eventsOfType(card.events, "attacked").map(({ figure, target }) => figure + target);

function company(figures) {
  const box = new Sandbox(rules);
  for (const [id, { items, name, ...state }] of Object.entries(figures)) box.add(id, state, items, name);
  return box;
}

describe("an award", () => {
  const party = () => company({ a: {}, b: { xp: 5 }, c: {} });

  test("gives each the points and the money, enters it in their ledgers, and can be undone", () => {
    const box = party();
    box.time = 3 * DAY;
    const card = box.start("award", "", { figures: ["a", "b", "a"], points: "1,200", money: "2,5", note: "<Crypt>" });
    expect(box.state("b")).toMatchObject({
      xp: 1205,
      money: 2.5,
      ledger: [{ points: 1200, note: "<Crypt>", time: 3 * DAY }],
    });
    expect([box.state("a").xp, box.state("c").xp]).toEqual([1200, 0]);
    box.undo(card);
    expect(box.state("b")).toMatchObject({ xp: 5, money: 0, ledger: [] });
  });

  test("shares out whole points and whole hundredths, and never more than was given", () => {
    const box = party();
    box.start("award", "", { figures: ["a", "b", "c"], points: 101, money: 2, split: true });
    expect(box.state("a")).toMatchObject({ xp: 33, money: 0.66 });
  });

  test.each([
    [{ figures: [], points: 5 }, "nobody"],
    [{ figures: ["a"] }, "nothing"],
    [{ figures: ["a", "b"], points: 1, split: true }, "tooSmall"],
    [{ figures: ["b", "a"], points: -5 }, "tooFew"],
    [{ figures: ["a", "b"], points: 9999 }, "tooMany"],
  ])("%j is refused, and nobody gets anything", (input, code) => {
    const box = party();
    const refusal = core.refusalOf(() => box.start("award", "", input));
    expect([refusal.code, ...unworded(refusal.reason)]).toEqual([`party.refusal.${code}`]);
    expect(box.all().map((id) => box.state(id).xp)).toEqual([0, 5, 0]);
  });

  test("that has been spent takes the purchase back with it", () => {
    const box = party();
    const card = box.start("award", "", { figures: ["a"], points: 120 });
    box.start("train", "a");
    expect(box.state("a").ledger.map(({ points }) => points)).toEqual([120, -100]);
    expect(codeOf(() => box.start("train", "a"))).toBe("party.refusal.tooFew");
    box.undo(card);
    expect(box.state("a")).toMatchObject({ xp: 0, ledger: [] });
  });
});

describe("abilities and kit", () => {
  const cure = item("ability", "cure", { usesADay: 2, does: "heal", dice: { count: 1, plus: 1 }, range: 3 });
  const dart = item("ability", "dart", { does: "damage", dice: { count: 2, sides: 4, plus: -3 } });
  const potion = item("kit", "potion", { quantity: 1, usedUp: true, does: "heal", dice: { plus: 2 } });
  const party = () => company({ a: { ...life(1, 50), items: [cure, dart, potion] }, b: life(5), c: life(5) });
  const useCure = (box, targets = []) => box.start("useAbility", "a", { ability: "cure", targets }, [1]);
  const isSpent = (box) => codeOf(() => useCure(box)) === "party.refusal.noUses";

  function spent() {
    const box = party();
    useCure(box);
    useCure(box);
    return box;
  }

  test("one roll heals or hurts each target, and always by at least 1", () => {
    const box = party();
    const card = useCure(box, ["b", "c"]);
    box.start("useAbility", "a", { ability: "dart", targets: ["c"] }, [1, 1]);
    expect(box.all().map((id) => box.state(id).life.value)).toEqual([1, 7, 6]);
    expect(unworded(card.log)).toEqual([]);
  });

  test("a use is spent only if nothing is refused", () => {
    const box = party();
    box.place("a", "b", 4);
    expect(codeOf(() => useCure(box, ["b"]))).toBe("party.refusal.tooFar");
    expect(codeOf(() => box.start("useAbility", "a", { ability: "dart" }))).toBe("party.refusal.noTarget");
    expect(box.state("a").today).toBeNull();
  });

  test("uses come back after a night in one jump, and go again if the clock goes back", () => {
    const box = spent();
    expect(isSpent(box)).toBe(true);
    box.advance(NIGHT);
    expect(box.state("a").today).toBeNull();
    box.advance(-NIGHT);
    expect(isSpent(box)).toBe(true);
  });

  test("hour by hour, they come back a day after the first", () => {
    const box = spent();
    for (let hour = 1; hour < 24; hour++) box.advance(HOUR);
    expect(isSpent(box)).toBe(true);
    box.advance(HOUR);
    expect(isSpent(box)).toBe(false);
  });

  test("Undo gives a use back", () => {
    const box = spent();
    box.undo(box.cards.findLast(({ action }) => action === "useAbility"));
    expect(core.usesSpent(box.state("a"), "cure", box.time)).toBe(1);
  });

  test("kit is used up, and comes back with Undo", () => {
    const box = party();
    const drink = () => box.start("useKit", "a", { kit: "potion" });
    const card = drink();
    expect([box.state("a").life.value, codeOf(drink)]).toEqual([3, "party.refusal.noneLeft"]);
    box.undo(card);
    expect(box.figure("a").items[2].state.quantity).toBe(1);
  });
});

describe("natural healing", () => {
  function wounded() {
    const box = company({ a: {}, b: life(20, 20) });
    for (const face of [6, 6]) box.start("strike", "a", { target: "b" }, [face]);
    return box;
  }

  test("a wound starts the count with no catch-up", () => {
    expect(wounded().advance(0)).toBeNull();
  });

  test("a fortnight in one jump heals as much as in hours, by the GM's rate", () => {
    const [jumped, stepped, quick] = [wounded(), wounded(), wounded()];
    quick.settings = { days: 1 };
    for (const box of [jumped, quick]) box.advance(14 * DAY);
    for (let step = 0; step < 48; step++) stepped.advance(7 * HOUR);
    expect([jumped, stepped, quick].map((box) => box.state("b").life.value)).toEqual([15, 15, 20]);
  });

  test("time before a wound doesn't heal it", () => {
    const box = wounded();
    box.advance(25 * DAY);
    box.start("strike", "a", { target: "b" }, [1]);
    box.advance(DAY);
    expect(box.state("b").life.value).toBe(19);
  });
});

describe("a mob", () => {
  const goblin = (number) => ({ foe: true, name: `Goblin (${number})` });
  const fight = (more) =>
    company({ 1: goblin(1), 2: goblin(2), 3: goblin(3), 4: { foe: true, name: "Ogre" }, a: {}, b: {}, ...more });

  test("is those of one name, who spread out over their enemies on one card that Undo takes back", () => {
    const box = fight();
    const card = box.start("mobAttack", "2", {}, [1, 2, 3]);
    expect(attacksOn(card)).toEqual(["1a", "2b", "3a"]);
    expect([box.state("a").life.value, box.state("b").life.value]).toEqual([6, 8]);
    box.undo(card);
    expect([box.state("a").life.value, box.state("b").life.value]).toEqual([10, 10]);
  });

  test("turns from one who falls, and stops when nobody is left", () => {
    const box = fight({ a: life(1), b: life(2) });
    expect(attacksOn(box.start("mobAttack", "1", { attackers: [..."1234"] }, [1, 1, 1]))).toEqual(["1a", "2b", "3b"]);
  });

  test("on a map each takes the nearest, and one out of reach spends nothing", () => {
    const box = fight();
    Object.entries({ 1: 11, 2: 1, 3: 5, a: 0, b: 10 }).forEach(([id, x]) => box.scene.put(id, { x, y: 0 }));
    const card = box.start("mobAttack", "1", {}, [1, 1]);
    expect(attacksOn(card)).toEqual(["1b", "2a"]);
    expect([..."123"].map((id) => box.state(id).money)).toEqual([1, 1, 0]);
  });

  test("is refused if none can attack, and the GM's overrule lasts through the questions", () => {
    const box = fight({ a: { parries: 1 } });
    for (const id of "123") box.place(id, "a", 9);
    const attack = () => box.start("mobAttack", "1", { targets: ["a"] }, [1]);
    expect(codeOf(attack)).toBe("company.tooFar");
    box.sender = { overrule: true };
    const card = attack();
    box.sender = {};
    expect(attacksOn(box.answer(card, "a", {}, [1, 1]))).toEqual(["1a", "2a", "3a"]);
  });

  test("takes no figure that isn't the sender's", () => {
    const box = fight();
    box.sender = { mayAnswer: (id) => id !== "3" };
    expect(codeOf(() => box.start("mobAttack", "1", { attackers: ["1", "3"] }))).toBe("refusal.notYours");
    expect(attacksOn(box.start("mobAttack", "1", {}, [1, 1]))).toEqual(["1a", "2b"]);
  });

  test("leaves the hidden out, on both sides", () => {
    const box = fight();
    for (const id of "3b") box.hidden.add(id);
    const card = box.start("mobAttack", "1", {}, [1, 1]);
    expect(attacksOn(card)).toEqual(["1a", "2a"]);
    expect(new Set(core.mentionsIn(card.log))).toEqual(new Set("12a"));
  });
});

describe("a standing answer", () => {
  const strike = (box, face) => box.start("strike", "a", { target: "b" }, [face]);
  const give = (box, card, standing) => box.move(card, { kind: "pass", offer: card.wait.offers[0].id, standing });
  const duel = (standingAnswers = []) => company({ a: {}, b: { parries: 5, standingAnswers } });

  test("settles its card and the later offers that it covers, and no others", () => {
    const box = duel();
    give(box, strike(box, 2), "notScratches");
    const later = strike(box, 1);
    expect([later.wait, box.state("b").life.value]).toEqual([null, 7]);
    expect(later.log.at(-1)).toMatchObject({ text: { key: "card.standing" }, only: "b" });
    expect(strike(box, 3).wait.stage).toBe("parry");
  });

  test("may be an answer, and the odds follow it", () => {
    const box = duel(["always"]);
    const endings = { grades: {}, shown: [], marksOf: () => [], answer: () => null, endingOf: () => "" };
    const odds = core.oddsOf(box, { action: "strike", actor: "a", input: { target: "b" } }, endings);
    expect(core.asFraction(odds.chanceOf((end) => end.after("b").parries === 4))).toBe("1/1");
    strike(box, 6);
    expect(box.state("b")).toMatchObject({ parries: 4, ...life(10) });
  });

  test("that was given last counts, where two apply", () => {
    const lifeAfter = (...given) => {
      const box = duel(given);
      strike(box, 1);
      return box.state("b").life.value;
    };
    expect([lifeAfter("always", "notScratches"), lifeAfter("notScratches", "always")]).toEqual([9, 10]);
  });

  test("must be one that the offer names, and Undo takes it back", () => {
    const box = duel();
    const card = strike(box, 5);
    expect(codeOf(() => give(box, card, "notScratches"))).toBe("refusal.notOffered");
    box.undo(give(box, card, "always"));
    expect(box.state("b")).toMatchObject({ standingAnswers: [], parries: 5 });
  });
});
