import { describe, expect, test } from "vitest";
import { ALWAYS, anyOf, asNumber, chance, enumerate, range, run, scripted } from "../../../src/rules/core";
import { play } from "../../../src/rules/core/play";
import { chainsOf, rollDie, rollPossibility } from "../../../src/rules/torg/checks/chains";
import { bonusOf, POSSIBILITY_FLOOR } from "../../../src/rules/torg/checks/die";
import { chanceOfBonus, levelOdds, MOST_BONUS, strainOdds } from "../../../src/rules/torg/odds";
import { isOut } from "../../../src/rules/torg/stats";
import { refusal, sandboxWith } from "./support";

const rollers = [true, false].flatMap((rated) => [true, false].map((skilled) => ({ rated, skilled })));

describe.each(rollers)("rated $rated, skilled $skilled", (roller) => {
  test.each([false, true])("the odds are those of the die itself (Possibility %s)", (possibility) => {
    function* bonus() {
      return bonusOf((yield* rollDie(roller)) + (possibility ? yield* rollPossibility(roller) : 0));
    }
    // A play cut off after four dice has passed 30, and so has a bonus of 9 or more.
    const { of, outcomes, cut } = enumerate(bonus, (result) => result, 4);
    for (const least of range(-13, 9)) {
      const counted = anyOf([cut, ...outcomes.filter((each) => each >= least).map(of)]);
      expect(chanceOfBonus(roller, least, possibility).toFraction()).toBe(counted.toFraction());
    }
  });

  describe.each([
    { rule: rollDie, floor: 1 },
    { rule: rollPossibility, floor: POSSIBILITY_FLOOR },
  ])("whole chains, from $floor", ({ rule, floor }) => {
    function chancesOf(totals) {
      const { rolls, outOf } = chainsOf(roller, floor, totals);
      return rolls.map(({ faces, ways }) => {
        const dice = scripted(faces);
        const kind = totals.kindOf(run(rule(roller), dice));
        expect(dice.left).toEqual([]);
        return { kind, odds: chance(ways, outOf) };
      });
    }

    test.each([-3, 7, 10, 20, 21, 30])("stand for every play, where all from %i on are alike", (last) => {
      const kindOf = (total) => Math.min(total, last);
      // A play cut off after three dice has reached 30.
      const { of, cut } = enumerate(() => rule(roller), kindOf, 3);
      const chains = chancesOf({ kindOf, last });
      expect(anyOf(chains.map(({ odds }) => odds)).toFraction()).toBe("1");
      for (const { kind, odds } of chains) {
        expect(odds.toFraction()).toBe((kind === last ? of(kind).add(cut) : of(kind)).toFraction());
      }
    });

    test("leave out only a far tail, where no two totals are alike", () => {
      const chains = chancesOf({ kindOf: (total) => total, last: 1, isEndless: true });
      const { of } = enumerate(() => rule(roller), Number, 3);
      for (const { kind, odds } of chains.filter(({ kind }) => kind <= 30)) expect(odds.equals(of(kind))).toBe(true);
      expect(asNumber(anyOf(chains.map(({ odds }) => odds)))).toBeGreaterThan(1 - 1 / 25_000);
    });
  });
});

test("the levels add up to certainty, no bonus is out of reach, and the limit is refused", () => {
  expect(anyOf(Object.values(levelOdds({ ...rollers[0], value: 13 }, 17))).equals(ALWAYS)).toBe(true);
  expect(chanceOfBonus(rollers[0], MOST_BONUS).gt(0)).toBe(true);
  expect(refusal(() => chanceOfBonus(rollers[0], MOST_BONUS + 1))).toBe("refusal.beyondOdds");
});

test("strain's odds are those of play", () => {
  // An unskilled Ord never rolls again, so every roll can be played.
  const box = sandboxWith([{ type: "uncontrollable", amount: 25 }], {
    base: { strain: 13 },
    ada: { rated: false, k: true },
  });
  function* outbreak() {
    const table = box.table();
    yield* play(table, null, { kind: "start", action: "stress", actor: "", input: {} });
    return table.figure("ada").state;
  }
  const odds = strainOdds(box.ada(), 13);
  const tests = { harmed: ({ shock }) => shock.value > 0, out: isOut, wounded: ({ wounds }) => wounds.value > 0 };
  for (const [what, holds] of Object.entries(tests)) {
    expect(odds[what].toFraction()).toBe(enumerate(outbreak, holds).of(true).toFraction());
  }
});
