// Players who leave questions open, answer late, undo anything, type over numbers and move the clock both ways.
import { expect } from "vitest";
import * as core from "../../../src/rules/core";
import { unworded } from "../support/words";
import { checkActors, checkOffers, isAct, snapshotOf } from "./checks";
import { randomFrom } from "./random";

const { asStored, DAY, HOUR, MINUTE, refusalOf } = core;
const INTERVALS = [5, MINUTE, HOUR, 8 * HOUR, DAY];
/** No input that a dialog could send may be refused for one of these. */
const FAULTS =
  /^refusal\.(badTask|unknownTask|noAction|noFigure|wrongKind|wrongDice|impossibleFace|notOffered|answered|lapsed)$/;

/**
 * A rule set's `model` has:
 * - `rules`, and `setUp(box, seed)`, which adds the figures;
 * - `moves(box, random)`: starts to try, as `{action, actor, input}`, besides the legal actions;
 * - `answer(box, card, who, random)`: the input for an offer that has no buttons;
 * - `mayRefuse`: by stage, the codes for which an answer may be refused. No other answer, pass or legal action may be;
 * - `edits`: functions of `(state, random)` that type over a figure's values;
 * - `isAct(event, card)`, if powers that work and attacks aren't just what a figure out of play can't do;
 * - `check(box, table)`: its invariants.
 */
export class UntidyTable {
  cards = [];
  played = new Set();
  /** What has been done, for the message of a failure. */
  trail = [];

  constructor(model, seed, { byHand, Sandbox = core.Sandbox }) {
    Object.assign(this, { model, byHand, random: randomFrom(seed), box: new Sandbox(model.rules) });
    model.setUp(this.box, seed);
    this.box.encounter ??= { id: "encounter", round: 0, state: {} };
    this.catchUp();
    this.cards = [];
    this.setUpCards = this.box.cards.length;
    this.start = snapshotOf(this.box);
    this.reached = [this.start];
    this.box.onStep = () => this.isUndoing || this.reached.push(snapshotOf(this.box));
  }

  get open() {
    return this.cards.filter(({ wait }) => wait);
  }

  get undoable() {
    return this.cards.filter(({ log }) => !log.some(({ text }) => text?.key === "undo.done"));
  }

  keep(card) {
    if (card && !this.cards.includes(card)) this.cards.push(card);
    this.reached?.push(snapshotOf(this.box));
    return card;
  }

  /** The system does this after every change. */
  catchUp(seconds = 0) {
    this.keep(this.box.advance(seconds, this.random.dice));
    if (this.reached)
      this.box.cards.slice(this.setUpCards).forEach((card) => this.cards.includes(card) || this.cards.push(card));
    expect(this.box.advance(0, this.random.dice), "catching up never ends").toBeNull();
  }

  /** Plays a move that may be refused only in words, for an `allowed` code, and with nothing spent. */
  attempt(name, move, allowed) {
    const steps = () => this.cards.flatMap(({ history }) => history).length;
    const [before, stepsBefore] = [snapshotOf(this.box), steps()];
    const refusal = refusalOf(() => this.keep(move()));
    if (!refusal) return void this.played.add(name);
    expect(unworded(refusal.reason)).toEqual([]);
    // Settling an open card first may leave the move impossible.
    if (steps() > stepsBefore) return;
    expect(allowed(refusal.code), `${name} is refused for ${refusal.code}`).toBe(true);
    expect(snapshotOf(this.box)).toEqual(before);
  }

  act() {
    const { box, model, random } = this;
    const actor = random.pick(box.all());
    const legal = random.oneIn(2) ? box.legalActions(actor) : [];
    const name = random.pick([...new Set(legal.map(({ action }) => action))]);
    const move = name
      ? { actor, ...random.pick(legal.filter(({ action }) => action === name)) }
      : random.pick(model.moves(box, random));
    if (!move) return;
    this.trail.push(JSON.stringify(move));
    const start = () => box.start(move.action, move.actor ?? "", move.input, random.dice);
    this.attempt(move.action, start, (code) => !name && !FAULTS.test(code));
  }

  reply() {
    const { box, model, random } = this;
    const card = random.pick(this.open);
    if (!card) return this.act();
    const { stage } = card.wait;
    const { id, who, choices, standing } = random.pick(card.wait.offers);
    if (standing?.length && random.oneIn(10)) return this.answerForGood(card, id, random.pick(standing).name);
    const input = random.oneIn(4) ? null : choices ? random.pick(choices).input : model.answer(box, card, who, random);
    this.trail.push(`${stage} for ${who}: ${JSON.stringify(input)}`);
    if (!input)
      return this.attempt(
        `pass ${stage}`,
        () => box.pass(card, who, random.dice),
        () => false,
      );
    const allowed = (code) => model.mayRefuse?.[stage]?.includes(code) === true;
    this.attempt(stage, () => box.answer(card, who, input, random.dice), allowed);
  }

