import { describe, expect, test } from "vitest";
import { HOUR, MINUTE } from "../../../src/rules/core";
import { tft } from "../../../src/rules/tft";
import { adjDxOf, iqOf } from "../../../src/rules/tft/stats";
import { Fight, fighter, full, HIT, psion, refusal } from "./table";

const verdict = ({ log }) => log.findLast(({ kind }) => kind === "verdict").text.key;

describe("a plain attack", () => {
  const blow = (faces, target = fighter(8), input = {}) => {
    const fight = new Fight({ a: fighter(12, { damage: { dice: 2, bonus: -1 } }), b: target });
    return { fight, card: fight.start("strike", "a", { target: "b", ...input }, faces), b: fight.state("b") };
  };

  test.each([
    [[1, 1, 1, 2, 1], {}, "triple", 15],
    [[1, 1, 2, 2, 1], {}, "double", 17],
    [[4, 4, 4, 2, 1], {}, "hit", 19],
    [[4, 4, 4], { modifier: -1 }, "miss", 20],
    [[6, 6, 4], { modifier: 9 }, "miss", 20],
    [[6, 6, 5], {}, "dropped", 20],
    [[6, 6, 6], {}, "broken", 20],
    [[1, 1, 1, 1, 2, 1], { dodging: true }, "hit", 19],
    [[6, 6, 6, 3], { dodging: true }, "dropped", 20],
  ])("%j %j is %s", (faces, input, result, st) => {
    const { card, b } = blow(faces, fighter(8, { armour: 1 }), input);
    expect([verdict(card), b.st.value]).toEqual([`tft.strike.${result}`, st]);
  });

  test.each([
    [20, [3, 2], []],
    [20, [3, 3], ["reeling"]],
    [20, [5, 4], ["reeling", "fallen"]],
    [30, [5, 4], []],
    [4, [2, 2], ["unconscious"]],
    [4, [3, 2], ["slain"]],
  ])("ST %i hit for %j less 1 is %j", (st, damage, statuses) => {
    expect(tft.statusesOf(blow([...HIT, ...damage], fighter(8, { st: full(st) })).b)).toEqual(statuses);
  });

  test("eight hits in a turn fell a figure, who loses its action, reels and must stand", () => {
    const fight = new Fight({ a: fighter(14), b: fighter(13), c: fighter(12) }).deal({});
    fight.next();
    for (const id of ["a", "b"]) fight.start("strike", id, { target: "c" }, [...HIT, 4]);
    expect(fight.order.over).toBe(true);
    fight.deal({}).next();
    fight.next();
    fight.next();
    expect(fight.order).toMatchObject({ current: "c", initiatives: { c: 10 } });
    expect(refusal(() => fight.start("strike", "c", { target: "a" }))).toBe("fallen");
    fight.start("standUp", "c");
    expect(fight.order.over).toBe(true);
    expect(adjDxOf(fight.deal({}).state("c"))).toBe(12);
  });

  test("ST 3 costs 3 adjDX", () => {
    expect(adjDxOf(blow([...HIT, 2, 1], fighter(8, { st: full(5) })).b)).toBe(5);
  });
});

describe("rolls", () => {
  const fight = new Fight({ a: psion(16, { psi: 9 }), b: psion(12) });

  test("an attribute takes a modifier", () => {
    expect(verdict(fight.start("test", "a", { attribute: "psi", modifier: 1 }, [4, 3, 3]))).toBe("tft.test.success");
    expect(verdict(fight.start("test", "a", { attribute: "psi" }, [4, 3, 3]))).toBe("tft.test.failure");
  });

  test.each([
    ["even", [3, 3, 3, 3], [4, 4, 4, 4], "success"],
    ["harder", [3, 3, 3, 3], [2, 2, 2, 2, 2], "tie"],
    ["demon", [6, 6, 6, 6], [2, 2], "failure"],
    ["infernate", [3, 3, 3, 3], [3, 3, 3, 1], "tie"],
  ])("a Battle of Wills, %s", (preset, attack, defence, outcome) => {
    const card = fight.start("wills", "a", { target: "b", x: 4, preset }, attack);
    expect(verdict(fight.answer(card, "b", {}, defence))).toBe(`tft.wills.${outcome}`);
  });

  test("a demon needs no sheet, and Infernate needs a touch", () => {
    const card = fight.start("wills", "a", { against: 3, x: 4, preset: "demon" }, [3, 3, 3, 3, 2, 2]);
    expect(verdict(card)).toBe("tft.wills.success");
    fight.place("a", "b", 2);
    expect(refusal(() => fight.start("wills", "a", { target: "b", preset: "infernate" }))).toBe("outOfRange");
    expect(refusal(() => fight.start("wills", "a", { x: 3, extra: -3 }))).toBe("noDice");
  });
});

