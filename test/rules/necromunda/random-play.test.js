import { expect, it } from "vitest";
import { refusalOf, Sandbox, seeded } from "../../../src/rules/core";
import { necromunda } from "../../../src/rules/necromunda";
import { PLAIN_ACTIONS } from "../../../src/rules/necromunda/actions/ordinary";
import { loadPack } from "../../../tools/packs/load";
import { unworded } from "../support/words";
import { asItem, catalog } from "./scene";

const samples = loadPack("necromunda", "actors");

it.each([1, 2, 3, 4])("random play %i leaves no card stuck or unworded", (seed) => {
  const dice = seeded(seed);
  const upTo = (sides) => dice({ count: 1, sides })[0];
  const pick = (things) => things[upTo(things.length) - 1];
  const box = new Sandbox(necromunda);
  const deal = () =>
    samples.forEach(({ _id, system, items }) => box.add(_id, system, system.mastery ? catalog : items.map(asItem)));
  deal();
  const ids = box.all();
  const anything = () => ({
    power: pick(catalog).id,
    weapon: pick(["", "scrapRifle", "flamer", "stormWelder", "arcHammer"]),
    count: upTo(4),
    deed: pick(PLAIN_ACTIONS),
    outcome: pick(["collision", "ledge"]),
    height: upTo(10),
    ...Object.fromEntries(["target", "friend", "caster"].map((key) => [key, pick(ids)])),
    ...Object.fromEntries(["targets", "others", "members"].map((key) => [key, [pick(ids)]])),
  });
  const actions = [
    ...Object.keys(necromunda.actions).filter((id) => !/Game|Round/.test(id)),
    ...Array(12).fill("manifest"),
  ];
  const waiting = [];
  const stages = new Set();
  const attempt = (move) => expect(unworded(refusalOf(move)?.reason)).toEqual([]);

  function answerOne() {
    const [card] = waiting.splice(upTo(waiting.length) - 1, 1);
    const { who, choices } = pick(card.wait.offers);
    stages.add(card.wait.stage);
    if (upTo(3) === 1) box.pass(card, who, dice);
    else attempt(() => box.answer(card, who, choices ? pick(choices).input : anything(), dice));
    keep(card);
  }
  function keep(card) {
    if (card.wait) waiting.push(card);
    expect(unworded({ ...card, log: card.log.splice(0) })).toEqual([]);
  }

  for (let step = 1; step <= 500; step++) {
    if (step % 100 === 0) box.figures.delete(pick(ids));
    if (step % 125 === 0) deal();
    if (step % 25 === 0) keep(box.newRound(dice));
    else if (waiting.length && upTo(3) > 1) answerOne();
    else attempt(() => keep(box.start(pick(actions), pick(ids), anything(), dice)));
  }
  for (let left = 500; waiting.length && left; left--) answerOne();
  expect(waiting).toEqual([]);
  expect(stages.size).toBeGreaterThan(2);
});
