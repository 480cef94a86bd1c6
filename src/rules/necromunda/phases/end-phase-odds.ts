// Each fighter's odds are worked out apart, from its own rolls and those of its side that bear on it.
import { entriesIn, Forecasting, sideAt, type Endings, type Side, type Task } from "../../core";
import { endings } from "../endings";
import { idsOf } from "../fighters/ids";
import type { Necromunda, NecromundaTable } from "../game";
import { isDown, isInAction } from "../stats";
import { bottleTasks, steadyingRange, shakenSides } from "./bottle";
import { endOpenTurns, recoveryTasks, type FriendCounts } from "./end-phase";

const grades = {
  recovers: "good",
  rallies: "good",
  stays: "none",
  staysBroken: "none",
  staysDown: "down",
  flees: "out",
  out: "out",
} as const;

const recovery: Endings<Necromunda, keyof typeof grades> = {
  ...endings,
  grades,
  endingOf({ before, after }) {
    if (!isInAction(after)) return after.fled ? "flees" : "out";
    if (isDown(after)) return "staysDown";
    return isDown(before) ? "recovers" : after.broken ? "staysBroken" : before.broken ? "rallies" : "stays";
  },
  marksOf: (event) => (event.type === "rallied" ? [[event.figure, "rallies"]] : undefined),
  shown: [],
};

const whose = (task: Task) => String(entriesIn(task.with).who);

export function endPhaseOdds(table: NecromundaTable, assisting: FriendCounts, steadying: FriendCounts): Side[] {
  const [turns, rolls] = [endOpenTurns(table), recoveryTasks(table, assisting, steadying)];
  const sides = shakenSides(table).filter(({ check }) => !check || check.down + 6 > check.crew);
  const mayFlee = sides.flatMap(({ fighters }) => idsOf(fighters));
  return [...new Set([...rolls.map(whose), ...mayFlee])].map((id) => {
    const ownOf = (tasks: Task[]) => tasks.filter((task) => whose(task) === id);
    const flight = sides.flatMap((side) => {
      const at = idsOf(side.fighters).indexOf(id);
      const fighters = side.fighters.filter(
        (each, place) => place === at || (place < at && steadyingRange(table, each) > 0),
      );
      return bottleTasks(table, { ...side, fighters });
    });
    const own = [...ownOf(turns), ...flight, ...ownOf(rolls)];
    const forecast = new Forecasting(table, { work: () => own }, recovery).finish();
    // The bar of a fighter who is down as well as Broken is about getting up.
    return sideAt(forecast, { ...recovery, shown: isDown(table.figure(id).state) ? ["rallies"] : [] }, id, "");
  });
}
