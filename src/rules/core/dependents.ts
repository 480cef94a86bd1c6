// Which later cards built on a card, and the order in which Undo takes them all back.
import {
  BlockedByCards,
  changedFigures,
  changesAnything,
  figuresOn,
  liveSteps,
  namesOf,
  type PlayedCard,
  type Step,
} from "./cards";
import { phrase } from "./phrase";
import type { World } from "./world";

/** All that the steps to be undone have changed so far. */
class Changed {
  readonly figures = new Set<string>();
  readonly encounters = new Set<string>();
  /** The encounters whose rounds moved the clock, and "" if anything else did. */
  readonly clocks = new Set<string>();

  add(step: Step): void {
    const { encounter, clock } = step;
    for (const id of changedFigures(step)) this.figures.add(id);
    if (encounter) this.encounters.add(encounter.id);
    if (clock) this.clocks.add(encounter?.rounds ? encounter.id : "");
  }

  /** A card counts as having read its encounter, the clock and everyone whom it names. Other fights keep their own time. */
  reaches(card: PlayedCard): boolean {
    if (this.encounters.has(card.encounter) || this.clocks.has("") || (this.clocks.size && !card.encounter))
      return true;
    return [card.actor, ...figuresOn(card)].some((figure) => this.figures.has(figure));
  }
}

/** Whether a card's steps from an index on have left anything to take back. A question that merely lapsed hasn't. */
const hasResultFrom = (card: PlayedCard, index: number): boolean =>
  card.wait !== null || liveSteps(card).slice(index).some(changesAnything);

export const canUndo = (card: PlayedCard): boolean => hasResultFrom(card, 0);

const stepsOf = <Card extends PlayedCard>(cards: readonly Card[]) =>
  cards
    .flatMap((card) => liveSteps(card).map((step, index) => ({ card, step, index })))
    .sort((a, b) => a.step.order - b.step.order);

/** Gives the cards that have a step at or after an order. */
export type CardsFrom<Card> = (order: number) => readonly Card[];

/** These cards and all that built on them. A card goes whole, so its earlier steps can bring in more. */
export function withDependents<Card extends PlayedCard>(cards: readonly Card[], cardsFrom: CardsFrom<Card>): Card[] {
  const found = new Map(cards.map((card) => [card.id, card]));
  for (let known = 0; known < found.size;) {
    known = found.size;
    const changed = new Changed();
    const later = cardsFrom(stepsOf([...found.values()])[0]?.step.order ?? Infinity).filter(canUndo);
    for (const { card, step, index } of stepsOf([
      ...new Map([...later.map((each) => [each.id, each] as const), ...found]).values(),
    ])) {
      if (!found.has(card.id) && hasResultFrom(card, index) && changed.reaches(card)) found.set(card.id, card);
      if (found.has(card.id)) changed.add(step);
    }
  }
  return [...found.values()];
}

/** Refuses to undo a card unless the user has `agreed` to every later one that goes with it. Gives them all. */
export function cardsToUndo<Card extends PlayedCard>(
  world: Pick<World, "figure">,
  [card, ...agreed]: readonly [Card, ...Card[]],
  cardsFrom: CardsFrom<Card>,
): Card[] {
  const all = withDependents([card, ...agreed], cardsFrom);
  const others = all.filter(({ id }) => id !== card.id);
  if (others.length <= agreed.length) return all;
  const reason = phrase("refusal.builtOn", { count: others.length, cards: namesOf(world, others) });
  throw new BlockedByCards(reason, others);
}

/** The card with the latest of these cards' steps, and the index from which its steps follow with no other card's between. */
export function nextToUndo<Card extends PlayedCard>(cards: readonly Card[]): { card: Card; from: number } | undefined {
  const steps = stepsOf(cards);
  const first = steps[steps.findLastIndex(({ card }) => card !== steps.at(-1)?.card) + 1];
  return first && { card: first.card, from: first.index };
}
