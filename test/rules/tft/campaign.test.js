import { describe, expect, test } from "vitest";
import { DAY, HOUR, range } from "../../../src/rules/core";
import { tft } from "../../../src/rules/tft";
import { likelySides } from "../../../src/rules/tft/campaign/duels";
import { wound } from "../../../src/rules/tft/harm/wounds";
import { loadPack } from "../../../tools/packs/load";
import { Fight, fighter, full, guard, HIT, keysOn, modes, psion, refusal, stab, win } from "./table";

const entry = (pack, kind, name) => ({
  id: name,
  name,
  kind,
  state: loadPack("tft", pack).find((each) => each.name === name).system,
});
const talent = (name) => entry("talents", "ability", name);
const hurt = (value, more) => fighter(10, { st: { value, max: 12 }, side: "us", ...more });
const st = (fight, id) => fight.state(id).st.value;
const xp = (fight, id) => fight.state(id).experience;

/** With the clock started for whoever is hurt. */
function party(figures, settings) {
  const fight = new Fight(figures, settings);
  fight.catalog = modes;
  fight.advance(0);
  return fight;
}

describe("natural healing", () => {
  test("gives one hit in two days", () => {
    const fight = party({ a: hurt(5) });
    fight.advance(2 * DAY - 1);
    expect(st(fight, "a")).toBe(5);
    fight.advance(1);
    expect(st(fight, "a")).toBe(6);
  });

  test("gives a fortnight one card, the same as fourteen days, and goes back with the clock", () => {
    const cast = () => party({ a: hurt(1, { fallen: true }), b: hurt(9), dead: hurt(0) });
    const [jump, daily] = [cast(), cast()];
    const cards = jump.cards.length;
    const card = jump.advance(14 * DAY);
    range(1, 14).forEach(() => daily.advance(DAY));
    for (const fight of [jump, daily]) expect(["a", "b", "dead"].map((id) => st(fight, id))).toEqual([8, 12, 0]);
    expect(jump.cards).toHaveLength(cards + 1);
    expect(keysOn(card)).toEqual(["tft.healing.heals", "tft.healing.comesRound", "tft.healing.heals"]);
    expect(card.log.map(({ only }) => only)).toEqual(["a", "a", "b"]);
    expect(tft.statusesOf(jump.state("a"))).toEqual([]);
    jump.advance(-14 * DAY);
    expect([st(jump, "a"), st(jump, "b")]).toEqual([1, 9]);
  });

  test("starts with the wound, which needs no catch-up", () => {
    const fight = party({ a: fighter(14), b: hurt(12) });
    fight.advance(DAY);
    fight.start("strike", "a", { target: "b" }, [...HIT, 3]);
    expect([fight.advance(0), fight.advance(DAY)]).toEqual([null, null]);
    fight.advance(DAY);
    expect(st(fight, "b")).toBe(10);
  });

  test.each([
    [{ hits: 2, days: 1 }, true, 11],
    [{ hits: 0, days: 1 }, true, 3],
    [{ hits: 2, days: 1 }, false, 3],
  ])("at the GM's rate of %o, resting %s, makes ST 3 into %i in four days", (healing, resting, expected) => {
    const fight = party({ a: hurt(3, { resting }) }, { healing });
    fight.advance(4 * DAY);
    expect(st(fight, "a")).toBe(expected);
  });

  test("is on the card of a rest, for everyone", () => {
    const fight = party({ a: hurt(9), b: hurt(2) });
    fight.start("rest", "a", { minutes: 14 * 24 * 60 });
    expect([st(fight, "a"), st(fight, "b"), fight.advance(0)]).toEqual([12, 9, null]);
  });
});

