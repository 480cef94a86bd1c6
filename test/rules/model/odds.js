// The odds of every action and answer, from states that untidy play reaches, against a sandbox's cards on seeded dice.
import { expect, test } from "vitest";
import * as core from "../../../src/rules/core";
import { unworded } from "../support/words";
import { seedsOf } from "./seeds";
import { UntidyTable } from "./untidy-table";

const { asNumber, asStored, Refusal } = core;
const PLAYS = Number(process.env.PLAYS ?? 80);
const STEPS = 4000;

/** The same world, with no open cards. */
function copyOf(box) {
  const copy = new core.Sandbox(box.rules);
  const { encounter, settings, time, catalog } = box;
  Object.assign(copy, {
    encounter,
    settings,
    time,
    catalog,
    statedDistance: (from, to) => box.statedDistance(from, to),
  });
  for (const [id, base] of box.scene.bases) copy.scene.bases.set(id, base);
  copy.scene.walls.push(...box.scene.walls);
  copy.scene.grid = box.scene.grid;
  for (const [id, figure] of box.figures) copy.figures.set(id, figure);
  copy.sender = { isGM: true };
  return copy;
}

function replyTo(box, card, policy, dice) {
  const { offers, stage } = card.wait;
  const inputs = offers.map((offer) => policy(box.table(), card.wait, offer));
  const at = Math.max(0, inputs.findIndex(Boolean));
  const { id: offer, auto } = offers[at];
  const isAnswered = inputs[at] === undefined && (auto || core.stageOf(box.rules, stage).settlesByAnswer);
  const input = isAnswered ? {} : inputs[at];
  box.move(card, input ? { kind: "answer", offer, input } : { kind: "pass", offer }, dice);
}

/** Plays a call as users would, card and all. */
function playedEnd(start, call, endings, dice) {
  const box = copyOf(start);
  const card = call.card
    ? box.answer({ ...asStored(call.card), id: "", events: [], history: [] }, call.who, call.input, dice)
    : box.start(call.action, call.actor, call.input, dice);
  while (card.wait) replyTo(box, card, endings.answer, dice);
  return new core.End(start, box, core.marksIn(card.events, endings), box.all());
}

