import { describe, expect, test } from "vitest";
import { answerStart, anyOf, asFraction, asStored, chance, Forecasting, knownTable } from "../../../src/rules/core";
import { oddsOf, recordFrom, run, sidesIn, Table } from "../../../src/rules/core";
import { bestDice, chanceAgainst, scoresOf } from "../../../src/rules/tft/advice";
import { playTurn } from "../../../src/rules/tft/autoplay";
import { endings } from "../../../src/rules/tft/endings";
import { guess, modeGuesses, willGuesses } from "../../../src/rules/tft/guess";
import { studies } from "../../../src/rules/tft/lab";
import { meanWillsOdds } from "../../../src/rules/tft/odds";
import { attackOf } from "../../../src/rules/tft/plans/hand";
import { aimedAttack, plannedAttack } from "../../../src/rules/tft/starts";
import { adjDxOf, isPsion, willOf } from "../../../src/rules/tft/stats";
import { fighter, Fight, full, HIT, modes, psion, stab, win } from "./table";

const mode = (name) => modes.find((each) => each.name === name);
const DEFENCES = modes.filter(({ kind }) => kind === "defence");
const fractions = (chances) => recordFrom(Object.keys(chances), (name) => asFraction(chances[name]));

/** By figure, the fraction for each ending and mark. */
function endingsOf(table, start) {
  const forecast = new Forecasting(table, start, endings).finish();
  expect(forecast.plays).toBe(0);
  const named = ({ endings, marks }) => [...endings, ...marks].map(({ name, chance }) => [name, asFraction(chance)]);
  return Object.fromEntries(
    sidesIn(forecast, endings, start).map((side) => [side.figure, Object.fromEntries(named(side))]),
  );
}

const viewer = { knows: (id) => id !== "lurker", observes: (id) => id === "a" };

/** The table as the player of `a` knows it. */
function knownTo(fight, guessed) {
  fight.catalog = modes;
  const { rules, world } = knownTable(fight.table(), { viewer, guessing: guess, guessAt: () => guessed, acting: "a" });
  return new Table(rules, world, { isGM: false });
}

describe("an action's ending", () => {
  test("of an attribute roll", () => {
    const odds = oddsOf(new Fight({ a: psion(9) }), { action: "test", actor: "a", input: { modifier: 1 } }, endings);
    expect(fractions(odds.endings.a)).toEqual({ made: "1/2", missed: "1/2" });
  });

  // Three dice make 10 half of the time, and 11 five times in eight.
  test("of a Battle of Wills outside the cards", () => {
    const call = { action: "wills", actor: "a", input: { target: "b", x: 3 } };
    const { a, b } = oddsOf(new Fight({ a: psion(11), b: psion(10) }), call, endings).endings;
    expect(fractions(a)).toEqual({ success: "5/16", tie: "1/2", failure: "3/16" });
    expect(fractions(b)).toEqual({ unhurt: "11/16", beaten: "5/16" });
  });

  // Of 216 rolls to hit, 1 is triple, 3 are double and 104 are plain. One hit hurts, two stun and three kill, which
  // takes faces of 3, 4 and 5 or 6 when plain; 2 or more kills but for a double 2, and a triple 1 hurts.
  test("of a blow at armour", () => {
    const fight = new Fight({ a: fighter(10), b: fighter(8, { st: full(3), armour: 2 }) });
    const odds = oddsOf(fight, { action: "strike", actor: "a", input: { target: "b" } }, endings);
    const ways = { hurt: 104 + 1, unconscious: 104 + 3, dead: 104 * 2 + 3 * 4 + 5 };
    expect(odds.endings.b).toEqual({
      unhurt: chance(1296 - 105 - 107 - 225, 1296),
      ...recordFrom(Object.keys(ways), (name) => chance(ways[name], 1296)),
    });
    expect([asFraction(odds.marks.b.hit), asFraction(odds.endings.a.fumbled)]).toEqual(["1/2", "1/54"]);
  });

  test("goes on without a fizzled card that a player can't show", () => {
    const fight = new Fight({ a: fighter(10), b: psion(9) }).deal({ b: stab("a") });
    fight.next();
    fight.sender = { isGM: false };
    const odds = oddsOf(fight, { action: "strike", actor: "a", input: { target: "b" } }, endings);
    expect([odds.plays, asFraction(odds.endings.b.unhurt)]).toEqual([0, "1/2"]);
  });
});

