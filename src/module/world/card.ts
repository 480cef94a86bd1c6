import {
  valueAt,
  type CardStatus,
  type GameEvent,
  type Line,
  type OpenWait,
  type Phrase,
  type Step as PlayedStep,
} from "../../rules/core";
import { cachedBriefly } from "../platform/cache";
import { modeOf, type Mode } from "../platform/modes";
import { SYSTEM } from "../platform/system";
import type { DateChange } from "./clock";
import { commandOf, dataOf, isCard } from "./command";
import { compress, decompress } from "./compressed";
import type { Place } from "./read";

/** The part of a private card's log that came of a player's answer, and that they may see. */
interface Answer {
  user: string;
  from: number;
  to: number;
}

export interface Step extends PlayedStep {
  /** The command's. */
  id: string;
  /** The round that it started. */
  round?: number;
  /** Where its `moves` are. */
  scene?: string;
  date?: DateChange | undefined;
  answer?: Answer;
}

/** What has happened in one action so far. Stored as one text, since Foundry would merge objects and split dotted keys. */
export interface Story {
  /** The user who started it. */
  sender: string;
  title: Phrase | null;
  events: GameEvent[];
  /** Where the events of its latest step begin. */
  newEventsFrom: number;
  log: Line[];
  wait: OpenWait | null;
  history: Step[];
  /** The figures on it that players must not learn of. A refusal has no list, and goes by what is hidden now. */
  hidden?: string[] | undefined;
  /** For a player's blind roll, the moment of its last step. */
  blindAt?: string | undefined;
}

export interface Card extends Story, Place {
  /** Its message's id. */
  id: string;
  rules: string;
  action: string;
  mode: Mode;
  status: CardStatus;
  /** The ids of the commands played on it. */
  applied: string[];
  revealed: boolean;
  /** The figures whose offers the GM has passed on to their players, though the card is private. */
  asked: string[];
}

export const statusOf = (message: ChatMessage): CardStatus => dataOf(message).status;
export const appliedTo = (message: ChatMessage): string[] => dataOf(message).applied;

export const blankStory = (message: ChatMessage): Story => ({
  sender: message.author?.id ?? "",
  title: null,
  events: [],
  newEventsFrom: 0,
  log: [],
  wait: null,
  history: [],
});

export const withEvents = ({ events }: Story, added: readonly GameEvent[]) => ({
  events: [...events, ...added],
  newEventsFrom: events.length,
});

/** The code for which a command was refused, or "". */
export const refusalCodeOf = ({ events }: Story): string =>
  events.flatMap((event) => (event.type === "refused" && "code" in event ? String(event.code) : []))[0] ?? "";

const storyText = cachedBriefly(decompress);

export function storyOf(message: ChatMessage): Story | null {
  if (statusOf(message) === "sent") return blankStory(message);
  try {
    const story = JSON.parse(storyText(dataOf(message).story)) as Story;
    return [story.events, story.log, story.history].every(Array.isArray) ? story : null;
  } catch {
    return null;
  }
}

export function cardOf(message: ChatMessage | undefined): Card | null {
  const command = message && isCard(message) ? commandOf(message) : null;
  const story = message && command && storyOf(message);
  if (!message || !story || command?.move.kind !== "start") return null;
  const { rules, actor, scene, encounter, tokens } = command;
  const mode = modeOf(message, command.mode, story.sender);
  const asked = valueAt(message.flags, `${SYSTEM}.asked`);
  const stored = {
    status: statusOf(message),
    applied: appliedTo(message),
    revealed: dataOf(message).revealed,
    asked: Array.isArray(asked) ? asked.map(String) : [],
  };
  return {
    ...story,
    ...stored,
    id: message.id ?? "",
    action: command.move.action,
    rules,
    actor,
    scene,
    encounter,
    tokens,
    mode,
  };
}

export const cardNamed = (id: string): Card | null => cardOf(game.messages.get(id));

export function storedStory({
  sender,
  title,
  events,
  newEventsFrom,
  log,
  wait,
  history,
  hidden,
  blindAt,
}: Story): string {
  return compress(JSON.stringify({ sender, title, events, newEventsFrom, log, wait, history, hidden, blindAt }));
}

/** Where a card stands once its last step is written. */
export function statusAfterWriting({ wait, history }: Story): CardStatus {
  if (history.at(-1)?.undoes === 0) return "undone";
  return wait ? "waiting" : "done";
}
