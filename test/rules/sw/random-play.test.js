import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE, refusalOf, seeded, WEEK } from "../../../src/rules/core";
import { sw } from "../../../src/rules/sw";
import { SCORES } from "../../../src/rules/sw/charts";
import { loadPack } from "../../../tools/packs/load";
import { unworded } from "../support/words";
import { scene } from "./support";

const samples = loadPack("sw", "actors");
const ACTIONS = [
  ...Object.keys(sw.actions).filter((id) => id !== "newRound"),
  ...Array(4).fill(["use", "attack"]).flat(),
];

test.each([1, 2, 3, 4, 5])("random play with seed %i leaves no card stuck or unworded", (seed) => {
  const dice = seeded(seed);
  const pick = (from) => from[dice({ count: 1, sides: from.length || 1 })[0] - 1];
  const box = scene();
  for (const { _id, name, system, items } of samples) {
    box.add(
      _id,
      system,
      items.map((item) => ({ id: item._id, name: item.name, kind: "power", state: item.system })),
      name,
    );
  }
  const cards = [];
  const attempt = (work) => expect(unworded(refusalOf(work)?.reason)).toEqual([]);
  const pass = (card) => box.pass(card, card.wait.offers[0].who, dice);

  for (let step = 0; step < 150; step++) {
    const actor = pick(box.all());
    const item = pick(box.figure(actor).items);
    const input = {
      target: pick(box.all()),
      power: item?.id,
      spell: pick(item?.state.spells ?? []),
      toEnd: pick([true, false]),
    };
    box.sender = { overrule: step % 7 === 0 };
    attempt(() => cards.push(box.start(pick(ACTIONS), actor, input, dice)));
    const waiting = pick(cards.filter((card) => card?.wait));
    if (waiting && step % 3) attempt(() => box.answer(waiting, waiting.wait.offers[0].who, input, dice));
    else if (waiting) pass(waiting);
    if (step % 20 === 19) cards.push(box.advance(pick([MINUTE, HOUR, DAY, WEEK]), dice), box.newRound(dice));
    if (step % 50 === 49) box.figures.delete(actor);
  }

  for (const card of cards) for (let left = 20; card?.wait && left; left--) pass(card);
  expect(cards.filter((card) => card?.wait)).toEqual([]);
  expect(unworded(cards)).toEqual([]);
  for (const state of box.all().map((id) => box.state(id))) {
    expect(SCORES.filter((name) => state[name].value > state[name].max)).toEqual([]);
    expect(sw.statuses).toEqual(expect.arrayContaining(sw.statusesOf(state)));
  }
});