/** All that an end stores. Ids are made from the command's, so they differ. */
function contentOf(rules, { finish, marks }, ids) {
  const figures = ids.map((id) => {
    const { state, items } = finish.figure(id);
    return [core.copyOf(rules.figure, state), items.map((item) => core.copyItem(rules, item))];
  });
  const encounter = finish.encounter && [finish.encounter.round, core.copyOf(rules.encounter, finish.encounter.state)];
  const content = [figures, encounter, finish.time, [...new Set(marks.map(String))].sort()];
  return JSON.stringify(content).replace(/\b[0-9a-z]{16}\b|#\d+/g, "id");
}

/** The chance of `count` or further from what is expected, in one direction. */
function tailOf(count, chance) {
  if (count > PLAYS * chance) return count === PLAYS ? chance ** PLAYS : tailOf(PLAYS - count, 1 - chance);
  let [term, tail] = [(1 - chance) ** PLAYS, 0];
  for (let at = 0; at <= count; at++)
    [tail, term] = [tail + term, (term * (PLAYS - at) * chance) / (at + 1) / (1 - chance)];
  // With many plays the first term is too small for a double, and the normal curve is near enough.
  const z = (PLAYS * chance - count) / Math.sqrt(PLAYS * chance * (1 - chance) || 1e-9);
  return (1 - chance) ** PLAYS > 0 ? tail : Math.exp((-z * z) / 2);
}

function checkAgainstPlay(box, call, start, forecast, endings, dice) {
  const ids = box.all();
  const about = JSON.stringify({ ...call, card: call.card?.wait.stage });
  const isCertain = forecast.ends.length === 1 && !forecast.plays;
  const played = core.range(1, isCertain ? 3 : PLAYS).map(() => playedEnd(box, call, endings, dice));
  if (!forecast.plays && forecast.cut.n === 0n) {
    const foreseen = new Set(forecast.ends.map(({ end }) => contentOf(box.rules, end, ids)));
    const unforeseen = played.map((end) => contentOf(box.rules, end, ids)).find((each) => !foreseen.has(each));
    expect(unforeseen, `${about} ends as its odds never do`).toBeUndefined();
  }
  expect(asNumber(forecast.cut), `${about} leaves too much out`).toBeLessThan(1e-4);
  for (const id of isCertain ? [] : ids) {
    const tests = [
      ...Object.keys(endings.grades).map((name) => [
        name,
        (end) => core.endingAt(endings, end, id, start.actor) === name,
      ]),
      ...endings.shown.map((mark) => [mark, (end) => end.has(id, mark)]),
    ];
    for (const [name, isSo] of tests) {
      const [shown, count] = [asNumber(forecast.chanceOf(isSo)), played.filter(isSo).length];
      const nearest = core.clamp(count / PLAYS, shown - 2 * forecast.error, shown + 2 * forecast.error);
      const message = `${about}: ${id} is ${name} in ${count} plays of ${PLAYS}, where the odds say ${shown}`;
      expect(tailOf(count, core.clamp(nearest, 0, 1)), message).toBeGreaterThan(1e-6);
    }
  }
}

/** What could be played next, by the name of its action or stage. */
function callsAt({ box, model, random, open }) {
  const actor = random.pick(box.all());
  const moves = [
    ...box.legalActions(actor).map((call) => ({ actor, ...call })),
    ...model.moves(box, random),
    ...(model.oddsMoves?.(box, random) ?? []),
    ...Object.entries(box.rules.actions).flatMap(([action, { by }]) => (by === "gm" ? { action } : [])),
  ];
  const answers = open.map((card) => {
    const { who, choices } = random.pick(card.wait.offers);
    return { card, who, input: choices ? random.pick(choices).input : model.answer(box, card, who, random) };
  });
  const calls = [
    ...moves.filter(Boolean).map((move) => ({ actor: "", ...move })),
    ...answers.filter(({ input }) => input),
  ];
  const byName = new Map();
  for (const call of calls)
    core.getOrCreate(byName, call.action ?? `${call.card.wait.stage} answer`, () => []).push(call);
  return [...byName].map(([name, some]) => [name, random.pick(some)]);
}

/**
 * The model also has its rule set's `endings`, and may have `oddsMoves(box, random)`, for actions that its other moves
 * never reach. Such a move may have `ready(box)`, which first changes the copy that it is tried in.
 */
export function testOdds(model) {
  const { rules, endings } = model;
  const seeds = seedsOf(model);
  // For each action or stage: the cases that are tried, and those with more than one end that are played.
  const [toTry, toPlay] = [5 * seeds.length, Math.ceil(seeds.length / 2)];

  test("shows odds that agree with seeded play, for every action", () => {
    const counts = new Map();
    for (const [at, seed] of seeds.entries()) {
      const table = new UntidyTable(model, seed, { byHand: seed % 2 === 0 });
      for (let step = 0; step < 60; step++, table.step()) {
        for (const [name, call] of callsAt(table)) {
          const count = core.getOrCreate(counts, name, () => ({ tried: 0, played: 0 }));
          // Each seed gets its share, so that the cases aren't all from one evening.
          const share = (at + 1) / seeds.length;
          if (count.tried >= toTry * share || count.played >= toPlay * share) continue;
          const box = copyOf(table.box);
          call.ready?.(box);
          const start = call.card ? core.answerStart(call.card.wait, call.who, call.input) : core.actionStart(call);
          const forecast = core.orRefusal(() =>
            new core.Forecasting(box.table(), start, endings, { steps: STEPS, plays: 400 }).finish(),
          );
          if (forecast instanceof Refusal) {
            // The odds may be refused only where play can be.
            const isRefused = () => core.refusalOf(() => playedEnd(box, call, endings, table.random.dice));
            expect(core.range(1, PLAYS).some(isRefused), `the odds of ${name} meet ${forecast.code}`).toBe(true);
            continue;
          }
          count.tried++;
          if (forecast.ends.length > 1) count.played++;
          checkAgainstPlay(box, call, start, forecast, endings, table.random.dice);
        }
      }
    }
    expect(Object.keys(rules.actions).filter((name) => !counts.get(name)?.tried)).toEqual([]);
  });

  test("has words for its endings", () => {
    const keys = [
      "policy",
      ...Object.keys(endings.grades).map((name) => `names.${name}`),
      ...endings.shown.map((mark) => `marks.${mark}`),
    ];
    expect(unworded(keys.map((key) => core.phrase(`${rules.id}.endings.${key}`)))).toEqual([]);
  });
}