describe("a psion", () => {
  test("senses minds in range, in a whisper that names only friends", () => {
    const fight = new Fight({
      a: psion(16, { side: "us" }),
      friend: fighter(9, { side: "us", race: "Elf" }),
      foe: fighter(9, { side: "them", race: "Orc", mind: "asleep" }),
      far: fighter(9, { race: "Troll" }),
    });
    for (const [id, hexes] of Object.entries({ friend: 2, foe: 6, far: 7 })) fight.place("a", id, hexes);
    const { log } = fight.start("sense", "a");
    expect(log.every(({ only }) => only === "a")).toBe(true);
    expect(
      JSON.stringify(log)
        .match(/friend|foe|Elf|Orc|Troll|asleep/g)
        .sort(),
    ).toEqual(["Elf", "Orc", "asleep", "friend"]);
  });

  test("who is unconscious senses nothing and starts no Battle of Wills", () => {
    const fight = new Fight({ a: psion(16, { st: { value: 1, max: 9 } }), b: psion(12) });
    expect(refusal(() => fight.start("sense", "a"))).toBe("down");
    expect(refusal(() => fight.start("wills", "a", { target: "b", x: 3 }))).toBe("down");
  });

  test("shows distress with no figures", () => {
    const { log } = new Fight({ a: psion(16, { pool: { value: 1, max: 20 } }) }).start("distress", "", { figure: "a" });
    expect(log[0].text).toEqual({ key: "tft.distress.shaking", data: { who: { who: "a", name: "a" } } });
  });

  test("regains a point each quarter hour, unless toiling", () => {
    const low = { pool: { value: 10, max: 20 }, restingSince: 0 };
    const fight = new Fight({ a: psion(16, low), b: psion(16, { ...low, resting: false }) });
    fight.advance(40 * MINUTE);
    fight.advance(5 * MINUTE);
    expect([fight.pool("a"), fight.pool("b")]).toEqual([13, 10]);
    fight.sender = { isGM: false };
    fight.answer(fight.start("rest", "a", { minutes: 60 }), "gm");
    expect([fight.pool("a"), fight.time]).toEqual([17, 105 * MINUTE]);
    fight.advance(9 * HOUR);
    expect(fight.pool("a")).toBe(20);
  });

  test("B05: a boost ends by itself and never touches the stored scores", () => {
    const fight = new Fight({});
    const drug = { id: "d", name: "Drug", kind: "boost", state: { iq: 2, pool: 8, minutes: 10 } };
    fight.add("a", psion(16, { pool: full(27) }), [drug]);
    fight.start("boost", "a", { item: "d" });
    expect([iqOf(fight.state("a")), fight.state("a").iq, fight.pool("a")]).toEqual([18, 16, 35]);
    expect(refusal(() => fight.start("boost", "a", { item: "d" }))).toBe("boosted");
    fight.advance(10 * MINUTE);
    expect([iqOf(fight.state("a")), fight.state("a").pool]).toEqual([16, full(27)]);
  });

  test("has a pool that follows PSI, IQ and talent until it is typed over", () => {
    const edit = (before, change) => {
      const state = structuredClone({ ...before, ...change });
      tft.recalculate(state, [], before);
      return state;
    };
    const trained = edit(new Fight({ a: {} }).state("a"), { iq: 16, psi: 6, talent: 2, dx: 12 });
    expect([trained.pool, trained.adjDx]).toEqual([full(32), 12]);
    expect(edit(edit(trained, { pool: { value: 32, max: 22 } }), { iq: 20 }).pool).toEqual(full(22));
  });
});