  answerForGood(card, offer, standing) {
    const { box, random } = this;
    this.trail.push(`standing answer ${standing}`);
    expect(box.rules.standingAnswers).toContain(standing);
    expect(unworded(core.standingLabel(box.rules, standing))).toEqual([]);
    const give = () => box.move(card, { kind: "pass", offer, standing }, random.dice);
    this.attempt(`standing ${standing}`, give, () => false);
  }

  newRound() {
    this.attempt(
      "newRound",
      () => this.box.newRound(this.random.dice),
      () => false,
    );
  }

  moveClock() {
    const seconds = this.random.pick(INTERVALS) * (this.random.oneIn(3) ? -1 : 1);
    this.trail.push(`${seconds} s`);
    this.catchUp(seconds);
  }

  undo() {
    const { box, random, undoable } = this;
    const card = random.pick(random.oneIn(4) ? undoable : undoable.slice(-6));
    if (!card) return;
    this.trail.push(`card ${this.cards.indexOf(card)}`);
    this.takeBack(card);
    if (this.byHand) return;
    for (const [part, now] of Object.entries(snapshotOf(box))) {
      const isReached = this.reached.some((earlier) => core.equal(earlier[part], now));
      expect(isReached, `Undo leaves ${part} as play never had it: ${JSON.stringify(now)}`).toBe(true);
    }
  }

  takeBack(card) {
    this.isUndoing = true;
    this.box.undo(card, this.random.dice);
    this.isUndoing = false;
  }

  edit() {
    const { box, model, random } = this;
    const figure = box.figure(random.pick(box.all()));
    const edit = random.oneIn(8) ? (state) => (state.defeated = !state.defeated) : random.pick(model.edits);
    const { before, after } = core.editByHand(box.rules, figure, (state) => edit(state, random));
    this.trail.push(`${figure.id} ${JSON.stringify(core.changedKeys(before, after))}`);
    box.add(figure.id, after, figure.items, figure.name);
  }

  copy() {
    const { box, random } = this;
    const { id, name, state, items } = asStored(box.figure(random.pick(box.all())));
    this.trail.push(id);
    box.add(`copy${this.trail.length}`, { ...state, ...core.clearedForCopy(box.rules, state) }, items, name);
  }

  delete() {
    const id = this.random.pick(this.box.all());
    this.trail.push(id);
    if (this.box.figures.size > 3) this.box.figures.delete(id);
  }

  /** In play, the figures that can't fall due are never looked at again until they change. */
  checkWatched() {
    const { box } = this;
    const stateOf = (id) => (box.figures.has(id) ? box.state(id) : undefined);
    for (const { id, items } of box.rules.due ? box.figures.values() : []) {
      if (core.couldFallDue(box.rules, box.state(id))) continue;
      const dueIn = (seconds) =>
        box.rules.due(
          box.state(id),
          box.time + seconds,
          stateOf,
          () => items.map(({ id }) => id),
          () => core.copyOf(box.rules.settings, box.settings),
        );
      expect([0, ...INTERVALS].map(dueIn).filter(Boolean), `${id} falls due unwatched`).toEqual([]);
    }
  }

  step() {
    const { box, model, random } = this;
    const weights = {
      act: 16,
      reply: 12,
      newRound: 2,
      moveClock: 1,
      undo: 2,
      ...(this.byHand && { edit: 4, copy: 1, delete: 1 }),
    };
    const kind = random.pick(Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name)));
    const wereOut = box.all().filter((id) => core.isDefeated(box.rules, box.state(id)));
    const seen = new Map(this.cards.map((card) => [card, { events: card.events.length, lines: card.log.length }]));
    this.trail.push(kind);
    this[kind]();
    this.checkWatched();
    this.catchUp();
    const stillOut = wereOut.filter((id) => box.figures.has(id) && core.isDefeated(box.rules, box.state(id)));
    for (const card of this.cards) {
      const { events = 0, lines = 0 } = seen.get(card) ?? {};
      checkActors(
        stillOut,
        card.events.slice(events).filter((event) => (model.isAct ?? isAct)(event, card)),
      );
      expect(unworded([card.title, card.log.slice(lines), card.wait])).toEqual([]);
    }
    checkOffers(box, this.cards);
    model.check(box, this);
  }

  /** Every card ends if it is passed. */
  passAll() {
    for (let left = 500; this.open.length; left--) {
      expect(left, "a card never ends").toBeGreaterThan(0);
      const [card] = this.open;
      this.box.sender = { ...this.box.sender, isGM: true };
      this.box.pass(card, card.wait.offers[0].who, this.random.dice);
    }
  }

  undoAll() {
    for (let card; (card = this.random.pick(this.undoable));) this.takeBack(card);
    expect(snapshotOf(this.box), "undoing everything").toEqual(this.start);
  }

  play(steps) {
    try {
      for (let step = 0; step < steps; step++) this.step();
      if (this.byHand) this.passAll();
      else this.undoAll();
    } catch (error) {
      error.message += `\nAfter:\n${this.trail.slice(-24).join("\n")}`;
      throw error;
    }
    return this;
  }
}