describe("a planned attack", () => {
  // Equals on five dice each win one time in four. 2d+1 is 8 on 6 rolls of 36, 9 on 5, and 10 or more on 10.
  test("of the GM's own making ends as its dice say", () => {
    const own = { id: "own", name: "Own", kind: "attack", state: { cost: 20, effect: "damage", dice: 2, bonus: 1 } };
    const fight = new Fight({ b: psion(17, { st: full(10) }) });
    fight.add("a", psion(17), [own]);
    fight.newRound();
    expect(endingsOf(fight.table(), plannedAttack("a", "own", "b"))).toEqual({
      b: { unhurt: "3/4", hurt: "5/48", fallen: "1/24", unconscious: "5/144", dead: "5/72", hit: "1/4" },
      a: { empty: "1/1" },
    });
  });

  test.each(["Cruel Crush", "Mind Melding"])("with %s is the mean of the battles that play comes to", (attack) => {
    const figures = { a: psion(16), b: psion(13, { st: full(8), pool: { value: 3, max: 20 } }) };
    const battles = DEFENCES.filter(({ state }) => state.cost <= 3).map(({ name, state }) => {
      const fight = new Fight(figures).deal({ a: { attack, target: "b" }, b: { defence: name } });
      const card = fight.showAll(fight.next());
      const table = fight.table();
      const x = bestDice(table, "a");
      const odds = oddsOf(fight, { card, who: "a", input: { x } }, endings);
      const [attacker, target] = [table.figure("a"), table.figure("b")];
      const planned = { attacker, target, card: attackOf(attacker, mode(attack).id) };
      expect(chanceAgainst(table, planned, state.key)).toEqual(odds.marks.b.hit);
      return { ...odds.endings.b, ...odds.marks.b };
    });
    const fight = new Fight(figures).deal({});
    const mean = (name) => asFraction(anyOf(battles.flatMap((each) => each[name] ?? [])).div(battles.length));
    expect(endingsOf(fight.table(), plannedAttack("a", mode(attack).id, "b")).b).toEqual(
      recordFrom(Object.keys(battles[0]), mean),
    );
  });

  test("does nothing to a mind that it can't reach, or from a pool that can't pay", () => {
    const fight = new Fight({ a: psion(16, { pool: full(4) }), b: psion(10), c: fighter(9) }).deal({});
    const at = (name, target) => endingsOf(fight.table(), plannedAttack("a", mode(name).id, target))[target];
    expect([at("Mental Stab", "c"), at("Cortex Crush", "b")]).toEqual([{ unhurt: "1/1" }, { unhurt: "1/1" }]);
  });

  test("on an area reaches those who stand in it, as its picker says", () => {
    const figures = { a: psion(16), b: fighter(8, { iq: 9 }), near: fighter(8, { iq: 14 }), far: fighter(8) };
    const fight = new Fight(figures).deal({});
    fight.place("b", "near", 1);
    fight.place("b", "far", 3);
    const planned = endingsOf(fight.table(), plannedAttack("a", mode("Area Blast").id, "b"));
    expect(Object.keys(planned)).toEqual(["b", "near", "a"]);
    fight.plan("a", { attack: "Area Blast", target: "b" });
    const card = fight.showAll(fight.next());
    const x = bestDice(fight.table(), "a");
    const { b, near } = oddsOf(fight, { card, who: "a", input: { x } }, endings).marks;
    expect([planned.b.hit, planned.near.hit]).toEqual([asFraction(b.hit), asFraction(near.hit)]);
    const { attacker, defenders } = scoresOf(fight.table(), "a");
    expect(meanWillsOdds(attacker, defenders, x).success).toEqual(b.hit.add(near.hit).div(2));
  });
});

describe("a player's odds", () => {
  const SECRETS = [
    { state: psion(9, { st: full(4), psi: 2 }), plan: { defence: "Thorn Hedge" } },
    { state: psion(15, { st: full(30), psi: 12, armour: 4 }), plan: {} },
  ];

  test("for an area tell nothing of sheets, face-down defences or hidden figures", () => {
    const [one, other] = SECRETS.map(({ state, plan }, at) => {
      const fight = new Fight({ a: psion(16), b: state, c: state, ...(at && { lurker: fighter(9) }) });
      fight.deal({ a: { attack: "Area Blast", target: "b" }, b: plan, c: plan });
      if (at) fight.place("b", "lurker", 1);
      const planned = endingsOf(knownTo(fight), plannedAttack("a", mode("Area Blast").id, "b"));
      fight.show(fight.next(), "a");
      return [planned, endingsOf(knownTo(fight), aimedAttack("a", ["c"]))];
    });
    expect(one).toEqual(other);
    expect(one.map(Object.keys)).toEqual([
      ["b", "a"],
      ["c", "b", "a"],
    ]);
  });

  test("for a battle tell nothing of the victim's sheet or its face-down attack", () => {
    const [one, other] = [stab("a"), { target: "a", defence: "Mask Mind" }].map((plan, at) => {
      const fight = new Fight({ a: psion(16), b: { ...SECRETS[at].state, iq: 12 } }).deal({ a: stab("b"), b: plan });
      const { wait } = fight.showAll(fight.next());
      return endingsOf(knownTo(fight), answerStart(wait, "a", { x: 4 }));
    });
    expect(one).toEqual(other);
    expect(one.b).toHaveProperty("dead");
  });

  test("for a battle outside the cards hold neither side's unseen score", () => {
    const memoryOf = (iq, [actor, target]) => {
      const fight = new Fight({ a: psion(12), b: psion(iq) });
      const wait = asStored(fight.start("wills", actor, { target, x: 3 }, [2, 2, 2]).wait);
      endings.asKnown(wait, knownTo(fight, { iq: 11 }), viewer);
      return [wait.memory.attack.attribute, wait.memory.will];
    };
    expect([memoryOf(9, "ab"), memoryOf(15, "ab"), memoryOf(15, "ba")]).toEqual([
      [12, 11],
      [12, 11],
      [11, 12],
    ]);
  });
});

