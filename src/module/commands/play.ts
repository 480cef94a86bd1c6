import {
  changesOf,
  checkFaces,
  eventsOf,
  offerOf,
  phrase,
  Refusal,
  refuse,
  run,
  textsIn,
  type Line,
} from "../../rules/core";
import { preparedOf } from "../platform/stored";
import { momentAt } from "../world/blind";
import { withEvents, type Card, type Story } from "../world/card";
import { nextOrder } from "../world/card-order";
import { dateChangeOf } from "../world/clock";
import type { Command } from "../world/command";
import { checkChanges } from "../world/format";
import { hiddenAfter } from "../world/hidden-figures";
import { actorOf } from "../world/identity";
import { mayWrite, owns } from "../world/rights";
import { hasApplied } from "./applied";
import { facesOf } from "./post";
import { prepareCommand, type PreparedCommand } from "./prepare";

/** A player can rewrite a card that they made with no GM online, so it may speak only for what is theirs. */
export function isTrusted(card: Card, author: User | null | undefined): boolean {
  if (!author || author.isGM) return true;
  return (
    (owns(author, card.actor) || !actorOf(card.actor)) && card.history.every((changes) => mayWrite(author, changes))
  );
}

function rollWith({ rolling }: PreparedCommand, message: ChatMessage) {
  const rolls = [...message.rolls];
  const wait = run(rolling, (request) => {
    const roll = rolls.shift();
    if (roll?.dice.length !== 1 || roll.dice[0]?.faces !== request.sides) refuse("refusal.wrongDice");
    return checkFaces(request, facesOf(roll));
  });
  return rolls.length ? refuse("refusal.wrongDice") : wait;
}

export const refusalLine = ({ reason }: Refusal): Line => ({ kind: "text", text: reason, tone: "warn" });

/** Works out a card's story after a command, from the executor's own view of the world. Throws the refusal. */
export function storyAfter(message: ChatMessage, command: Command, card: Card, undoes?: number): Story {
  const { id, move } = command;
  const starts = move.kind === "start";
  const sender = message.author ?? refuse("refusal.gmOnly");
  const prepared = prepareCommand(command, sender, starts ? null : card);
  const { table, round } = prepared;
  // Its card may have been deleted, but those whom it changed remember it.
  const remembers = (figure: string) => hasApplied(preparedOf(actorOf(figure) ?? message), id);
  if (starts && !round && remembers(command.actor)) refuse("refusal.replayed");
  const wait = rollWith(prepared, message);
  const changes = changesOf(table);
  if (starts && !round && changes.figures.some((figure) => remembers(figure.id))) refuse("refusal.replayed");
  checkChanges(changes);
  const title = table.title ?? card.title ?? (round ? phrase("encounter.round", { round }) : null);
  const log = [...card.log, ...table.log];
  const answered = move.kind === "answer" ? offerOf(card.wait, move.offer).who : "";
  const answer = card.asked.includes(answered) && { user: sender.id ?? "", from: card.log.length, to: log.length };
  const marks = {
    ...(changes.moves && { scene: card.scene }),
    ...(round && { round }),
    ...(answer && { answer }),
    undoes,
    date: dateChangeOf(changes),
  };
  const story = {
    sender: card.sender,
    title,
    ...withEvents(card, eventsOf(table, changes)),
    log,
    wait,
    history: [...card.history, { ...changes, id, order: nextOrder(), time: table.world.time, ...marks }],
  };
  // The system's own commands list whoever is due, which is nobody's choice to show them.
  const input = "input" in move && !(starts && id.includes(":")) ? textsIn(move.input) : [];
  const isNamed = (figure: string) => figure === (starts ? card.actor : answered) || input.includes(figure);
  const isBlind = card.mode === "blind" && !game.users.get(card.sender)?.isGM;
  const blindAt = isBlind ? momentAt(table.time, table.encounter?.round) : undefined;
  return { ...story, blindAt, hidden: hiddenAfter(card, story, game.scenes.get(card.scene), isNamed) };
}
