// Floats damage over a token. Statuses are effects, and Foundry floats those itself.
import { signed, type GameEvent } from "../../rules/core";
import { numberMoves } from "../chat/changes-view";
import { t } from "../i18n/localize";
import type { Card } from "../world/card";
import { rulesNamed } from "../world/registry";
import { seesContent, viewerOf } from "../world/visibility";
import { seenTokens } from "./seen-tokens";

const STYLE = { fontSize: 28, fill: 0xff6a5e, stroke: 0x000000, strokeThickness: 4, jitter: 0.25 };
/** In pixels. A wound and the status that it brings float at once. */
const ABOVE_STATUSES = 50;

/** The steps that have been shown, since a card that is written again announces its last one again. */
const floated = new Set<string>();

/** It floats the numbers that the card lists as changed for this user, so it gives away no more than the card. */
function floatDamage(card: Readonly<Card>, message: ChatMessage, events: readonly GameEvent[]): void {
  const [rules, step] = [rulesNamed(card.rules), card.history.at(-1)];
  const damaged = events.flatMap((event) => (event.type === "damaged" && "figure" in event ? [event.figure] : []));
  if (!rules || !step || damaged.length === 0 || !seesContent(message) || floated.has(card.id + step.id)) return;
  floated.add(card.id + step.id);
  const viewer = viewerOf(card);
  for (const change of step.figures.filter(({ id }) => damaged.includes(id) && viewer.knows(id))) {
    const moves = numberMoves(rules, [change], viewer.observes(change.id));
    const text = moves.map(({ what, by }) => t("card.movedBy", { what, by: signed(by) })).join("\n");
    for (const { center } of text ? seenTokens(change.id) : []) {
      const start = { x: center.x, y: center.y - ABOVE_STATUSES };
      void canvas.interface?.createScrollingText(start, text, { ...STYLE, anchor: CONST.TEXT_ANCHOR_POINTS.TOP });
    }
  }
}

export function watchDamage(): void {
  Hooks.on("psionics.cardPlayed", floatDamage);
}
