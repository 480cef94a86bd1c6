import {
  canUndo,
  changesAnything,
  GM,
  hasObserverValues,
  standingLabel,
  titleOf,
  type Line,
  type OpenOffer,
  type Viewer,
} from "../../rules/core";
import { isCutOff } from "../commands/connection";
import { gmTrouble } from "../commands/gm-trouble";
import { isBusy } from "../commands/post";
import { localize, sentence, t } from "../i18n/localize";
import { asset } from "../platform/system";
import type { Card } from "../world/card";
import { followUpId } from "../world/command";
import { roundReached } from "../world/encounters";
import { pendingCommands } from "../world/message-index";
import { rulesNamed } from "../world/registry";
import {
  awaitedBy,
  canAnswer,
  excludedPlayers,
  linesOf,
  seesContent,
  shownOffers,
  viewerOf,
} from "../world/visibility";
import { changesView } from "./changes-view";
import { spansOf, type Span } from "./names";
import { passableTogether } from "./questions";

/** So that success and failure differ by more than colour. */
const ICONS: Record<string, string> = {
  good: "fa-circle-check",
  bad: "fa-circle-xmark",
  warn: "fa-triangle-exclamation",
};

export interface LineView {
  kind: string;
  tone: string;
  secret: boolean;
  folds: boolean | undefined;
  text: string;
  /** The same text, cut at each name. */
  spans?: Span[];
  icon?: string | undefined;
  sides: number;
  faces?: readonly number[];
  facts?: { label: string; value: string }[];
  cards?: { title: string; note: string }[];
}

function lineView(line: Line, viewer: Viewer): LineView {
  const { kind, tone = "plain" } = line;
  const shared = { kind, tone, secret: Boolean(line.only), folds: line.folds, text: "", sides: 0 };
  const text = (value: Parameters<typeof localize>[0] = "") => localize(value, viewer);
  const worded = (words: string) => ({ ...shared, text: words, spans: spansOf(words, line, viewer) });
  switch (line.kind) {
    case "dice":
      return { ...worded(line.label ? text(line.label) : t("card.roll")), sides: line.sides, faces: line.faces };
    case "facts":
      return { ...shared, facts: line.facts.map(({ label, value }) => ({ label: text(label), value: text(value) })) };
    case "cards":
      return {
        ...shared,
        cards: line.cards.map((card) => ({ ...card, title: text(card.title), note: text(card.note) })),
      };
    default:
      return { ...worded(sentence(line.text, "", viewer)), icon: ICONS[tone] };
  }
}

function isInRound({ encounter }: Card): boolean {
  const combat = game.combats.get(encounter);
  return combat !== undefined && roundReached(combat) > 0;
}

function offerView(card: Card, offer: OpenOffer, viewer: Viewer) {
  const { id, who, prompt, choices, pass } = offer;
  const busy = card.status === "writing" || isBusy(followUpId(card.id, { kind: "pass", offer: id }));
  const figure = viewer.knows(who) && who;
  if (!canAnswer(game.user, card, offer)) {
    const awaited = awaitedBy(card, offer);
    return { id, busy, who: awaited.who, figure, text: t("card.waitingFor", { who: awaited.name }), buttons: [] };
  }
  const answers = choices?.map(({ label }, choice) => ({ label: localize(label, viewer), choice })) ?? [
    { label: t(`${card.rules}.stages.${card.wait?.stage}`) },
  ];
  const players = game.user.isGM ? excludedPlayers(card, offer).map(({ name }) => name) : [];
  const buttons = [
    ...answers.map((answer) => ({ ...answer, does: "answer", style: answers.length < 3 ? "psi-primary" : "" })),
    { does: "pass", label: pass ? localize(pass, viewer) : t("card.pass") },
    ...(pass || who === GM || !isInRound(card) ? [] : [{ does: "passRound", label: t("card.passRound") }]),
    ...(players.length ? [{ does: "ask", label: t("card.ask", { players }), hint: t("card.askHint") }] : []),
  ];
  const standing = offer.standing?.map(({ name }) => ({
    name,
    label: localize(standingLabel({ id: card.rules }, name)),
  }));
  return { id, busy, who, figure, text: localize(prompt, viewer), buttons, standing };
}

function statusText(card: Card): string {
  const unplayed = card.status === "sent" || pendingCommands().some(({ command }) => command.card === card.id);
  const forGM = unplayed || card.wait?.offers.some(({ who }) => who === GM);
  const isWorking = unplayed || card.status === "writing";
  const trouble = gmTrouble();
  if (isWorking && isCutOff()) return t("connection.cutOff");
  if (forGM && !game.users.activeGM) return t("card.noGM");
  if ((forGM || isWorking) && trouble) return t(`connection.gm.${trouble}`);
  return isWorking ? t("card.working") : "";
}

function toolsOf(card: Card) {
  const tool = (does: string, icon: string) => ({
    does,
    icon,
    label: t(`card.${does}`),
    busy: isBusy(`${card.id}:${does}`),
  });
  const isSettled = game.user.isGM && (card.status === "waiting" || card.status === "done");
  const changed = card.history.some(changesAnything);
  const hasSecrets = changed || hasObserverValues(card.log);
  return [
    ...(card.status === "refused" ? [] : [tool("rules", "fa-book-open")]),
    ...(isSettled && hasSecrets && !card.revealed && card.mode === "public" ? [tool("reveal", "fa-eye")] : []),
    ...(!game.user.isGM && passableTogether(card).length > 1 ? [tool("passAll", "fa-forward")] : []),
    ...(isSettled && card.wait ? [tool("skip", "fa-forward")] : []),
    ...(isSettled && canUndo(card) ? [tool("undo", "fa-rotate-left")] : []),
  ];
}

/** Of a private card, others see only a question that the GM has passed on to them, and what came of their answer. */
function maskedView(card: Card, viewer: Viewer) {
  return {
    rules: "",
    icon: asset("psionics.svg"),
    title: t("card.private"),
    privacy: "",
    lines: linesOf(card, false).map((line) => lineView(line, viewer)),
    changes: [],
    offers: shownOffers(card, false).map((offer) => offerView(card, offer, viewer)),
    status: "",
    tools: [],
  };
}

/** A card as this user may see it. Null if its rule set is unknown. */
export function cardView(card: Card, message: ChatMessage) {
  const rules = rulesNamed(card.rules);
  const viewer = viewerOf(card);
  if (!rules) return null;
  if (!seesContent(message)) return maskedView(card, viewer);
  return {
    rules: rules.id,
    icon: asset(`${rules.id}/icon.svg`),
    title: localize(titleOf(card), viewer),
    privacy: card.mode === "public" ? "" : t(`card.modes.${card.mode}`),
    lines: linesOf(card, true).map((line) => lineView(line, viewer)),
    changes: card.status === "undone" ? [] : changesView(rules, card, viewer),
    offers: shownOffers(card, true).map((offer) => offerView(card, offer, viewer)),
    status: statusText(card),
    tools: toolsOf(card),
  };
}
