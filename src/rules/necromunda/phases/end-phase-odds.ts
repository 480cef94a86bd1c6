// Each fighter's rolls in the end phase are its own, so their odds are worked out apart rather than multiplied together.
import { entriesIn, Forecasting, sideAt, type Endings, type Side, type Task } from "../../core";
import { endings } from "../endings";
import type { Necromunda, NecromundaTable } from "../game";
import { isDown, isInAction } from "../stats";
import { endOpenTurns, endPhaseTasks, type FriendCounts } from "./end-phase";

const grades = { recovers: "good", rallies: "good", staysBroken: "none", staysDown: "down", out: "out" } as const;

const recovery: Endings<Necromunda, keyof typeof grades> = {
  ...endings,
  grades,
  endingOf({ before, after }) {
    if (!isInAction(after)) return "out";
    if (isDown(after)) return "staysDown";
    return isDown(before) ? "recovers" : after.broken ? "staysBroken" : "rallies";
  },
  marksOf: (event) =>
    event.type === "tested" && event.stat === "cool" && event.passed ? [[event.figure, "rallies"]] : undefined,
  shown: [],
};

const whose = (task: Task) => String(entriesIn(task.with).who);

export function endPhaseOdds(table: NecromundaTable, assisting: FriendCounts, steadying: FriendCounts): Side[] {
  const [turns, rolls] = [endOpenTurns(table), endPhaseTasks(table, assisting, steadying)];
  return [...new Set(rolls.map(whose))].map((id) => {
    const own = [...turns, ...rolls].filter((task) => whose(task) === id);
    const forecast = new Forecasting(table, { work: () => own }, recovery).finish();
    // The bar of a fighter who is down as well as Broken is about getting up.
    return sideAt(forecast, { ...recovery, shown: isDown(table.figure(id).state) ? ["rallies"] : [] }, id, "");
  });
}
