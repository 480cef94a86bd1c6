import { inRound } from "../activation/order";
import type { Fighter, NecromundaTable } from "../game";
import { turnOf } from "../stats";

/** An Aim lasts the activation. Outside a round there is none, and it lasts until the next action. */
export function hasAimed(table: NecromundaTable, who: Fighter): boolean {
  return turnOf(who.state)?.used.includes("aim") ?? (who.state.aiming && !inRound(table, who));
}
