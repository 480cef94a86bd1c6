import { mention, phrase, type Rolling, type Tasks } from "../../core";
import type { TftTable } from "../game";
import { actingNow, hold, turnOf } from "../turn/participants";
import { breakTies, isTied } from "../turn/ties";
import { isSlotOpen } from "./awaited";
import { continueSlot } from "./stages";

const psionsUp = (table: TftTable) => actingNow(table).filter(({ seat }) => seat.attack === "faceDown");

/** Whether `callNextSlot` has anything to do. */
export const needsCall = (table: TftTable): boolean =>
  !isSlotOpen(table) && (isTied(table) || psionsUp(table).length > 0);

/** Breaks any tie, and opens the slot of the psions whose moment it is. */
export function* callNextSlot(table: TftTable): Rolling<Tasks> {
  if (!needsCall(table)) return;
  yield* breakTies(table);
  const called = psionsUp(table);
  if (!called.length) return;
  table.title = phrase("tft.slot.title", { turn: turnOf(table) });
  for (const psion of called) {
    hold(psion);
    psion.seat.attack = "called";
  }
  const figures = called.map(({ figure }) => figure);
  const together = table.seen(figures).length > 1 ? table.seen(figures) : [];
  if (together.length) table.say("tft.slot.together", { who: together.map(mention) });
  for (const figure of figures) if (!together.includes(figure)) table.say("tft.slot.alone", { who: mention(figure) });
  return yield* continueSlot(table);
}
