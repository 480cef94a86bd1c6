import { describe, expect, test } from "vitest";
import { HOUR, MINUTE, NIGHT, range } from "../../../src/rules/core";
import { chanceToTry } from "../../../src/rules/torg/odds";
import { difficultyOf, EVEN, HIGH, lineOf, powerOf, refusal, sandboxWith, typeOver, verdictOf } from "./support";

const WORKS = [EVEN, HIGH];
/** Faces for Ada's willpower check against 10. */
const [FAILS, MINIMAL, SUPERIOR] = [[9], [EVEN], [10, EVEN]];
const A_DAY = { duration: 25 };

const needing = (depth, settings) => sandboxWith([{ type: "trance", depth }], settings);

function asleep(willpower, settings) {
  const box = needing("deepSleep", settings);
  box.start("sink", "ada", { depth: "deepSleep" }, willpower);
  box.advance(HOUR);
  return box;
}

describe("a sleeper's willpower", () => {
  test("is rolled before the sleep, and not at the use", () => {
    const box = needing("deepSleep");
    expect(verdictOf(box.start("sink", "ada", { depth: "deepSleep" }, MINIMAL))).toBe("willReach");
    expect(refusal(() => box.use())).toBe("hindrance.dozing");
    box.advance(HOUR);
    expect(chanceToTry(box.ada(), box.figure("ada").items[0].state, box.time).valueOf()).toBe(1);
    expect(verdictOf(box.use({}, WORKS))).toBe("spectacular");
    expect(refusal(() => box.use())).toBe("hindrance.tried");
    expect(refusal(() => box.start("wake", "ada"))).toBe("refusal.sleepsOn");
  });

  test("isn't rolled for a trance, or for a sleep that none of the powers can use", () => {
    const cards = [
      needing("lightTrance").start("sink", "ada", { depth: "deepTrance" }),
      needing("deepSleep").start("sink", "ada", { depth: "lightSleep" }),
      sandboxWith([]).start("sink", "ada", { depth: "deepSleep" }),
    ];
    expect(cards.flatMap(({ log }) => log.filter(({ kind }) => kind === "dice"))).toEqual([]);
  });

  test("leaves no try in that sleep if it fails, and costs nothing", () => {
    const box = asleep(FAILS);
    expect(refusal(() => box.use())).toBe("hindrance.neglected");
    expect(refusal(() => box.start("wake", "ada"))).toBe("refusal.sleepsOn");
    expect(box.ada()).toMatchObject({ usage: [], shock: { value: 0 } });
    box.advance(15 * MINUTE);
    box.start("wake", "ada");
    expect(verdictOf(box.start("sink", "ada", { depth: "deepSleep" }, MINIMAL))).toBe("willReach");
  });

  test.each([false, true])("isn't rolled anew after getting up before sleep comes (roused: %s)", (roused) => {
    const box = needing("deepSleep");
    box.start("sink", "ada", { depth: "deepSleep" }, FAILS);
    box.start("wake", "ada", { roused });
    expect(verdictOf(box.start("sink", "ada", { depth: "deepSleep" }))).toBe("willNeglect");
  });

  test("lets a Possibility help the power only after a Superior result", () => {
    const [dim, lucid] = [[HIGH], SUPERIOR].map((faces) => asleep(faces));
    for (const box of [dim, lucid]) box.ada().possibilities = 1;
    expect(dim.use({}, WORKS).wait).toBeNull();
    expect(lucid.use({}, [EVEN]).wait.stage).toBe("possibility");
  });

  test("may itself take a Possibility", () => {
    const box = needing("deepSleep", { ada: { possibilities: 1 } });
    const card = box.answer(box.start("sink", "ada", { depth: "deepSleep" }, FAILS), "ada", {}, [15]);
    expect([verdictOf(card), box.ada().under.willpower]).toEqual(["willReach", 8]);
  });

  test.each([
    [MINIMAL, 3, true],
    [MINIMAL, -3, false],
    [SUPERIOR, 3, false],
  ])("of %j has a modifier of %i queried as cards: %s", (faces, modifier, queried) => {
    expect(Boolean(lineOf(asleep(faces).use({ modifier }, WORKS), "trance.cards"))).toBe(queried);
  });
});

describe("a knocked-out psychic", () => {
  const knockedOut = (base) => needing("deepSleep", { ada: { ko: true }, base });

  test.each([[FAILS], [[...MINIMAL, ...WORKS]]])("has one try of a sleep power, with faces %j", (faces) => {
    const box = knockedOut();
    box.use({}, faces);
    expect(refusal(() => box.use())).toBe("hindrance.triedWhileOut");
  });

  test("has another the next time", () => {
    const box = knockedOut();
    box.use({}, FAILS);
    box.start("rest", "ada");
    typeOver(box, "ada", (state) => (state.ko = true));
    expect(verdictOf(box.use({}, FAILS))).toBe("neglects");
  });

  test.each([
    ["a rest", (box) => box.start("rest", "ada")],
    ["an edit by hand", (box) => typeOver(box, "ada", (state) => (state.ko = false))],
  ])("loses the power on coming to by %s", (_, comeTo) => {
    const box = knockedOut(A_DAY);
    box.use({}, [...MINIMAL, ...WORKS]);
    expect(box.ada().running).toHaveLength(1);
    comeTo(box);
    expect(box.ada().running).toEqual([]);
  });

  test("isn't woken by the blow, or at will", () => {
    const box = asleep(MINIMAL);
    box.start("damage", "ada", { total: 22 });
    box.advance(MINUTE - 1);
    expect(box.ada().under).toMatchObject({ depth: "deepSleep", wakesAt: null });
    expect(refusal(() => box.start("wake", "ada"))).toBe("hindrance.out");
  });
});

