import { mention } from "../../core";
import type { TftTable } from "../game";
import { loseAttack } from "./acting";
import type { Participant } from "./participants";
import { hasLiveAttack } from "./seats";

/** What follows when a token has gone over half MA. It has already happened, so nothing is asked or refused. */
export function run(table: TftTable, participant: Participant): void {
  const { figure, seat } = participant;
  const who = mention(figure);
  const hasActed = seat.attack === "shown" || (seat.done && !seat.passedAs && !seat.lostAction);
  seat.ran = true;
  if (hasActed) table.say("tft.move.ranAfterActing", { who }, { tone: "warn" });
  else table.say("tft.turn.runs", { who });
  if (seat.dodging) table.say("tft.move.stopsDodging", { who }, { tone: "warn" });
  seat.dodging = false;
  if (hasLiveAttack(seat)) loseAttack(table, participant);
}
