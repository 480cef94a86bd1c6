// Who put whom Out of Action.
import { text, type Task } from "../../core";
import { sideOf } from "../fighters/sides";
import { figureTask, type Fighter, type NecromundaTable } from "../game";
import { isInAction } from "../stats";

/** For a `victim` who was in action before what `by` has just done. */
export function recordTakeOut(table: NecromundaTable, victim: Fighter, by: string): void {
  const { state } = victim;
  const attacker = !isInAction(state) && !state.fled && table.find(by);
  if (!attacker || sideOf(attacker) === sideOf(victim)) return;
  state.takenOutBy = by;
  const others = attacker.state.takenOut.filter(({ id }) => id !== victim.id);
  attacker.state.takenOut = [...others, { id: victim.id, rank: state.rank }];
}

const recordIfOut = figureTask("recordTakeOut", { by: text() }, (table, who, { by }) => {
  // Another card may have put it out while this one waited.
  if (!who.state.takenOutBy) recordTakeOut(table, who, by);
});

/** What follows the hits on a fighter who is still in action. */
export function recordingTakeOut(who: Fighter, by: string | undefined): Task[] {
  if (!by || by === who.id) return [];
  who.state.takenOutBy = "";
  return [recordIfOut({ who: who.id, by })];
}

/** Leaves out any whom the GM has put back in action. */
export const takeOutsOf = (table: NecromundaTable, who: Fighter) =>
  who.state.takenOut.filter(({ id }) => {
    const victim = table.find(id)?.state;
    return !victim || (!isInAction(victim) && victim.takenOutBy === who.id);
  });
