// What the latest cards say about areas. Only they can hold one that has yet to be shown, so the rest of the log is never read.
import { areaShape, getOrCreate, unlessRefused, validate, type Area, type CoreEvent } from "../../rules/core";
import { isTrusted } from "../commands/play";
import { cardOf, type Card } from "../world/card";
import { isCard } from "../world/command";

export const RECENT_CARDS = 30;

export interface AreaCard {
  card: Card;
  /** The last area that it has placed. Its `key` tells it from all others. */
  placed?: { key: string; figure: string; name: string; area: Area };
}

function read(message: ChatMessage): AreaCard | undefined {
  const card = cardOf(message);
  if (!card || !isTrusted(card, message.author)) return undefined;
  const events = card.events as CoreEvent[];
  const at = events.findLastIndex(({ type }) => type === "areaPlaced" || type === "undone");
  const event = events[at];
  const area = event?.type === "areaPlaced" && unlessRefused(() => validate(areaShape, event.area));
  return area ? { card, placed: { key: `${card.id}/${at}`, figure: event.figure, name: event.name, area } } : { card };
}

const known = new WeakMap<ChatMessage, { found: AreaCard | undefined }>();

/** False if it hadn't been read. */
export const forgetCard = (message: ChatMessage): boolean => known.delete(message);

export function areaCardOf(id: string): AreaCard | undefined {
  const message = game.messages.get(id);
  return message && getOrCreate(known, message, () => ({ found: read(message) })).found;
}

let recent: string[] | undefined;

function recentIds(): string[] {
  recent ??= game.messages.contents
    .filter(isCard)
    .sort((a, b) => (a.timestamp ?? 0) - (b.timestamp ?? 0))
    .slice(-RECENT_CARDS)
    .map(({ id }) => id ?? "");
  return recent;
}

/** The one played last comes last. */
export const recentCards = (): AreaCard[] => recentIds().flatMap((id) => areaCardOf(id) ?? []);

export function notePlayed({ id }: { id: string }): void {
  if (game.user.isGM) recent = [...recentIds().filter((other) => other !== id), id].slice(-RECENT_CARDS);
}
