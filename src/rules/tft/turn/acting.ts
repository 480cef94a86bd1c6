// What any action but a psionic attack must go through.
import { mention, refuse } from "../../core";
import type { TftFigure, TftTable } from "../game";
import { adjDxOf, hasCondition, isDead, isDown } from "../stats";
import { participantInTurn, participantOf, phaseOf, slotNow, type Participant } from "./participants";
import { hasLiveAttack, isInSlot } from "./seats";

/** The cards stay face down, so a bluff and a real attack are lost alike. */
export function loseAttack(table: TftTable, { figure, seat }: Pick<Participant, "figure" | "seat">): void {
  seat.freedAt = slotNow(table);
  // One who was held only by the opening of the slot moves to their adjDX.
  if (seat.attack === "called" && !seat.done) seat.held = null;
  seat.attack = "forfeited";
  table.say("tft.turn.forfeits", { who: mention(figure) }, { tone: "warn" });
  table.report({ type: "forfeited", figure: figure.id });
}

/** Any other action forfeits a planned attack. */
export function forfeitAttack(table: TftTable, figure: TftFigure): void {
  const seat = participantOf(table, figure.id)?.seat;
  const who = mention(figure);
  if (seat && (seat.attack === "fizzling" || isInSlot(seat))) refuse("tft.refusal.cardFirst", { who });
  if (seat?.attack !== "faceDown") return;
  table.warn("tft.warning.forfeit", { who });
  loseAttack(table, { figure, seat });
}

export function checkAlive(table: TftTable, figure: TftFigure): void {
  if (isDead(figure.state)) table.forbid("tft.refusal.down", { who: mention(figure) });
}

export function checkNotStruggling(table: TftTable, figure: TftFigure): void {
  if (hasCondition(figure.state, "struggling")) table.forbid("tft.refusal.struggling", { who: mention(figure) });
}

/** Checks that a figure may take its action now, which if it `isEarly` is at any slot. Null where no turn is being played. */
export function beginAction(table: TftTable, figure: TftFigure, { isEarly = false } = {}): Participant | null {
  const who = mention(figure);
  const participant = participantInTurn(table, figure.id);
  if (isDown(figure.state) && !participant?.yetToAct) table.forbid("tft.refusal.down", { who });
  checkNotStruggling(table, figure);
  if (!participant) return null;
  const { seat } = participant;
  if (isInSlot(seat)) refuse("tft.refusal.cardFirst", { who });
  const initiative = hasLiveAttack(seat) ? adjDxOf(figure.state) : participant.initiative;
  if (seat.done || seat.dodging) table.forbid("tft.refusal.acted", { who });
  else if (isEarly ? phaseOf(table) !== "acting" : initiative < slotNow(table))
    table.forbid("tft.refusal.notYet", { who });
  forfeitAttack(table, figure);
  // A forfeit moves the figure in the order.
  return participantOf(table, figure.id) ?? null;
}
