// The inches that a fighter's token may still be dragged for nothing, since an action or a power has paid for them.
import { baseOf } from "../../core";
import { newMovement, type Movement } from "../figure";
import type { Fighter, NecromundaTable } from "../game";
import { latestActivation } from "../stats";

export function movementOf(table: NecromundaTable, { state: { movement } }: Fighter): Movement | null {
  return movement && (movement.after === null || movement.after === latestActivation(table)) ? movement : null;
}

export function movementLeft(table: NecromundaTable, who: Fighter): number {
  const { allowed = 0, gone = 0 } = movementOf(table, who) ?? {};
  return Math.round((allowed - gone) * 100) / 100;
}

/** For a fighter's own action. It adds to the movement that there is. */
export function addMovement(
  table: NecromundaTable,
  who: Fighter,
  inches: number,
  { moves = 0, charging = false } = {},
): void {
  if (!baseOf(table, who)) return;
  const before = movementOf(table, who) ?? newMovement();
  const [allowed, after] = [before.allowed + inches, latestActivation(table)];
  who.state.movement = newMovement({ allowed, gone: before.gone, moves: before.moves + moves, charging, after });
}

/** For a run or a power's move, which may be made while others act. */
export function grantMovement(table: NecromundaTable, who: Fighter, allowed: number): void {
  if (baseOf(table, who)) who.state.movement = newMovement({ allowed });
}

/** Lets the token be dragged any distance, with no warning. */
export function freeMovement(table: NecromundaTable, who: Fighter): void {
  if (baseOf(table, who)) who.state.movement = newMovement({ warned: true });
}
