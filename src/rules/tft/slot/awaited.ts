// Who owes a slot an answer. It is all read from the encounter, so a deleted chat card can be posted again.
import { equal, group, text, whole, type Value } from "../../core";
import type { Seat, TftTable } from "../game";
import {
  actingNow,
  isKilled,
  isKnockedOut,
  participants,
  participantsAmong,
  phaseOf,
  turnOf,
  type Participant,
} from "../turn/participants";
import { isInSlot } from "../turn/seats";
import { defendersOf } from "./battle";

/** All that a slot's chat card stores: the turn that it belongs to. */
export const turnIdShape = group({ encounter: text(), turn: whole(0, 1e9) });
export type TurnId = Value<typeof turnIdShape>;

export const turnIdOf = (table: TftTable): TurnId => ({ encounter: table.encounter?.id ?? "", turn: turnOf(table) });
export const isThisTurn = (table: TftTable, stored: unknown): boolean => equal(turnIdOf(table), stored);

const withAttack = (table: TftTable, attack: Seat["attack"]): Participant[] =>
  participantsAmong(
    table,
    table.encounter?.state.seats.filter((seat) => seat.attack === attack).map(({ id }) => id) ?? [],
  );

/** Those whose attack is shown and paid, and has yet to take effect. */
export const attackers = (table: TftTable): Participant[] => withAttack(table, "shown");

/** Those who are attacked, and whose defence is still face down. */
export function undefended(table: TftTable): Participant[] {
  const attacked = attackers(table).flatMap(({ seat }) => seat.victims.map(({ id }) => id));
  return participantsAmong(table, attacked).filter((each) => each.seat.defence === "unused" && !isKilled(each));
}

/** The dead show no card, and pay nothing. */
const fizzlers = (table: TftTable): Participant[] => withAttack(table, "fizzling").filter((each) => !isKilled(each));

function owesBattle(table: TftTable, { seat }: Participant): boolean {
  // The GM has added a victim, whose defence comes first.
  if (seat.victims.some(({ blank }) => blank === null)) return false;
  // An attack on a hex is rolled even if it is empty, or being asked would show that a hidden figure is there.
  if (seat.owesRoll) return true;
  return defendersOf(table, seat).some(({ record, offset }) => offset !== null && record.beaten === null);
}

/** By stage, in the order that a slot asks. */
export const awaited = {
  declare: (table: TftTable): Participant[] => withAttack(table, "called"),
  aim: (table: TftTable): Participant[] => attackers(table).filter(({ seat }) => seat.aiming),
  defend: (table: TftTable): Participant[] => undefended(table).filter((victim) => !isKnockedOut(victim)),
  battle: (table: TftTable): Participant[] => attackers(table).filter((each) => owesBattle(table, each)),
  /** A fizzle is paid after the attacks and defences of the slot in which the damage fell. */
  fizzle(table: TftTable): Participant[] {
    const hurt = fizzlers(table);
    if (!hurt.length) return [];
    const ahead = participants(table).filter(
      ({ seat, yetToAct }) => yetToAct && (seat.attack === "faceDown" || isInSlot(seat)),
    );
    return hurt.filter(({ seat }) => ahead.every(({ initiative }) => initiative < (seat.hurtAt ?? 0)));
  },
};
export type SlotStage = keyof typeof awaited;

/** The figure that an offer is for, unless the turn has moved on without its answer. */
export const stillAwaited = (table: TftTable, stage: SlotStage, turn: unknown, who: string): Participant | undefined =>
  isThisTurn(table, turn) ? awaited[stage](table).find(({ seat }) => seat.id === who) : undefined;

/** Whether a chat card, other than the one being played, asks this turn's slot's questions. */
export const hasSlotCard = (table: TftTable): boolean =>
  table.world.openCards?.().some(({ id, wait }) => id !== table.sender.card && isThisTurn(table, wait?.memory)) ===
  true;

/** Everyone has acted. */
export const isTurnOver = (table: TftTable): boolean =>
  phaseOf(table) === "acting" && !actingNow(table).length && !fizzlers(table).length;

export const isSlotOpen = (table: TftTable): boolean =>
  participants(table).some(({ seat }) => isInSlot(seat)) || awaited.fizzle(table).length > 0;