describe("aid", () => {
  function ward(name, figures) {
    const fight = party(figures);
    fight.add("doctor", hurt(12), [talent(name)]);
    return fight;
  }

  test.each([
    ["Physicker", 2],
    ["Master Physicker", 3],
  ])("from a %s heals %i of each friend's hits, once", (name, hits) => {
    const fight = ward(name, { a: hurt(1), b: hurt(11), foe: hurt(5, { side: "them" }), dead: hurt(0) });
    const card = fight.start("aid", "doctor");
    expect(["a", "b", "foe", "dead"].map((id) => st(fight, id))).toEqual([1 + hits, 12, 5, 0]);
    expect(keysOn(card)).toContain("tft.healing.comesRound");
    expect(refusal(() => fight.start("aid", "doctor"))).toBe("noPatients");
    expect(refusal(() => fight.start("aid", "doctor", { patients: ["a"] }))).toBe("treated");
    expect(refusal(() => fight.start("useAbility", "doctor", { ability: name, targets: ["a"] }))).toBe("treated");
    expect(refusal(() => fight.start("aid", "doctor", { patients: ["dead"] }))).toBe("noWounds");
    expect(refusal(() => fight.start("aid", "b", { patients: ["foe"] }))).toBe("noPhysicker");
    fight.undo(card);
    fight.start("useAbility", "doctor", { ability: name });
    expect(st(fight, "a")).toBe(1 + hits);
  });

  test("after the next fight heals only its wounds", () => {
    const fight = ward("Master Physicker", { a: hurt(4), foe: fighter(14) });
    fight.start("aid", "doctor");
    fight.advance(4 * DAY);
    fight.start("strike", "foe", { target: "a" }, [...HIT, 1]);
    fight.start("aid", "doctor");
    expect(st(fight, "a")).toBe(4 + 3 + 2 - 1 + 1);
  });

  test("waits until no enemy stands", () => {
    const fight = ward("Physicker", { a: hurt(4), foe: fighter(14) }).deal({});
    expect(refusal(() => fight.start("aid", "doctor"))).toBe("fighting");
    fight.type("foe", { st: { value: 1 } }).start("aid", "doctor");
    expect([st(fight, "a"), fight.advance(0)]).toEqual([6, null]);
  });

  test("and a potion, which heals one hit and is used up, add up", () => {
    const fight = party({ a: hurt(1) });
    fight.add("doctor", hurt(12), [talent("Physicker"), entry("kit", "kit", "Healing Potion")]);
    const drink = () => fight.start("useKit", "doctor", { kit: "Healing Potion", targets: ["a"] });
    drink();
    expect([st(fight, "a"), refusal(drink)]).toEqual([2, "noneLeft"]);
    fight.start("aid", "doctor");
    expect(st(fight, "a")).toBe(4);
  });
});

describe("a fight earns", () => {
  const strike = (fight, target, face) => fight.start("strike", "a", { target }, [...HIT, face]);
  const cast = (settings) =>
    party({ a: hurt(12), friend: hurt(12), foe: hurt(7, { side: "them", armour: 2 }) }, settings);

  test("a point for each hit past armour and 10 for felling a foe, in one entry, with Undo", () => {
    const fight = cast();
    strike(fight, "foe", 2);
    expect(fight.state("a").ledger).toEqual([]);
    const first = strike(fight, "foe", 5);
    const second = strike(fight, "foe", 5);
    expect(fight.state("a")).toMatchObject({ experience: 16, ledger: [{ points: 16, reason: "tft.ledger.fight" }] });
    fight.undo(second);
    expect(fight.state("a")).toMatchObject({ experience: 3, ledger: [{ points: 3 }] });
    fight.undo(first);
    expect(fight.state("a")).toMatchObject({ experience: 0, ledger: [] });
  });

  test("a new entry for a later fight, at the GM's rates", () => {
    const fight = cast({ earnings: { hit: 5, felled: 0, battle: 0 } });
    strike(fight, "foe", 3);
    fight.advance(HOUR);
    strike(fight, "foe", 4);
    expect(fight.state("a").ledger.map(({ points }) => points)).toEqual([5, 10]);
  });

  test("nothing on a friend, the unconscious or the hidden", () => {
    const fight = cast();
    strike(fight, "friend", 4);
    fight.add("down", hurt(1, { side: "them" }));
    strike(fight, "down", 4);
    expect([xp(fight, "a"), st(fight, "friend"), st(fight, "down")]).toEqual([0, 8, -3]);
    fight.hidden.add("foe");
    const table = fight.table();
    wound(table, table.figure("foe"), 3, table.figure("a"));
    expect(table.events.map(({ type }) => type)).toEqual(["damaged"]);
  });

  test("a psion 3 for a battle that is won, and its damage", () => {
    const fight = party({ a: psion(16), b: psion(12) }).deal({ a: stab("b"), b: guard });
    fight.answer(fight.showAll(fight.next()), "a", { x: 3 }, [...win(2), 2, 2]);
    expect([xp(fight, "a"), xp(fight, "b")]).toEqual([3 + 5, 0]);
  });
});

