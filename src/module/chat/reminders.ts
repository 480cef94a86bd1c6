// Sees to it that whoever a card waits for has its buttons in sight: in the log, a pop-up, the token bar or our own window.
import { isBusy } from "../commands/post";
import { chatLogs, popUp } from "../platform/chat-log";
import { findOnPage } from "../platform/page";
import { onChange } from "../world/changed";
import { followUpId } from "../world/command";
import { openQuestions, progress, type Question } from "./questions";
import { drawnCopies } from "./render";

/** Long enough for a card to be drawn and scrolled to. */
const PAUSE = 300;

/** Whether a pointer could reach it: it isn't scrolled away, on another tab of the sidebar or under a window. */
function isInSight(button: Element): boolean {
  const { left, top, width, height } = button.getBoundingClientRect();
  const found = width > 0 && button.ownerDocument.elementFromPoint(left + width / 2, top + height / 2);
  return Boolean(found && button.parentElement?.contains(found));
}

function buttonsInSight({ card, offer }: Question): Element[] {
  const copies = [...drawnCopies(card.id), findOnPage(".psi-token-bar")];
  const buttons = copies.flatMap((copy) => copy?.querySelector(`[data-offer="${offer.id}"] button`) ?? []);
  return buttons.filter(isInSight);
}

/** Gives the messages to pop up. */
function advance(question: Question): ChatMessage[] {
  const { card, offer } = question;
  const state = progress.get(offer.id);
  if (state === "seen" || isBusy(followUpId(card.id, { kind: "pass", offer: offer.id }))) return [];
  const buttons = buttonsInSight(question);
  const inLog = buttons.some((button) => chatLogs().some(({ element }) => element.contains(button)));
  const message = !state && buttons.length === 0 && game.messages.get(card.id);
  if (inLog) progress.set(offer.id, "seen");
  else if (!state) progress.set(offer.id, "poppedUp");
  // A pop-up fades after a few seconds, and Foundry has none for a log that is only scrolled away.
  else if (buttons.length === 0) progress.set(offer.id, "listed");
  return message ? [message] : [];
}

let listed = "";
let timer: ReturnType<typeof setTimeout> | undefined;

function remind(): void {
  timer = undefined;
  const questions = openQuestions();
  const open = new Set(questions.map(({ offer }) => offer.id));
  for (const id of progress.keys()) if (!open.has(id)) progress.delete(id);
  for (const message of new Set(questions.flatMap(advance))) popUp(message);
  const before = listed;
  listed = [...progress].flatMap(([id, state]) => (state === "listed" ? [id] : [])).join();
  if (listed !== before) void import("./question-window").then(({ showQuestions }) => showQuestions());
  if (questions.some(({ offer }) => progress.get(offer.id) !== "seen")) remindSoon();
}

function remindSoon(): void {
  timer ??= setTimeout(remind, PAUSE);
}

export function watchQuestions(): void {
  onChange(remindSoon);
  remindSoon();
}
