import { GM, phrase, Refusal, refuse, type CardStatus, type Plain } from "../../rules/core";
import { gmIds } from "../platform/modes";
import { update } from "../platform/stored";
import {
  blankStory,
  cardNamed,
  statusAfterWriting,
  statusOf,
  storedStory,
  withEvents,
  type Card,
  type Story,
} from "../world/card";
import { loadCatalog } from "../world/catalog";
import type { Command } from "../world/command";
import { wasStarted } from "../world/message-index";
import { rulesNamed } from "../world/registry";
import { mayWrite, owns } from "../world/rights";
import { isTrusted, refusalLine, storyAfter } from "./play";
import { awaitWrite, writeStep } from "./write";

async function store(id: string | null, data: Plain, isNeedless = () => false): Promise<void> {
  const message = game.messages.get(id ?? "");
  if (message) await awaitWrite(update(message, data), () => !game.messages.has(id ?? "") || isNeedless());
}

/** A GM takes a card over, so that its sender can no longer rewrite it. A private card's offers go to the GM. */
function accessChanges(card: Card, { wait }: Story): Plain {
  if (!game.user.isGM) return {};
  const sender = game.users.get(card.sender);
  const asksOthers = wait?.offers.some(({ who }) => who === GM || !sender || !owns(sender, who));
  const whisper = card.mode === "self" && asksOthers && [...new Set([card.sender, ...gmIds()])];
  return { author: game.user.id, ...(whisper && { whisper }) };
}

function storeCard(card: Card, story: Story, status: CardStatus, id?: string): Promise<void> {
  const applied = id ? [...card.applied, id] : card.applied;
  const system = { status, story: storedStory(story), applied };
  return store(card.id, { ...accessChanges(card, story), system }, () =>
    Boolean(id && cardNamed(card.id)?.applied.includes(id)),
  );
}

const refusalEvent = ({ code }: Refusal) => ({ type: "refused", code });

/** Ends a card that can't go on, keeping what it has changed so that it can be undone. */
export function abandon(card: Card, why: Refusal, id?: string): Promise<void> {
  const history = isTrusted(card, game.messages.get(card.id)?.author) ? card.history : [];
  const log = [...card.log, refusalLine(why), { kind: "verdict" as const, text: phrase("card.abandoned") }];
  return storeCard(card, { ...card, ...withEvents(card, [refusalEvent(why)]), log, history, wait: null }, "done", id);
}

async function storeRefusal(message: ChatMessage, command: Command, card: Card, why: Refusal): Promise<void> {
  const { kind } = command.move;
  const isStale = why.is(
    "refusal.answered",
    "refusal.wrongDice",
    "refusal.impossibleFace",
    "refusal.notYours",
    "refusal.gmOnly",
  );
  // When not even passing works, nobody could ever finish the card.
  if ((kind === "pass" || kind === "skip") && !isStale) return abandon(card, why, command.id);
  const story = storedStory({ ...blankStory(message), events: [refusalEvent(why)], log: [refusalLine(why)] });
  await store(message.id, { system: { status: "refused", story } }, () => statusOf(message) === "refused");
}

/** Writes a card's last step, which is stored on it, and takes the card out of "writing". Safe to repeat. */
export async function finish(card: Card): Promise<void> {
  const rules = rulesNamed(card.rules);
  const step = card.history.at(-1);
  if (!isTrusted(card, game.messages.get(card.id)?.author)) return abandon(card, new Refusal(phrase("refusal.forged")));
  if (rules && step) await writeStep(rules, step);
  const moved = () =>
    cardNamed(card.id)?.status !== "writing" || cardNamed(card.id)?.history.length !== card.history.length;
  if (!moved()) await store(card.id, { system: { status: statusAfterWriting(card) } }, moved);
}

function refusalFrom(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  console.error(error);
  return new Refusal(phrase("refusal.broken"));
}

/** Plays one command, if `stillMine`. False if it needs a GM, and this user is none. */
export async function execute(message: ChatMessage, command: Command, stillMine: () => boolean): Promise<boolean> {
  await loadCatalog({ id: command.rules });
  const cardId = command.card || (message.id ?? "");
  const card = cardNamed(cardId);
  const author = game.messages.get(cardId)?.author;
  if (!stillMine() || !game.messages.has(message.id ?? "") || statusOf(message) !== "sent") return true;
  if (!card) return store(message.id, { system: { status: "refused" } }).then(() => true);
  if (command.card && (card.status === "writing" || card.applied.includes(command.id))) return true;
  if (!game.user.isGM && author?.id !== game.user.id) return false;
  let story: Story;
  try {
    if (!command.card && wasStarted(command.id)) refuse("refusal.replayed");
    if (command.card && !isTrusted(card, author)) refuse("refusal.forged");
    story = storyAfter(message, command, command.card ? card : { ...card, applied: [] });
  } catch (error) {
    await storeRefusal(message, command, card, refusalFrom(error));
    return true;
  }
  const step = story.history.at(-1);
  if (step && !mayWrite(game.user, step)) return false;
  const changes = Boolean(step && (step.figures.length || step.encounter || step.clock));
  const current = command.card ? card : { ...card, applied: [] };
  await storeCard(current, story, changes ? "writing" : statusAfterWriting(story), command.id);
  // A card deleted before its step was stored has changed nothing; one deleted later is written to the end.
  if (changes && game.messages.has(cardId) && stillMine()) await finish({ ...current, ...story });
  return true;
}
