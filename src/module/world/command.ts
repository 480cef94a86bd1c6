import type { bookkeeping, messageShapes, Value, Values } from "../../rules/core";
import {
  changedKeys,
  flag,
  FORMAT,
  group,
  idFrom,
  initialOf,
  isPlain,
  list,
  oneOf,
  SETTLED_BY,
  text,
  validate,
  type Move,
  type Plain,
} from "../../rules/core";
import { MODES, type Mode } from "../platform/modes";
import { preparedOf, typeOf } from "../platform/stored";
import type { Place } from "./read";

export interface Undo {
  kind: "undo";
  /** The later cards that the user has agreed to take back with it. */
  cards?: readonly string[];
  /** The clock has gone back to before it. */
  byClock?: boolean;
}

/** What a user asks for. It travels as a chat message of theirs, with its rolls. */
export interface Command extends Place {
  /** Two commands with one id are one request, however often it was sent. */
  id: string;
  rules: string;
  /** The card that it continues. Empty for a start, whose own message becomes the card. */
  card: string;
  move: Move | Undo;
  mode: Mode;
  overrule: boolean;
  confirmed: string[];
  /** The tab that sent it. */
  tab: string;
}

const envelope = group({
  id: text(),
  rules: text(),
  card: text(),
  actor: text(),
  scene: text(),
  encounter: text(),
  tokens: list(text()),
  mode: oneOf(MODES, ""),
  overrule: flag(),
  confirmed: list(text()),
  tab: text(),
});

// The input is left to the rule that takes it.
const moveShape = group({
  kind: oneOf(["start", "answer", "pass", "skip", "lapse", "settle", "undo"], ""),
  action: text(),
  offer: text(),
  offers: list(text()),
  forRound: flag(),
  standing: text(),
  cards: list(text()),
  byClock: flag(),
  why: oneOf(SETTLED_BY, ""),
});

/** What the data models of cards and commands hold. */
type MessageData = Value<typeof messageShapes.card> & Values<typeof bookkeeping>;

export const dataOf = (message: ChatMessage) => preparedOf(message) as MessageData;

export const TAB = foundry.utils.randomID();

export const isCard = (message: ChatMessage): boolean => typeOf(message) === "card";
export const isOurs = (message: ChatMessage): boolean => isCard(message) || typeOf(message) === "command";

/** The id that an answer gets, whoever sends it and whatever it says. */
export function followUpId(card: string, move: Command["move"]): string {
  if (move.kind === "answer" || move.kind === "pass") return `${card}:${move.offer}`;
  if (move.kind === "start") return `${card}:start`;
  if (move.kind === "undo") return move.byClock ? `${card}:undo:clock` : `${card}:undo`;
  return `${card}:${move.kind}:${idFrom(move.offers.join())}`;
}

/** A move with only the fields of its kind, since code tells moves apart by the fields that they have. */
function moveFrom(sent: Plain, actor: string): Command["move"] {
  const { kind, action, offer, offers, forRound, standing, cards, byClock, why } = validate(moveShape, sent);
  const { input } = sent;
  switch (kind) {
    case "start":
      return { kind, action, actor, input };
    case "answer":
      return { kind, offer, input };
    case "pass":
      return { kind, offer, forRound, standing };
    case "settle":
      return { kind, offers, why };
    case "undo":
      return { kind, cards, byClock };
    default:
      return { kind, offers };
  }
}

/** Its empty fields are left out, and reading fills them in again. */
export const storedCommand = (command: Command): string =>
  JSON.stringify(changedKeys({ ...initialOf(envelope), mode: "" }, { ...command }));

/** Another tab wrote this, so nothing in it is taken on trust. Null if it is no command at all. */
export function commandOf(message: ChatMessage): Command | null {
  if (dataOf(message).format !== FORMAT) return null;
  try {
    const sent: unknown = JSON.parse(dataOf(message).command);
    if (!isPlain(sent) || !isPlain(sent.move)) return null;
    const command = validate(envelope, sent);
    const move = moveFrom(sent.move, command.actor);
    if (isCard(message) !== (move.kind === "start")) return null;
    if (move.kind !== "start") return { ...command, move, id: followUpId(command.card, move) };
    // Ids with a colon are the system's own, and a player must not use one up in advance.
    return command.id && (message.author?.isGM || !command.id.includes(":")) ? { ...command, move, card: "" } : null;
  } catch {
    return null;
  }
}

/** `restarts` tells a round apart from the same one before an Undo, or in an earlier game. */
export const roundId = (encounter: string, round: number, restarts = 0): string =>
  `round:${encounter}:${round}${restarts ? `:${restarts}` : ""}`;