describe("the next fight", () => {
  function felled() {
    const fight = party({ a: fighter(12, { damage: { dice: 2, bonus: 0 } }), b: fighter(9) }).deal({});
    fight.next();
    fight.start("strike", "a", { target: "b" }, [...HIT, 4, 4]);
    return fight;
  }
  function fallenInNext(fight) {
    fight.encounter = null;
    fight.advance(HOUR);
    return fight.deal({}).state("b").fallen;
  }

  test("finds on its feet one who was felled in the last, as the next turn doesn't", () => {
    expect([fallenInNext(felled()), felled().deal({}).state("b").fallen]).toEqual([false, true]);
  });

  test("leaves on the ground one who was laid there by hand", () => {
    expect(fallenInNext(felled().type("b", { fallen: false }).type("b", { fallen: true }))).toBe(true);
  });

  test("finds a latecomer's weapons in hand", () => {
    const fight = felled();
    fight.add("late", fighter(9), [{ id: "axe", name: "Axe", kind: "weapon", state: { dropped: 1 } }]);
    expect(fight.deal({}).figure("late").items[0].state.dropped).toBe(0);
  });
});

describe("a duel", () => {
  const withTotal = (total, more) => ({ st: full(10), dx: total - 20, iq: 10, ...more });

  test.each([
    ["deathMatch", [35, 35], 50, 50],
    ["deathMatch", [35, 36], 100, 50],
    ["deathMatch", [28, 28], 50, 100],
    ["arena", [40, 40], 30, 20],
  ])("%s of a 32 against %o gives the winner %i and a living loser %i", (kind, [b, c], won, lost) => {
    const fight = party({ a: withTotal(32), b: withTotal(b), c: withTotal(c, { st: { value: 0, max: 10 } }) });
    fight.start("duelAward", "", { kind, winners: ["a"], losers: ["b", "c"] });
    expect(["a", "b", "c"].map((id) => xp(fight, id))).toEqual([won, lost, 0]);
  });

  test("is the GM's to award, to sides that make sense", () => {
    const fight = party({ a: hurt(5), dead: hurt(0) });
    const award = (input) => refusal(() => fight.start("duelAward", "", input));
    expect(tft.actions.duelAward.by).toBe("gm");
    expect([{}, { winners: ["a"], losers: ["a"] }, { winners: ["dead"] }].map(award)).toEqual([
      "nobody",
      "bothSides",
      "noAward",
    ]);
  });

  test("is taken to be won by the side that still stands", () => {
    const fight = party({ foe: hurt(1, { side: "them" }), a: hurt(5), b: hurt(0) }).deal({});
    expect(likelySides(fight.table())).toEqual({ winners: ["a", "b"], losers: ["foe"] });
  });
});

describe("an attribute point", () => {
  const withTotal = (total, more) => ({ st: full(total - 20), dx: 10, iq: 10, experience: 5000, ...more });
  const raise = (fight, attribute) => fight.start("raise", "a", { attribute });

  test.each([
    [33, 125],
    [36, 125],
    [37, 250],
    [40, 250],
    [41, 1000],
    [45, 1000],
    [46, 3000],
    [50, 3000],
  ])("that makes a total of %i costs %i", (total, price) => {
    const fight = party({ a: withTotal(total - 1) });
    raise(fight, "dx");
    expect(fight.state("a")).toMatchObject({ dx: 11, experience: 5000 - price, ledger: [{ points: -price }] });
  });

  test("costs 100, eight times at most, on the duelling game's chart", () => {
    const fight = party({ a: withTotal(32) }, { attributePrices: [{ upTo: 40, price: 100 }] });
    range(1, 8).forEach(() => raise(fight, "st"));
    expect([xp(fight, "a"), refusal(() => raise(fight, "st"))]).toEqual([4200, "noPrice"]);
  });

  test.each([
    ["noPrice", withTotal(50), "st"],
    ["noPrice", withTotal(32), "st", { attributePrices: [] }],
    ["tooFew", withTotal(32, { experience: 124 }), "st"],
    ["atMost", withTotal(32, { maxIq: 10 }), "iq"],
    ["noPsion", withTotal(32), "psi"],
    ["down", withTotal(32, { st: { value: 0, max: 12 } }), "st"],
  ])("is refused as %s", (code, a, attribute, settings) => {
    expect(refusal(() => raise(party({ a }, settings), attribute))).toBe(code);
  });

  test("of ST keeps the wounds, and is undone whole", () => {
    const fight = party({ a: withTotal(32, { st: { value: 9, max: 12 } }) });
    const before = fight.state("a");
    const card = raise(fight, "st");
    expect(fight.state("a").st).toEqual({ value: 10, max: 13 });
    fight.undo(card);
    expect(fight.state("a")).toEqual(before);
  });

  test("of DX raises adjDX, and so the place in the order", () => {
    const fight = party({ b: fighter(8), a: withTotal(32, { adjDx: 8 }) });
    raise(fight, "dx");
    expect(fight.deal({}).order.initiatives).toEqual({ a: 9, b: 8 });
  });

  test.each([
    ["iq", null, 21],
    ["psi", null, 21],
    ["iq", 30, 30],
  ])("of %s adds one to a pool whose typed size is %s, and PSI counts in the total", (attribute, poolSize, size) => {
    const fight = party({ a: withTotal(34, { iq: 12, psi: 4, talent: 1, poolSize, pool: full(size) }) });
    raise(fight, attribute);
    expect(fight.state("a")).toMatchObject({ pool: full(size + 1), experience: 4000 });
  });
});

