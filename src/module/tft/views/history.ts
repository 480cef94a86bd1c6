import type { Seat, TftFigure, TftTable } from "../../../rules/tft/game";
import { placeFor } from "../../../rules/tft/turn/participants";
import { willOf } from "../../../rules/tft/stats";
import { t } from "../../i18n/localize";
import { currentViewer } from "../../world/rights";

/** What a figure has shown in earlier turns, which is all that anyone has to guess from. */
export function tellsOf(seat: Seat | undefined): string {
  if (!seat) return "";
  const { attack, defence, bluffs } = seat.tells;
  const cards = [attack, defence].filter(Boolean);
  const parts = [cards.length && t("tft.tells.cards", { cards }), bluffs && t("tft.tells.bluffs", { count: bluffs })];
  return parts.filter(Boolean).join(" ");
}

/** The IQ that the order of action has given away, for a user who can't see the sheet. */
const listedIq = (table: TftTable, id: string, touch = false): number | null =>
  touch || currentViewer.observes(id) ? null : (placeFor(table, id)?.seat.tells.iq ?? null);

/** Those of the figures whose score the user can only guess. */
export const unlisted = (table: TftTable, ids: readonly string[], touch?: boolean): string[] =>
  ids.filter((id) => listedIq(table, id, touch) === null);

/** An opponent's score in a Battle of Wills, as far as the user knows it. `table` holds their guesses. */
export const knownWill = (table: TftTable, { id, state }: TftFigure, touch?: boolean): number =>
  listedIq(table, id, touch) ?? willOf(state, touch);
