import { expect, test } from "vitest";
import { DAY, HOUR } from "../../../src/rules/core";
import { item, lineOf, psychic, refusal, scene, score, type, use } from "./support";

function hurt(points, state = {}) {
  const box = scene({ hitPoints: score(50), ...state });
  box.start("damage", "ann", { points });
  return box;
}
const hitPoints = (box, id = "ann") => box.state(id).hitPoints.value;

test("a point heals each whole day, from the wound on and with no catch-up to start it", () => {
  const box = hurt(3);
  expect([box.advance(0), box.advance(DAY - 1)]).toEqual([null, null]);
  expect([1, DAY, 9 * DAY].map((seconds) => (box.advance(seconds), hitPoints(box)))).toEqual([48, 49, 50]);
  expect(box.advance(DAY)).toBeNull();
});

test.each([
  [14, 24],
  [27, 37],
  [28, 50],
])("%i days leave %i of 50 hit points, in one jump or one by one", (days, left) => {
  const [jumped, stepped] = [hurt(40), hurt(40)];
  jumped.advance(days * DAY);
  for (let day = 0; day < days; day++) stepped.advance(DAY);
  expect([hitPoints(jumped), stepped.state("ann")]).toEqual([left, jumped.state("ann")]);
  jumped.advance(-days * DAY);
  expect(hitPoints(jumped)).toBe(10);
});

test.each([
  ["played", (box) => box.start("damage", "ann", { points: 1 })],
  ["typed", (box) => type(box, "ann", { hitPoints: 29 })],
])("a wound that is %s starts the four weeks again", (_, wound) => {
  const box = hurt(40);
  box.advance(20 * DAY);
  wound(box);
  box.advance(8 * DAY);
  expect(hitPoints(box)).toBe(37);
});

test("all heal on one card, each for its owners' eyes, and the dead don't", () => {
  const box = hurt(5);
  box.add("bob", psychic());
  type(box, "ogre", { hitPoints: 10 });
  box.start("damage", "bob", { points: 12 });
  const card = box.advance(2 * DAY);
  expect(card.log.map(({ only }) => only).sort()).toEqual(["ann", "ogre"]);
  expect(["ann", "ogre", "bob"].map((id) => hitPoints(box, id))).toEqual([47, 12, 0]);
});

test("hit-point fuel heals, and a rejuvenation pays only for what that leaves", () => {
  const box = scene({ fuel: "hitPoints", rejuvenation: "clapping" });
  for (let made = 0; made < 5; made++) use(box, [20]);
  box.start("release", "ann");
  const card = box.advance(2 * DAY);
  expect(hitPoints(box)).toBe(9);
  box.start("damage", "ann", { points: 4 });
  box.answer(card, "ann", {}, [4]);
  expect(hitPoints(box)).toBe(8);
});

test("nobody is asked about fuel that has healed, and an attribute doesn't heal", () => {
  expect(hurt(2, { fuel: "hitPoints" }).advance(2 * DAY).wait).toBeNull();
  const box = scene({ rejuvenation: "water", strength: score(5, 12), fuelSince: 0 });
  box.advance(30 * DAY);
  expect(box.state("ann").strength.value).toBe(5);
});

test("the chart sets the rate, and can turn healing off", () => {
  const after = (healing) => {
    const box = hurt(40);
    box.settings = { healing };
    box.advance(10 * DAY);
    return hitPoints(box);
  };
  expect([{ points: 3 }, { fullAfter: 10 }, { points: 0, fullAfter: 0 }].map(after)).toEqual([40, 50, 10]);
});

test("Cure Light Wounds heals 1d6+1 once a day, and never the dead", () => {
  const box = hurt(10);
  box.add("maud", { calling: "cleric" }, [item("cureLightWounds")]);
  const cure = (target, faces) =>
    box.start("useAbility", "maud", { ability: "cureLightWounds", targets: [target] }, faces);
  cure("ann", [6]);
  expect([hitPoints(box), refusal(() => cure("ann")).why]).toEqual([47, "noUses"]);
  box.advance(8 * HOUR);
  type(box, "ogre", { hitPoints: 0 });
  expect([lineOf(cure("ogre", [6]), "pastHealing"), hitPoints(box, "ogre")]).toEqual([expect.anything(), 0]);
});