describe("the Psionics talent", () => {
  function student(state, items = [], settings = {}) {
    const fight = party({}, settings);
    const size = state.talent ? 4 + state.iq + 5 * state.talent : 0;
    fight.add("a", { psi: 4, pool: full(size), ...state }, items);
    return Object.assign(fight, { learn: () => fight.start("learnPsionics", "a") });
  }
  const names = (fight) => fight.figure("a").items.map(({ name }) => name);
  const lore = (iqPoints) => ({ id: "lore", name: "Lore", kind: "ability", state: { iqPoints } });

  test.each([
    [1, 12, 1, "trance", ["Psychic Blast", "Mind Melding", "Mental Stab", "Mask Mind", "Echo Hall"]],
    [2, 16, 3, "probe", ["Dominate Ego", "Cortex Crush", "Thorn Hedge", "Anchor Stone", "Sealed Vault"]],
    [3, 20, 5, "touch", ["Infernate", "Area Blast"]],
    [4, 24, 7, undefined, ["Cruel Crush"]],
  ])("at level %i needs IQ %i and %i IQ points in all, and gives %s", (level, iq, points, transfer, given) => {
    const talent = level - 1;
    expect(refusal(student({ talent, iq: iq - 1 }).learn)).toBe("needsIq");
    expect(refusal(student({ talent, iq }, [lore(iq - points + 1)]).learn)).toBe("needsIqPoints");
    const fight = student({ talent, iq }, [lore(iq - points)]);
    const card = fight.learn();
    expect(fight.state("a")).toMatchObject({ talent: level, pool: full(4 + iq + 5 * level), experience: 0 });
    expect(names(fight)).toEqual(["Lore", ...given]);
    const line = card.log.find(({ text }) => text.key === "tft.advance.transfer");
    expect(line?.text.data.mode.key.split(".").at(-1)).toBe(transfer);
    fight.undo(card);
    expect([fight.state("a").talent, names(fight)]).toEqual([talent, ["Lore"]]);
  });

  test("starts one who has no PSI at 3, which gives a range, and Undo takes that back", () => {
    const fight = student({ psi: 0, iq: 12 });
    const card = fight.learn();
    expect(tft.rollData(fight.state("a"))).toMatchObject({ psi: 3, range: 3, pool: 20 });
    fight.undo(card);
    expect(fight.state("a").psi).toBe(0);
  });

  test("warns of no range where the chart gives no PSI", () => {
    const fight = student({ psi: 0, iq: 12 }, [], {
      talentLevels: [{ iq: 12, iqPoints: 1, psi: 0, transfer: "none", modes: "" }],
    });
    expect(keysOn(fight.learn())).toContain("tft.advance.noRange");
  });

  test("gives no mode twice, even one that is renamed", () => {
    const known = modes.map((mode) => (mode.name === "Infernate" ? { ...mode, name: "Burning Hand" } : mode));
    const fight = student({ talent: 2, iq: 20 }, known);
    fight.learn();
    expect(names(fight)).toHaveLength(modes.length);
  });

  test.each([
    ["noLevel", 4, undefined],
    ["noLevel", 0, []],
    ["noSuchMode", 0, [{ iq: 1, iqPoints: 1, transfer: "none", modes: "Mask Mind, Mind Sprain" }]],
  ])("is refused as %s at level %i with the chart %j", (code, talent, talentLevels) => {
    expect(refusal(student({ talent, iq: 30 }, [], talentLevels && { talentLevels }).learn)).toBe(code);
  });
});
