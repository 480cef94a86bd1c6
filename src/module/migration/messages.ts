import { FORMAT, range, type Plain } from "../../rules/core";
import { convertedMessage, type MessageTexts } from "../../rules/migration/message";
import { sourceOf } from "../platform/stored";
import { allRules } from "../registry";
import { isOurs } from "../table/command";
import { written } from "../table/write";
import { t } from "../words/words";
import { withSecrets } from "./card-secrets";
import { attempt, SAVING, type Chore } from "./chores";

/** A campaign leaves thousands of cards, so they are written this many to a request. */
const BATCH = 100;

const isOld = (message: ChatMessage) => sourceOf(message).format !== FORMAT && game.messages.has(message.id ?? "");
const timeOf = (message?: ChatMessage) => new Date(message?.timestamp ?? 0).toLocaleString(game.i18n.lang);

function updateFor(message: ChatMessage): Plain {
  const stored = sourceOf(message) as Plain & MessageTexts & { format: number };
  const texts = convertedMessage(allRules(), stored, stored.format);
  const changes = stored.format < 2 ? withSecrets(message, texts) : { system: texts };
  return { ...changes, _id: message.id, system: { ...changes.system, format: FORMAT } };
}

function batchChores(messages: ChatMessage[]): Chore[] {
  const left = new Set<ChatMessage>();
  const run = async () => {
    const updates = messages.filter(isOld).flatMap((message) => {
      const update = attempt(() => updateFor(message));
      if (!update) left.add(message);
      return update ?? [];
    });
    const isSaved = () => messages.every((message) => left.has(message) || !isOld(message));
    const save = () => ChatMessage.implementation.updateDocuments(updates as never, { ...SAVING } as never);
    if (updates.length) await written(save().then(isSaved), isSaved);
    return true;
  };
  const named = (message: ChatMessage): Chore => ({
    name: t("migration.card", { time: timeOf(message) }),
    run: async () => !left.has(message),
  });
  return [
    { name: t("migration.cards", { from: timeOf(messages[0]), to: timeOf(messages.at(-1)) }), run },
    ...messages.map(named),
  ];
}

export function messageChores(): Chore[] {
  const ours = game.messages.filter(isOurs);
  const starts = range(0, Math.ceil(ours.length / BATCH) - 1).map((batch) => batch * BATCH);
  return starts.flatMap((start) => batchChores(ours.slice(start, start + BATCH)));
}
