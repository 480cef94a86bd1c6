// Each fighter's rolls in the end phase are its own, so their odds are worked out apart rather than multiplied together.
import { entriesIn, Forecasting, type Chance, type Task } from "../../core";
import { endings } from "../endings";
import type { NecromundaTable } from "../game";
import { isDown, isInAction } from "../stats";
import { endOpenTurns, endPhaseTasks, type FriendCounts } from "./end-phase";

export interface EndPhaseOdds {
  id: string;
  /** For a fighter who is Seriously Injured. */
  recovers?: Chance;
  out?: Chance;
  /** For one who is Broken. */
  rallies?: Chance;
}

const whose = (task: Task) => String(entriesIn(task.with).who);

export function endPhaseOdds(table: NecromundaTable, assisting: FriendCounts, steadying: FriendCounts): EndPhaseOdds[] {
  const [turns, rolls] = [endOpenTurns(table), endPhaseTasks(table, assisting, steadying)];
  return [...new Set(rolls.map(whose))].map((id) => {
    const own = [...turns, ...rolls].filter((task) => whose(task) === id);
    const forecast = new Forecasting(table, { work: () => own }, endings).finish();
    const { state } = table.figure(id);
    return {
      id,
      ...(isDown(state) && {
        recovers: forecast.chanceOf((end) => !isDown(end.after(id))),
        out: forecast.chanceOf((end) => !isInAction(end.after(id))),
      }),
      ...(state.broken && { rallies: forecast.chanceOf((end) => !end.after(id).broken) }),
    };
  });
}
