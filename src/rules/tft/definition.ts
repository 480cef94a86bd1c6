import { define } from "../core";
import { campaignCharts } from "./campaign/charts";
import { due } from "./due";
import { figure } from "./figure";
import { encounter, settings, TURN_SECONDS, type Tft } from "./game";
import { items } from "./items";
import { recalculate, rollData } from "./stats";
import { STATUSES, statusesOf, statusSwitches } from "./statuses";

export const definition = define<Tft>({
  id: "tft",
  figure,
  items,
  encounter,
  settings,
  charts: ["attacks", ...Object.keys(campaignCharts)],
  unit: "hex",
  measure: "hexes",
  roundSeconds: TURN_SECONDS,
  due,
  experience: "experience",
  standingAnswers: ["neverForceBack", "forceBack", "forceBackAndFollow", "usualDice", "resistAtOnce"],
  statuses: STATUSES,
  statusesOf,
  statusSwitches,
  defeatedStatus: "slain",
  resetOnCopy: ["hits", "countedSt"],
  clearCopy(state) {
    state.conditions = state.conditions.filter(({ kind }) => kind === "boosted" || kind === "reeling");
  },
  rollData,
  cardPaths: ["pool.value", "st.value", "iq", "maxIq", "experience"],
  publicPaths: ["defeated", "pool.value", "pool.max"],
  bars: ["st", "pool"],
  recalculate,
  waitMigrations: () => import("./migrations"),
  powerKinds: ["attack", "defence"],
});
