import type { Seat } from "../../../rules/tft/game";
import { t } from "../../i18n";

/** What a figure has shown in earlier turns, which is all that anyone has to guess from. */
export function historyText(seat: Seat | undefined): string {
  if (!seat) return "";
  const { attack, defence, bluffs } = seat.tells;
  const cards = [attack, defence].filter(Boolean);
  const parts = [
    cards.length && t("tft.history.cards", { cards }),
    bluffs && t("tft.history.bluffs", { count: bluffs }),
  ];
  return parts.filter(Boolean).join(" ");
}
