// What the rules know of the cards that have been played.
import type { Changes } from "./changes";
import { GM, type Line } from "./log";
import type { OpenWait } from "./offers";
import { firstOf, mention, phrase, type Localizable, type Phrase } from "./phrase";
import { Refusal } from "./refusal";
import { mentionsIn } from "./unseen";
import type { World } from "./world";

/** One command played on a card, and what it changed. */
export interface Step extends Changes {
  /** Its place among the steps of all cards. */
  order: number;
  /** The table's time when it began. */
  time: number;
  /** For an Undo, the index of the earliest step that is now taken back. */
  undoes?: number | undefined;
}

export interface PlayedCard {
  id: string;
  rules: string;
  action: string;
  /** Empty for one of the GM's actions. */
  actor: string;
  /** Empty outside an encounter. */
  encounter: string;
  /** Who sees it. Everyone does, unless this says otherwise. */
  mode?: string;
  title: Phrase | null;
  log: readonly Line[];
  wait: OpenWait | null;
  history: readonly Step[];
}

/** The steps that haven't been undone. */
export const liveSteps = ({ history }: Pick<PlayedCard, "history">): Step[] => history.slice(0, history.at(-1)?.undoes);

export const changesAnything = ({ figures, encounter, clock, moves }: Changes): boolean =>
  Boolean(figures.length || encounter || clock || moves);

/** Those whose state or token a step has changed. */
export const changedFigures = ({ figures, moves = [] }: Changes): string[] => [
  ...figures.map(({ id }) => id),
  ...moves.map(({ figure }) => figure),
];

/** Whom a card names, asks or changes. */
export function figuresOn({ title, log, wait, history }: Pick<PlayedCard, "title" | "log" | "wait" | "history">) {
  const changed = history.flatMap(changedFigures);
  const asked = wait?.offers.flatMap(({ who, prompt }) => mentionsIn(prompt, who === GM ? [] : [who])) ?? [];
  return new Set([...mentionsIn([title, log]), ...asked, ...changed]);
}

export const titleOf = ({ title, rules, action }: PlayedCard): Localizable =>
  title ?? firstOf(`${rules}.actions.${action}`, `card.actions.${action}`, `${rules}.name`);

const MOST_NAMED = 8;

/** Each card's title and whose it is, cut short where a sentence would get too long to read. */
export function namesOf(world: Pick<World, "figure">, cards: readonly PlayedCard[]): Localizable[] {
  const names = cards.slice(0, MOST_NAMED).map((card) => {
    const actor = world.figure(card.actor);
    return actor ? phrase("card.named", { title: titleOf(card), who: mention(actor) }) : titleOf(card);
  });
  const count = cards.length - names.length;
  return count ? [...names, phrase("card.more", { count })] : names;
}

/** A command can't be played until something is done about other cards. The user is asked whether to do it. */
export class BlockedByCards extends Refusal {
  constructor(
    reason: Phrase,
    readonly cards: readonly PlayedCard[],
    /** Whether anyone could lose by it. If not, it is done with no question. */
    readonly isCostly = true,
  ) {
    super(reason, "warning");
  }
}
