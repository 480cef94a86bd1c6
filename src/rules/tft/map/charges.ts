// A charge is a move from afar to the next hex. It matters only to pole weapons.
import { angleBetween, areTouching, directionOf, distanceOn, type Drag } from "../../core";
import type { Seat, TftFigure, TftTable } from "../game";
import { participantInTurn, type Participant } from "../turn/participants";
import { standingEnemies } from "./engagement";

export const CHARGES = ["none", "short", "straight", "against"] as const;
export type Charge = (typeof CHARGES)[number];

/** In degrees. A token's place is stored in whole pixels, so steps along one row differ a little. */
const SAME_HEADING = 5;

function noteStraightHexes({ map }: TftTable, seat: Seat, { path }: Drag): void {
  path.forEach((to, at) => {
    const from = path[at - 1] ?? to;
    const hexes = map ? distanceOn(map, { ...from, radius: 0 }, { ...to, radius: 0 }) : 0;
    if (!hexes) return;
    const heading = Math.round(directionOf(from, to));
    seat.straight = Math.min(999, hexes + (angleBetween(heading, seat.heading) <= SAME_HEADING ? seat.straight : 0));
    seat.heading = heading;
  });
}

/** Notes the enemies that a move has closed with, and how far it has come in a straight line. */
export function noteCharge(table: TftTable, { figure, seat }: Participant, drag: Drag): void {
  const hasClosed = (enemy: TftFigure) =>
    areTouching(table, enemy, drag.to) && (seat.charged.includes(enemy.id) || !areTouching(table, enemy, drag.from));
  seat.charged = standingEnemies(table, figure)
    .filter(hasClosed)
    .map(({ id }) => id);
  noteStraightHexes(table, seat, drag);
}

/** The charge between a figure and an enemy who is still next to it, as this turn's moves tell it. */
export function chargeByMap(table: TftTable, figure: TftFigure, enemy: TftFigure): Charge {
  if (!areTouching(table, figure, enemy)) return "none";
  const [own, other] = [figure, enemy].map(({ id }) => participantInTurn(table, id)?.seat);
  if (other?.charged.includes(figure.id)) return "against";
  if (!own?.charged.includes(enemy.id)) return "none";
  return own.straight >= table.settings.attacks.chargeHexes ? "straight" : "short";
}
