import { expect, test } from "vitest";
import { refusalOf, seeded } from "../../../src/rules/core";
import { netepic } from "../../../src/rules/netepic";
import { unworded } from "../support/words";
import { asked, declare, everyone, battleOf, powers, lineKeys, teach, verdicts } from "./support";

test("each turn asks an Ork psyker for power points, which last that turn and lock with his declaration", () => {
  const world = battleOf("weirdboy", "boyz");
  const card = world.newRound();
  expect(asked(card)).toEqual(["weirdboy"]);
  world.answer(card, "weirdboy", { powerPoints: 19 });
  expect(world.state("weirdboy").dice).toMatchObject({ value: 5, max: 5 });
  const next = world.newRound();
  expect(world.state("weirdboy").dice.value).toBe(2);
  declare(world, "weirdboy", [["waaaargh", 1]], [2]);
  expect(refusalOf(() => world.answer(next, "weirdboy", { powerPoints: 30 })).reason.key).toBe(
    "netepic.refusal.locked",
  );
  expect(world.pass(next, "weirdboy").wait).toBeNull();
});

test("a unit removed by hand scores once", () => {
  const world = battleOf("boyz");
  world.state("boyz").stands.value = 0;
  world.advance(0);
  expect(world.advance(0)).toBeNull();
  world.newRound();
  expect(world.encounter.state.score).toEqual({ blue: 2, red: 0 });
});

test.each([true, false])("ending the battle names the winner and clears it (restore: %s)", (restore) => {
  const world = battleOf("weirdboy");
  declare(world, "weirdboy", [["waaaargh", 2]], [1, 1]);
  world.start("setScore", "", { red: 5 });
  const card = world.start("endBattle", "", { restore });
  expect([verdicts(card), card.log[0].text.data.side.key]).toEqual([["victory"], "netepic.side.red"]);
  expect(world.state("weirdboy")).toMatchObject({ backlash: 0, stands: { value: Number(restore) }, scored: !restore });
  expect(world.encounter.state.score).toEqual({ blue: 0, red: 0 });
});

test("outside a battle a unit keeps its own turns", () => {
  const world = battleOf("weirdboy");
  expect(refusalOf(() => world.start("refresh", "weirdboy")).reason.key).toBe("netepic.refusal.inBattle");
  world.encounter = null;
  declare(world, "weirdboy", [["waaaargh", 2]], [1, 2]);
  world.start("refresh", "weirdboy");
  expect(lineKeys(declare(world, "weirdboy", [["waaaargh", 2]], [1, 2]))).toContain("scoresUntallied");
});

test("an edit resizes the pool without returning spent dice, and a whole unit stays whole", () => {
  const world = battleOf("librarian");
  declare(world, "librarian", [["quickening", 3]], [2, 2, 2]);
  const before = world.state("librarian");
  const state = { ...structuredClone(before), mastery: 4, stands: { value: 1, max: 3 } };
  netepic.recalculate(state, world.figure("librarian").items, before);
  expect(state).toMatchObject({ dice: { value: 2, max: 5 }, stands: { value: 3, max: 3 } });
});

test("every power grows in range or effect with its successes", () => {
  expect(powers.length).toBeGreaterThanOrEqual(21);
  const flat = powers.filter(({ state }) => !state.figures.some(({ step }) => step) && state.effect !== "stands");
  expect(flat.map(({ id }) => id)).toEqual(["purgeDaemon", "purgePsyker"]);
  expect(powers.filter(({ state }) => state.range.base > 0 && state.range.step === 0)).toEqual([]);
});

test("random battles leave no card stuck or unworded, and score each loss once", () => {
  const dice = seeded(8);
  const upTo = (sides) => dice({ count: 1, sides })[0];
  const pick = (list) => list[upTo(list.length) - 1];
  let played = 0;
  for (let battle = 0; battle < 12; battle++) {
    const world = battleOf(...everyone);
    for (const { id } of powers) {
      const who = pick(everyone);
      if (!world.figure(who).items.some((item) => item.id === id)) teach(world, who, id);
    }
    const cards = [];
    const attempt = (work) => expect(unworded(refusalOf(work)?.reason)).toEqual([]);
    for (let move = 0; move < 70; move++) {
      const who = pick(everyone);
      const known = world.figure(who).items.filter(({ kind }) => kind === "power");
      const card = cards.findLast(({ wait }) => wait);
      if (move % 14 === 13) cards.push(world.newRound());
      else if (card && upTo(2) === 1)
        attempt(() => world.answer(card, pick(asked(card)), { dice: upTo(2), powerPoints: upTo(25) }, dice));
      else if (known.length) {
        const declared = Array.from({ length: upTo(2) }, () => [
          pick(known).id,
          upTo(2),
          pick(["", "point", ...everyone]),
          pick([null, 10, 40]),
        ]);
        attempt(() => cards.push(declare(world, who, declared, dice)));
      }
    }
    for (const card of cards) while (card.wait) world.pass(card, asked(card)[0], dice);
    played += cards.length;
    expect(unworded(cards)).toEqual([]);
    const fallen = everyone.map((id) => world.state(id)).filter(({ stands }) => stands.value === 0);
    const lost = (of) =>
      fallen.filter(({ side }) => side === of).reduce((sum, { victoryPoints }) => sum + victoryPoints, 0);
    expect(world.encounter.state.score).toEqual({ blue: lost("red"), red: lost("blue") });
  }
  expect(played).toBeGreaterThan(150);
});
