import { BlockedByCards, titleOf, type PlayedCard, type Step } from "./cards";
import { changesOf, eventsOf } from "./changes";
import { isAheadOf, secondsTakenBack } from "./clock";
import { cardsToUndo, nextToUndo, withDependents } from "./dependents";
import { run, scripted, type Dice, type Rolling } from "./dice";
import { offersToClose } from "./grounds";
import { legalActions } from "./legal";
import type { Line } from "./log";
import { locationOf } from "./map";
import type { OpenWait } from "./offers";
import { answerInstead, endsWithRound, isHeld, settledByOf, type SettledBy } from "./open-cards";
import { phrase, type Phrase } from "./phrase";
import { asStored } from "./plain";
import { play, type ActionCall, type Move } from "./play";
import { orRefusal, Refusal, refuse } from "./refusal";
import { startRound } from "./rounds";
import type { Placement } from "./sandbox-map";
import { SandboxWorld } from "./sandbox-world";
import { Table, type Sender } from "./table";
import { undo } from "./undo";
import { MINUTE } from "./units";
import { validate } from "./validate";
import { copyOf } from "./validate";
import type { Game, World } from "./world";

export interface SandboxCard<G extends Game = Game> extends PlayedCard {
  events: Table<G>["events"];
  log: Line[];
  history: Step[];
}

type Rule<G extends Game> = (table: Table<G>) => Rolling<OpenWait | null> | null;

/** Scripted faces must all be rolled. */
type Faces = Dice | readonly number[];

/** Plays a rule set's cards in memory, with no Foundry. */
export class Sandbox<G extends Game = Game> extends SandboxWorld<G> implements World {
  sender: Partial<Sender> = {};
  /** Called after each step is stored, those that settle or close other cards included. */
  onStep?: () => void;
  /** Every card so far, oldest first. */
  readonly cards: SandboxCard<G>[] = [];
  private readonly waiting = new Set<SandboxCard<G>>();
  /** When anything but the clock last changed the world. */
  private idleSince = Infinity;
  private commands = 0;

  openCards(): SandboxCard<G>[] {
    return [...this.waiting];
  }

  override add(...given: Parameters<SandboxWorld<G>["add"]>): G["figure"] {
    this.idleSince = this.time;
    return super.add(...given);
  }

  table(sender: Partial<Sender> = {}): Table<G> {
    return new Table(this.rules, this, { ...this.sender, id: `${this.commands}`, ...sender });
  }

  /** The actions that a figure could start now, each with an input. */
  legalActions(actor: string): ActionCall[] {
    return legalActions(this.table(), actor);
  }

  /** Open cards that are in the way are settled first, and take their dice from the same `faces`. */
  start(action: string, actor: string, input: object = {}, faces: Faces = []): SandboxCard<G> {
    const move = { kind: "start", action, actor, input } as const;
    const answer = answerInstead(this.rules, this.openCards(), move);
    const asking = this.openCards().find(({ id }) => id === answer?.card);
    return this.move(asking ?? this.blankCard(action, actor), answer?.move ?? move, faces);
  }

  answer(card: SandboxCard<G>, who: string, input: object = {}, faces: Faces = []): SandboxCard<G> {
    return this.move(card, { kind: "answer", offer: offerFor(card, who), input }, faces);
  }

  pass(card: SandboxCard<G>, who: string, faces: Faces = []): SandboxCard<G> {
    return this.move(card, { kind: "pass", offer: offerFor(card, who) }, faces);
  }

  /** Moves a figure's token through some points as a user would, and plays what follows from that. */
  drag(id: string, points: readonly Placement[], faces: Faces = []): SandboxCard<G> {
    const from = this.scene.bases.get(id) ?? refuse("map.noToken");
    const path = [from, ...points].map((point) => locationOf({ ...from, ...point }));
    this.scene.put(id, points.at(-1) ?? {});
    return this.start("tokenMoved", id, { token: id, path, facing: from.facing }, faces);
  }

  /** Starts the encounter's next round, making the encounter if there is none. */
  newRound(faces: Faces = []): SandboxCard<G> {
    this.encounter ??= { id: "encounter", round: 0, state: {} };
    return this.withDice(faces, (dice) => this.commitPastOthers(this.blankCard("newRound"), startRound, dice));
  }

  /** Moves the clock either way, closes what has lapsed, and catches up whoever is due. */
  advance(seconds: number, faces: Faces = []): SandboxCard<G> | null {
    return this.withDice(faces, (dice) => {
      const overtaken = seconds >= MINUTE ? this.openCards().filter((card) => endsWithRound(this.rules, card)) : [];
      for (const card of overtaken) this.settleWith(card, "clock", dice);
      if (seconds >= 0) this.time += seconds;
      else this.rewind(secondsTakenBack(-seconds, this.time, this.idleSince));
      const cards = this.catchUp(dice);
      return cards.find(({ wait }) => wait) ?? cards[0] ?? null;
    });
  }

  /** One catch-up can make another due. Each is played once, so that one which changes nothing can't loop. */
  private catchUp(dice: Dice, played = new Set<string>()): SandboxCard<G>[] {
    this.closeLapsed(dice);
    const stateOf = (id: string) => (this.figures.has(id) ? this.state(id) : undefined);
    const settings = () => copyOf(this.rules.settings, this.settings);
    const due = [...this.figures.values()].flatMap(({ id, items }) => {
      const name = this.rules.due?.(this.state(id), this.time, stateOf, () => items.map((item) => item.id), settings);
      return name ? [{ id, name }] : [];
    });
    if (due.length === 0 || played.has(JSON.stringify(due))) return [];
    const card = this.start("catchUp", "", { figures: due.map(({ id }) => id) }, dice);
    return [card, ...this.catchUp(dice, played.add(JSON.stringify(due)))];
  }

