import { describe, expect, test } from "vitest";
import { DAY, GM, HOUR, MINUTE, range, Sandbox, seeded } from "../../../src/rules/core";
import { torg } from "../../../src/rules/torg";
import { EVEN, HIGH, lineOf, questionsIn, refusal, typeOver } from "./support";

const ROUND = 10;

/** Pat is the patient, with Toughness 8. Doc has first aid and medicine at 10. */
function ward(pat = {}, settings = {}) {
  const box = new Sandbox(torg);
  box.settings = settings;
  const otherSkills = [
    { id: "a", name: "First Aid", attribute: "perception", adds: 2 },
    { id: "b", name: "medicine", attribute: "mind", adds: 2 },
  ];
  box.add("doc", { otherSkills });
  box.add("pat", pat);
  box.advance(0);
  box.pat = () => box.state("pat");
  box.treat = (action, faces, modifier = 0) => box.start(action, "doc", { target: "pat", modifier }, faces);
  return box;
}
const wounded = (value, more) => ({ wounds: { value }, ...more });
const difficultyOn = (card) => lineOf(card, "check.against").text.data.difficulty.value;
/** Against Toughness 8, these are three wounds, a KO and 5 shock, and then four wounds. */
const [MORTAL, FATAL] = [{ total: 23 }, { total: 25 }];

describe("on the clock", () => {
  test("shock goes at a point a minute, and whoever it knocked out comes to", () => {
    const box = ward({ shock: { value: 9 } });
    expect(box.advance(MINUTE - 1)).toBeNull();
    expect(lineOf(box.advance(1), "healing.comesTo")).toBeUndefined();
    expect(lineOf(box.advance(2.5 * MINUTE), "healing.comesTo")).toBeDefined();
    expect(box.pat().shock.value).toBe(6);
    box.advance(MINUTE / 2);
    expect(box.pat().shock.value).toBe(5);
  });

  test("an O and a KO go after a minute, and a K after half an hour", () => {
    const box = ward({ k: true, o: true, ko: true, knockedDown: true });
    box.advance(MINUTE);
    expect(box.pat()).toMatchObject({ k: true, o: false, ko: false });
    box.advance(29 * MINUTE - 1);
    expect(box.pat().k).toBe(true);
    box.advance(1);
    expect(box.pat()).toMatchObject({ k: false, knockedDown: false });
  });

  test("a fresh K counts afresh, and a blow needs no catching up", () => {
    const box = ward();
    box.start("damage", "pat", { total: 11 });
    expect(box.advance(0)).toBeNull();
    box.advance(20 * MINUTE);
    box.start("damage", "pat", { total: 11 });
    box.advance(20 * MINUTE);
    expect(box.pat().k).toBe(true);
  });

  test.each([
    [1, 8, 11, 10],
    [2, 12, 17, 16],
    [3, 15, 20, 19],
  ])("wound level %i heals on a daily Toughness total of %i", (wounds, difficulty, enough, tooLow) => {
    const box = ward(wounded(wounds, { rated: false }));
    const faces = (face) => (face === 10 ? [9] : [face]);
    expect(box.advance(DAY - 1)).toBeNull();
    expect(lineOf(box.advance(1, faces(tooLow)), "healing.noBetter").text.data.sum.data.difficulty).toBe(difficulty);
    box.advance(DAY, [enough]);
    expect(box.pat().wounds.value).toBe(wounds - 1);
  });

  test.each(range(1, 5))("a fortnight is one card with no question, and heals as 14 days do: seed %i", (seed) => {
    const hurt = wounded(3, { shock: { value: 5 }, k: true, possibilities: 3 });
    const [jump, steps] = [ward(hurt), ward(hurt)];
    const before = jump.cards.length;
    expect(jump.advance(14 * DAY, seeded(seed)).wait).toBeNull();
    expect(jump.cards.length - before).toBe(1);
    const dice = seeded(seed);
    range(1, 14).forEach(() => steps.advance(DAY, dice));
    expect(jump.pat()).toEqual(steps.pat());
  });

  test("goes back with the clock, and is told only to the character's owners", () => {
    const box = ward(wounded(1));
    const card = box.advance(3 * DAY, [1, HIGH]);
    expect(card.log.filter(({ only }) => only !== "pat")).toEqual([]);
    expect(box.pat()).toMatchObject({ wounds: { value: 0 }, healingSince: null });
    box.advance(-3 * DAY);
    expect(box.pat().wounds.value).toBe(1);
  });

  test("follows the GM's chart, and leaves the dead alone", () => {
    const box = ward(wounded(1), { healing: { woundHours: 2, wound: 3 } });
    box.advance(2 * HOUR, [5]);
    expect(box.pat().wounds.value).toBe(0);
    expect(ward(wounded(4, { shock: { value: 3 } })).advance(14 * DAY)).toBeNull();
  });
});

