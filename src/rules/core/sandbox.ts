import { changesOf, eventsOf, type Changes } from "./changes";
import { run, scripted, type Dice, type Rolling } from "./dice";
import { itemShapeOf, stateIn } from "./figure";
import { legalActions } from "./legal";
import type { Line } from "./log";
import { asStored } from "./plain";
import { play, type ActionCall, type Move, type OpenWait } from "./play";
import { refuse } from "./refusal";
import { startRound } from "./rounds";
import type { RuleSet } from "./rule-set";
import { Table, type Sender } from "./table";
import { undo } from "./undo";
import { validate } from "./validate";
import type { EncounterData, FigureData, Game, ItemData, World } from "./world";

export interface SandboxCard<G extends Game = Game> {
  events: Table<G>["events"];
  log: Line[];
  wait: OpenWait | null;
  history: Changes[];
}

const blankCard = <G extends Game>(): SandboxCard<G> => ({ events: [], log: [], wait: null, history: [] });

/** Scripted faces must all be rolled. */
type Faces = Dice | readonly number[];

/** A world in memory that plays a rule set with no Foundry. All that it stores is checked against the shapes. */
export class Sandbox<G extends Game = Game> implements World {
  readonly figures = new Map<string, FigureData>();
  encounter: EncounterData | null = null;
  settings: object = {};
  time = 0;
  catalog: readonly ItemData[] = [];
  sender: Partial<Sender> = {};
  /** The ids of the figures that the GM keeps from the players. */
  readonly hidden = new Set<string>();
  private readonly distances = new Map<string, number>();
  private commands = 0;

  constructor(readonly rules: RuleSet<G>) {}

  figure(id: string): FigureData | undefined {
    const figure = this.figures.get(id);
    return figure && this.hidden.has(id) ? { ...figure, hidden: true } : figure;
  }

  all(): string[] {
    return [...this.figures.keys()];
  }

  inPlay(): string[] {
    return this.all();
  }

  distance(from: string, to: string): number | null {
    return this.distances.get(`${from} ${to}`) ?? this.distances.get(`${to} ${from}`) ?? null;
  }

  place(from: string, to: string, distance: number): void {
    this.distances.set(`${from} ${to}`, distance);
  }

  /** Adds or replaces a figure. Whatever its state and items leave out takes its default. */
  add(id: string, state: object = {}, items: readonly ItemData[] = [], name = id): G["figure"] {
    const valid = items.map((item) => ({
      ...item,
      state: validate(itemShapeOf(this.rules, item.kind), item.state),
    }));
    this.figures.set(id, {
      id,
      name,
      state: validate(this.rules.figure, state),
      items: valid,
    });
    return this.state(id);
  }

  state(id: string): G["figure"] {
    return stateIn<G>(this.figure(id) ?? refuse("refusal.noFigure"));
  }

  table(): Table<G> {
    return new Table(this.rules, this, { ...this.sender, id: `${this.commands}` });
  }

  /** The actions that a figure could start now, each with an input. */
  legalActions(actor: string): ActionCall[] {
    return legalActions(this.table(), actor);
  }

  start(action: string, actor: string, input: object = {}, faces: Faces = []): SandboxCard<G> {
    return this.move(blankCard<G>(), { kind: "start", action, actor, input }, faces);
  }

  answer(card: SandboxCard<G>, who: string, input: object = {}, faces: Faces = []): SandboxCard<G> {
    return this.move(card, { kind: "answer", offer: offerFor(card, who), input }, faces);
  }

  pass(card: SandboxCard<G>, who: string, faces: Faces = []): SandboxCard<G> {
    return this.move(card, { kind: "pass", offer: offerFor(card, who) }, faces);
  }

  /** Starts the encounter's next round, making the encounter if there is none. */
  newRound(faces: Faces = []): SandboxCard<G> {
    this.encounter ??= { id: "encounter", round: 0, state: {} };
    return this.commit(blankCard<G>(), startRound, faces);
  }

  /** Moves the clock, and catches up whoever is due. */
  advance(seconds: number, faces: Faces = []): SandboxCard<G> | null {
    this.time += seconds;
    const stateOf = (id: string) => (this.figures.has(id) ? this.state(id) : undefined);
    const figures = this.all().filter((id) => this.rules.catchUps?.due(this.state(id), this.time, stateOf));
    return figures.length ? this.start("catchUp", "", { figures }, faces) : null;
  }

  move(card: SandboxCard<G>, move: Move, faces: Faces = []): SandboxCard<G> {
    return this.commit(card, (table) => play(table, card.wait, move), faces);
  }

  undo(card: SandboxCard<G>): SandboxCard<G> {
    return this.commit(card, (table) => (undo(table, card.history), null), []);
  }

  private commit(
    card: SandboxCard<G>,
    rule: (table: Table<G>) => Rolling<OpenWait | null> | null,
    faces: Faces,
  ): SandboxCard<G> {
    const table = this.table();
    const dice: Dice & { left?: number[] } = typeof faces === "function" ? faces : scripted(faces);
    const rolling = rule(table);
    const wait = rolling && run(rolling, dice);
    if (dice !== faces && dice.left?.length) throw new Error(`Faces left unrolled: ${dice.left.join(", ")}`);
    const changes = asStored(changesOf(table));
    for (const { id } of changes.figures) {
      const { state, allItems, name } = table.figure(id);
      this.add(id, state, allItems, name);
    }
    this.encounter = table.encounter && {
      ...table.encounter,
      state: validate(table.rules.encounter, table.encounter.state),
    };
    this.time = table.time;
    this.commands++;
    card.events.push(...asStored(eventsOf(table, changes)));
    card.log.push(...asStored(table.log));
    card.history.push(changes);
    card.wait = asStored(wait);
    return card;
  }
}

function offerFor({ wait }: Pick<SandboxCard, "wait">, who: string): string {
  return wait?.offers.find((offer) => offer.who === who)?.id ?? refuse("refusal.answered");
}