  move(card: SandboxCard<G>, move: Move, faces: Faces = []): SandboxCard<G> {
    return this.withDice(faces, (dice) => this.commitPastOthers(card, (table) => play(table, card.wait, move), dice));
  }

  /** Gives a card's questions their default answers. */
  settle(card: SandboxCard<G>, faces: Faces = []): SandboxCard<G> {
    return this.withDice(faces, (dice) => (this.settleWith(card, "user", dice), card));
  }

  /** Takes a card back, and with it the later ones that built on it. */
  undo(card: SandboxCard<G>, faces: Faces = []): SandboxCard<G> {
    const cardsFrom = () => this.cards;
    const blocked = orRefusal(() => cardsToUndo(this, [card], cardsFrom));
    if (blocked instanceof Refusal && !this.table().hasConfirmed(blocked.code)) throw blocked;
    const why = phrase("undo.with", { title: titleOf(card) });
    this.undoAll(withDependents([card], cardsFrom), (each) => (each === card ? undefined : why));
    return this.withDice(faces, () => card);
  }

  private undoAll(cards: readonly SandboxCard<G>[], why: (card: SandboxCard<G>) => Phrase | undefined): void {
    for (let next; (next = nextToUndo(cards));) {
      const { card, from } = next;
      this.commit(card, (table) => (undo(table, card, from, why(card)), null), scripted([]), { undoes: from });
    }
  }

  private rewind(seconds: number): void {
    const time = this.time - seconds;
    const ahead = this.cards.filter((card) => isAheadOf(card, time));
    this.undoAll(ahead, () => phrase("undo.clock"));
    this.time = time;
  }

  private blankCard(action: string, actor = ""): SandboxCard<G> {
    const place = { rules: this.rules.id, action, actor, encounter: this.encounter?.id ?? "" };
    return { id: "", ...place, title: null, events: [], log: [], wait: null, history: [] };
  }

  private withDice<T>(faces: Faces, work: (dice: Dice) => T): T {
    const dice: Dice & { left?: number[] } = typeof faces === "function" ? faces : scripted(faces);
    const result = work(dice);
    this.closeLapsed(dice);
    if (dice !== faces && dice.left?.length) throw new Error(`Faces left unrolled: ${dice.left.join(", ")}`);
    return result;
  }

  private settleWith(card: SandboxCard<G>, why: SettledBy, dice: Dice): void {
    const offers = card.wait?.offers.map(({ id }) => id) ?? [];
    const rule: Rule<G> = (table) => play(table, card.wait, { kind: "settle", offers, why });
    if (offers.length) this.commit(card, rule, dice, { isGM: true });
    // A sandbox holds no secrets.
    if (isHeld(this.rules, card)) this.settleWith(card, why, dice);
  }

  /** Closing one offer can take the ground from another, so it starts again after each. */
  private closeLapsed(dice: Dice): void {
    for (const card of this.waiting) {
      const offers = card.wait ? offersToClose(this.table({ card: card.id }), card.wait).map(({ id }) => id) : [];
      if (offers.length === 0) continue;
      this.commit(card, (table) => play(table, card.wait, { kind: "lapse", offers }), dice, { isGM: true });
      return this.closeLapsed(dice);
    }
  }

  private commitPastOthers(card: SandboxCard<G>, rule: Rule<G>, dice: Dice): SandboxCard<G> {
    const blocked = orRefusal(() => this.commit(card, rule, dice));
    if (!(blocked instanceof Refusal)) return card;
    if (!(blocked instanceof BlockedByCards)) throw blocked;
    if (blocked.isCostly && !this.table().hasConfirmed(blocked.code)) throw blocked;
    const why = card.action === "newRound" ? "round" : settledByOf(blocked);
    for (const other of this.openCards()) if (blocked.cards.includes(other)) this.settleWith(other, why, dice);
    return this.commitPastOthers(card, rule, dice);
  }

  private commit(card: SandboxCard<G>, rule: Rule<G>, dice: Dice, marks: { isGM?: true; undoes?: number } = {}): void {
    const { undoes, ...sender } = marks;
    const table = this.table({ ...sender, card: card.id });
    const rolling = rule(table);
    const wait = rolling && run(rolling, dice);
    const changes = asStored(changesOf(table));
    const step = { ...changes, order: this.commands++, time: this.time, ...(undoes !== undefined && { undoes }) };
    for (const { id } of changes.figures) {
      const { state, allItems, name } = table.figure(id);
      this.store({ id, name, state, items: allItems });
    }
    this.encounter = table.encounter && {
      ...table.encounter,
      state: validate(table.rules.encounter, table.encounter.state),
    };
    this.scene.apply(changes.moves);
    this.time = table.time;
    this.onStep?.();
    if (card.action !== "catchUp") this.idleSince = this.time;
    if (!card.id) card.id = `${this.cards.push(card)}`;
    card.title = asStored(table.title) ?? card.title;
    card.events.push(...asStored(eventsOf(table, changes)));
    card.log.push(...asStored(table.log));
    card.history.push(step);
    card.wait = asStored(wait);
    if (wait) this.waiting.add(card);
    else this.waiting.delete(card);
  }
}

function offerFor({ wait }: Pick<SandboxCard, "wait">, who: string): string {
  return wait?.offers.find((offer) => offer.who === who)?.id ?? refuse("refusal.answered");
}