describe("a mortal wound", () => {
  /** Pat has just been mortally wounded in a fight that goes on. */
  function bleeding() {
    const box = ward();
    box.add("foe", { side: "villains" });
    box.settle(box.newRound());
    box.start("damage", "pat", MORTAL);
    return box;
  }

  test("kills in a fight after a round for each point of Toughness, unless the clock goes back", () => {
    const box = bleeding();
    range(1, 7).forEach(() => box.advance(ROUND));
    expect(box.pat().wounds.value).toBe(3);
    expect(lineOf(box.advance(ROUND), "harm.dead")).toBeDefined();
    box.advance(-ROUND);
    expect(box.pat()).toMatchObject({ wounds: { value: 3 }, bleedingSince: box.time - 7 * ROUND });
  });

  test.each([
    ["a day passes", DAY, () => {}],
    ["its time runs out after the fight", 8 * ROUND, (box) => box.start("damage", "foe", FATAL)],
    ["its time runs out with no encounter", 8 * ROUND, (box) => (box.encounter = null)],
  ])("kills only on the GM's word when %s", (_, seconds, before) => {
    const box = bleeding();
    before(box);
    const card = box.advance(seconds, seconds === DAY ? [1] : []);
    expect(questionsIn(box)).toEqual([`aidInTime ${GM}`]);
    expect(box.pat()).toMatchObject({ wounds: { value: 3 }, bleedingSince: null });
    expect(lineOf(box.answer(card, GM, { choice: 0 }), "harm.dead")).toBeDefined();
    expect(refusal(() => box.advance(2 * ROUND) ?? box.treat("firstAid"))).toBe("treatment.tooLate");
    box.undo(card);
    expect(box.pat()).toMatchObject({ wounds: { value: 3 }, bleedingSince: expect.any(Number) });
  });

  test("heals as any other if the GM leaves that question, and bleeds again if the clock goes back", () => {
    const box = bleeding();
    box.advance(DAY, [20, 1]);
    box.advance(DAY, [HIGH]);
    expect([box.pat().wounds.value, questionsIn(box)]).toEqual([1, []]);
    box.advance(-2 * DAY);
    expect(box.pat()).toMatchObject({ wounds: { value: 3 }, bleedingSince: box.time });
  });

  test.each([
    ["after first aid", (box) => box.treat("firstAid", [HIGH])],
    ["once a level is healed", (box) => box.start("heal", "pat", { wounds: 1 })],
    ["once a level is typed away", (box) => typeOver(box, "pat", (state) => (state.wounds.value = 2))],
    ["if the chart says so", (box) => (box.settings = { healing: { bleedingRounds: 0 } })],
  ])("doesn't bleed %s", (_, save) => {
    const box = ward();
    box.start("damage", "pat", MORTAL);
    save(box);
    box.advance(HOUR);
    expect([box.pat().wounds.value < 4, questionsIn(box)]).toEqual([true, []]);
  });
});

