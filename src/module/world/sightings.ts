// The cards on which every player has seen a figure.
import { getOrCreate, textsIn, type Sighting } from "../../rules/core";
import { cachedBriefly } from "../platform/cache";
import { statusOf, storyOf } from "./card";
import { commandOf, dataOf, isCard } from "./command";

interface Heading {
  action: string;
  actor: string;
  /** Its actor, and every text in its input. */
  named: Set<string>;
}

/** A card's command never changes, and its story seldom does, so a long chat log is read only once. */
const headings = new WeakMap<ChatMessage, Heading>();
const stories = new WeakMap<
  ChatMessage,
  { stored: string; events: Sighting["events"]; hidden: string[] | undefined }
>();

function readHeading(message: ChatMessage): Heading {
  const move = commandOf(message)?.move;
  const { action = "", actor = "", input = null } = move?.kind === "start" ? move : {};
  return { action, actor, named: new Set([actor, ...textsIn(input)]) };
}

const headingOf = (message: ChatMessage): Heading => getOrCreate(headings, message, () => readHeading(message));

function readStory(message: ChatMessage) {
  const [known, stored] = [stories.get(message), dataOf(message).story];
  if (known?.stored === stored) return known;
  const { events = [], hidden } = storyOf(message) ?? {};
  const story = { stored, events: events as Sighting["events"], hidden };
  stories.set(message, story);
  return story;
}

const cardsOf = cachedBriefly((action: string) =>
  game.messages.filter((message) => isCard(message) && headingOf(message).action === action),
);

/** The public cards of an action that a figure took or was named in. One that kept it hidden doesn't count. */
export function* sightingsOf(figure: string, action: string): Generator<Sighting> {
  for (const message of cardsOf(action)) {
    const { actor, named } = headingOf(message);
    if (!named.has(figure) || message.whisper.length > 0 || message.blind || statusOf(message) === "refused") continue;
    const { events, hidden } = readStory(message);
    if (hidden && !hidden.includes(figure)) yield { actor, events };
  }
}
