// The order of action. It is worked out afresh from the seats and the sheets, so it follows every change.
import type { Seat, TftFigure, TftTable } from "../game";
import { adjDxOf, ATTRIBUTES, hasCondition, isDead, isDown } from "../stats";
import { actsAtDx, isInSlot, newSeat } from "./seats";

/** A figure in the order of action. Those with the same initiative share a slot. */
export interface Participant {
  figure: TftFigure;
  seat: Seat;
  /** The faces that broke a tie are its decimals. */
  initiative: number;
  by: "iq" | "adjDx";
  /** It has yet to act, and can. */
  yetToAct: boolean;
}

/** What striking first adds to an initiative. */
const FIRST = 100;

function participantFrom(figure: TftFigure, seat: Seat): Participant {
  const { state } = figure;
  const by = actsAtDx(seat) ? "adjDx" : "iq";
  const score = seat.tieDice ? Number(`${ATTRIBUTES[by](state)}.${seat.tieDice}`) : ATTRIBUTES[by](state);
  const initiative = seat.held?.at ?? (seat.first ? score + FIRST : Math.min(score, seat.freedAt ?? Infinity));
  const isBusy = seat.attack === "fizzling" || seat.dodging || hasCondition(state, "struggling");
  const yetToAct = !seat.done && !state.defeated && !isBusy && (seat.held !== null || !isDown(state));
  return { figure, seat, initiative, by, yetToAct };
}

/** One who is felled in a slot that they share is neither of these until they have acted in it. */
export const isKnockedOut = ({ figure, yetToAct }: Participant): boolean => isDown(figure.state) && !yetToAct;
export const isKilled = ({ figure, yetToAct }: Participant): boolean => isDead(figure.state) && !yetToAct;

/** For no more figures than this, searching the seats is quicker than indexing them. */
const FEW = 8;

/** The highest initiative first. A figure that has joined during the turn gets its seat here. */
export function participants(table: TftTable, figures = table.inPlay()): Participant[] {
  const seats = table.encounter?.state.seats;
  if (!seats) return [];
  const known = figures.length > FEW ? new Map(seats.map((seat) => [seat.id, seat])) : null;
  const seated = figures.map((figure) => {
    const found = known ? known.get(figure.id) : seats.find(({ id }) => id === figure.id);
    const seat = found ?? newSeat(figure.id);
    if (!found && phaseOf(table) !== "idle") seats.push(seat);
    return participantFrom(figure, seat);
  });
  return seated.sort((a, b) => b.initiative - a.initiative);
}

/** The same for those with these ids, which spares copying the rest of a crowd. */
export function participantsAmong(table: TftTable, ids: readonly string[]): Participant[] {
  if (!ids.length) return [];
  const figures = table.findAll(table.world.inPlay().filter((id) => ids.includes(id)));
  return participants(
    table,
    figures.filter(({ state }) => !state.defeated),
  );
}

export function participantOf(table: TftTable, id: string): Participant | undefined {
  const figure = table.encounter && table.world.inPlay().includes(id) && table.find(id);
  return figure && !figure.state.defeated ? participants(table, [figure])[0] : undefined;
}

/** The same, but none before the encounter's first turn. */
export const participantInTurn = (table: TftTable, id: string): Participant | undefined =>
  phaseOf(table) === "idle" ? undefined : participantOf(table, id);

/** Whether a figure is still there to be attacked: in the encounter, alive and not marked Defeated. */
export function isInFight(table: TftTable, id: string): boolean {
  const participant = participantOf(table, id);
  return participant !== undefined && !isKilled(participant);
}

export const phaseOf = (table: TftTable) => table.encounter?.state.phase ?? "idle";
export const turnOf = (table: TftTable): number => table.encounter?.state.turn ?? 0;

/** Those whose slot it is, all acting at once. */
export function actingNow(table: TftTable): Participant[] {
  if (phaseOf(table) !== "acting") return [];
  const left = participants(table).filter(({ yetToAct }) => yetToAct);
  const first = left.find(({ seat }) => isInSlot(seat)) ?? left[0];
  return left.filter(({ initiative }) => initiative === first?.initiative);
}

/** Above every slot before anyone acts, and below every slot once all have. */
export const slotNow = (table: TftTable): number =>
  actingNow(table)[0]?.initiative ?? (phaseOf(table) === "acting" ? -999 : 999);

/** Fixes a figure's initiative and adjDX for the rest of the turn. */
export function hold({ figure, seat, initiative }: Participant): void {
  seat.held ??= { at: initiative, dx: adjDxOf(figure.state) };
}

export function markDone(participant: Participant): void {
  hold(participant);
  participant.seat.done = true;
}
