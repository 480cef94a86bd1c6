import { t } from "../i18n/localize";
import { cardOf } from "../world/card";
import { cardView, type LineView } from "./card-view";

function lineText(line: LineView): string {
  if (line.facts) return line.facts.map(({ label, value }) => t("card.fact", { label, value })).join("\n");
  if (line.faces) return t("card.rolled", { label: line.text, faces: line.faces, sides: line.sides });
  if (!line.cards) return line.text;
  return line.cards.map(({ title, note }) => [title || t("card.faceDown"), note].filter(Boolean).join(", ")).join("\n");
}

/** A card as plain text, with just what this user sees of it. Empty for a message that they don't see. */
export function cardText(message: ChatMessage): string {
  const card = message.visible && cardOf(message);
  const view = card && cardView(card, message);
  if (!view) return "";
  const { title, privacy, lines, changes, offers, status } = view;
  const time = new Date(message.timestamp ?? 0).toLocaleString(game.i18n.lang);
  return [
    `[${time}] ${message.isContentVisible ? message.alias : (message.author?.name ?? "")}`,
    privacy ? `${title} (${privacy})` : title,
    ...lines.map(lineText),
    ...changes.map(({ who, parts }) => t("card.fact", { label: who, value: parts })),
    ...offers.map(({ text }) => text),
    status,
  ]
    .filter(Boolean)
    .join("\n");
}
