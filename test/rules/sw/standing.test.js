import { expect, test } from "vitest";
import { HOUR } from "../../../src/rules/core";
import { sw } from "../../../src/rules/sw";
import { unworded } from "../support/words";
import { lineOf, power, psychic, scene, score, use } from "./support";

const HELD = [{ id: "p", name: "Levitation", power: "levitation", spell: null, subject: "" }];

/** Ann, and Bob, a psychic who has given one standing answer. */
function withBob(name, state = {}) {
  const box = scene({}, [power("telepathy", { resisted: true })]);
  box.add("bob", psychic({ standingAnswers: [name], ...state }));
  return box;
}
const attack = (box, faces, input) => box.start("attack", "ann", { target: "bob", ...input }, faces);
const wound = (box, faces) => box.start("damage", "bob", { points: 1 }, faces);
const fuel = (box) => box.state("bob").strength.value;

test("each is worded", () => {
  expect(unworded(sw.standingAnswers.map((name) => ({ key: `sw.standing.${name}` })))).toEqual([]);
});

test("always saving is for a foe's power, and accepting for a friend's", () => {
  const at = (name, side, faces) => use(withBob(name, { side }), faces, { target: "bob" });
  expect(lineOf(at("alwaysSave", "foes", [20, 14]), "resist.made")).toBeDefined();
  expect(lineOf(at("acceptFriends", "party", [20]), "unresisted")).toBeDefined();
  const asked = [at("alwaysSave", "party", [20]), at("acceptFriends", "foes", [20])];
  expect(asked.map(({ wait }) => wait.stage)).toEqual(["resist", "resist"]);
});

test("concentration is kept up or let go unasked, but a last point is asked for", () => {
  const [holds, drops] = ["alwaysHold", "alwaysLetGo"].map((name) => withBob(name, { held: HELD, strength: score(2) }));
  wound(holds, [14]);
  wound(drops);
  expect([holds, drops].map((box) => [box.state("bob").held.length, fuel(box)])).toEqual([
    [1, 1],
    [0, 2],
  ]);
  expect(wound(holds).wait.stage).toBe("hold");
});

test("striking back is for one round, and never takes a last point unasked", () => {
  const [always, never] = ["alwaysStrikeBack", "neverStrikeBack"].map((name) => withBob(name, { strength: score(2) }));
  const cards = [attack(always, [1, 1], { toEnd: true }), attack(never, [1])];
  expect([...cards.map(({ wait }) => wait), fuel(always), fuel(never)]).toEqual([null, null, 1, 2]);
  expect(attack(always).wait.stage).toBe("strikeBack");
});

test("a run of attacks goes on, or stops after one", () => {
  const run = (name, faces) => attack(withBob(name, { fuel: null }), faces, { toEnd: true });
  expect(lineOf(run("alwaysEndure", [1, 20, 6, 20, 6]), "dies")).toBeDefined();
  expect(run("neverEndure", [1]).wait).toBeNull();
});

test("a last point is kept in a duel", () => {
  const box = withBob("neverLastPoint", { strength: score(2) });
  const card = box.answer(attack(box, [], { toEnd: true }), "bob", { toEnd: true }, [1, 1, 1]);
  expect([card.wait, fuel(box)]).toEqual([null, 1]);
});

test("spare time is used, once that answer is given on a card", () => {
  const box = withBob("alwaysSave", { strength: score(2, 12), fuelSince: 0 });
  const card = box.advance(HOUR);
  box.move(card, { kind: "pass", offer: card.wait.offers[0].id, standing: "alwaysRest" });
  expect([box.advance(2 * HOUR).wait, fuel(box)]).toEqual([null, 5]);
});
