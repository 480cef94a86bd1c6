import { isWithin } from "../../core";
import type { TftFigure, TftTable } from "../game";
import { reachOf } from "../targets";

/** Those on whom a psion may lay a card. Range is checked only when the card is shown. */
export const cardTargets = (table: TftTable, { id }: TftFigure): TftFigure[] =>
  table.inPlay().filter((other) => other.id !== id);

/** Those on whom a lost plan's replacement must lie. Null until the plans are locked. */
export const lockedTargets = (table: TftTable, psion: TftFigure): string[] | null => {
  const state = table.encounter?.state;
  return state && state.phase !== "planning" ? (state.seats.find(({ id }) => id === psion.id)?.laid ?? []) : null;
};

/** Whether a psion could move into reach and still attack. Where nothing can be measured, it could. */
export const couldReach = (table: TftTable, attacker: TftFigure, target: TftFigure, touch: boolean): boolean =>
  isWithin(table, attacker, target, reachOf(attacker.state, touch) + attacker.state.ma / 2) ?? true;
