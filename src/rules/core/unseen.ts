import { GM, type Line } from "./log";
import type { Localizable, Mention } from "./phrase";
import { isPlain } from "./plain";

type Unseen = (id: string) => boolean;

const isMention = (value: unknown): value is Mention => isPlain(value) && typeof value.who === "string";

/** The ids of the figures that a line, an offer or any part of them speaks of. */
export function mentionsIn(value: unknown, found: string[] = []): string[] {
  if (isMention(value)) found.push(value.who);
  else if (Array.isArray(value)) for (const each of value) mentionsIn(each, found);
  else if (isPlain(value)) for (const key in value) mentionsIn(value[key], found);
  return found;
}

/** Whether a line or any part of one has a value that only a figure's observers see. */
export const hasObserverValues = (value: unknown): boolean =>
  typeof value === "object" &&
  value !== null &&
  ("observersOf" in value || Object.values(value).some(hasObserverValues));

/** The two halves of a list: what players may read, and the rest. Null unless it has both. */
function halves<T>(entries: readonly T[], isUnseen: Unseen): T[][] | null {
  const secret = entries.filter((entry) => mentionsIn(entry).some(isUnseen));
  return secret.length && secret.length < entries.length
    ? [entries.filter((entry) => !secret.includes(entry)), secret]
    : null;
}

function split(line: Line, isUnseen: Unseen): Line[] | undefined {
  if (line.kind === "facts") return halves(line.facts, isUnseen)?.map((facts) => ({ ...line, facts }));
  if (line.kind === "cards") return halves(line.cards, isUnseen)?.map((cards) => ({ ...line, cards }));
  if (line.kind === "dice") return undefined;
  const { key, data = {} } = line.text;
  for (const [slot, value] of Object.entries(data)) {
    const lists = Array.isArray(value) ? halves<Localizable>(value, isUnseen) : null;
    if (lists) return lists.map((list) => ({ ...line, text: { key, data: { ...data, [slot]: list } } }));
  }
  return undefined;
}

/** A line as a card stores it: what names an unseen figure is only for the GM and that figure's owners. */
export function withoutUnseen(line: Line, isUnseen: Unseen): Line[] {
  const [first, ...others] = mentionsIn(line).filter(isUnseen);
  if (first === undefined || line.only === GM) return [line];
  const only = others.every((id) => id === first) ? first : GM;
  return split(line, isUnseen)?.flatMap((part) => withoutUnseen(part, isUnseen)) ?? [{ ...line, only }];
}
