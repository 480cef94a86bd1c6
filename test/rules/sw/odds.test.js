import fc from "fast-check";
import { expect, test } from "vitest";
import { ALWAYS, asFraction, enumerate, NEVER, Table } from "../../../src/rules/core";
import { sw } from "../../../src/rules/sw";
import { afterRound, MOST_RESERVE, psychicAttack } from "../../../src/rules/sw/combat/psychic-attack";
import { studies } from "../../../src/rules/sw/lab";
import { breakOdds, d20Odds, duelOdds } from "../../../src/rules/sw/odds";
import { powerSave } from "../../../src/rules/sw/powers/effort";
import { psychic, refusal, scene, score } from "./support";

test.each([-10, -1, 0, 3, 20])("a save at %i agrees with enumeration", (focus) => {
  const every = enumerate(
    () => powerSave({ focus, enhancer: false, fuel: 5 }, 14),
    ({ success }) => success,
  );
  expect(asFraction(d20Odds(focus, 14))).toBe(asFraction(every.of(true)));
});

/** Plays the real actions under every roll. That is slow, so the fights are short. */
function compare(box, study, second) {
  const picks = (table) => ({ first: table.figure("ann"), second: table.figure(second), power: "telepathy" });
  const fresh = () => new Table(sw, box);
  const table = fresh();
  const every = enumerate(
    () => {
      const played = fresh();
      return study.trial(played, picks(played));
    },
    ({ outcome }) => outcome,
  );
  return { every, exact: study.exact?.(table, picks(table)) };
}

test.each([
  ["a duel", psychic({ strength: score(5), wisdom: score(20), level: 0 }), { strength: score(1), wisdom: score(19) }],
  ["breaking a will", { wisdom: score(16) }, { strength: score(3), level: 0, intelligence: score(3) }],
])("the lab's exact odds of %s agree with its trials under every roll", (_, theirs, ours) => {
  const box = scene(ours);
  box.add("bob", theirs);
  const { every, exact } = compare(box, studies[0], "bob");
  for (const [outcome, odds] of Object.entries(exact.outcomes)) {
    expect([outcome, asFraction(odds)]).toEqual([outcome, asFraction(every.of(outcome))]);
  }
});

/** Every damage that an attack can do, with its chance. */
function damageOdds(attacker, defender) {
  const every = enumerate(
    () => psychicAttack(attacker, defender),
    ({ damage }) => damage,
  );
  return every.outcomes.map((damage) => [{ damage }, every.of(damage)]);
}

/** Follows a fight round by round. `round` gives each way that one can go: an ending, or the next state. */
function follow(start, round) {
  const known = new Map();
  const endings = (state) => {
    if (typeof state === "string") return { [state]: ALWAYS };
    if (!known.has(`${state}`)) {
      const total = {};
      for (const [next, odds] of round(state)) {
        for (const [end, then] of Object.entries(endings(next))) total[end] = odds.mul(then).add(total[end] ?? NEVER);
      }
      known.set(`${state}`, total);
    }
    return known.get(`${state}`);
  };
  return (end) => asFraction(endings(start)[end] ?? NEVER);
}

const minds = fc.record({
  psychic: fc.constant(true),
  level: fc.integer({ min: 0, max: 9 }),
  wisdom: fc.integer({ min: 3, max: 18 }),
  focus: fc.integer({ min: -2, max: 2 }),
  enhancer: fc.boolean(),
  fuel: fc.integer({ min: 1, max: 9 }),
});

test.each(fc.sample(fc.tuple(minds, minds), { seed: 7, numRuns: 12 }))("fight %# agrees with enumeration", (a, b) => {
  const [out, back] = [damageOdds(a, b), damageOdds(b, a)];
  const duel = follow([a.fuel, b.fuel], ([ours, theirs]) =>
    out.flatMap(([made, p]) =>
      back.map(([met, q]) => {
        const left = [
          afterRound({ ...a, fuel: ours }, made, met).left,
          afterRound({ ...b, fuel: theirs }, met, made).left,
        ];
        return [left[0] ? (left[1] ? left : "first") : left[1] ? "second" : "bothDie", p.mul(q)];
      }),
    ),
  );
  for (const end of ["first", "second", "bothDie"]) expect(asFraction(duelOdds(a, b)[end])).toBe(duel(end));

  const victim = (wisdom) => ({ ...b, psychic: false, wisdom });
  const breaking = follow([a.fuel, b.wisdom], ([fuel, wisdom]) => {
    if (fuel === 1) return [["holds", ALWAYS]];
    return damageOdds(a, victim(wisdom)).map(([met, odds]) => {
      const { left, fate } = afterRound(victim(wisdom), null, met);
      return [fate === "alive" ? [fuel - 1, left] : fate, odds];
    });
  });
  for (const end of ["robot", "dead", "holds"])
    expect(asFraction(breakOdds(a, victim(b.wisdom))[end])).toBe(breaking(end));
});

test("the study of a power counts both saves", () => {
  const { every } = compare(scene({ consequence: "stunned" }), studies[1], "ogre");
  expect(["first", "second", "neither"].map((each) => asFraction(every.of(each)))).toEqual([
    "49/200",
    "21/200",
    "13/20",
  ]);
});

test("a duel with no hits lasts as long as the lesser fuel, and a huge one is refused", () => {
  const mind = (fuel) => ({ psychic: true, level: 0, wisdom: 30, focus: 0, enhancer: false, fuel });
  expect(duelOdds(mind(7), mind(9)).rounds).toBe(7);
  expect(refusal(() => duelOdds(mind(MOST_RESERVE + 1), mind(9))).why).toBe("tooLong");
});