describe("first aid", () => {
  test.each([
    [8, {}],
    [10, { k: true }],
    [10, { o: true }],
    [12, wounded(1)],
    [13, wounded(2)],
    [15, wounded(3, { ko: true })],
  ])("takes %i against %j, and clears shock, K and O but no wound", (difficulty, harm) => {
    const box = ward({ shock: { value: 3 }, ...harm });
    expect(difficultyOn(box.treat("firstAid", [EVEN], difficulty - 11))).toBe(difficulty);
    expect(box.pat().shock.value).toBe(3);
    box.treat("firstAid", [EVEN], difficulty - 10);
    expect(box.pat()).toMatchObject({ shock: { value: 0 }, k: false, o: false, ko: false });
    expect(box.pat().wounds.value).toBe(harm.wounds?.value ?? 0);
    expect(refusal(() => box.treat("firstAid"))).toBe("treatment.unshaken");
  });

  test("brings four wounds back to three against 18, within a round", () => {
    const [quick, slow] = [ROUND, ROUND + 1].map((seconds) => {
      const box = ward();
      box.start("damage", "pat", FATAL);
      box.advance(seconds);
      return box;
    });
    expect(difficultyOn(quick.treat("firstAid", [HIGH], 2))).toBe(18);
    expect(quick.pat()).toMatchObject({ wounds: { value: 3 }, bleedingSince: null, diedAt: null });
    expect(refusal(() => slow.treat("firstAid"))).toBe("treatment.tooLate");
  });

  test("in a fight only stops bleeding, and from arm's reach", () => {
    const box = ward();
    box.add("foe", { side: "villains" });
    box.settle(box.newRound());
    box.start("damage", "pat", MORTAL);
    box.scene.put("doc", { x: 0, y: 0 });
    box.scene.put("pat", { x: 5, y: 0 });
    expect(refusal(() => box.treat("firstAid"))).toBe("treatment.tooFar");
    box.scene.put("pat", { x: 1, y: 0 });
    box.treat("firstAid", [HIGH]);
    expect(box.pat()).toMatchObject({ bleedingSince: null, ko: true, shock: { value: 5 } });
    expect(refusal(() => box.treat("firstAid"))).toBe("treatment.onlyBleeding");
    box.start("damage", "foe", FATAL);
    box.treat("firstAid", [HIGH]);
    expect(box.pat().ko).toBe(false);
  });

  test("in a fight reaches as far as the range chart says", () => {
    const box = ward({}, { rangeBands: { reach: 5 } });
    box.add("foe", { side: "villains" });
    box.settle(box.newRound());
    box.start("damage", "pat", MORTAL);
    box.scene.put("doc", { x: 0, y: 0 });
    box.scene.put("pat", { x: 5, y: 0 });
    box.treat("firstAid", [HIGH]);
    expect(box.pat().bleedingSince).toBeNull();
  });

  test("needs a patient, and a healer who is conscious", () => {
    const box = ward({ ko: true });
    expect(refusal(() => box.start("firstAid", "doc"))).toBe("treatment.noPatient");
    expect(refusal(() => box.start("firstAid", "pat", { target: "pat" }))).toBe("hindrance.out");
  });
});

test("a healing ability passes over the dead, and still heals its other targets", () => {
  const box = ward({ shock: { value: 5 } });
  box.add("gone", wounded(4, { shock: { value: 5 } }));
  box.add("priest", {}, [{ id: "balm", name: "Balm", kind: "ability", state: { dice: { count: 1 }, does: "heal" } }]);
  const card = box.start("useAbility", "priest", { ability: "balm", targets: ["gone", "pat"] }, [3]);
  expect(lineOf(card, "treatment.tooLate")).toBeDefined();
  expect([box.state("gone").shock.value, box.pat().shock.value]).toEqual([5, 2]);
});

describe("medicine", () => {
  test.each([
    [1, 15],
    [2, 17],
    [3, 20],
  ])("for wound level %i takes %i, and one try a day", (wounds, difficulty) => {
    const box = ward(wounded(wounds));
    expect(difficultyOn(box.treat("medicine", [EVEN]))).toBe(difficulty);
    expect(refusal(() => box.treat("medicine"))).toBe("treatment.onceADay");
    box.advance(DAY, [1]);
    expect(refusal(() => box.treat("medicine", [EVEN]))).toBeUndefined();
  });

  test.each([
    [-1, 0],
    [0, 1],
    [2, 1],
    [3, 2],
    [6, 3],
    [9, 4],
    [12, 5],
    [15, 6],
  ])("with %i result points adds %i to the next daily roll alone", (points, bonus) => {
    const box = ward(wounded(3));
    box.treat("medicine", [EVEN], 10 + points);
    const totals = box.advance(2 * DAY, [EVEN, EVEN]).log.flatMap(({ text }) => text?.data.sum?.data.total ?? []);
    expect(totals).toEqual([8 + bonus, 8]);
  });

  test("is refused for the unwounded and the bleeding, and with an empty chart", () => {
    const box = ward();
    expect(refusal(() => box.treat("medicine"))).toBe("treatment.unwounded");
    box.start("damage", "pat", MORTAL);
    expect(refusal(() => box.treat("medicine"))).toBe("treatment.bleeding");
    expect(refusal(() => ward(wounded(1), { medicineBonus: [] }).treat("medicine"))).toBe("treatment.noChart");
  });
});
