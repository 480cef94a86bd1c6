import fc from "fast-check";
import { expect, test } from "vitest";
import { asFraction, enumerate, NEVER, oddsOf, Table } from "../../../src/rules/core";
import { sw } from "../../../src/rules/sw";
import { MOST_RESERVE } from "../../../src/rules/sw/combat/psychic-attack";
import { endings } from "../../../src/rules/sw/endings";
import { studies } from "../../../src/rules/sw/lab";
import { breakOdds, d20Odds, duelOdds } from "../../../src/rules/sw/odds";
import { isDead, mindOf } from "../../../src/rules/sw/stats";
import { psychic, refusal, scene, score } from "./support";

test.each([
  [-10, "0/1"],
  [-1, "3/10"],
  [3, "1/2"],
  [20, "1/1"],
])("a d20 at %i reaches 14 with the chance %s", (bonus, odds) => expect(asFraction(d20Odds(bonus, 14))).toBe(odds));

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

const fighters = fc
  .record({
    level: fc.integer({ min: 0, max: 9 }),
    wisdom: fc.integer({ min: 3, max: 18 }).map((value) => score(value)),
    intelligence: fc.integer({ min: 3, max: 18 }).map((value) => score(value)),
    enhancerPresent: fc.boolean(),
    strength: fc.integer({ min: 2, max: 8 }).map((value) => score(value)),
  })
  .map(psychic);

const toTheDeath = { ...endings, answer: () => ({ toEnd: true }) };

test.each(fc.sample(fc.tuple(fighters, fighters), { seed: 7, numRuns: 12 }))("fight %# agrees with play", (a, b) => {
  const box = scene(a);
  box.add("bob", b);
  box.add("ogre", { wisdom: b.wisdom });
  const table = box.table();
  const [ann, bob, ogre] = ["ann", "bob", "ogre"].map((id) => mindOf(table, table.figure(id)));
  const attack = (target, policy) =>
    oddsOf(box, { action: "attack", actor: "ann", input: { target, toEnd: true } }, policy);

  const duel = attack("bob", toTheDeath).chancesBy((end) => `${isDead(end.after("ann"))} ${isDead(end.after("bob"))}`);
  const { first, second, bothDie } = duelOdds(ann, bob);
  const played = ["false true", "true false", "true true"].map((deaths) => duel.get(deaths) ?? NEVER);
  expect([first, second, bothDie].map(asFraction)).toEqual(played.map(asFraction));

  const { robot = NEVER, dead = NEVER } = attack("ogre", endings).endings.ogre;
  const run = breakOdds(ann, ogre);
  expect([run.robot, run.dead].map(asFraction)).toEqual([robot, dead].map(asFraction));
});

test("the study of a power counts both saves, exactly and in its trials", () => {
  const { every, exact } = compare(scene({ consequence: "stunned" }), studies[1], "ogre");
  let step = exact.next();
  while (!step.done) step = exact.next();
  const { outcomes, harmed } = step.value;
  const expected = { first: "49/200", second: "21/200", neither: "13/20" };
  for (const [outcome, odds] of Object.entries(expected)) {
    expect([every.of(outcome), outcomes[outcome]].map(asFraction)).toEqual([odds, odds]);
  }
  expect(asFraction(harmed)).toBe("13/20");
});

test.each([
  ["one too long to work out", psychic({ fuel: "hitPoints", hitPoints: score(MOST_RESERVE + 1) })],
  ["one with a figure marked Defeated, who lets no run of attacks go on", { wisdom: score(9), defeated: true }],
])("of fights, the lab plays %s", (_, state) => {
  const box = scene();
  box.add("bob", state);
  const table = box.table();
  expect(studies[0].exact(table, { first: table.figure("ann"), second: table.figure("bob") })).toBeNull();
});

test("a duel with no hits lasts as long as the lesser fuel, and a huge one is refused", () => {
  const mind = (fuel) => ({ psychic: true, level: 0, wisdom: 30, focus: 0, enhancer: false, fuel });
  expect(duelOdds(mind(7), mind(9)).rounds).toBe(7);
  expect(refusal(() => duelOdds(mind(MOST_RESERVE + 1), mind(9))).why).toBe("tooLong");
});
