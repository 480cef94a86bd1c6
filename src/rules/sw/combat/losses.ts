// Who has been lost in this encounter. A new one takes all who are on the map, the last fight's dead included.
import type { SwFigure, SwTable } from "../game";
import { isFighting } from "../stats";
import { encounterOf } from "../turns";

/** For the start of a round. One who has come back into the fight can be lost again. */
export function noteEarlierLosses(table: SwTable): void {
  const { state, round } = encounterOf(table);
  const out = table.members((each) => !isFighting(each)).map(({ id }) => id);
  state.outBefore = round > 1 ? out.filter((id) => state.outBefore.includes(id)) : out;
}

export function isLoss({ encounter }: SwTable, { id, state }: SwFigure): boolean {
  if (!encounter?.round) return false;
  return !isFighting(state) && !encounter.state.outBefore.includes(id);
}
