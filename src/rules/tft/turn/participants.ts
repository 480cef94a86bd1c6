import { initialOf, mention, phrase, rollOne, type Order, type Rolling } from "../../core";
import { seat as seatShape, type Seat, type TftFigure, type TftTable } from "../game";
import { adjDxOf, iqOf, isDown } from "../stats";

export interface Place {
  figure: TftFigure;
  seat: Seat;
  /** Its initiative. The faces that broke a tie are its decimals. */
  at: number;
  by: "iq" | "adjDx";
  /** It has yet to act, and can. */
  waiting: boolean;
}

export const newSeat = (id: string): Seat => ({ ...initialOf(seatShape), id });

export const nextSeat = ({ id, tells, attack, attackCard, defenceCard }: Seat): Seat => ({
  ...newSeat(id),
  tells: {
    ...tells,
    attack: attackCard?.name ?? tells.attack,
    defence: defenceCard?.name ?? tells.defence,
    bluffs: tells.bluffs + (attack === "bluffed" ? 1 : 0),
  },
});

export const isUnshown = ({ attack }: Seat): boolean => ["faceDown", "called", "fizzling"].includes(attack);
/** Its slot has opened, and isn't yet resolved. */
export const inSlot = ({ attack }: Seat): boolean => attack === "called" || attack === "shown";

function placeOf(figure: TftFigure, seat: Seat): Place {
  const byIq = !["none", "bluffed", "forfeited"].includes(seat.attack);
  const score = byIq ? iqOf(figure.state) : adjDxOf(figure.state);
  const free = Math.min(Number(`${score}.${seat.tieDice}0`), seat.freedAt ?? Infinity);
  const waiting =
    !seat.done && !figure.state.defeated && seat.attack !== "fizzling" && (seat.held !== null || !isDown(figure.state));
  return { figure, seat, at: seat.held?.at ?? free, by: byIq ? "iq" : "adjDx", waiting };
}

/** The encounter's figures in order of action. It is worked out afresh, so it follows every change. */
export function places(table: TftTable, figures = table.inPlay()): Place[] {
  const seats = table.encounter?.state.seats;
  if (!seats) return [];
  const known = new Map(seats.map((seat) => [seat.id, seat]));
  const seated = figures.map((figure) => {
    const seat = known.get(figure.id) ?? newSeat(figure.id);
    if (!known.has(figure.id)) seats.push(seat);
    return placeOf(figure, seat);
  });
  return seated.sort((a, b) => b.at - a.at);
}

export const placeFor = (table: TftTable, id: string): Place | undefined =>
  places(table).find(({ figure }) => figure.id === id);

/** Those whose moment it is, all acting at once. */
export function acting(table: TftTable): Place[] {
  if (table.encounter?.state.phase !== "acting") return [];
  const waiting = places(table).filter((place) => place.waiting);
  const first = waiting.find(({ seat }) => inSlot(seat)) ?? waiting[0];
  return waiting.filter(({ at }) => at === first?.at);
}

/** Before anyone acts, the moment is earlier than every slot. */
export const slotNow = (table: TftTable): number =>
  acting(table)[0]?.at ?? (table.encounter?.state.phase === "acting" ? -999 : 999);

export function hold({ figure, seat, at }: Place): void {
  seat.held ??= { at, dx: adjDxOf(figure.state) };
}

export function finish(place: Place): void {
  hold(place);
  place.seat.done = true;
}

export const countDone = (table: TftTable): number =>
  table.encounter?.state.seats.filter(({ done }) => done).length ?? 0;

/** Ends a turn in which nothing was done, which Previous Turn can give back. */
export function passTurn(table: TftTable, place: Place): void {
  finish(place);
  place.seat.passedAs = countDone(table);
}

/** A place's number as all may see it. Dice that broke a tie with only hidden figures would give those away. */
export function shownAt(all: readonly Place[], place: Place): number {
  if (!place.seat.tieDice || place.figure.stored.hidden) return place.at;
  const score = Math.floor(place.at);
  const rivals = all.filter((other) => other !== place && other.seat.tieDice && Math.floor(other.at) === score);
  return rivals.some(({ figure }) => !figure.stored.hidden) ? place.at : score;
}

export function order(table: TftTable): Order {
  const now = acting(table);
  const current = now.find(({ by }) => by === "iq") ?? now[0];
  const all = places(table, table.members());
  return {
    initiatives: new Map(all.map((place) => [place.figure.id, shownAt(all, place)])),
    current: current?.figure.id ?? null,
    over:
      table.encounter?.state.phase === "acting" &&
      !current &&
      !places(table).some(({ seat }) => seat.attack === "fizzling"),
  };
}

export function isTied(table: TftTable): boolean {
  const now = acting(table);
  return table.settings.tieDie && now.length > 1 && now.every(({ seat }) => !seat.held && seat.tieDice.length < 12);
}

export function* breakTies(table: TftTable): Rolling<void> {
  while (isTied(table)) {
    const tied = acting(table);
    const from = table.log.length;
    for (const { figure, seat } of tied) {
      seat.tieDice += yield* rollOne(6, phrase("tft.turn.tieDie", { who: mention(figure) }));
    }
    if (table.seen(tied.map(({ figure }) => figure)).length < 2) table.restrict(from);
  }
}
