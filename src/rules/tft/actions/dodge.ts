import { mention, nothing, refuse } from "../../core";
import type { Manner } from "../attack-chart";
import { action, type Seat, type TftFigure, type TftTable } from "../game";
import { isArmed } from "../gear/weapons";
import { countOutsideDamage } from "../harm/edits";
import { engagersOf } from "../map/engagement";
import { isDown } from "../stats";
import { checkNotStruggling, forfeitAttack } from "../turn/acting";
import { participantInTurn, phaseOf, type Participant } from "../turn/participants";
import { hasSpentTurn } from "../turn/seats";

/** One who has ended a turn with nothing done may still say that they spent it so. */
function checkMayDodge(table: TftTable, { figure, seat }: Participant): void {
  const who = mention(figure);
  if (phaseOf(table) === "planning") refuse("tft.refusal.notLocked");
  if (isDown(figure.state)) table.forbid("tft.refusal.down", { who });
  if (hasSpentTurn(seat)) table.forbid("tft.refusal.psionCantDodge", { who });
  if (seat.ran) table.forbid("tft.refusal.dodgesAndRuns", { who });
  if (seat.dodging || (seat.done && !seat.passedAs)) table.forbid("tft.refusal.acted", { who });
  checkNotStruggling(table, figure);
}

function beginDodging(table: TftTable, { figure, seat }: Participant, against: Seat["against"]): void {
  forfeitAttack(table, figure);
  Object.assign(seat, { dodging: true, against, passedAs: 0 });
  table.say(`tft.turn.against.${against}`, { who: mention(figure) });
}

/** It is the figure's action for the turn, and is declared at any moment after the plans lock. */
const declaring = (against: Seat["against"], check: (table: TftTable, figure: TftFigure) => void) =>
  action(
    nothing,
    (table, figure) => {
      countOutsideDamage(table);
      const participant = participantInTurn(table, figure.id) ?? refuse("tft.refusal.noEncounter");
      checkMayDodge(table, participant);
      check(table, figure);
      beginDodging(table, participant, against);
    },
    { unnoticed: true, audience: "everyone" },
  );

export const dodge = declaring("missiles", (table, figure) => {
  if (table.seen(engagersOf(table, figure)).length) table.remind("tft.warning.dodgesEngaged", { who: mention(figure) });
});

export const defendAction = declaring("melee", (table, figure) => {
  if (!isArmed(figure)) table.forbid("tft.refusal.unarmed", { who: mention(figure) });
});

/** Whether a target's dodge or defence meets an attack. The attacker's word for it, `claimed`, counts only outside a turn. */
export function isDodging(table: TftTable, target: string, manner: Manner, claimed: boolean): boolean {
  const seat = participantInTurn(table, target)?.seat;
  if (!seat) return claimed;
  return seat.dodging && (manner === "anyRange" || seat.against !== (manner === "melee" ? "missiles" : "melee"));
}

/** An attacker may declare it for a target that is theirs to play too, as the GM may for anyone. It then meets any attack. */
export function dodgeFor(table: TftTable, target: TftFigure): void {
  const participant = participantInTurn(table, target.id);
  if (!participant) return;
  const { dodging, against } = participant.seat;
  const playsTarget = table.sender.mayAnswer(target.id, "dodge");
  if (dodging && (against === "all" || !playsTarget)) return;
  if (!dodging) checkMayDodge(table, participant);
  if (!playsTarget) refuse("tft.refusal.ownerDodges", { who: mention(target) });
  beginDodging(table, participant, "all");
}