describe("a guess", () => {
  const guessed = (fight) => knownTo(fight, { iq: 9, psi: 2 }).figure("b");

  test("at IQ stands until the order of action gives it away, and one at PSI always does", () => {
    const fight = new Fight({ a: psion(16), b: psion(13) }).deal({ a: {} });
    const scores = () =>
      [false, true].map((touch) => [willOf(guessed(fight).state, touch), ...willGuesses(fight.table(), "b", touch)]);
    expect(scores()).toEqual([
      [9, "iq"],
      [2, "psi"],
    ]);
    fight.plan("b", { decoys: ["a"] });
    expect(scores()).toEqual([[13], [2, "psi"]]);
    expect(modeGuesses(fight.table(), "b", mode("Mental Stab").state)).toEqual(["st.value"]);
  });

  test("takes a figure with a pool for a psion, with the compendium's defences and none of its own", () => {
    const fight = new Fight({ a: psion(16), c: fighter(9) });
    fight.add("b", psion(13), [{ id: "own", name: "Own", kind: "defence", state: {} }]);
    expect([guessed(fight), knownTo(fight).figure("c")].map(({ state }) => isPsion(state))).toEqual([true, false]);
    expect(guessed(fight).allItems.map(({ name }) => name)).toEqual(DEFENCES.map(({ name }) => name));
  });

  test("is as dizzy as a card has made it", () => {
    const fight = new Fight({ a: psion(16), b: psion(13, { adjDx: 14 }) });
    fight.deal({ a: { attack: "Psychic Blast", target: "b" }, b: {} });
    fight.answer(fight.showAll(fight.next()), "a", { x: 3 }, win(5));
    const { state } = guessed(fight);
    expect([willOf(state), adjDxOf(state)]).toEqual([9 - 3, 14 - 3]);
  });

  test("keeps its place in the order, so a slow fighter's turn has come", () => {
    const fight = new Fight({ a: fighter(8), b: fighter(7), dead: fighter(12, { st: { value: 0, max: 9 } }) }).deal({});
    fight.next();
    const known = knownTo(fight);
    const odds = oddsOf({ table: () => known }, { action: "strike", actor: "a", input: { target: "b" } }, endings);
    expect(asFraction(odds.marks.b.hit)).toBe("7/27");
  });

  test("has this turn's hits, which count towards a fall", () => {
    const fight = new Fight({ a: fighter(12), b: fighter(7) }).deal({});
    fight.next();
    fight.start("strike", "a", { target: "b" }, [...HIT, 4]);
    expect(guessed(fight).state.hits).toBe(4);
  });
});

describe("the lab", () => {
  test("studies a mode against the defences that its target can raise", () => {
    const fight = new Fight({ a: psion(17) });
    fight.add("b", psion(17), [mode("Sealed Vault")]);
    fight.newRound();
    const table = fight.table();
    const work = studies[1].exact(table, {
      first: table.figure("a"),
      second: table.figure("b"),
      power: mode("Psychic Blast").id,
    });
    let step = work.next();
    while (!step.done) step = work.next();
    expect(asFraction(step.value.outcomes.first)).toBe("1/4");
  });

  test("has a fallen fighter spend the turn standing up", () => {
    const table = new Fight({ a: fighter(12, { fallen: true }), b: fighter(9) }).deal({}).table();
    run(playTurn(table, { plans: [], strikes: { a: "b", b: "a" } }), ({ count }) => Array(count).fill(3));
    const [a, b] = [table.figure("a").state, table.figure("b").state];
    expect([a.fallen, a.st.value, b.st.value]).toEqual([false, 17, 20]);
  });
});
