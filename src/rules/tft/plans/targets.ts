import type { Aiming, Point } from "../../core";
import type { TftFigure, TftTable } from "../game";
import type { AttackCard } from "../items";
import { blastAiming } from "../map/area";
import { engagersOf } from "../map/engagement";
import { areFriends, halfMaOf, mayMove } from "../stats";
import { isInReach, reachOf } from "../targets";
import { participantOf } from "../turn/participants";

interface PlanAim {
  attack: AttackCard | null;
  target: string;
  point?: Point | null;
}

/** Those on whom a psion may lay a card. Range and sight are checked only when the card is shown. */
export const cardTargets = (table: TftTable, { id }: TftFigure): TftFigure[] =>
  table.inPlay().filter((other) => other.id !== id);

/** Those on whom a lost plan's replacement must lie. Null until the plans are locked. */
export const lockedTargets = (table: TftTable, psion: TftFigure): string[] | null => {
  const state = table.encounter?.state;
  return state && state.phase !== "planning" ? (state.seats.find(({ id }) => id === psion.id)?.laid ?? []) : null;
};

/** A test of whether a psion sees a figure, and could move into reach of it and still attack. */
export function reachAfterMoving(table: TftTable, psion: TftFigure): (target: TftFigure, touch: boolean) => boolean {
  const { state } = psion;
  const { moved = 0, ran = false } = participantOf(table, psion.id)?.seat ?? {};
  const most = Math.min(mayMove(state) ? halfMaOf(state) : 0, engagersOf(table, psion).length ? 1 : Infinity);
  const left = Math.max(0, most - moved);
  return (target, touch) =>
    !ran && isInReach(table, psion, target, touch && !left ? "touch" : reachOf(state, touch) + left);
}

/** The nearest enemy, if there is one. It owes nothing to the plan, so it gives nothing away. */
export function likeliestDecoy(table: TftTable, psion: TftFigure, targets: readonly TftFigure[]): string[] {
  const enemies = targets.filter(({ state }) => !areFriends(state, psion.state));
  const distanceTo = (target: TftFigure) => table.distance(psion, target) ?? Number.MAX_VALUE;
  const [nearest] = (enemies.length ? enemies : targets).toSorted((a, b) => distanceTo(a) - distanceTo(b));
  return nearest ? [nearest.id] : [];
}

/** How a plan lies on the map, for its planner alone. `path` is where its fields are in the dialog's input. */
export function planAiming(table: TftTable, psion: TftFigure, choice: PlanAim, path = ""): Aiming {
  const { attack, target, point } = choice;
  return {
    from: psion.id,
    range: reachOf(psion.state, attack?.touch),
    needsSight: true,
    target: `${path}target`,
    ...(attack?.area && { point: `${path}point`, ...blastAiming(table, { psion, target, point }) }),
  };
}
