// An area attack's seven hexes, and who is in them.
import { baseOf, caughtIn, circleAround, isWithin, locationOf, middleOf } from "../../core";
import type { Area, Placed, Point, Where } from "../../core";
import type { Seat, TftFigure, TftTable } from "../game";
import { ADJACENT, livingOthers } from "../targets";

/** An area is aimed at a figure or, with a `point`, at a hex. */
export interface Blast {
  psion: Placed;
  target: string;
  point?: Point | null;
}

/** On a map it is the middle of one hex, however big the target. An aimed hex is as high as the psion. */
export function centreOf(table: TftTable, { psion, target, point }: Blast): Where {
  const [{ map }, base] = [table, baseOf(table, point ? psion : { id: target })];
  if (!map || !base) return point ?? { id: target };
  return { ...locationOf(base), level: base.level, ...(point && middleOf(map, base, point)) };
}

/** A seat's shown area attack. */
export const blastOf = (seat: Seat): Blast => ({
  psion: seat,
  target: seat.centre ? "" : (seat.victims[0]?.id ?? ""),
  point: seat.centre,
});

export const areaOf = (table: TftTable, blast: Blast): Area | null => circleAround(table, centreOf(table, blast), 1);

const bystanders = (table: TftTable, { psion, target }: Blast): TftFigure[] =>
  livingOthers(table, psion).filter(({ id }) => id !== target);

/** Those for whom the attacker must say whether they are inside. */
export function unmeasuredBystanders(table: TftTable, blast: Blast): TftFigure[] {
  const centre = centreOf(table, blast);
  return bystanders(table, blast).filter((figure) => isWithin(table, centre, figure, ADJACENT) === null);
}

export const caughtBystanders = (table: TftTable, blast: Blast, named: readonly string[] = []): TftFigure[] =>
  caughtIn(table, { centre: centreOf(table, blast), radius: ADJACENT, named }, bystanders(table, blast));

/** What a dialog's plan draws of it. */
export function blastAiming(table: TftTable, blast: Blast): { areas: Area[]; caught: string[] } {
  const area = areaOf(table, blast);
  const caught = area ? [blast.target, ...caughtBystanders(table, blast).map(({ id }) => id)] : [];
  return { areas: area ? [area] : [], caught: caught.filter(Boolean) };
}