describe("waking", () => {
  test("a roused sleeper takes two rounds to wake, and is at −2 for six", () => {
    const box = asleep(MINIMAL);
    const total = () =>
      lineOf(box.start("roll", "ada", { trait: "mind" }, [EVEN]), "check.total").text.data.total.value;
    box.start("wake", "ada", { roused: true });
    expect(box.advance(10)).toBeNull();
    box.advance(10);
    box.advance(50);
    expect([box.ada().under, total()]).toEqual([null, 8]);
    box.advance(10);
    expect(total()).toBe(10);
  });

  test("a light trance is no way out of a sleep, or of the time that waking takes", () => {
    const box = asleep(MINIMAL);
    const lighter = () => refusal(() => box.start("sink", "ada", { depth: "lightTrance" }));
    expect(lighter()).toBe("hindrance.asleep");
    box.start("wake", "ada", { roused: true });
    expect(lighter()).toBe("refusal.waking");
  });

  test("a light trance that damage breaks takes its round to end", () => {
    const box = needing("lightTrance");
    box.start("sink", "ada", { depth: "lightTrance" });
    box.start("damage", "ada", { total: 8 }, FAILS);
    expect(refusal(() => box.start("wake", "ada"))).toBe("refusal.waking");
    box.advance(10);
    expect(box.ada().under).toBeNull();
  });

  test.each([
    ["waking at will", (box) => box.start("wake", "ada")],
    ["being roused", (box) => [box.start("wake", "ada", { roused: true }), box.advance(20)]],
    ["rising to a lighter trance", (box) => box.start("sink", "ada", { depth: "lightTrance" })],
  ])("a trance-only power ends on %s, and the others run on", (_, comeOut) => {
    const box = needing("deepTrance", { base: A_DAY });
    box.add("ada", box.ada(), [...box.figure("ada").items, powerOf([], A_DAY, {}, "plain")]);
    box.start("sink", "ada", { depth: "deepTrance" });
    for (const power of ["power", "plain"]) box.use({ power }, WORKS);
    comeOut(box);
    expect(box.ada().running.map(({ power }) => power)).toEqual(["plain"]);
    expect(box.openCards()).toEqual([]);
  });

  test("a sleeper isn't asked to maintain a power that needs them awake", () => {
    const box = sandboxWith([], { base: { duration: 18 } });
    box.use({}, WORKS);
    box.start("sink", "ada", { depth: "lightSleep" });
    expect([box.advance(box.ada().running[0].ends).wait, box.ada().running]).toEqual([null, []]);
  });
});

describe("a night's sleep", () => {
  /** Ada has used a Difficult power once, so it is at 9 until it resets to 7. */
  function tired(...options) {
    const box = sandboxWith([{ type: "difficult", amount: 5 }], { base: { duration: null } });
    box.add("ada", box.ada(), [...box.figure("ada").items, powerOf(options, { duration: null }, {}, "other")]);
    box.use({}, WORKS);
    return box;
  }
  const next = (box) => difficultyOf(box.use({}, WORKS));
  const wait = (box, times, seconds) => range(1, times).forEach(() => box.advance(seconds));

  test.each([HOUR, 20 * MINUTE, NIGHT / 2])("resets Difficult after eight hours in steps of %i seconds", (seconds) => {
    const box = tired();
    box.start("sink", "ada", { depth: "lightSleep" });
    wait(box, NIGHT / seconds, seconds);
    box.start("wake", "ada");
    expect(next(box)).toBe(7);
  });

  test("isn't two shorter ones", () => {
    const box = tired();
    for (const hours of [7, 2]) {
      box.start("sink", "ada", { depth: "lightSleep" });
      wait(box, hours, HOUR);
      box.start("wake", "ada");
    }
    expect(next(box)).toBe(9);
  });

  test("is prevented by an outbreak", () => {
    const box = tired({ type: "uncontrollable", amount: 12 });
    box.start("stress", "", {}, [1, HIGH]);
    expect(refusal(() => box.start("rest", "ada", { night: true }))).toBe("refusal.sleepless");
    box.pass(box.advance(NIGHT), "ada");
    expect(next(box)).toBe(9);
  });

  test("starts again after an outbreak in the middle of it", () => {
    const box = tired({ type: "uncontrollable", amount: 12 });
    box.start("sink", "ada", { depth: "lightSleep" });
    wait(box, 7, HOUR);
    box.start("stress", "", {}, [1, HIGH]);
    box.start("calm", "", { figure: "ada", power: "other" });
    wait(box, 2, HOUR);
    expect(box.ada().usage[0].today).toBe(1);
  });
});
