// The house rule that breaks ties with a die.
import { mention, phrase, rollOne, type Rolling } from "../../core";
import type { TftTable } from "../game";
import { actingNow, type Participant } from "./participants";

/** An initiative has room for no more decimals. */
const MOST_TIE_DICE = 12;

export function isTied(table: TftTable): boolean {
  const now = actingNow(table);
  return (
    table.settings.tieDie &&
    now.length > 1 &&
    now.every(({ seat }) => !seat.held && seat.tieDice.length < MOST_TIE_DICE)
  );
}

export function* breakTies(table: TftTable): Rolling<void> {
  while (isTied(table)) {
    const tied = actingNow(table);
    const from = table.log.length;
    for (const { figure, seat } of tied) {
      seat.tieDice += yield* rollOne(6, phrase("tft.turn.tieDie", { who: mention(figure) }));
    }
    if (table.seen(tied.map(({ figure }) => figure)).length < 2) table.restrict(from);
  }
}

/** An initiative as all may see it. Dice that broke a tie with only hidden figures would give those away. */
export function publicInitiative(all: readonly Participant[], { figure, seat, initiative }: Participant): number {
  if (!seat.tieDice || figure.stored.hidden) return initiative;
  const score = Math.floor(initiative);
  const rivals = all.filter(
    (other) => other.seat !== seat && other.seat.tieDice && Math.floor(other.initiative) === score,
  );
  return rivals.some((rival) => !rival.figure.stored.hidden) ? initiative : score;
}
