import { expect, test } from "vitest";
import { eventsOfType, GM, HOUR, oddsOf, range } from "../../../src/rules/core";
import { sw } from "../../../src/rules/sw";
import { endings } from "../../../src/rules/sw/endings";
import { edit, lineOf, refusal, scene, score, statuses, type } from "./support";

const addGoblins = (box, first, last) =>
  range(first, last).forEach((at) => box.add(`g${at}`, { calling: "monster", morale: 7, hitPoints: score(6) }));
const hide = (box, ...ids) => ids.forEach((id) => box.figures.set(id, { ...box.figure(id), hidden: true }));

/** An encounter of Ann against so many goblins, g1 and on, with a morale of 7. */
function band(count, settings = {}) {
  const box = scene();
  box.figures.delete("ogre");
  box.settings = settings;
  addGoblins(box, 1, count);
  box.newRound([1, 2]);
  return box;
}
const kill = (box, id, morale = []) => box.start("strike", "ann", { target: id }, [20, 6, ...morale]);
const checked = (card) => eventsOfType(card.events, "moraleChecked").map(({ figure }) => figure);
const broken = (box) => box.all().filter((id) => statuses(box, id).includes("broken"));
const check = (box, input, faces) => box.start("checkMorale", "", input, faces);

test("2d6 above the score breaks it, and equal holds", () => {
  const box = band(2);
  check(box, { figures: ["g1"] }, [3, 4]);
  check(box, { figures: ["g1"], modifier: 1 }, [4, 4]);
  expect(broken(box)).toEqual([]);
  const odds = oddsOf(box, { action: "checkMorale", actor: "", input: { figures: ["g1"] } }, endings);
  expect(["steady", "broken"].map((name) => odds.endings.g1[name].toFraction())).toEqual(["7/12", "5/12"]);
  const card = check(box, { figures: ["g1"] }, [4, 4]);
  expect([broken(box), lineOf(card, "breaks").score.observersOf]).toEqual([["g1"], "g1"]);
  box.undo(card);
  expect(broken(box)).toEqual([]);
});

test("a side rolls once, each against its own score or else 7, and the party needs scores", () => {
  const box = band(3);
  Object.assign(box.state("g2"), { morale: 12 });
  Object.assign(box.state("g3"), { morale: null });
  check(box, { side: "foes" }, [4, 4]);
  expect(broken(box)).toEqual(["g1", "g3"]);
  const why = (input) => refusal(() => check(box, input)).why;
  expect([{ side: "party" }, {}, { figures: ["g1"] }].map(why)).toEqual(["noMorale", "nobodyChecks", "cannotBreak"]);
});

test("the first loss and half lost each bring one check", () => {
  const box = band(6);
  const cards = [kill(box, "g1", [1, 1]), kill(box, "g2"), kill(box, "g3", [1, 1]), kill(box, "g4")];
  expect(cards.map((card) => checked(card).length)).toEqual([5, 0, 3, 0]);
  expect(cards[0].log.find(({ text }) => text?.key === "sw.card.setback.firstLoss").only).toBe(GM);
  box.undo(cards[0]);
  expect(checked(kill(box, "g1", [1, 1]))).toContain("g6");
});

test("a lone monster checks at half its hit points", () => {
  const box = band(1);
  box.start("damage", "g1", { points: 2 });
  box.start("damage", "g1", { points: 1 }, [6, 6]);
  expect(broken(box)).toEqual(["g1"]);
});

test("a robot counts as lost, and never checks", () => {
  const box = band(3);
  box.state("g1").wisdom = score(3);
  expect(checked(box.start("attack", "ann", { target: "g1" }, [20, 1, 1, 1]))).toEqual(["g2", "g3"]);
});

test("a loss that was typed in is checked for at the next round", () => {
  const box = band(3);
  type(box, "g1", { hitPoints: 0 });
  expect(checked(box.newRound([1, 2, 6, 6]))).toEqual(["g2", "g3"]);
});

test("nobody checks without a score, outside an encounter, or for a setback that the chart leaves out", () => {
  const [plain, apart, edited] = [band(3), band(3), band(3, { morale: { firstLoss: false } })];
  for (const id of plain.all()) plain.state(id).morale = null;
  apart.encounter = null;
  expect([plain, apart, edited].map((box) => checked(kill(box, "g1")))).toEqual([[], [], []]);
});

test("the broken don't attack until an hour has passed, or the status is cleared", () => {
  const box = band(2);
  check(box, { side: "foes" }, [6, 6]);
  expect(refusal(() => box.start("strike", "g1", { target: "ann" })).why).toBe("broken");
  edit(box, "g1", (state) => sw.statusSwitches.broken.off(state));
  box.advance(HOUR - 1);
  expect(broken(box)).toEqual(["g2"]);
  expect([lineOf(box.advance(1), "rallies"), broken(box)]).toEqual([expect.anything(), []]);
});

test("a check by hidden figures tells the players nothing", () => {
  const box = band(2);
  hide(box, "g1", "g2");
  expect(check(box, { side: "foes" }, [6, 6]).log.filter(({ only }) => !only)).toEqual([]);
});

test("those who are still hidden neither check nor count, and a loss that is hidden away counts", () => {
  const box = band(6);
  hide(box, "g5", "g6");
  expect(checked(kill(box, "g1", [1, 1]))).toEqual(["g2", "g3", "g4"]);
  hide(box, "g1");
  expect(checked(kill(box, "g2", [6, 6]))).toEqual(["g3", "g4"]);
  expect(broken(box)).toEqual(["g3", "g4"]);
});

test("the dead and broken of an earlier fight are no losses in the next", () => {
  const box = band(4);
  kill(box, "g1", [6, 6]);
  addGoblins(box, 5, 8);
  box.encounter = { id: "second", round: 0, state: {} };
  expect(checked(box.start("damage", "g5", { points: 1 }))).toEqual([]);
  expect([box.newRound([1, 2]), box.newRound([1, 2])].flatMap(checked)).toEqual([]);
  const cards = [kill(box, "g5", [1, 1]), kill(box, "g6", [1, 1])];
  expect(cards.map((card) => checked(card).length)).toEqual([3, 2]);
});

test("one who rallies from an earlier fight can be lost again", () => {
  const box = band(4);
  check(box, { figures: ["g1"] }, [6, 6]);
  box.encounter = null;
  box.newRound([1, 2]);
  edit(box, "g1", (state) => sw.statusSwitches.broken.off(state));
  box.newRound([1, 2]);
  expect(checked(kill(box, "g1", [1, 1]))).toEqual(["g2", "g3", "g4"]);
});

test("new foes who take the place of all the old ones in an encounter check afresh", () => {
  const box = band(2);
  kill(box, "g1", [6, 6]);
  for (const id of ["g1", "g2"]) box.figures.delete(id);
  addGoblins(box, 3, 5);
  expect(checked(kill(box, "g3", [1, 1]))).toEqual(["g4", "g5"]);
});
